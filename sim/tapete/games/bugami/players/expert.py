"""Bugami: a good club player. It counts cards and voids, and prices each card in points of expected score.

A card's merit is what this trick may bring, to itself and to the seat that it leaves it to, less the worth of
keeping it.
"""

import numpy as np

from tapete.engine.cards import JOKER, rank_of, same_suit, suit_of
from tapete.engine.sets import above, count, has, lowest, only, rest, spare
from tapete.games.common.beaten import Odds, can_beat, exposure, height, is_void, must_beat, new_odds
from tapete.games.common.ducking import still_to_play
from tapete.games.common.seats import seat_after
from tapete.games.common.tricks import losing
from tapete.jit import kernel, large_kernel, maker
from ..options import Knobs
from ..rules import NO_TRUMPS, bug_suit, bugs_in_trick, scores_with
from ..view import MISERE, View, leftover_size, unseen_jokers
from .outlook import Outlook, gain, look_ahead
from .reading import count_cards, on_misere, spouse_is_winning

IN_THE_BUG_SUIT = 0.5  # the share of the rivals that follow to a later trick of it
VOID_LATER = 0.45  # how fast the chance of a void grows with the rounds of a suit
JOKER_BURDEN = 0.15  # the chance of having to lead a joker that is kept
SHEDDING_BY_A_LEAD = 0.15  # a card that is led might have been discarded for nothing
HUNTED = 0.5  # the chance that a misère which has to go over the top card is left with the trick
MISERE_RISK = 0.5  # the chance that a wholly exposed card spoils a misère
A_RANK = 1e-6  # of cards that are otherwise alike, the highest goes
AN_EXIT = 0.6  # points, for the lowest card of a suit that others hold
A_VOID = 1.0  # points, for being rid of a suit

_new_own, _new_winners = maker(Outlook), maker(Outlook)


@large_kernel
def to_play(view: View, cards: int, bugs: int, knobs: Knobs) -> int:
    """`bugs` is the cards that it counts as bugs when they are led or when it wins with them."""
    odds, own, winners = new_odds(), _new_own(), _new_winners()
    cards = spare(cards, only(JOKER)) if view.trick.n == 0 else cards
    if not rest(cards):
        return lowest(cards)
    count_cards(view, odds)
    look_ahead(view, view.seat, own)
    look_ahead(view, view.trick.winner, winners)
    best, most = lowest(cards), -np.inf
    while cards:
        card = lowest(cards)
        if view.trick.n and (card == JOKER or losing(view.trick, only(card), NO_TRUMPS)):
            merit = _leaving_it(view, odds, winners, card, knobs) + _hunting(view, odds, view.trick.best, knobs)
        else:
            merit = _trying_for_it(view, odds, own, card, bugs, knobs) + _hunting(view, odds, card, knobs)
        merit -= _worth_keeping(view, odds, own, card, bugs, knobs)
        if merit >= most:
            best, most = card, merit
        cards = rest(cards)
    return best


@kernel
def _stands(view: View, odds: Odds, card: int, knobs: Knobs) -> float:
    """The chance that no later seat beats a card. One that would take a bug or fail a misère must be forced to."""
    stands = 1.0
    for step in range(1, 1 if card == JOKER else still_to_play(view, view.trick) + 1):
        seat = seat_after(view, view.seat, step)
        beaten = must_beat(odds, seat, card)
        if not (on_misere(view, seat) or bugs_in_trick(view, seat) or has(bug_suit(view, seat), card)):
            beaten += knobs.rivals_greed / 100 * (can_beat(odds, seat, card) - beaten)
        stands *= 1 - beaten
    return stands


@kernel
def _leaving_it(view: View, odds: Odds, winners: Outlook, card: int, knobs: Knobs) -> float:
    """What the trick, with this card in it, does for the seat that is winning it."""
    winner = view.trick.winner
    bugs = bugs_in_trick(view, winner) + (1 if card == JOKER or has(bug_suit(view, winner), card) else 0)
    sympathy = 1.0 if spouse_is_winning(view) else -knobs.spite / 100
    return sympathy * _stands(view, odds, view.trick.best, knobs) * gain(view, winners, bugs)


@kernel
def _trying_for_it(view: View, odds: Odds, own: Outlook, card: int, bugs: int, knobs: Knobs) -> float:
    suit, sure = suit_of(card), float(count((view.trick.cards | only(card)) & bugs) + view.trick_jokers)
    clean = 1.0
    for step in range(1, still_to_play(view, view.trick) + 1):
        seat = seat_after(view, view.seat, step)
        void = is_void(odds, seat, suit)
        if has(bugs, card):
            sure += 1 - void
        elif not scores_with(view, view.seat, seat):
            clean *= 1 - void * knobs.feeding_fear / 100 * _has_a_bug(view, odds, seat)
    points = clean * gain(view, own, sure) + (1 - clean) * gain(view, own, sure + 1)
    return _stands(view, odds, card, knobs) * points


@kernel
def _hunting(view: View, odds: Odds, top: int, knobs: Knobs) -> float:
    """The worth of leaving this card on top, for the misères still to play that may have to beat it."""
    forced = 0.0
    for step in range(1, still_to_play(view, view.trick) + 1):
        seat = seat_after(view, view.seat, step)
        if on_misere(view, seat):
            forced += must_beat(odds, seat, top) * (1 - height(odds, top))
    return HUNTED * knobs.spite / 100 * forced * (view.rules.misere_score - view.rules.misere_fail_score)


@kernel
def _has_a_bug(view: View, odds: Odds, seat: int) -> float:
    bugs, no_joker = bug_suit(view, view.seat), (1 - 1 / odds.rivals) ** unseen_jokers(view)
    return 1 - no_joker * (is_void(odds, seat, suit_of(lowest(bugs))) if bugs else 1.0)


@kernel
def _worth_keeping(view: View, odds: Odds, own: Outlook, card: int, bugs: int, knobs: Knobs) -> float:
    """A later trick that would pay counts by the chance of being able to win it; one that would cost, of having to."""
    if card == JOKER:
        return JOKER_BURDEN * min(-1.0, gain(view, own, 2))
    if on_misere(view, view.seat):
        return MISERE_RISK * exposure(odds, view.hand, card) * gain(view, own, 0) - rank_of(card) * A_RANK
    out, points = odds.out & same_suit(card), _later_trick(view, odds, own, card, bugs, knobs)
    if points < 0:
        worth = knobs.later_risk / 100 * exposure(odds, view.hand, card) * points
        worth *= SHEDDING_BY_A_LEAD if view.trick.n == 0 else 1.0
    else:
        worth = knobs.later_gain / 100 * height(odds, card) ** odds.rivals * points
    if out and view.bids[view.seat] != MISERE:
        worth += AN_EXIT * (1 - height(odds, card))
    return worth - A_VOID / count(view.hand & same_suit(card)) - rank_of(card) * A_RANK


@kernel
def _later_trick(view: View, odds: Odds, own: Outlook, card: int, bugs: int, knobs: Knobs) -> float:
    """What winning a later trick with the card would do to the score."""
    out = count(odds.out & same_suit(card))
    if has(bugs, card):
        return gain(view, own, 1 + min(out, IN_THE_BUG_SUIT * odds.rivals))
    rounds = 1 + count(view.hand & same_suit(card) & above(card)) + count(odds.out & same_suit(card) & above(card)) / 2
    voids = odds.rivals * (min(1.0, VOID_LATER * (1 + rounds) * odds.rivals / out) ** 3 if out else 1.0)
    bugs_out = count(odds.out & bug_suit(view, view.seat)) + unseen_jokers(view)
    bugged = 1 - 1 / (1 + voids * knobs.feeding_fear / 100 * min(1.0, bugs_out / odds.rivals))
    if view.tricks_done + 2 == view.tricks and bugs_out:
        hidden = odds.rivals + leftover_size(view)
        bugged = max(bugged, min(1.0, bugs_out * leftover_size(view) / hidden))
    return (1 - bugged) * gain(view, own, 0) + bugged * gain(view, own, 1)
