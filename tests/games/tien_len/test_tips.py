"""Tien Len: each tip, on and off, in a position built for it, and the planner against brute force."""

import functools
import random

import pytest

from tapete.games.common.counts import holding_of
from tapete.games.common.plans import fewest_plays
from tapete.games.tien_len.players.tips import LIMITS
from tapete.games.tien_len.view import PACK
from tests.games.tien_len.stacking import CARDS, answering, holding

both = pytest.mark.parametrize("player", ["novice", "expert"])


@both
def test_hold_twos(player):
    hand = "4c 5d 6h 8c 8d Tc Qh 2d 2h"
    assert answering("Ah", hand).suggest(f"{player}:hold_twos=true") == "pass"
    assert answering("Ah", hand).suggest(f"{player}:hold_twos=false") == "2d"
    assert answering("Ah", hand).suggest(f"{player}:hold_twos=contrary") == "2d"
    assert answering("Ah", hand, rival_keeps=3).suggest(f"{player}:hold_twos=true") == "2d"
    assert answering("Ah", "4c 5d 6h 2h").suggest(f"{player}:hold_twos=true") == "2h"


@both
def test_a_hand_of_twos_does_not_wait(player):
    assert answering("Ah", "4c 2c 2d 2h").suggest(f"{player}:hold_twos=true") == "2c"


@both
def test_keep_shapes(player):
    hand = "4c 8c 9d Th Jh Qd Kh Ah"
    assert answering("7h", hand).suggest(f"{player}:keep_shapes=true") == "pass"
    assert answering("7h", hand).suggest(f"{player}:keep_shapes=false") != "pass"
    assert answering("7h", hand, rival_keeps=3).suggest(f"{player}:keep_shapes=true") != "pass"
    assert answering("7h", "4c 8c 8d Kh").suggest(f"{player}:keep_shapes=false") == "Kh"
    assert answering("7h", "4c 8c 8d Kh").suggest(f"{player}:keep_shapes=contrary") == "8c"


@both
def test_both_chop(player):
    assert answering("2h", "4c 9s 9c 9d 9h").suggest(player) == "9s 9c 9d 9h"


def test_the_expert_leads_no_low_single_at_a_rival_with_one_card():
    assert holding("4c 7s 7c 9d 9h", "Kh").suggest("expert") in ("7s 7c", "9d 9h")
    assert holding("4c 7s 7c 9d 9h", "Kh").suggest("novice") == "4c"


@both
def test_both_shed_twos_that_would_cost(player):
    assert "2h" in holding("4c 6d 9d 2h", "Kh", twos_penalty=True).suggest(player)


def test_the_planner_finds_the_fewest_plays():
    match, rng = holding("3s", "3c")._match, random.Random(1)

    @functools.cache
    def brute_force(hand):
        match.state.hands[0] = hand
        return 1 + min(brute_force(hand - play) for play in match.legal()) if hand else 0

    for number in range(16):
        hand = PACK.set_of(" ".join(rng.sample(CARDS[:20] if number % 2 else CARDS[-28:], 9)))
        assert fewest_plays(LIMITS, holding_of(hand)) == brute_force(hand)
