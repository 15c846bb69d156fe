"""Bugami: choosing a bug suit, and judging a misère."""

import math

import numpy as np

from tapete.engine.cards import RANKS, SUITS, rank_of, whole_rank, whole_suit
from tapete.engine.rng import Rng, draw
from tapete.engine.sets import count, highest, lowest, rest, without
from tapete.engine.settings import UNSET
from tapete.games.common.beaten import exposure, height, new_odds
from tapete.jit import kernel, large_kernel
from ..options import NEVER, BidRule, Knobs
from ..view import MISERE, PACK, SUIT_CARDS, Public, View
from .reading import HONOURS

HEARTS = PACK.suits.index("h")
CANNOT_DUCK = sum(whole_rank(PACK.ranks.index(rank)) for rank in "QKA")  # nobody bids these alone for being few
WITH_A_SUIT = 1.3  # points for each trick of the deal: what a misère must be worth for a low hand to prefer it
LOST_WINNER = 0.75  # a top card of the bug suit is also a trick that cannot be cashed

# From a hand's danger to its chance of a misère, fitted at tables of experts: a power, and a factor for 3 to 7 seats.
_DANGER_POWER, _DANGER_FACTORS = 1.42, (1.07, 0.95, 0.74, 0.73, 0.72)
_FEWEST_SEATS = 3


@large_kernel
def misere_chance(table: Public, hand: int) -> float:
    """From the dealt hand alone. A card is the less dangerous, the more rivals must all play under it."""
    odds, danger, cards = new_odds(), 0.0, hand & SUIT_CARDS
    odds.out, odds.rivals = without(SUIT_CARDS, hand), table.seats - 1
    while cards:
        card = lowest(cards)
        danger += exposure(odds, hand, card) * height(odds, card) ** (odds.rivals / 3)
        cards = rest(cards)
    return math.exp(-_DANGER_FACTORS[table.seats - _FEWEST_SEATS] * danger**_DANGER_POWER)


@kernel
def novice_bid(view: View, knobs: Knobs, rng: Rng) -> int:
    if knobs.misere_odds != UNSET:
        misere = _reaches_odds(view, knobs)
    else:
        rules = view.rules
        worth_a_try = rules.misere_score + rules.misere_fail_score > 2 * max(0, rules.no_trick_score)
        misere = worth_a_try and count(view.hand & HONOURS) <= 1
    return MISERE if misere else _bug_suit(view, knobs, rng, False)


@kernel
def expert_bid(view: View, knobs: Knobs, rng: Rng) -> int:
    misere = _reaches_odds(view, knobs) if knobs.misere_odds != UNSET else _misere_pays(view)
    return MISERE if misere else _bug_suit(view, knobs, rng, True)


@kernel
def _reaches_odds(view: View, knobs: Knobs) -> bool:
    return knobs.misere_odds != NEVER and 100 * misere_chance(view, view.hand) >= knobs.misere_odds


@kernel
def _misere_pays(view: View) -> bool:
    """A hand that could make a misère could as well take no trick with a suit."""
    rules, chance = view.rules, misere_chance(view, view.hand)
    with_a_suit = WITH_A_SUIT * view.tricks
    with_a_suit += chance * max(0.0, rules.no_trick_score - with_a_suit)
    return chance * rules.misere_score + (1 - chance) * rules.misere_fail_score > with_a_suit


@large_kernel
def _bug_suit(view: View, knobs: Knobs, rng: Rng, is_expert: bool) -> int:
    """The suit that the rule minds least. Its ties go to the player's own judgement."""
    if knobs.bid_rule in (BidRule.RANDOM, BidRule.HEARTS):
        return draw(rng, SUITS) if knobs.bid_rule == BidRule.RANDOM else HEARTS
    best, least, first = 0, (RANKS + 1, np.inf), draw(rng, SUITS)
    for turn in range(SUITS):
        suit = (first + turn) % SUITS  # so that no suit is favoured in a tie, which would make weddings likelier
        cards = view.hand & whole_suit(suit)
        cost = _by_rule(cards, knobs), _danger(view, cards, knobs) if is_expert else _pips(cards)
        if cost < least:
            best, least = suit, cost
    return best


@kernel
def _by_rule(cards: int, knobs: Knobs) -> int:
    if knobs.bid_rule == BidRule.LOWEST:
        return rank_of(highest(cards)) if cards else RANKS
    if knobs.bid_rule == BidRule.OWN:
        return 0
    if knobs.bid_rule == BidRule.LONGEST:
        return -count(cards)
    return RANKS if cards and not without(cards, CANNOT_DUCK) else count(cards)


@kernel
def _pips(cards: int) -> float:
    total = 0.0
    while cards:
        total += 2 + rank_of(lowest(cards))
        cards = rest(cards)
    return total


@kernel
def _danger(view: View, cards: int, knobs: Knobs) -> float:
    odds, danger = new_odds(), knobs.bug_length / 100 * count(cards)
    odds.out, odds.rivals = without(SUIT_CARDS, view.hand), view.seats - 1
    while cards:
        card = lowest(cards)
        danger += exposure(odds, view.hand, card) + LOST_WINNER * height(odds, card) ** odds.rivals
        cards = rest(cards)
    return danger
