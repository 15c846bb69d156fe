"""What the three studies have in common."""

import os
from pathlib import Path
from typing import ClassVar, Generic, TypeVar

from tapete.batch.folder import read_path
from tapete.studies.effort import Effort, Means
from tapete.studies.result import Result, require_free

R = TypeVar("R", bound=Result, covariant=True)
Out = str | os.PathLike[str] | None


class Study(Generic[R]):
    """Making one checks all its input and plays nothing."""

    name: ClassVar[str]
    effort: Effort
    command: str

    def run(self, means: Means) -> R:
        raise NotImplementedError

    def run_alone(self, out: Out = None) -> R:
        """`out` is a file or a folder in which to save the result; it is checked before anything is played."""
        file = None if out is None else self._file_for(read_path(out, "out"))
        with self.effort.started() as means:
            result = self.run(means)
            if file is not None:
                means.progress.note(f"Saved: {result.save(file)}")
        return result

    def _file_for(self, out: Path) -> Path:
        return require_free(out / f"{self.name}.parquet" if out.is_dir() or not out.suffix else out, self.command)
