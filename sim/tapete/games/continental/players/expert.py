"""Continental: a good club player, who keeps the most live outs, watches its rivals and cuts its losses.

It discards the card that is worth least to keep. The weights were checked by play against novices and experts.
"""

from tapete.engine.cards import JOKER
from tapete.engine.sets import has, lowest, prefer, rest
from tapete.games.common.piles import top
from tapete.games.common.seats import left_of
from tapete.jit import kernel
from ..contracts import runs_in
from ..holdings import NATURALS, Holding, among, copy_holding, lose, new_holding, points_of
from ..melds import is_down, reach
from ..runs import one_higher, one_lower
from ..view import View, list_drawable
from .plan import Goal, Plan, make_plan, new_goal, new_plan
from .reading import dead_cards, set_goal, ties
from .shedding import playable

NEARLY_OUT = 2  # cards in the hand of a rival that is down
FAR_BEHIND = 3  # the need from which a plan hardly counts once a rival is nearly out

# What keeping a card is worth.
EACH_POINT, EACH_POINT_WHEN_PRESSED = -8, -30
EACH_NEED, EACH_NEED_WHEN_LOST = 1000, 100  # losing all the live outs counts as one more card needed
EACH_TIE = 10  # in its own hand, or with the cards that the next seat took
FITS_A_MELD, FITS_SOON, WOULD_FEED_NEXT = 200, 60, 200


@kernel
def can_afford_buy(view: View) -> bool:
    """Under `no_pay` every card bought must fit in the end, so it buys one joker at most."""
    return not view.no_pay or (view.buys[view.seat] == 0 and top(view.discards) == JOKER)


@kernel
def to_discard(view: View, cards: int) -> int:
    down, live, goal, plan = is_down(view.board, view.seat), new_holding(), new_goal(), new_plan()
    if not down:
        list_drawable(view, live)
        set_goal(view, view.seat, dead_cards(view), goal)
        make_plan(view.hand, goal, plan)
        cards = prefer(cards, plan.spare)
    pressed, fitting, near = _is_pressed(view), playable(view.board, view.seat), _near_runs(view)
    each_point = EACH_POINT_WHEN_PRESSED if pressed else EACH_POINT
    each_need = EACH_NEED_WHEN_LOST if pressed and plan.need >= FAR_BEHIND else EACH_NEED
    best, least = lowest(cards), 1 << 30
    while cards:
        card, cards = lowest(cards), rest(cards)
        worth = each_point * points_of(card) + _denial(view, card)
        worth += FITS_A_MELD if has(fitting, card) else FITS_SOON if has(near, card) else 0
        if not down:
            worth += _promise(view, card) + each_need * _harm(view.hand, card, goal, plan, live) // 100
        if worth < least:
            best, least = card, worth
    return best


@kernel
def _is_pressed(view: View) -> bool:
    for seat in range(view.seats):
        if seat != view.seat and is_down(view.board, seat) and view.sizes[seat] <= NEARLY_OUT:
            return True
    return False


@kernel
def _promise(view: View, card: int) -> int:
    """A second copy is little use where the contract is mostly runs."""
    if has(view.hand.twice, card) and runs_in(view.contract) > 1:
        return 0
    return EACH_TIE * ties(view.hand, card, view.contract)


@kernel
def _harm(hand: Holding, card: int, goal: Goal, plan: Plan, live: Holding) -> int:
    """What parting with a card costs, in hundredths: the share of the live outs lost, and 100 a card of need."""
    need, outs = plan.need, plan.outs_without[card]
    if not has(plan.spare, card):
        left, other = new_holding(), new_plan()
        copy_holding(hand, left)
        lose(left, card)
        make_plan(left, goal, other)
        need, outs = other.need, other.outs
    before, after = among(live, plan.outs) + live.jokers, among(live, outs) + live.jokers
    return 100 * (need - plan.need) + 100 * (before - after) // (max(before, after) + 1)


@kernel
def _near_runs(view: View) -> int:
    """The cards that will fit a run on the table once one more has."""
    ends = 0
    for i in range(reach(view.board, view.seat)):
        meld = view.board.melds[i]
        if meld.is_run:
            ends |= one_lower(meld.low & NATURALS) | one_higher(meld.high & NATURALS)
    return ends


@kernel
def _denial(view: View, card: int) -> int:
    """The worth of keeping a card from the next seat."""
    seat = left_of(view, view.seat)
    if is_down(view.board, seat):
        return WOULD_FEED_NEXT if has(playable(view.board, seat), card) else 0
    return EACH_TIE * ties(view.known[seat], card, view.contract)
