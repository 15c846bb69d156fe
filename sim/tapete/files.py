"""Reading the text files that users write, however they were saved."""

import os
from pathlib import Path

from tapete.inputs import InputError, quoted


def read_path(path: object, what: str) -> Path:
    if not isinstance(path, str | os.PathLike) or not os.fspath(path) or "\0" in os.fspath(path):
        raise InputError(f"{what} must be a path, not {quoted(path)}")
    return Path(path).expanduser()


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


def file_in_the_way(path: Path) -> Path | None:
    """A file that stands where this folder, or one above it, would have to be."""
    return next((each for each in (path, *path.parents) if each.is_file()), None)
