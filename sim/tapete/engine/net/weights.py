"""A trained player's file: a zip of numpy arrays, which is never unpickled."""

import functools
import hashlib
import io
import json
import zipfile
import zlib
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import numpy as np
from pydantic import BaseModel, ValidationError

from tapete.engine.net.features import rows_for
from tapete.engine.net.inputs import KINDS, MAX_INPUTS
from tapete.engine.net.vectors import WIDE, zero_rows
from tapete.inputs import InputError
from tapete.jit import cache

FOLDER = Path(__file__).parent
FORMAT = 1
SUFFIX = ".npz"
_LARGEST = 20_000_000  # bytes


class Header(BaseModel, frozen=True, strict=True):
    game: str
    inputs: dict[str, str]  # the kind of each, by name
    scores_early: bool
    hint: str | None  # the label of the player whose move it is told
    command: str
    recipe: str  # a digest of all that decided the training
    matches: int  # that it learnt from
    curve: list[dict[str, Any]]
    house_rules: list[str] = []  # that it learnt under


@dataclass(frozen=True)
class Weights:
    """It holds the file's bytes, so that it can travel to a worker."""

    digest: str
    header: Header = field(compare=False, repr=False)
    data: bytes = field(compare=False, repr=False)
    code: str = cache.fingerprint(FOLDER)  # of what plays by it

    def rows(self) -> Any:
        """The whole table. A row that is not in the file is zero."""
        arrays = _arrays(self.data)
        rows = zero_rows(np.int16, rows_for(len(self.header.inputs)))
        rows[arrays["used"]] = arrays["rows"]
        return rows


def as_file(header: Header, rows: np.ndarray[Any, Any]) -> bytes:
    used = np.flatnonzero(rows.any(axis=1)).astype(np.int32)
    about = np.frombuffer(json.dumps({"format": FORMAT, **header.model_dump()}).encode(), np.uint8)
    np.savez_compressed(data := io.BytesIO(), header=about, used=used, rows=rows[used])
    return data.getvalue()


def read_weights(file: Path) -> Weights:
    try:
        if file.stat().st_size > _LARGEST:
            raise InputError(f"{file} is over {_LARGEST // 10**6} MB, the limit for a trained player")
        return _checked(file, file.read_bytes())
    except OSError as error:
        raise InputError(f"cannot read {file} as a trained player: {error.strerror}") from None


@functools.lru_cache(32)
def _checked(file: Path, data: bytes) -> Weights:
    damaged = InputError(f"{file} is damaged, or is not a trained player; move it away, and train the player again")
    try:
        arrays = _arrays(data)
        about = json.loads(arrays["header"].tobytes())
        if (version := about.pop("format")) > FORMAT:
            raise InputError(f"{file} is a trained player of format {version}; upgrade tapete to read it")
        header, used, rows = Header(**about), arrays["used"], arrays["rows"]
    except InputError:
        raise
    except (
        ValidationError,
        ValueError,
        LookupError,
        TypeError,
        EOFError,
        RuntimeError,
        zipfile.BadZipFile,
        zlib.error,
    ):
        raise damaged from None
    is_whole = (used.dtype, used.ndim, rows.dtype, rows.shape) == (np.int32, 1, np.int16, (used.size, WIDE))
    is_known = len(header.inputs) <= MAX_INPUTS and set(header.inputs.values()) <= set(KINDS)
    if not (is_whole and is_known and ((used >= 0) & (used < rows_for(len(header.inputs)))).all()):
        raise damaged
    return Weights(hashlib.sha256(data).hexdigest()[:16], header, data)


def _arrays(data: bytes) -> dict[str, Any]:
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        return {Path(name).stem: np.load(io.BytesIO(archive.read(name))) for name in archive.namelist()}
