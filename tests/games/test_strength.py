"""The players are clearly ordered, under the base rules and under every variant that a game lists."""

from pathlib import Path

import pytest

from tapete.games import find_game
from tapete.questions import Arm, wins
from tapete.report.results import ResultsFolder
from tapete.stats.estimator import LEAST_SUPPORT, Z_DECIDE
from tapete.studies.core.grid import label_of
from tapete.studies.core.measures import skill
from tests.support.matches import cases_of
from tests.support.studies import measured

RESULTS = Path(__file__).parents[2] / "data" / "results"
PAIRS = [("expert", "novice"), ("novice", "random")]


def assert_ordered(game, rules, pairs=PAIRS, deals=None):
    """Most gaps are wide, so it looks after an eighth of the matches too."""
    most = getattr(cases_of(game), "STRENGTH_N", 500)
    for stronger, weaker in pairs:
        gain, sizes = wins(stronger) - wins(weaker), (max(LEAST_SUPPORT, most // 8), most)
        readings = (
            reading for n in sizes for reading in measured(game, [gain], Arm(rules, weaker, stop_after=deals), n)
        )
        assert any(reading.interval(Z_DECIDE)[0] > 0 for reading in readings), (rules, stronger)


@pytest.mark.compiled
def test_each_player_clearly_beats_the_one_below(game):
    assert_ordered(game, {})


@pytest.mark.slow
def test_and_does_so_under_every_listed_variant(game):
    """The atlas has the expert's edge on whole matches, and test_atlas.py holds the code to the atlas."""
    atlas = ResultsFolder(RESULTS).read(game.id).variants
    for variant in game.survey.variants:
        edge = atlas.measures(label_of(game.read_rules(variant.rules).changes(game.read_rules())))["skill_vs_novice"]
        if edge["estimate"] <= (edge["estimate"] - edge["low"]) * Z_DECIDE / edge["z"]:
            assert_ordered(game, variant.rules, PAIRS[:1])
        assert_ordered(game, variant.rules, PAIRS[1:], getattr(cases_of(game), "STRENGTH_DEALS", None))


@pytest.mark.slow
@pytest.mark.parametrize("game", [find_game("continental")], ids=lambda game: game.id)
def test_the_expert_does_not_waste_a_few_buys_on_buying_ahead(game):
    table = Arm({"players": 7, "decks": 3, "buy_limit": 2})
    assert measured(game, [skill(7, "expert", "novice")], table, LEAST_SUPPORT)[0].interval(Z_DECIDE)[0] > 0
