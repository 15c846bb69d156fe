"""Crisps: each tip, on and off, in a position built for it, and the planner against brute force."""

import functools
import random

import pytest

from tapete.engine.contract import Moves
from tapete.engine.match import listed
from tapete.games.common.counts import one, size
from tapete.games.crisps import GAME, rules
from tapete.games.crisps.players.plan import fewest_plays
from tapete.games.crisps.view import NO_CARD, PACK, View
from tapete.jit.records import new
from tests.support.positions import chosen


def cards(text):
    return sum(one(PACK.card(name)) for name in text.split())


def legal(hand, to_beat=0, options=None):
    state, moves = GAME.blank_state(GAME.read_rules(options)), new(Moves)
    state.hands[0], state.to_beat = hand, to_beat
    rules.legal(state, moves)
    return listed(moves)


def plays(strategy, hand, to_beat="", dry=False, rival=10, upcard="2", choosing=False, stream=0):
    view = new(View)
    view.hand, view.to_beat, view.choosing = cards(hand), cards(to_beat), choosing
    view.sizes[:], view.gone = [size(view.hand), rival], cards(to_beat)
    view.pile_left, view.upcard = (0, NO_CARD) if dry else (8, PACK.card(upcard))
    moves = [rules.TAKE_UPCARD, rules.TAKE_STOCK] if choosing else legal(view.hand, view.to_beat)
    return chosen(GAME, strategy, view, moves, stream)


both = pytest.mark.parametrize("player", ["novice", "expert"])


@both
def test_win_early_rounds(player):
    assert plays(f"{player}:win_early_rounds=true", "4 4 5 5 6 6 7 7", "3") != "pass"
    assert plays("novice:win_early_rounds=false", "4 4 5 5 6 6 7 7", "3") == "pass"
    assert plays("novice:win_early_rounds=true", "4 4 5 5 6 6 7 7", "3", rival=1) == "pass"
    hand = "4 4 5 5 6 6 T"
    assert plays(f"{player}:win_early_rounds=true", hand, "3") == "T"
    assert plays(f"{player}:win_early_rounds=false", hand, "3") == "T"
    assert plays(f"{player}:win_early_rounds=contrary", hand, "3") == "T"
    assert plays(f"{player}:win_early_rounds=contrary", "4 4 5 5 6 6 Q", "3") == "pass"


@both
def test_save_long_play(player):
    hand = "3 4 5 6 9 Q"
    assert plays(f"{player}:save_long_play=true", hand) in ("9", "Q")
    assert plays(f"{player}:save_long_play=true", hand, "2 3 4 5") == "pass"
    assert plays(f"{player}:save_long_play=false", hand, "2 3 4 5") == "3 4 5 6"
    assert plays(f"{player}:save_long_play=contrary", "2 6 7 8 9 Q") == "6 7 8 9"
    assert plays(f"{player}:save_long_play=true", "3 4 5 6") == "3 4 5 6"
    assert plays(f"{player}:save_long_play=true", hand, "2 3 4 5", dry=True) == "3 4 5 6"


@both
def test_save_queens(player):
    assert plays(f"{player}:save_queens=true", "2 5 Q", "T") == "pass"
    assert plays(f"{player}:save_queens=false", "2 5 Q", "T") == "Q"
    assert plays(f"{player}:save_queens=contrary", "2 5 Q Q Q", "T") == "Q"
    assert plays(f"{player}:save_queens=true", "Q", "T") == "Q"
    assert plays(f"{player}:save_queens=true", "5 Q", "T", dry=True, rival=2) == "Q"


@both
def test_nothing_is_saved_when_the_deal_is_about_to_end(player):
    assert plays(f"{player}:save_queens=true", "6 6 6 Q", "9") == "Q"
    assert plays(f"{player}:save_queens=true", "2 5 Q", "T", rival=3) == "Q"
    assert plays(f"{player}:save_long_play=true", "3 4 5 6 9", "2 3 4 5") == "3 4 5 6"


@both
def test_count_cards(player):
    assert plays(f"{player}:count_cards=true", "2 5 T", dry=True, rival=1) == "T"
    assert plays(f"{player}:count_cards=false", "2 5 T", dry=True, rival=1) == "2"
    assert plays(f"{player}:count_cards=true", "2 5 9 9", dry=True, rival=1) == "9 9"


@both
def test_weigh_upcard(player):
    fills_a_run = {"hand": "3 4 6 7 9 9", "upcard": "5", "choosing": True}
    assert plays(f"{player}:weigh_upcard=true", **fills_a_run) == "take upcard"
    assert plays(f"{player}:weigh_upcard=false", **fills_a_run) == "take stock"
    tosses = {plays(f"{player}:weigh_upcard=contrary", **fills_a_run, stream=stream) for stream in range(12)}
    assert tosses == {"take upcard", "take stock"}


@pytest.mark.parametrize("queens_in_runs", [False, True])
def test_the_planner_finds_the_fewest_plays(queens_in_runs):
    options, rng = {"queens_in_runs": queens_in_runs}, random.Random(1)

    @functools.cache
    def brute_force(hand):
        return 1 + min(brute_force(hand - play) for play in legal(hand, 0, options)) if hand else 0

    for _ in range(12):
        hand = cards(" ".join(rng.sample(list("3456789TQ" * 4), rng.randint(6, 11))))
        assert fewest_plays(GAME.read_rules(options).record(), hand) == brute_force(hand)
