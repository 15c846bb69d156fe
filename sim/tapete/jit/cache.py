"""Where compiled kernels are kept between processes.

numba sees edits to a function's own file only, so a changed helper would silently run old rules.
Each game therefore gets a folder whose name digests every source and setting behind its kernels.
"""

import contextlib
import functools
import hashlib
import os
import shutil
import sys
import tempfile
from pathlib import Path

import numba
import platformdirs

PACKAGE = Path(__file__).parents[1]
_QUESTIONS = {"claims.py", "survey.py", "findings.py", "sight.py", "terms.py"}  # none is in a game's kernels
_DIGITS = 16
KEYS_KEPT = 6


def digest(sources: list[Path], salt: str = "") -> str:
    """The same on every machine that has the same text, whatever its line ends."""
    running = hashlib.sha256(salt.encode())
    for source in sources:
        running.update(source.name.encode() + b"\0" + source.read_bytes().replace(b"\r\n", b"\n") + b"\0")
    return running.hexdigest()[:_DIGITS]


def sources(*folders: Path) -> list[Path]:
    return [source for folder in folders for source in sorted(folder.rglob("*.py"), key=Path.as_posix)]


# Hashed at import, to match the loaded code. No game's kernel contains the net's, which has its own folder.
_NET = PACKAGE / "engine" / "net"
_COMMON = sources(PACKAGE / "jit", PACKAGE / "engine", PACKAGE / "games" / "common")
_SHARED = digest([source for source in _COMMON if source.parent != _NET and source.name not in _QUESTIONS])
_plugin_digests: dict[Path, str] = {}


def folder_of_plugin(game: str, code: str) -> Path:
    """A made-up folder for a plugin's game, whose code has the digest `code`."""
    folder = Path(f"<{code}>", f"own_{game.replace('-', '_')}")
    _plugin_digests[folder] = code
    return folder


@functools.cache
def fingerprint(game_folder: Path) -> str:
    """Identifies the code that plays a game: the engine, the shared logic and the game's own sources."""
    if game_folder in _plugin_digests:
        return digest([], _SHARED + _plugin_digests[game_folder])
    folders = (game_folder, _NET) if game_folder == PACKAGE / "learn" else (game_folder,)
    return digest([source for source in sources(*folders) if source.name not in _QUESTIONS], _SHARED)


@functools.cache
def folder_for(game_folder: Path) -> Path | None:
    """The game's cache folder, or None if it cannot be written.

    Left to itself, numba would then fall back to __pycache__, which ignores our key.
    """
    settings = [getattr(numba.config, name) for name in ("BOUNDSCHECK", "OPT", "DEBUGINFO_DEFAULT")]
    key = repr((fingerprint(game_folder), numba.__version__, sys.version_info[:2], settings))
    root = Path(os.environ.get("TAPETE_CACHE") or platformdirs.user_cache_dir("tapete"))
    folder = root / f"{game_folder.name}-{hashlib.sha256(key.encode()).hexdigest()[:_DIGITS]}"
    try:
        folder.mkdir(parents=True, exist_ok=True)
        tempfile.TemporaryFile(dir=folder).close()
        os.utime(folder)
    except OSError:
        return None
    _prune(root, game_folder.name)
    return folder


def is_empty(game_folder: Path) -> bool:
    """It can be written, and nothing has been."""
    folder = folder_for(game_folder)
    return folder is not None and not any(folder.rglob("*.nbc"))


def _prune(root: Path, game: str) -> None:
    with contextlib.suppress(OSError):  # another process may be pruning too
        keys = sorted(root.glob(f"{game}-{'[0-9a-f]' * _DIGITS}"), key=lambda folder: -folder.stat().st_mtime)
        for folder in keys[KEYS_KEPT:]:
            shutil.rmtree(folder)
