"""Plant each bug of planted_bugs.toml in a copy of the source, and print the first of that game's tests to fail.

The golden transcript is left out: it would catch any change, but cannot say which side is right.
Takes game ids; by default, all. Exits with 1 if a bug got through.
"""

import os
import re
import shutil
import subprocess
import sys
import tempfile
import tomllib
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

ROOT = Path(__file__).parents[1]
BUGS = tomllib.loads(Path(__file__).with_name("planted_bugs.toml").read_text(encoding="utf-8"))
GENERIC_TESTS = ("tests/games/test_referees.py", "tests/games/test_conformance.py")


def outcome(game: str) -> str:
    bug, folder = BUGS[game], game.replace("-", "_")
    with tempfile.TemporaryDirectory() as copy:
        source = shutil.copytree(ROOT / "sim", Path(copy, "sim"), ignore=shutil.ignore_patterns("__pycache__"))
        file = source / "tapete" / "games" / folder / bug.get("file", "rules.py")
        code = file.read_text(encoding="utf-8")
        if code.count(bug["right"]) != 1:
            return f"NOT PLANTED, as {file.name} no longer has its line once"
        file.write_text(code.replace(bug["right"], bug["wrong"]), encoding="utf-8")
        flags = ["--exitfirst", "-m", "not slow", "-k", "not golden", "--game", game, "-p", "no:cacheprovider"]
        done = subprocess.run(
            [sys.executable, "-m", "pytest", *flags, f"tests/games/{folder}", *GENERIC_TESTS],
            cwd=ROOT,
            env=os.environ | {"PYTHONPATH": str(source), "TAPETE_CACHE": str(Path(copy, "cache")), "COLUMNS": "200"},
            capture_output=True,
            text=True,
        )
    if failed := re.search(r"^FAILED \S*?(\w+\.py::\w+)", done.stdout, re.MULTILINE):
        return f"caught by {failed[1]}"
    return "GOT THROUGH" if done.returncode == 0 else f"NOT TESTED, as pytest stopped with status {done.returncode}"


if __name__ == "__main__":
    games, caught = sys.argv[1:] or list(BUGS), 0
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        for game, found in zip(games, pool.map(outcome, games), strict=True):
            print(f"{game}: {BUGS[game]['about']}: {found}", flush=True)
            caught += found.startswith("caught")
    sys.exit(caught < len(games))
