"""Each game's referee, written from the rules alone, follows seeded matches and must agree at every turn."""

import pytest

from tapete.batch.experiment import read_experiment
from tapete.engine import loop
from tapete.engine.contract import FINISHED
from tapete.engine.match import Match
from tapete.engine.play import play
from tests.support.matches import cases_of, catch_up, referee_of, rule_sets, spelling


def unordered(moves):
    return sorted(map(spelling, moves))


def scores_of(match):
    return [[score or 0 for score in scores] for scores in match.deal_scores], match.totals()


def follow(game, rules, strategy, number, deals=None):
    """The moves are those that the loop of a batch makes. With `deals`, the match is left after that many."""
    setup = read_experiment(game.id, rules, seats=strategy, seed=5, stop_after=deals).setup
    moves = iter(play(game, setup, range(number, number + 1), loop.MOVES).moves["move"].tolist())
    match, referee, text = Match(game, setup.options, 5, number), referee_of(game, rules), game.text
    where = f"{rules}, {strategy}, match {number}"
    while not match.over and len(match.deal_scores) != deals:
        match.start_deal()
        while not match.deal_over:
            catch_up(referee, match)
            assert scores_of(match) == (referee.deal_scores, referee.totals), where
            assert (match.state.seat, referee.over) == (referee.seat, False), where
            assert sorted(text.hand(match.state, referee.seat)) == sorted(referee.hand(referee.seat)), where
            legal, move = sorted((spelling(each), each) for each in referee.legal()), next(moves)
            assert unordered(map(text.move_text, match.legal())) == [spelt for spelt, _ in legal], where
            match.apply(move)
            referee.play(next(each for spelt, each in legal if spelt == spelling(text.move_text(move))))
        match.end_deal()
    catch_up(referee, match)
    assert (scores_of(match), next(moves, None)) == ((referee.deal_scores, referee.totals), None), where
    if match.over:
        assert (referee.over, match.status == FINISHED) == (True, referee.finished), where
        assert [win for _, win in match.results()] == pytest.approx(referee.wins), where


@pytest.mark.parametrize("strategy", ["random", "expert"])
@pytest.mark.compiled
def test_the_referee_agrees_under_every_option_value_and_mixes_of_them(game, strategy):
    for match, rules in enumerate(rule_sets(game, mixes=8)):
        follow(game, rules, strategy, match)


@pytest.mark.slow
@pytest.mark.parametrize("strategy", ["random", "expert"])
def test_the_referee_agrees_on_more_mixes(game, strategy):
    for match, rules in enumerate(rule_sets(game, mixes=20)[len(rule_sets(game, mixes=8)) :], start=1000):
        follow(game, rules, strategy, match)


def test_the_referee_agrees_on_a_short_match_and_on_single_deals(game):
    follow(game, cases_of(game).SHORT_MATCH, "random", 0)
    for match, rules in enumerate(rule_sets(game, mixes=3)[-3:]):
        follow(game, rules | getattr(cases_of(game), "AS_PYTHON", {}), "random", match, deals=1)
