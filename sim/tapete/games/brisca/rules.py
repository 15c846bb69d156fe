"""Brisca: take 61 of the 120 card points.

Where the rulebook is silent or its text is lost (docs/games/brisca.md gives the reasons):
- signals are not moves: they are automatic, truthful and always up to date;
- a seat must have won the trick itself to exchange, and may do so before the last draw too;
- only a seat that can exchange is asked, and neither the question nor a pass shows to the others;
- a void deal still moves the lead and the rotating trump on.

A move is a card, EXCHANGE or PASS, so no list is longer than 4.
"""

from enum import IntEnum

from tapete.engine.cards import SUITS, same_suit, whole_suit
from tapete.engine.contract import NOBODY, Deck, MoveParts, Moves, add, add_each, move_parts
from tapete.engine.sets import count, has, lowest, only, without
from tapete.games.common.brisca.cards import ALL_CARDS, ALL_POINTS, CARDS, SEVENS, TWOS
from tapete.games.common.brisca.tricks import (
    card_points,
    gather,
    give_up,
    lay,
    partner_of,
    side_of,
    start_deal,
    to_play,
)
from tapete.games.common.dealing import list_hand as list_hand
from tapete.games.common.seats import highest_total_first, settle_race
from tapete.jit import kernel
from .options import Rout, Rules
from .signals import HONOURS
from .view import Public, State, View, draw_cards

HAND = 3
HALF = ALL_POINTS // 2
ROUT_BY_MARGIN, ROUT_BY_SCORE = 111, 101  # the fewest points that win by over 100, and that are over 100
EXCHANGE, PASS = 64, 65
"""Moves."""
Verb = IntEnum("Verb", "PLAY EXCHANGE PASS", start=0)


@kernel
def pack(state: State, deck: Deck) -> None:
    add_each(deck, ALL_CARDS)


@kernel
def deal(state: State, deck: Deck) -> int:
    start_deal(state, deck, HAND, state.hands, state.stock)
    state.up_card, state.winners, state.asking = 0, 0, False
    for seat in range(state.seats):
        state.peeked[seat] = state.hands[seat] if state.rules.show_hands else 0
    if state.rules.rotating_trump:
        state.trumps = whole_suit(state.deal % SUITS)
    else:
        _turn_up(state)
    return state.leader


@kernel
def _turn_up(state: State) -> None:
    """The top card of the stock goes to the bottom, face up."""
    card = state.stock[state.stock_left - 1]
    for i in range(state.stock_left - 1, 0, -1):
        state.stock[i] = state.stock[i - 1]
    state.stock[0], state.up_card, state.trumps = card, only(card), same_suit(card)


@kernel
def price(table: Public) -> int:
    """The card that buys the up-card, as a set; empty if none does."""
    if not table.rules.exchange or not without(table.up_card, TWOS):
        return 0
    return table.trumps & (SEVENS if table.up_card & HONOURS else TWOS)


@kernel
def has_the_right(table: Public, seat: int) -> bool:
    """To exchange: between a trick and its draw, or under `exchange_anytime` on its turn too."""
    winners = table.winners if table.rules.exchange_anytime else only(table.leader)
    return has(winners, seat) or (table.rules.partner_exchange and has(winners, partner_of(seat)))


@kernel
def may_exchange(table: Public, hand: int) -> bool:
    if table.asking:
        return True
    return table.rules.exchange_anytime and hand & price(table) != 0 and has_the_right(table, table.seat)


@kernel
def legal(state: State, moves: Moves) -> None:
    if may_exchange(state, state.hands[state.seat]):
        add(moves, EXCHANGE)
    if state.asking:
        add(moves, PASS)
    else:
        add_each(moves, state.hands[state.seat])


@kernel
def describe_move(view: View, move: int) -> MoveParts:
    """A move is a card, `EXCHANGE` or `PASS`."""
    if move == EXCHANGE:
        return move_parts(Verb.EXCHANGE, price(view) | view.up_card)
    return move_parts(Verb.PASS) if move == PASS else move_parts(Verb.PLAY, only(move))


@kernel
def apply(state: State, move: int) -> int:
    if move == EXCHANGE:
        _exchange(state)
        if not state.asking:
            return state.seat
    elif move != PASS:
        lay(state, state.hands, move)
        if state.trick.n < state.seats:
            return to_play(state)
        state.last_trick = state.trick
        gather(state)
        state.winners |= only(state.leader)
    asked = NOBODY if move == PASS else _who_can_exchange(state)
    state.asking = asked != NOBODY
    return asked if state.asking else draw_cards(state)


@kernel
def _exchange(state: State) -> None:
    given = price(state)
    give_up(state, state.hands, lowest(given))
    state.hands[state.seat] |= state.up_card
    state.shown[state.seat] |= state.up_card
    state.up_card, state.stock[0] = given, lowest(given)


@kernel
def _who_can_exchange(state: State) -> int:
    card = price(state)
    for seat in range(state.seats):
        if state.hands[seat] & card and has_the_right(state, seat):
            return seat
    return NOBODY


@kernel
def rout_points(rules: Rules) -> int:
    """The fewest points that win two games."""
    if rules.rout == Rout.OFF:
        return ALL_POINTS + 1
    return ROUT_BY_MARGIN if rules.rout == Rout.MARGIN else ROUT_BY_SCORE


@kernel
def score(state: State, seat: int) -> int:
    points = card_points(state, seat)
    if points == HALF:
        return 1 if state.rules.tie_by_cards and 2 * count(state.taken[side_of(seat)]) > CARDS else 0
    return 2 if points >= rout_points(state.rules) else 1 if points > HALF else 0


settle, standing = settle_race, highest_total_first
