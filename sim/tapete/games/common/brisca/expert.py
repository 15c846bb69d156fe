"""An expert's card in a game of the Brisca family: the likely end of this trick, less what the card is worth kept."""

from typing import NamedTuple

import numpy as np

from tapete.engine.cards import SUITS, same_suit, whole_suit
from tapete.engine.sets import above, below, count, has, lowest, only, rest, without
from tapete.engine.settings import Settings, expert_only, number
from tapete.games.common.brisca.cards import BLANKS, CARDS, RICH, points_in, points_of
from tapete.games.common.brisca.trick_odds import BIG_TRUMP, BRISCA, COURT, SMALL_TRUMP, Outlook, forecast, sort_unseen
from tapete.games.common.brisca.tricks import Round, side_of, yet_to_play
from tapete.games.common.tricks import beating
from tapete.jit import kernel, large_kernel


class Weights(NamedTuple):
    """In card points, a side's less its rivals'. Each game fits its own."""

    # Keeping a trump
    trump: float
    trump_early: float  # more, in proportion to the cards still to be played
    trump_per_brisca: float  # more for each unseen one that it might catch
    trump_per_higher: float  # less for each unseen trump above it
    spare_trump: float  # less for each other trump in hand
    trump_point: float  # for each of its own points
    # Keeping a plain ace or 3
    brisca: float
    brisca_early: float
    master: float  # more if no unseen card of its suit is higher
    brisca_per_lower: float  # more for each unseen card that might be led to it
    spare_brisca: float  # less for each other one in hand
    # Keeping any other card
    court_point: float
    plain_per_lower: float
    plain_per_rich: float  # less for each unseen ace or 3 of its suit, which makes it a poor lead
    last_exit: float  # it is the only cheap card in hand
    # Winning the trick
    lead: float  # having to lead the next
    bare_lead: float  # more with no cheap card to lead
    # The other seats
    their_trump: float  # what parting with a small trump costs them
    their_brisca: float


class Judgement(Settings):
    """The knobs that scale those weights."""

    trump_worth: int = expert_only(number(100, 0, 300, "what a trump is worth kept, in % of the fitted weight."))
    brisca_worth: int = expert_only(number(100, 0, 300, "what a plain ace or 3 is worth kept, likewise."))
    rival_thrift: int = expert_only(number(100, 0, 300, "how loath it expects the others to be to trump, likewise."))


class Prized(NamedTuple):
    """Cards that a game's own rules make worth more in hand, and by how much each."""

    cards: int
    worth: float


PERCENT = 0.01
_MEAN_COURT, _MEAN_RICH = 3.0, 10.5  # card points


@large_kernel
def expert_card(
    table: Round, hand: int, cards: int, outlook: Outlook, prized: Prized, weights: Weights, knobs: Judgement
) -> int:
    """The outlook comes with the clues, and with the stakes that the game's own rules add."""
    cards = _worth_weighing(table, cards, prized.cards)
    if not rest(cards):
        return lowest(cards)
    _size_up(table, outlook, weights, knobs)
    trick, stake, on_table = table.trick, outlook.ours.always, points_in(table.trick.cards)
    choice, most = lowest(cards), -np.inf
    while cards:
        card = lowest(cards)
        takes = trick.n == 0 or has(beating(trick, table.trumps), card)
        bare = takes and not without(hand, only(card) | RICH | table.trumps)
        outlook.ours.always = stake - (weights.bare_lead if bare else 0.0)
        best, ours = card if takes else trick.best, takes or side_of(trick.winner) == side_of(table.seat)
        value = forecast(outlook, yet_to_play(table), best, ours, float(on_table + points_of(card)))
        value -= worth_kept(table, hand, outlook.clues.unseen, card, weights, knobs)
        value -= prized.worth if has(prized.cards, card) else 0.0
        if value > most:
            choice, most = card, value
        cards = rest(cards)
    return choice


@kernel
def _worth_weighing(table: Round, cards: int, prized: int) -> int:
    """Of a suit's blanks, only the lowest that wins and the lowest that does not."""
    blanks = without(cards & BLANKS, prized)
    winners = blanks & beating(table.trick, table.trumps) if table.trick.n else blanks
    cards = without(cards, blanks)
    for suit in range(SUITS):
        for alike in (winners & whole_suit(suit), without(blanks, winners) & whole_suit(suit)):
            cards |= without(alike, rest(alike))
    return cards


@kernel
def _size_up(table: Round, outlook: Outlook, weights: Weights, knobs: Judgement) -> None:
    sort_unseen(table, outlook)
    outlook.ours.always -= weights.lead
    outlook.theirs.always -= weights.lead
    cost, trump = outlook.cost, weights.their_trump * knobs.rival_thrift * PERCENT
    cost[COURT], cost[BRISCA] = _MEAN_COURT * weights.court_point, weights.their_brisca
    cost[SMALL_TRUMP], cost[BIG_TRUMP] = trump, trump + _MEAN_RICH * weights.trump_point


@kernel
def worth_kept(table: Round, hand: int, unseen: int, card: int, weights: Weights, knobs: Judgement) -> float:
    others, suit = without(hand, only(card)), unseen & same_suit(card)
    higher, lower = count(suit & above(card)), count(suit & below(card))
    to_come = 1 - count(table.gone) / CARDS
    if has(table.trumps, card):
        power = weights.trump + weights.trump_early * to_come
        power += weights.trump_per_brisca * count(without(unseen & RICH, table.trumps))
        power -= weights.trump_per_higher * higher + weights.spare_trump * count(others & table.trumps)
        return power * knobs.trump_worth * PERCENT + weights.trump_point * points_of(card)
    if has(RICH, card):
        worth = weights.brisca + weights.brisca_early * to_come + (0.0 if higher else weights.master)
        worth += weights.brisca_per_lower * lower - weights.spare_brisca * count(without(others & RICH, table.trumps))
        return worth * knobs.brisca_worth * PERCENT
    worth = weights.court_point * points_of(card) + weights.plain_per_lower * lower
    worth -= weights.plain_per_rich * count(suit & RICH)
    return worth + (0.0 if without(others, RICH | table.trumps) else weights.last_exit)
