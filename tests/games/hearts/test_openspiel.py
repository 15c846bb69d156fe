"""Four-player Hearts against OpenSpiel's, which plays one deal at a time."""

import random

import pyspiel
import pytest

from tapete import Table
from tests.games.hearts.stacking import deck_for

CARDS = [rank + suit for rank in "23456789TJQKA" for suit in "cdhs"]  # indexed by OpenSpiel's action
HEARTS = [card for card in CARDS if card.endswith("h")]
PENALTY_CARDS = [*HEARTS, "Qs"]
PASS_CYCLE = [1, 3, 2, 0]

VARIANTS = pytest.mark.parametrize(
    "rules",
    [{}, {"queen_breaks_hearts": True}, {"omnibus": True}, {"passing": False}],
    ids=["default", "queen_breaks_hearts", "omnibus", "no_passing"],
)


def oracle_for(table, rules):
    """OpenSpiel's state for the deal that the table is about to play."""
    passing = rules.get("passing", True)
    parameters = {
        "pass_cards": passing,
        "qs_breaks_hearts": rules.get("queen_breaks_hearts", False),
        "jd_bonus": rules.get("omnibus", False),
    }
    oracle = pyspiel.load_game("hearts", parameters).new_initial_state()
    oracle.apply_action(PASS_CYCLE[table.deal % 4] if passing else 0)
    for card in table.deck:
        oracle.apply_action(CARDS.index(card))
    return oracle


def assert_deal_agrees(table, rules, strategy):
    """Play one deal on both sides, which must agree throughout. Returns the rare events that it held."""
    oracle, deal = oracle_for(table, rules), table.deal
    events, moves = set(), []
    while not oracle.is_terminal():
        assert (table.deal, table.seat) == (deal, oracle.current_player()), moves
        assert sorted(table.legal()) == sorted(CARDS[action] for action in oracle.legal_actions()), moves
        hand = table.hand(table.seat)
        if len(moves) < 4 and len(hand) == 13 and set(hand) <= set(PENALTY_CARDS):
            events.add("only penalty cards at the first trick")
        if len(moves) % 4 == 0 and table.legal() == ["Qs"] and len(hand) > 1:
            events.add("forced queen lead")
        moves.append(table.suggest(strategy))
        table.play(moves[-1])
        oracle.apply_action(CARDS.index(moves[-1]))
    assert table.deal_scores[deal] == [26 - reward for reward in oracle.returns()], moves
    if sum(table.deal_scores[deal]) > 26:
        events.add("moon")
    return events


def stacked_decks(rng):
    """One seat gets only penalty cards; then a sure first trick and penalty cards; then only top cards."""
    for hand in [rng.sample(PENALTY_CARDS, 13), ["Ac", "Qs", *rng.sample(HEARTS, 11)], rng.sample(CARDS[-16:], 13)]:
        rest = rng.sample([card for card in CARDS if card not in hand], 39)
        hands = [hand, rest[:13], rest[13:26], rest[26:]]
        rng.shuffle(hands)
        yield deck_for({seat: " ".join(cards) for seat, cards in enumerate(hands)})


@VARIANTS
@pytest.mark.parametrize("seeds", [range(2), pytest.param(range(2, 16), marks=pytest.mark.slow)], ids=["few", "many"])
def test_shuffled_deals_agree_in_every_pass_direction(rules, seeds):
    for seed in seeds:
        for strategy in ["random", "expert"]:
            table = Table("hearts", rules={**rules, "target": 1000}, seed=seed)
            for _ in PASS_CYCLE:
                assert_deal_agrees(table, rules, strategy)


@VARIANTS
@pytest.mark.parametrize("seeds", [range(5), pytest.param(range(5, 20), marks=pytest.mark.slow)], ids=["few", "many"])
def test_stacked_deals_agree_on_the_rare_rules(rules, seeds):
    rules = {**rules, "passing": False}  # a pass would undo the stacking
    events = set()
    for seed in seeds:
        for deck in stacked_decks(random.Random(seed)):
            for strategy in ["random", "expert"]:
                events |= assert_deal_agrees(Table("hearts", rules=rules, seed=seed, deck=deck), rules, strategy)
    assert events == {"only penalty cards at the first trick", "forced queen lead", "moon"}
