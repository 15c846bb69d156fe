"""What the docs offer to users' strategies is there, and works in Python and compiled."""

import importlib
import re

import pytest

import tapete
from tapete import kit
from tapete.conformance.trial import logs
from tests.support.matches import cases_of
from tests.test_docs import ROOT

TEMPLATE = """
def uses_everything(view, moves, knobs, rng):
    seat = side = slot = cell = line = place = rank = verb = named = trumps = table = taken = 0
    move, card, in_duck = moves[0], 1, True
    cards = hand = play = removal = 2
    grid = {grid}
    {lines}
    return moves[kit.draw(rng, len(moves))]
"""


def names_in(texts):
    return {name for text in texts for name in re.findall(r"(?:^|, )(\w+)", re.sub(r"\(.*?\)", "", text))}


def kit_of(game):
    return importlib.import_module(f"tapete.kit.{game.folder.name}")


def test_a_game_s_kit_offers_just_what_it_lists(game):
    offered = {name for name in vars(kit_of(game)) if not name.startswith("_")}
    helpers = [row for row in tapete.describe_game(game.id, view=True) if row["kind"] == "helper"]
    assert offered - {"PACK"} == names_in(row["name"] for row in helpers if row["about"])


@pytest.mark.parametrize("compiled", [False, pytest.param(True, marks=pytest.mark.slow)], ids=["python", "compiled"])
def test_every_field_and_helper_can_be_used(game, compiled):
    rows = tapete.describe_game(game.id, view=True)[1:]
    lines = [re.sub(r"^(cards?\()", r"own.\1", row["name"]) for row in rows]
    names = vars(kit_of(game)) | {"kit": kit, "own": kit_of(game), "__name__": "__main__"}
    guarded = [f"{line} if view.discards.n else 0" if line.startswith("top(") else line for line in lines]
    exec(
        TEMPLATE.format(
            grid="view.grid" if game.id in ("dracula", "golf") else 0,
            lines="\n    ".join(f"used_{i} = {line}" for i, line in enumerate(guarded)),
        ),
        names,
    )
    tapete.strategy(game.id, compiled=compiled)(names["uses_everything"])
    short = {"rules": getattr(cases_of(game), "AS_PYTHON", {}), "stop_after": 1}
    assert logs(game, 1, seats="uses_everything", **short).equals(logs(game, 1, seats="random", **short))


def test_the_shared_words_are_all_in_the_guides():
    guides = "".join(page.read_text(encoding="utf-8") for page in ROOT.glob("docs/own-*.md"))
    assert [name for name in kit.__all__ if not re.search(rf"[`.]{name}\b", guides)] == []


def test_a_move_that_is_no_card_is_in_no_set():
    assert [kit.has(-1, move) for move in (-1, 0, 62, 64)] == [False, True, True, False]
    assert kit.members(kit.set_of([5, -2, 68, 0])) == [0, 5]
