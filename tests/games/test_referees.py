"""Each game's referee, written from the rules alone, follows seeded matches and must agree at every turn."""

import random

import pytest

from tapete import Table
from tapete.batch.experiment import read_experiment
from tapete.engine import loop
from tapete.engine.contract import FINISHED
from tapete.engine.match import Match
from tapete.engine.play import play
from tapete.jit.records import contents
from tests.support.matches import cases_of, referee_of, rule_sets, shuffler


def spelling(move):
    """Cards go in any order, unless the move starts with a word."""
    return move.split() if move[0].islower() else sorted(move.split())


def unordered(moves):
    return sorted(map(spelling, moves))


def referee_wording(referee, move):
    return next(text for text in referee.legal() if spelling(text) == spelling(move))


def catch_up(referee, match):
    """Deal for the referee. A deal may be over before anybody moves."""
    while referee.deal_over and not referee.over and len(referee.deal_scores) < len(match.decks):
        deal = len(referee.deal_scores)
        deck = list(map(match.game.text.PACK.name, match.decks[deal]))
        assert sorted(deck) == sorted(referee.pack())
        referee.shuffle = shuffler(match, deal)
        referee.deal(deck)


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
def test_the_referee_agrees_on_many_more_mixes(game, strategy):
    for match, rules in enumerate(rule_sets(game, mixes=38)[-30:], start=1000):
        follow(game, rules, strategy, match)


def test_the_referee_agrees_on_a_short_match_and_on_single_deals(game):
    follow(game, cases_of(game).SHORT_MATCH, "random", 0)
    for match, rules in enumerate(rule_sets(game, mixes=3)[-3:]):
        follow(game, rules, "random", match, deals=1)


@pytest.mark.compiled
def test_a_view_does_not_change_when_unseen_cards_are_swapped(game):
    """The referee says which cards a seat has not seen. Swapping two of them must not show, in any phase."""
    rng, compared, tried = random.Random(0), 0, 0
    for match, rules in enumerate(rule_sets(game, mixes=4)):
        table, referee, moves = Table(game.id, rules, match=match), referee_of(game, rules), []
        catch_up(referee, table._match)
        strategy, deck = ("random", "expert")[match % 2], table.deck
        while table.deal == 0 and not table.over and len(moves) < 150:
            hidden = referee.hidden_from(table.seat)
            if len(hidden) >= 2 and rng.random() < 0.15:
                tried += 1
                twin = with_swapped_cards(game, rules, match, deck, rng.sample(hidden, 2), moves)
                if twin and twin.seat == table.seat:
                    compared += 1
                    assert contents(twin._match.view()) == contents(table._match.view()), (rules, match, moves)
            moves.append(table.suggest(strategy))
            referee.play(referee_wording(referee, moves[-1]))
            table.play(moves[-1])
    assert compared >= max(10, tried // 4) or (not tried and cases_of(game).NOTHING_HIDDEN)


def with_swapped_cards(game, rules, match, deck, places, moves):
    """The same moves on a deck with two cards swapped; None if the moves rule that deck out."""
    a, b = (deck[place] for place in places)
    swapped = list(deck)
    swapped[places[0]], swapped[places[1]] = b, a
    twin, cases = Table(game.id, rules, match=match, deck=swapped), cases_of(game)
    for move in moves:
        if hasattr(cases, "moves_in_secret") and cases.moves_in_secret(twin._match.state):
            move = {a: b, b: a}.get(move, move)
        if twin.deal or move not in twin.legal():
            return None
        twin.play(move)
    return None if twin.deal or twin.over else twin
