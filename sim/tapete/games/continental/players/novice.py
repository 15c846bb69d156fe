"""Continental: a sensible beginner, who sees what its hand is missing but counts nothing and watches nobody."""

from tapete.engine.sets import lowest, prefer, rest
from tapete.jit import kernel
from ..holdings import points_of
from ..melds import is_down
from ..view import View
from .plan import make_plan, new_goal, new_plan
from .reading import set_goal, ties


@kernel
def can_afford_buy(view: View) -> bool:
    """Under `no_pay` every card bought must fit in the end, so it buys once at most."""
    return not view.no_pay or view.buys[view.seat] == 0


@kernel
def to_discard(view: View, cards: int) -> int:
    """Of the naturals that its plan can spare, the loneliest and then the dearest. Once down, the dearest."""
    down = is_down(view.board, view.seat)
    if not down:
        goal, plan = new_goal(), new_plan()
        set_goal(view, view.seat, 0, goal)
        make_plan(view.hand, goal, plan)
        cards = prefer(cards, plan.spare)
    best, least = lowest(cards), (1 << 30, 0)
    while cards:
        card, cards = lowest(cards), rest(cards)
        worth = (0 if down else ties(view.hand, card, view.contract), -points_of(card))
        if worth < least:
            best, least = card, worth
    return best
