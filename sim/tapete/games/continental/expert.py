"""Continental: a good club player, who keeps the most live outs, watches its rivals and cuts its losses.

A card's worth is in tenths of a point. The weights were fitted by self-play.
"""

from tapete.engine.cards import JOKER
from tapete.engine.kernel import kernel, large_kernel
from tapete.engine.sets import has, lowest, rest, without
from tapete.games.common.seats import left_of
from tapete.games.continental.contracts import runs_in
from tapete.games.continental.holdings import NATURALS, Holding, among, copy_holding, lose, new_holding, points_of
from tapete.games.continental.melds import is_down, reach
from tapete.games.continental.options import Knobs
from tapete.games.continental.plan import Goal, Plan, make_plan, new_goal, new_plan
from tapete.games.continental.position import View, list_drawable
from tapete.games.continental.reading import set_goal, ties
from tapete.games.continental.runs import one_higher, one_lower
from tapete.games.continental.shedding import playable

NEARLY_OUT = 2  # cards in the hand of a rival that is down
_FAR = 99


@kernel
def dead_cards(view: View) -> int:
    """The naturals that the stock cannot hold."""
    live = new_holding()
    list_drawable(view, live)
    return without(NATURALS, live.once)


@large_kernel
def shortest_rival(view: View) -> int:
    """The fewest cards held by a rival that is down."""
    fewest = _FAR
    for seat in range(view.seats):
        if seat != view.seat and is_down(view.board, seat):
            fewest = min(fewest, view.sizes[seat])
    return fewest


@kernel
def can_afford_buy(view: View, card: int, knobs: Knobs) -> bool:
    if view.no_pay:
        return view.buys[view.seat] < knobs.p8 + (1 if card == JOKER else 0)
    if card != JOKER and not runs_in(view.contract) and view.buys[view.seat] >= 9 + knobs.p9:
        return False
    return shortest_rival(view) > NEARLY_OUT + knobs.p7


@kernel
def to_discard(view: View, cards: int, knobs: Knobs) -> int:
    down, live, goal, plan = is_down(view.board, view.seat), new_holding(), new_goal(), new_plan()
    list_drawable(view, live)
    set_goal(view, view.seat, without(NATURALS, live.once), goal)
    if not down:
        make_plan(view.hand, goal, plan)
    pressed = shortest_rival(view) <= NEARLY_OUT
    point = 30 + knobs.p0 if pressed else 3 + knobs.p1
    if not down and cards & plan.spare and not (pressed and plan.need >= 3 + knobs.p6):
        cards &= plan.spare
    fitting, near = playable(view.board, view.seat), _near_runs(view)
    best, least = lowest(cards), 1 << 30
    while cards:
        card, cards = lowest(cards), rest(cards)
        worth = (10 + knobs.p4) * _help_to_next(view, card) - point * points_of(card)
        worth += 200 if has(fitting, card) else 60 + knobs.p5 if has(near, card) else 0
        if not down:
            worth += (15 + knobs.p3) * (0 if has(view.hand.twice, card) and runs_in(view.contract) > 1 else ties(view.hand, card, view.contract))
            worth += (1000 + knobs.p2) * _harm(view.hand, card, goal, plan, live) // (100 if plan.need < 3 or not pressed else 1000)
        if worth < least:
            best, least = card, worth
    return best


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
def _help_to_next(view: View, card: int) -> int:
    """How well the card goes with those that the next seat was seen to take."""
    seat = left_of(view, view.seat)
    if is_down(view.board, seat):
        return 20 if has(playable(view.board, seat), card) else 0
    return ties(view.known[seat], card, view.contract)
