"""The players are clearly ordered, under the base rules and under every variant that a game lists."""

import pytest

from tapete.games import find_game
from tapete.questions import Arm, wins
from tapete.stats.estimator import LEAST_SUPPORT, Z_DECIDE
from tapete.studies.core.measures import skill
from tests.support.matches import cases_of
from tests.support.studies import measured

PAIRS = [("expert", "novice"), ("novice", "random")]


def assert_ordered(game, rules):
    """Most gaps are wide, so it looks after an eighth of the matches too."""
    most = getattr(cases_of(game), "STRENGTH_N", 500)
    for stronger, weaker in PAIRS:
        gain, sizes = wins(stronger) - wins(weaker), (max(LEAST_SUPPORT, most // 8), most)
        readings = (reading for n in sizes for reading in measured(game, [gain], Arm(rules, weaker), n))
        assert any(reading.interval(Z_DECIDE)[0] > 0 for reading in readings), (rules, stronger)


@pytest.mark.compiled
def test_each_player_clearly_beats_the_one_below(game):
    assert_ordered(game, {})


@pytest.mark.slow
def test_and_does_so_under_every_listed_variant(game):
    for variant in game.survey.variants:
        assert_ordered(game, variant.rules)


@pytest.mark.slow
@pytest.mark.parametrize("game", [find_game("continental")], ids=lambda game: game.id)
def test_the_expert_does_not_waste_a_few_buys_on_buying_ahead(game):
    table = Arm({"players": 7, "decks": 3, "buy_limit": 2})
    assert measured(game, [skill(7, "expert", "novice")], table, LEAST_SUPPORT)[0].interval(Z_DECIDE)[0] > 0
