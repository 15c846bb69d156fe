"""The docs match the product."""

import re
import shlex
import shutil
from pathlib import Path

import pytest

import tapete
from tapete.engine.game import Game
from tests.support import commands
from tools.game_tables import FOLDER, page_of

ROOT = Path(__file__).parents[1]
PAGES = [*ROOT.glob("*.md"), *ROOT.glob("docs/**/*.md"), *ROOT.glob("reports/*.md")]
EXAMPLE = re.compile(r"```python\n(.*?)```", re.DOTALL)
COMMAND = re.compile(r"^tapete (?!.*HOST)([^#\n]*)", re.MULTILINE)
GUIDES = [page for page in PAGES if page.parent.name != "reports"]


def text_of(page):
    return page.read_text(encoding="utf-8")


def commands_in(page):
    return COMMAND.findall("".join(text_of(page).split("```")[1::2]))


def test_a_game_s_page_has_today_s_tables(game):
    assert text_of(FOLDER / f"{game.id}.md") == page_of(game.id), "run `make docs`"


def test_a_game_has_a_committed_report(game):
    assert f"rules version {game.rules_version}," in text_of(ROOT / "reports" / f"{game.id}.md")


def test_every_link_leads_somewhere():
    links = [(page, link) for page in PAGES for link in re.findall(r"\]\(([^)#:]+)(?:#[^)]*)?\)", text_of(page))]
    assert links
    assert [(page.name, link) for page, link in links if not (page.parent / link).exists()] == []


def test_everything_exported_is_documented():
    docs = "".join(map(text_of, ROOT.glob("docs/*.md")))
    code = " ".join(re.findall(r"```python\n.*?```|`[^`\n]+`", docs, re.DOTALL))
    assert [name for name in tapete.__all__ if not re.search(rf"tapete\.{name}\b|`{name}[`(]", code)] == []
    assert [name for name in tapete.__all__ if not getattr(tapete, name).__doc__] == []


@pytest.mark.parametrize(
    "page",
    [
        pytest.param(page, id=page.name, marks=[] if page.name == "README.md" else [pytest.mark.slow])
        for page in PAGES
        if EXAMPLE.search(text_of(page))
    ],
)
def test_the_python_examples_run_at_a_tiny_n(page, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    started, blank_state = [], Game.blank_state
    monkeypatch.setattr(Game, "blank_state", lambda *arguments: started.append(1) or blank_state(*arguments))
    for example in EXAMPLE.findall(text_of(page)):
        started.clear()
        exec(re.sub(r"\bn=[\d_]+", "n=20", example).replace("731", "7"), {})
        assert started, f"it plays no match:\n{example}"


@pytest.mark.slow
@pytest.mark.parametrize("page", [page for page in GUIDES if commands_in(page)], ids=lambda page: page.name)
def test_the_commands_run_at_a_tiny_n(page, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    shutil.copytree(ROOT / "examples", "examples")
    shutil.copy(ROOT / "examples" / "german_whist.py", tmp_path)
    Path("deals.txt").write_text(" ".join(tapete.Table("mate").deck), encoding="utf-8")
    for line in commands_in(page):
        words = shlex.split(re.sub(r"-n \S+|--effort \S+", "", line).replace("731", "3"))
        plays = words[0] not in ("games", "replay", "check", "play") and not {"--decks", "--results"} & set(words)
        outcome = commands.tapete(*words, *(["-n", 4] if plays else []))
        assert (outcome.status, bool(outcome.out)) == (0, True), (line, outcome.err)
