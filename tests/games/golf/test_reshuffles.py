"""Golf: crowded tables, at which the stock is rebuilt again and again."""

from collections import Counter

import pytest

from tapete.conformance.trial import positions
from tapete.engine import compiled
from tapete.engine.rng import Rng
from tapete.games.golf import GAME
from tapete.jit.records import new
from tests.games.golf.cases import cards_in
from tests.games.test_referees import follow

pytestmark = pytest.mark.compiled

crowded = pytest.mark.parametrize(
    "rules",
    [
        {"players": 8, "decks": 1, "jokers": True, "holes": 2},
        {"players": 8, "decks": 1, "grid": 4, "knock": True, "holes": 2},
    ],
)


@crowded
def test_the_referee_agrees(rules):
    for match in range(3):
        follow(GAME, rules, "expert", match)


@crowded
def test_a_view_keeps_track_of_the_cards_that_were_reshuffled(rules):
    rng, checked = new(Rng), 0
    for match in (match for number in range(3) for match in positions(GAME, rules, "expert", number)):
        if match.state.reshuffles:
            state, imagined = match.state, new(GAME.view.State)
            compiled.rule(GAME, "imagine")(match.view(), rng, imagined)
            assert Counter(cards_in(imagined)) == Counter(cards_in(state))
            if not rules.get("knock"):
                assert sorted(imagined.stock.at[: imagined.stock.n]) == sorted(state.stock.at[: state.stock.n])
            checked += 1
    assert checked > 20
