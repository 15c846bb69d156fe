"""Mate: the solver, against known values and against brute force on the referee."""

import copy
import random

import pytest
from polars import col

from tapete import Table, solve
from tapete.conformance.trial import logs
from tapete.games.mate import GAME
from tapete.games.mate.solver import best_of
from tests.games.mate.stacking import DEAL_D, dealt, deck_for, play
from tests.support.matches import referee_of, rule_sets

pytestmark = pytest.mark.compiled


def worths(table):
    return {
        text: best_of(table._match.state, [move])[1]
        for text, move in zip(table.legal(), table._match.legal(), strict=True)
    }


def brute_force(referee, move):
    """The mover's points less the other's."""
    seat, after = referee.seat, copy.deepcopy(referee)
    after.play(move)
    if after.deal_over:
        return after.deal_scores[0][seat] - after.deal_scores[0][1 - seat]
    best = max(brute_force(after, reply) for reply in after.legal())
    return best if after.seat == seat else -best


@pytest.mark.parametrize("foreplace", [False, True])
def test_the_known_deal_has_its_value_and_its_line_scores_it(foreplace):
    [row] = solve("mate", [deck_for(DEAL_D)], rules={"foreplace": foreplace}, line=True).table.to_dicts()
    assert row["value"] == -80
    assert play(dealt(foreplace=foreplace), ",".join(row["line"])).deal_scores == [[0, 80]]


def test_its_foreplacements_have_their_values():
    found = worths(dealt())
    assert [found[f"foreplace {card}"] for card in ("7s", "Ad", "Ac")] == [-80, -99, -100]


def test_every_late_move_has_the_value_that_brute_force_gives_under_every_option():
    rng, compared = random.Random(0), 0
    for match, rules in enumerate(rule_sets(GAME, mixes=12) * 3):
        table, referee = Table("mate", rules, match=match, stop_after=1), referee_of(GAME, rules)
        referee.deal(table.deck)
        while not table.over and max(len(table.hand(seat)) for seat in range(2)) > 4:
            move = rng.choice([move for move in table.legal() if not play(table.copy(), move).over] or table.legal())
            table.play(move)
            referee.play(move)
        if not table.over:
            compared += 1
            assert worths(table) == {move: brute_force(referee, move) for move in referee.legal()}, (rules, match)
    assert compared > 30


@pytest.mark.parametrize("rival", ["random", "expert", "perfect"])
def test_perfect_never_loses_a_round_on_points(rival):
    for rules in rule_sets(GAME, mixes=2):
        rows = logs(GAME, 3, "deals", rules=rules, seats=["perfect", rival])
        lead = (col("score") * (1 - 2 * col("seat"))).sum()
        assert rows.group_by("match", col("deal") // 2).agg(lead)["score"].min() >= 0, rules
