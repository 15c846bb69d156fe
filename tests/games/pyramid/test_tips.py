"""Pyramid: each tip, on and off, in a position built for it, and the check for stranded cards against brute force."""

import itertools

import pytest

from tapete.conformance.trial import positions
from tapete.engine.sets import members
from tapete.games.pyramid import GAME, rules
from tapete.games.pyramid.layout import TALON, never_beside
from tapete.games.pyramid.players.stranding import strands
from tests.games.pyramid.stacking import dealt, late, play, unordered
from tests.support.positions import chosen

both = pytest.mark.parametrize("player", ["novice", "expert"])


def choices(table, strategy):
    """Every move that it makes here, over many random streams."""
    match = table._match
    return unordered(*(chosen(GAME, strategy, match.view(), match.legal(), 1000 * stream) for stream in range(40)))


def test_look_first_strands_no_card():
    position = {(0, 0): "Kc", (1, 0): "Kd", (1, 1): "Kh", (2, 0): "Ad", (3, 0): "Qc", (2, 1): "Qh", (2, 2): "As"}
    table = late(position)
    for player in ("novice", "expert"):
        assert choices(table, f"{player}:look_first=true") == unordered("Qc As")
        assert choices(table, f"{player}:look_first=contrary") == unordered("Qc As", "Qh As")
    assert choices(table, "novice:look_first=false") == unordered("Qc As", "Qh As")
    assert choices(table, "expert:look_first=false") == unordered("Qc As")


@both
@pytest.mark.compiled
def test_look_first_takes_the_partner_that_blocks_more(player):
    table = dealt("6c 2c 2d 6d 2h 2s 7c", "7d 7h 7s 6h 6s")
    assert choices(table, f"{player}:look_first=true") - unordered("draw") == unordered("6d 7c")
    assert unordered("6c 7c") <= choices(table, f"{player}:look_first=false")


TWO_PAIRS = {"stock": "6d 6h 6s 7d 7h 7s 5d 5h 5s 8d 8h 8s"}


@both
@pytest.mark.compiled
def test_unblock_two(player):
    table = dealt("5c 2c 6c 7c 2d 8c 2h", **TWO_PAIRS)
    player = f"{player}:look_first=false"
    assert choices(table, f"{player}:unblock_two=true") - unordered("draw") == unordered("6c 7c")
    assert unordered("5c 8c", "6c 7c") <= choices(table, f"{player}:unblock_two=contrary")


@both
@pytest.mark.compiled
def test_sides_first(player):
    table = dealt("5c 2c 6c 7c 2d 2h 8c", **TWO_PAIRS)
    assert choices(table, f"{player}:sides_first=true") - unordered("draw") == unordered("5c 8c")
    assert choices(table, f"{player}:sides_first=contrary") - unordered("draw") == unordered("6c 7c")
    assert unordered("6c 7c") <= choices(table, f"{player}:sides_first=false")


@both
def test_hold_kings(player):
    table = dealt("Kc 2c 2d 2h 2s 3c 3d")
    assert choices(table, f"{player}:hold_kings=false") == unordered("Kc")
    assert choices(table, f"{player}:hold_kings=true") == unordered("draw")
    assert choices(dealt("Kc Kd 2d 2h 2s 3c 3d"), f"{player}:hold_kings=true") == unordered("Kc")
    table = dealt("4c 2c 2d 2h 2s 3c 3d", "4d Kd")
    play(table, "draw, draw")
    assert choices(table, f"{player}:hold_kings=true") == unordered("Kd")


def test_save_waste():
    for passes, kept in [(3, True), (1, False)]:
        table = dealt("2c 2d 2h 6c 2s 3c 3d", "7c 7d 7h 7s 6h 6s", {(0, 0): "6d"}, passes=passes)
        table.play("draw")
        assert choices(table, "novice:save_waste=false") == unordered("6c 7c")
        assert (choices(table, "novice:save_waste=true") == unordered("draw")) == kept


@pytest.mark.compiled
def test_an_expert_saves_the_waste_only_with_the_tip():
    passed_up = set()
    for match in itertools.chain(*(positions(GAME, {}, "novice", n) for n in range(20))):
        legal = match.legal()
        usable = [move for move in legal if move > 0 and rules.places_of(match.state, move) & TALON]
        for value in ("true", "false") if usable and match.state.now.pass_no < 3 else ():
            move = chosen(GAME, f"expert:look_first=false:save_waste={value}", match.view(), legal, 0)
            passed_up |= {value} if move in ("draw", "recycle") else set()
    assert passed_up == {"true"}


def test_an_expert_remembers_the_stock():
    """The apex must wait for the second 7, as only the first lies next to the other 6."""
    table = late({(0, 0): "6c"}, "7c 6d 2c 7d Jc", pass_no=3, clear_all=True)
    table.play("draw")
    assert choices(table, "novice") == unordered("6c 7c")
    while not table.over:
        table.play(table.suggest("expert"))
    assert table.wins == [1.0]


def can_pair_off(state, left, rank):
    mine, theirs = ([p for p in members(left) if state.order[p] % 16 == r] for r in (rank, rules.partner(rank)))
    return any(
        not any(never_beside(a) >> b & 1 for a, b in zip(mine, order, strict=True))
        for order in itertools.permutations(theirs)
    )


@pytest.mark.parametrize("inverted", [False, True])
def test_stranding_agrees_with_trying_every_pairing(inverted):
    answers = set()
    for match in itertools.chain(*(positions(GAME, {"inverted": inverted}, "novice", n) for n in range(30))):
        state, left = match.state, int(match.state.now.left)
        for move in [move for move in match.legal() if move > 0 and move.bit_count() == 2]:
            rank, after = members(move)[0] % 16, left - int(rules.places_of(state, move))
            expected = can_pair_off(state, left, rank) and not can_pair_off(state, after, rank)
            assert strands(state, state.now, move) == expected
            answers.add(expected)
    assert answers == {False, True}
