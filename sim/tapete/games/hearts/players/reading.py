"""Hearts: what a player reads from the table."""

from tapete.engine.cards import rank_of, same_suit
from tapete.engine.contract import NOBODY
from tapete.engine.sets import above, below, count, either, has, highest, only, without
from tapete.games.common.penalties import PENALTIES, QUEEN
from tapete.games.common.seats import present
from tapete.games.common.tricks import losing
from tapete.jit import kernel
from ..rules import CLUBS, DIAMONDS, NO_TRUMPS, SPADES
from ..view import MOST_SEATS, PACK, View, unseen

TOP_SPADES = PACK.set_of("Ks As")
LOW_SPADES = SPADES & below(QUEEN)
LATE_TRICKS = 4


@kernel
def is_last(view: View) -> bool:
    """Its card ends the trick."""
    return view.trick.n == view.playing - 1


@kernel
def yet_to_play(view: View, seat: int) -> bool:
    return not has(view.absent, seat) and not view.played[seat] & view.trick.cards


@kernel
def queen_lurks(view: View) -> bool:
    """A rival holds Qs."""
    return not has(view.gone | view.hand, QUEEN)


@kernel
def ducks(view: View, cards: int) -> int:
    """Those of the cards that would lose the trick under way."""
    return losing(view.trick, cards, NO_TRUMPS)


@kernel
def is_master(view: View, card: int) -> bool:
    """No rival holds a higher card of its suit."""
    return not unseen(view) & same_suit(card) & above(card)


@kernel
def shorter_minor(hand: int) -> int:
    """The holding in clubs or in diamonds, whichever is shorter but not empty; if equal, the one with the top card."""
    clubs, diamonds = hand & CLUBS, hand & DIAMONDS
    if not clubs or not diamonds:
        return clubs | diamonds
    if count(clubs) != count(diamonds):
        return clubs if count(clubs) < count(diamonds) else diamonds
    return clubs if rank_of(highest(clubs)) > rank_of(highest(diamonds)) else diamonds


@kernel
def rivals_to_play(view: View) -> int:
    """The seats that play to this trick after this one."""
    seats = 0
    for seat in range(MOST_SEATS):
        seats |= either(view.played[seat] & view.trick.cards == 0, only(seat), 0)
    return seats & _rivals(view)


@kernel
def rivals_who_may_hold(view: View, cards: int) -> int:
    seats = 0
    for seat in range(MOST_SEATS):
        seats |= either(without(cards, view.lacks[seat]) != 0, only(seat), 0)
    return seats & _rivals(view)


@kernel
def _rivals(view: View) -> int:
    return without(present(view), only(view.seat))


@kernel
def penalties_taken(view: View) -> int:
    return without(view.gone, view.trick.cards) & PENALTIES


@kernel
def sole_taker(view: View) -> int:
    """The seat that has every penalty card taken so far; NOBODY if there are none or they are split."""
    taken = penalties_taken(view)
    for seat in range(view.seats if taken else 0):
        if view.taken[seat] & PENALTIES == taken:
            return seat
    return NOBODY
