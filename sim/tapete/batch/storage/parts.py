"""A Parquet part as bytes, sealed with a checksum so that damage anywhere in it shows."""

import hashlib
import json
import zlib
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np
import pyarrow as pa
import pyarrow.parquet as pq

_COUNTERS = ("match", "seat", "side")  # columns that count up, and pack faster as differences
_SEAL = b"crc32:"
_LABEL = b"part-of:"
_EXPERIMENT = ("game", "rules", "seats", "seed", "stop_after", "hands")
_BLANK = b"0" * 8


@dataclass(frozen=True)
class Text:
    """A text column as indices into its distinct values. With `ends`, each row is the list of them between two."""

    codes: np.ndarray[Any, Any]
    values: list[str]
    ends: np.ndarray[Any, Any] | None = None


Column = np.ndarray[Any, Any] | Text


def label_of(run: Mapping[str, Any], table: str, numbers: range) -> bytes:
    """Says which part of which experiment a file is. `run` is run.json, or an experiment's identity."""
    named = json.dumps(
        [[run[key] for key in _EXPERIMENT if key in run], table, numbers.start, numbers.stop], sort_keys=True
    )
    return _LABEL + hashlib.sha256(named.encode()).hexdigest()[:16].encode()


class PartWriter:
    """Each table added is a row group."""

    def __init__(self) -> None:
        self._sink = pa.BufferOutputStream()
        self._writer: pq.ParquetWriter | None = None

    def add(self, table: pa.Table) -> None:
        counters = [name for name in table.column_names if name in _COUNTERS]
        self._writer = self._writer or pq.ParquetWriter(
            self._sink,
            table.schema,
            compression="zstd",
            use_dictionary=[
                f"{field.name}.list.element" if pa.types.is_list(field.type) else field.name
                for field in table.schema
                if field.name not in counters
            ],
            column_encoding=dict.fromkeys(counters, "DELTA_BINARY_PACKED"),
            write_statistics=["match"],
            write_page_checksum=True,
            store_schema=False,  # so that text reads back as plain strings, not as categories that differ by part
        )
        self._writer.write_table(table)

    def sealed(self, label: bytes) -> bytes:
        assert self._writer
        self._writer.add_key_value_metadata({"tapete": _SEAL + _BLANK, "tapete_part": label})
        self._writer.close()
        return _with_seal(self._sink.getvalue().to_pybytes())


def _with_seal(data: bytes) -> bytes:
    """The seal is the sum of the whole file with a blank in its own place."""
    start = data.rindex(_SEAL) + len(_SEAL)
    before, after = data[:start], data[start + len(_BLANK) :]
    return before + b"%08x" % zlib.crc32(_BLANK + after, zlib.crc32(before)) + after


def is_whole(part: Path, label: bytes) -> bool:
    """It is as it was written, and where. The first release wrote no labels."""
    try:
        data = part.read_bytes()
        return data == _with_seal(data) and (label in data or _LABEL not in data)
    except (OSError, ValueError):
        return False


def is_readable(part: Path) -> bool:
    """Undamaged, though another tool may have saved it again, with no seal, or it may belong elsewhere."""
    try:
        data = part.read_bytes()
        pq.ParquetFile(pa.BufferReader(data), page_checksum_verification=True).read(use_threads=False)
        return _SEAL not in data or data == _with_seal(data)
    except (OSError, ValueError):
        return False


def array_of(values: np.ndarray[Any, Any]) -> pa.Array:
    """By buffers, as `pa.array` would load pandas into every worker."""
    data = np.packbits(values, bitorder="little") if values.dtype == bool else np.ascontiguousarray(values)
    return pa.Array.from_buffers(pa.from_numpy_dtype(values.dtype), len(values), [None, pa.py_buffer(data)])


def numpy_of(column: pa.ChunkedArray) -> np.ndarray[Any, Any]:
    """Likewise: `to_numpy` would load pandas."""
    values = column.combine_chunks()
    data = values.buffers()[1]
    if values.type == pa.bool_():
        return np.unpackbits(np.frombuffer(data, np.uint8), count=len(values), bitorder="little")
    return np.from_dlpack(values)


def arrow_of(column: Column) -> pa.Array:
    if not isinstance(column, Text):
        return array_of(column)
    texts = pa.DictionaryArray.from_arrays(array_of(column.codes), texts_of(column.values), safe=False)
    return texts if column.ends is None else pa.ListArray.from_arrays(array_of(column.ends), texts)


def texts_of(texts: list[str]) -> pa.Array:
    encoded = [text.encode() for text in texts]
    ends = np.cumsum([0, *map(len, encoded)], dtype=np.int32)
    return pa.Array.from_buffers(pa.string(), len(texts), [None, pa.py_buffer(ends), pa.py_buffer(b"".join(encoded))])
