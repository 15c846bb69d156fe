"""Continental: what both players read from a position: their goal, which cards are useful, which go together."""

from tapete.engine.cards import JOKER, rank_of, whole_rank
from tapete.engine.sets import count, has, only, without
from tapete.jit import kernel, large_kernel
from ..contracts import runs_in, sets_in
from ..holdings import NATURALS, Holding, among, copy_holding, gain, new_holding, size
from ..laying import can_go_down
from ..melds import is_down
from ..runs import one_higher, one_lower
from ..view import Public, View, list_drawable
from ..whole import is_whole
from .plan import Goal, make_plan, new_goal, new_plan
from .shedding import playable, rehearse

# How much a card in hand ties another to it.
SAME_RANK, NEXT_IN_SUIT, NEXT_BUT_ONE = 3, 3, 2
_NEARLY_THERE = 2  # the need from which a plan's blind spots could hide a finishing card


class Memo:
    """A hand's plan between its turns, with all that it was worked out from."""

    hand: Holding
    goal: int
    dead: int
    need: int
    outs: int


@kernel
def set_goal(table: Public, seat: int, dead: int, goal: Goal) -> None:
    goal.contract, goal.wrap, goal.dead = table.contract, table.board.wrap, dead
    goal.extra = 1 + 2 * table.buys[seat] if table.no_pay else 0


@large_kernel
def dead_cards(view: View) -> int:
    """The naturals that the stock cannot hold."""
    live = new_holding()
    list_drawable(view, live)
    return without(NATURALS, live.once)


@large_kernel
def recall_plan(view: View, dead: int, memo: Memo) -> None:
    """Bring `memo` up to date. A hand is offered many cards between two changes."""
    goal, hand = new_goal(), view.hand
    set_goal(view, view.seat, dead, goal)
    key = (goal.extra * 16 + goal.contract) * 2 + (1 if goal.wrap else 0)
    if (memo.goal, memo.dead) != (key, dead) or _layers(memo.hand) != _layers(hand):
        plan = new_plan()
        make_plan(hand, goal, plan)
        copy_holding(hand, memo.hand)
        memo.goal, memo.dead, memo.need, memo.outs = key, dead, plan.need, plan.outs


@kernel
def _layers(held: Holding) -> tuple[int, int, int, int, int]:
    return held.once, held.twice, held.thrice, held.four_times, held.jokers


@large_kernel
def is_useful(view: View, card: int, dead: int, careful: bool, memo: Memo) -> bool:
    """It lowers the need or, for a seat that is down or could be, it can be laid at once."""
    if is_down(view.board, view.seat):
        return has(playable(view.board, view.seat), card)
    recall_plan(view, dead, memo)
    if card == JOKER or has(memo.outs, card):
        return True
    if memo.need > _NEARLY_THERE:
        return False
    runs, sets, hand = runs_in(view.contract), sets_in(view.contract), new_holding()
    copy_holding(view.hand, hand)
    gain(hand, card)
    if view.no_pay:
        return is_whole(hand, runs, sets, view.board.wrap)
    if not can_go_down(view.board, hand, runs, sets):
        return False
    if not can_go_down(view.board, view.hand, runs, sets) and memo.need:
        return True
    rehearse(view.board, view.seat, view.contract, hand, careful)
    return size(hand) == 1 or not has(hand.once, card)


@kernel
def neighbours(cards: int) -> int:
    return one_lower(cards) | one_higher(cards)


@large_kernel
def ties(held: Holding, card: int, contract: int) -> int:
    """How closely the holding's other cards go with a natural, in the kinds of meld that the contract has."""
    found, beside = 0, neighbours(only(card))
    if sets_in(contract):
        found += SAME_RANK * (among(held, whole_rank(rank_of(card))) - (1 if has(held.once, card) else 0))
    if runs_in(contract):
        found += NEXT_IN_SUIT * count(held.once & beside)
        found += NEXT_BUT_ONE * count(held.once & neighbours(beside) & ~only(card))
    return found
