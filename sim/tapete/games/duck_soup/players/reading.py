"""Duck Soup: what a player reads from the table."""

from tapete.engine.cards import bottom_card, top_card
from tapete.engine.sets import lowest, spare, without
from tapete.games.common.seats import rival_of
from tapete.jit import kernel
from ..rules import ANSWER, better, same_rank
from ..view import ACES, PACK, View, unseen

HIGH_CARDS = sum(same_rank(PACK.card(name)) for name in ("Jc", "Qc", "Kc", "Ac"))


@kernel
def in_duck(view: View) -> bool:
    return view.stock_left > 0


@kernel
def rival_holds(view: View) -> int:
    """For sure, to a player who counts: the upcards that it took, and in the Soup every card not seen."""
    return view.shown[rival_of(view.seat)] | (0 if in_duck(view) else unseen(view))


@kernel
def quacks(view: View) -> int:
    """The cards in hand that match the rank just played."""
    return view.hand & same_rank(view.last)


@kernel
def winners(view: View) -> int:
    """The cards in hand that beat a lead in its suit."""
    return view.hand & better(view.last, in_duck(view)) if view.step == ANSWER else 0


@kernel
def losers(view: View) -> int:
    return without(view.hand, quacks(view) | winners(view))


@kernel
def strongest(view: View, cards: int) -> int:
    """By rank, in the course under way."""
    if cards & ACES:
        return lowest(cards & ACES)
    return bottom_card(cards) if in_duck(view) else top_card(cards)


@kernel
def weakest(view: View, cards: int) -> int:
    return top_card(spare(cards, ACES)) if in_duck(view) else bottom_card(cards)
