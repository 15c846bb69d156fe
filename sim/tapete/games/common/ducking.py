"""Following to a trick by rank alone: staying under it, or winning it at the least cost."""

from tapete.engine.cards import bottom_card, top_card
from tapete.engine.contract import Sheet
from tapete.engine.sets import prefer, spare
from tapete.games.common.tricks import Trick, beating, losing
from tapete.jit import kernel


@kernel
def still_to_play(sheet: Sheet, trick: Trick) -> int:
    """How many seats come after the one to move, at a table where nobody sits out."""
    return sheet.seats - 1 - trick.n


@kernel
def duck(sheet: Sheet, trick: Trick, cards: int) -> int:
    """With no trumps, the highest card that loses. If all win so far: the lowest, or the highest from the last seat."""
    losers = losing(trick, cards, 0)
    return top_card(prefer(cards, losers)) if losers or not still_to_play(sheet, trick) else bottom_card(cards)


@kernel
def win_cheaply(trick: Trick, cards: int, trumps: int) -> int:
    """The lowest card that takes the trick over; if none does, the lowest of all. Trumps are saved if they can be."""
    return bottom_card(spare(prefer(cards, beating(trick, trumps)), trumps))
