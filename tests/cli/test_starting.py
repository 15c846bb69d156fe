"""What a command loads and compiles before it plays, and the help."""

import os
import re

import pytest

from tapete.cli import app
from tests.support import commands


def test_the_help_lists_every_command_once_in_the_readme_s_groups():
    readme = (commands.ROOT / "README.md").read_text(encoding="utf-8")
    groups = re.findall(r"^(\w.*):\n((?:  .*\n)+)", commands.tapete("--help").out, re.MULTILINE)[1:]
    listed = [name for _, lines in groups for name in re.findall(r"^  (\w+)", lines, re.MULTILINE)]
    assert sorted(listed) == sorted(command.callback.__name__ for command in app.registered_commands)
    assert [title for title, _ in groups] == re.findall(r"^\| \*\*(.*?)\*\*", readme, re.MULTILINE)[: len(groups)]


@pytest.mark.slow
def test_a_first_run_says_what_it_compiles_and_a_second_loads_no_compiler_and_no_polars(tmp_path):
    environment = os.environ | {"TAPETE_CACHE": str(tmp_path), "PYTHONPROFILEIMPORTTIME": "1"}
    cold, warm = (
        commands.start("run", "crisps", "-n", 1, "--seed", seed, "--workers", 2, env=environment).communicate()[1]
        for seed in (0, 1)
    )
    assert sorted(re.findall("Compiling .*", cold)) == [
        "Compiling the expert player of Crisps.",
        "Compiling the rules of Crisps.",
    ]
    heavy = r" (polars|numba\.np\.arraymath|tapete\.games\.hearts)$"
    assert re.findall(heavy, cold, re.MULTILINE)
    assert ("Logs: " in warm, "Compiling" in warm, re.findall(heavy, warm, re.MULTILINE)) == (True, False, [])
