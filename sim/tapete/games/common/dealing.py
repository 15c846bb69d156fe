"""Dealing hands one card at a time."""

from typing import Any

from tapete.engine.contract import Deck, Sheet, add_each
from tapete.engine.sets import only
from tapete.games.common.seats import seat_after
from tapete.jit import Array, kernel


@kernel
def list_hand(state: Any, seat: int, cards: Deck) -> None:
    """That rule, where each of `hands` is one set."""
    add_each(cards, state.hands[seat])


@kernel
def deal_singly(sheet: Sheet, deck: Deck, first: int, each: int, hands: Array[int]) -> None:
    """Give every seat a set of `each` cards from the top of the deck, beginning with seat `first`."""
    for place in range(sheet.seats):
        hand = 0
        for turn in range(each):
            hand |= only(deck.at[place + turn * sheet.seats])
        hands[seat_after(sheet, first, place)] = hand
