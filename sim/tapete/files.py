"""Reading the text files that users write, however they were saved; and writing ours whole or not at all."""

import os
import re
import tempfile
import time
import uuid
from pathlib import Path

from tapete.inputs import InputError, note, quoted

UNFINISHED = ".writing"  # begins the name of a file that is being written
# What file managers, git and Jupyter leave in a folder.
_LITTER = re.compile(
    rf"\.DS_Store|\._.*|Thumbs\.db|desktop\.ini|\.directory|\.gitkeep|\.gitignore|\.ipynb_checkpoints|\{UNFINISHED}.*",
    re.IGNORECASE,
)
_PAUSES = (0.05, 0.2, 1, 3)  # seconds; on Windows a virus scanner or a reader can hold a file for a moment


def data_folder() -> Path:
    """Where runs, studies and trained players go unless told otherwise."""
    return Path(os.environ.get("TAPETE_DATA") or "data")


def read_path(path: object, what: str) -> Path:
    if not isinstance(path, str | os.PathLike) or not os.fspath(path) or "\0" in os.fspath(path):
        raise InputError(f"{what} must be a path, not {quoted(path)}")
    return Path(os.path.expanduser(path))  # noqa: PTH111 (pathlib raises for an unknown user)


def read_text(file: Path, what: str, limit: int) -> str:
    """`what` is, say, "a file of decks", and `limit` its size in bytes. Every line ends in a line feed alone."""
    from bs4 import UnicodeDammit  # slow to import

    try:
        too_large = file.stat().st_size > limit
        with file.open("rb") as stream:
            data = b"" if too_large else stream.read(limit + 1)  # a pipe has no size
    except OSError as error:
        raise InputError(f"cannot read {file} as {what}: {error.strerror}") from None
    if too_large or len(data) > limit:
        raise InputError(f"{file} is over {limit // 10**6} MB, the limit for {what}")
    text = UnicodeDammit(data, user_encodings=["utf-8", "cp1252"]).unicode_markup or ""
    if "\0" in text:
        raise InputError(f"{file} is not plain text, as {what} must be; save it as UTF-8 text")
    return text.replace("\r\n", "\n").replace("\r", "\n")


def note_title(file: Path, line: int, text: str) -> None:
    note(f"{file}, line {line}: skipped {quoted(text)} as a title. Begin a line with # to say that it is one.")


def names_in(folder: Path) -> set[str]:
    """Of what somebody put there on purpose."""
    return {entry.name for entry in folder.iterdir() if not _LITTER.fullmatch(entry.name)} if folder.is_dir() else set()


def require_writable(folder: Path, what: str) -> None:
    """Creates nothing. `what` completes "cannot write ...", as in "a run to runs/a"."""
    try:
        nearest = next(each for each in (folder, *folder.parents) if os.path.lexists(each))
        if not nearest.is_dir():
            raise InputError(f"cannot write {what}: {nearest} is {'a file' if nearest.exists() else 'a broken link'}")
        folder.exists()  # raises for a name that is too long
        tempfile.TemporaryFile(dir=nearest).close()
    except OSError as error:
        raise InputError(f"cannot write {what}: {error.strerror}") from None


def write_file(file: Path, content: str | bytes, staging: Path | None = None) -> None:
    """Atomically, by way of a temporary file in its own folder, or in `staging`. Text is UTF-8."""
    target = file.resolve()
    temporary = (staging or target.parent) / f"{UNFINISHED}-{uuid.uuid4().hex}"
    try:
        target.parent.mkdir(parents=True, exist_ok=True)
        try:
            temporary.write_bytes(content.encode(errors="backslashreplace") if isinstance(content, str) else content)
            _rename(temporary, target)
        finally:
            temporary.unlink(missing_ok=True)
    except OSError as error:
        raise OSError(f"cannot write {file}: {error.strerror}.") from error


def _rename(source: Path, target: Path) -> None:
    for pause in _PAUSES:
        try:
            source.replace(target)
            return
        except PermissionError:
            time.sleep(pause)
    source.replace(target)
