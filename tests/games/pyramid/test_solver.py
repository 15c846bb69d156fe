"""Pyramid: the clairvoyant solver, against brute force; and a `search` that does not peek."""

import itertools

import pytest

from tapete import Table, solve
from tapete.conformance.trial import logs
from tapete.engine.players.solver import DEFAULT_LIMIT
from tapete.engine.sets import count
from tapete.games.pyramid import GAME, solver
from tapete.jit.records import contents
from tapete.stats.estimator import Z_DECIDE
from tests.games.pyramid.stacking import dealt, late

pytestmark = pytest.mark.compiled

EVERY_MIX = [
    dict(zip(("passes", "clear_all", "must_pair", "inverted"), values, strict=True))
    for values in itertools.product((1, 2, 3, 20), *[(False, True)] * 3)
]


def can_win(table, limit=DEFAULT_LIMIT):
    return solver.solve(table._match.state, limit).result


def brute_force(match, lost):
    """Tries every legal move, and passes over only a position that it has met exactly."""
    if match.deal_over:
        match.end_deal()
        return match.totals() == [0]
    if (key := contents(match.state.now)) in lost:
        return False
    lost.add(key)
    for move in match.legal():
        after = match.copy()
        after.apply(move)
        if brute_force(after, lost):
            return True
    return False


def test_late_positions_come_out_as_by_brute_force_under_every_mix_of_options():
    answers = []
    for rules, number in itertools.product(EVERY_MIX, range(16)):
        if rules["passes"] > 3 and number % 5:
            continue
        table = Table("pyramid", rules, match=number)
        while not table.over and count(table._match.state.now.left) > 16 and table._match.turn < 150:
            table.play(table.suggest("novice:look_first=true"))
        if not table.over and count(table._match.state.now.left) <= 16:
            answers.append(can_win(table))
            assert answers[-1] == brute_force(table._match.copy(), set()), (rules, number)
    assert min(answers.count(True), answers.count(False)) >= 20


def test_every_winning_line_wins_at_a_table():
    won = 0
    for number, rules in enumerate(EVERY_MIX):
        for row in solve("pyramid", n=3, first=3 * number, rules=rules, line=True, limit=20_000).table.to_dicts():
            table = Table("pyramid", rules, match=row["match"])
            for move in row["line"] or ():
                table.play(move)
            assert (table.wins == [1.0]) == bool(row["solvable"])
            won += bool(row["solvable"])
    assert won >= 20


def test_the_rulebook_s_queens_and_a_queen_at_the_apex():
    position = {(0, 0): "Kc", (1, 0): "Kd", (1, 1): "Kh", (2, 0): "Ad", (3, 0): "Qc", (2, 1): "Qh", (2, 2): "As"}
    for move, wins in (("Qc As", True), ("Qh As", False)):
        table = late(position)
        table.play(move)
        assert (not table.over and can_win(table)) is wins
    assert can_win(dealt("Ac Ad Ah As", at={(0, 0): "Qc"})) is False


def test_a_search_that_meets_its_limit_says_unknown_and_never_no():
    full, cut_short = (solve("pyramid", n=40, limit=limit).table["solvable"] for limit in (DEFAULT_LIMIT, 25))
    assert full.null_count() == 0 < cut_short.null_count()
    assert cut_short.fill_null(full).equals(full)


def test_no_player_wins_a_deal_that_the_solver_calls_lost():
    won = logs(GAME, 60, "matches", seats="search:budget=2")["win"] == 1
    assert won.any()
    assert solve("pyramid", n=60).table["solvable"].filter(won).all()


def test_search_wins_whatever_can_be_won_once_it_has_seen_the_stock():
    answers = []
    for number in range(30):
        table = Table("pyramid", match=number)
        while table._match.state.undrawn and not table.over:
            table.play(table.suggest("novice"))
        if not table.over and (answer := can_win(table, 20_000)) is not None:
            while not table.over:
                table.play(table.suggest("search:rollout=random"))
            answers.append(answer)
            assert (table.wins == [1.0]) == answer
    assert True in answers


def test_search_does_not_see_undrawn_cards():
    table = Table("pyramid", seed=4)
    twin = Table("pyramid", seed=4, deck=[*table.deck[:36], *reversed(table.deck[36:])])
    while count(table._match.state.undrawn) > 16:
        move = table.suggest("search:budget=16")
        assert twin.suggest("search:budget=16") == move
        table.play(move)
        twin.play(move)


@pytest.mark.slow
def test_it_clears_as_many_deals_as_a_published_solver():
    ours, theirs = solve("pyramid", n=600, workers=1).table["solvable"].fill_null(False).mean(), 998 / 1500
    assert abs(ours - theirs) < Z_DECIDE * (theirs * (1 - theirs) * (1 / 1500 + 1 / 600)) ** 0.5
