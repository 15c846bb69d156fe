"""Dracula: each tip, on and off, in a position built for it. Seat 1, which scores the rows, is to move."""

import pytest

from tapete import Table
from tapete.engine.contract import Moves
from tapete.engine.match import listed
from tapete.games.dracula import GAME, rules
from tapete.games.dracula.lines import EMPTY, PACK
from tapete.games.dracula.view import View, observe
from tapete.jit.records import new
from tests.support.positions import chosen


def plays(strategy, grid, hand, past="", deal=0):
    state, view, moves = GAME.blank_state(GAME.read_rules()), new(View), new(Moves)
    names = grid.replace("/", " ").split()
    state.grid[:] = [EMPTY if name == "." else PACK.card(name) for name in names]
    state.filled = sum(1 << cell for cell, name in enumerate(names) if name != ".")
    state.shown, state.past = PACK.set_of(" ".join(set(names) - {"."})), PACK.set_of(past)
    state.seat, state.deal, state.vampires, state.hands[1] = (
        1,
        deal,
        2 * ("X" in hand),
        PACK.set_of(hand.replace("X", "")),
    )
    state.sizes[:] = 2
    observe(state, state.seat, view)
    rules.legal(state, moves)
    return chosen(GAME, strategy, view, listed(moves)).removeprefix("place ")


both = pytest.mark.parametrize("player", ["novice", "expert"])


@both
def test_spoil_combinations(player):
    strong = {"grid": ". 9c . / 9h Tc . / . . .", "hand": "8c Jd"}
    assert plays(f"{player}:spoil_combinations=true", **strong) == "Jd 2 1"
    assert not plays(f"{player}:spoil_combinations=contrary", **strong).startswith("Jd")
    weak = {"grid": ". 2c . / . Ac . / Th . 9h", "hand": "8h Jd"}
    assert plays(f"{player}:spoil_combinations=true", **weak) == "Jd 2 1"
    assert plays(f"{player}:spoil_combinations=false", **weak) == "8h 2 1"


@both
@pytest.mark.parametrize(
    ("grid", "hand"),
    [
        pytest.param(". 9c . / 9h Tc . / . . .", "8c 2c", id="it would complete the combination"),
        pytest.param("Ts 2c 5d / 9s Ac . / 8s . Qs", "7s Jd", id="a finished line is better anyway"),
        pytest.param("3d 2c 4s / 5s Ac 2d / Th . 9h", "8h Jd", id="the rival has no move left"),
    ],
)
def test_no_line_is_spoilt_when(player, grid, hand):
    on, off = (plays(f"{player}:spoil_combinations={value}", grid, hand) for value in ("true", "false"))
    assert on == off


@both
def test_save_vampire(player):
    """The last cell, where the jack leaves the rival 38 and the vampire leaves it 8."""
    last = {"grid": "Ac 9c 2d / 2h Tc 3s / 3d . Ah", "hand": "Jd X"}
    on = f"{player}:save_vampire=true"
    assert [plays(f"{on}:vampire_gain={gain}", **last) for gain in (40, 10)] == ["Jd 2 1", "X 2 1"]
    assert plays(f"{player}:save_vampire=contrary", **last) == "X 2 1"


@both
def test_count_cards(player):
    """With every other club gone, the rival's two clubs are no threat."""
    position = {"grid": ". 2c . / . Ac . / Th . 9h", "hand": "8h Jd", "past": "3c 4c 5c 6c 7c 8c 9c Tc Jc Qc Kc"}
    on, off = (f"{player}:spoil_combinations=true:count_cards={value}" for value in ("true", "false"))
    assert (plays(on, **position), plays(off, **position)) == ("8h 2 1", "Jd 2 1")


def lead_with_best_play(table, move):
    """Seat 0's in the last deal."""
    table = table.copy()
    table.play(move)
    if table.over:
        return table.deal_scores[-1][0] - table.deal_scores[-1][1]
    return (min if table.seat else max)(lead_with_best_play(table, reply) for reply in table.legal())


@pytest.mark.compiled
def test_the_expert_foresees_the_vampires_that_must_fall_in_the_last_deal():
    for match in range(30):
        table = Table("dracula", match=match)
        for _ in range(44):
            table.play(next(move for move in table.legal() if "X" not in move))
        leads = {move: lead_with_best_play(table, move) for move in table.legal()}
        assert leads[table.suggest("expert")] == min(leads.values())
