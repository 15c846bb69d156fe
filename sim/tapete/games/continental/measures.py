"""Continental: what the logs record. A turn is one seat's, from its draw to its discard."""

from typing import Annotated

from tapete.engine.cards import JOKER
from tapete.engine.sets import has, only
from tapete.games.common.piles import top
from tapete.jit import Array, kernel, large_kernel
from . import moves as m
from .melds import is_down
from .moves import verb_of
from .players.plan import make_plan, new_goal, new_plan
from .players.reading import set_goal
from .rules import cutter, may_buy
from .view import NO_CARDS_LEFT, NO_RESHUFFLES_LEFT, State


class Stats:
    contract: Annotated[int, "The deal's contract, from 1 to 8."]
    no_pay: Annotated[bool, "The deal was played without paying."]
    turns: Annotated[int, "Turns in the deal, by all seats, an unfinished one included."]
    dry_turn: Annotated[int, "The turn in which a card was first wanted from an empty stock; 0 if none was."]
    reshuffles: Annotated[int, "Times that the stock was rebuilt."]
    stock_left: Annotated[int, "Cards in the stock at the end."]
    blocked: Annotated[int, "Why nobody went out: 1 no reshuffle left, 2 no card to reshuffle, 3 no turn left. Else 0."]
    picked_contract: Annotated[bool, "The seat, as leader, picked this deal's contract."]
    picked_mode: Annotated[bool, "It picked the mode."]
    cut: Annotated[bool, "It cut the pack."]
    cut_joker: Annotated[bool, "It cut a joker and kept it."]
    went_out: Annotated[bool, "It won the deal."]
    own_turns: Annotated[int, "Turns that it began."]
    down_turn: Annotated[int, "The one of them in which it went down; 0 if it never did."]
    takes: Annotated[int, "Discards that it took on its turn."]
    buys: Annotated[int, "Discards that it bought."]
    wanted: Annotated[int, "Discards, out of its turn, that it was free to buy and that would have lowered its need."]
    offered: Annotated[int, "Those of them that reached it, as no earlier seat took or bought them."]
    layoffs: Annotated[int, "Cards that it laid off."]
    swaps: Annotated[int, "Jokers that it won by a swap."]
    largest_hand: Annotated[int, "The most cards that it held."]
    left: Annotated[int, "Cards in its hand at the end."]
    _useful: int  # the cards that lower its need
    _planned: bool  # and its hand has not changed since


class Gauges:
    turn_no: Annotated[
        int, "The turn, from 1; 0 for the leader's picks. Buying belongs to the turn that it interrupts."
    ]
    stock: Annotated[int, "Cards in the stock before the move."]
    pile: Annotated[int, "Cards in the discard pile."]
    hand: Annotated[int, "Cards in the mover's hand."]
    seats_down: Annotated[int, "Seats that are down."]
    jokers_in_stock: Annotated[int, "Jokers in the stock."]
    jokers_in_hands: Annotated[int, "Jokers in all hands."]
    jokers_on_table: Annotated[int, "Jokers in melds."]


@kernel
def gauge(state: State, move: int, gauges: Gauges) -> None:
    board = state.board
    gauges.turn_no = 0 if board.step < m.DRAWING else state.turns + 1
    gauges.stock, gauges.pile, gauges.hand = state.stock.n, state.discards.n, state.sizes[state.seat]
    for seat in range(state.seats):
        gauges.seats_down += 1 if is_down(board, seat) else 0
        gauges.jokers_in_hands += state.hands[seat].jokers
    for i in range(board.n):
        gauges.jokers_on_table += board.melds[i].jokers
    for i in range(state.stock.n):
        gauges.jokers_in_stock += 1 if state.stock.at[i] == JOKER else 0


@kernel
def before_move(state: State, move: int, stats: Array[Stats]) -> None:
    mine, verb, step = stats[state.seat], verb_of(move), state.board.step
    mine.largest_hand = max(mine.largest_hand, state.sizes[state.seat])
    if step == m.DRAWING:
        mine.own_turns += 1
        for seat in range(state.seats):
            stats[seat].wanted += 1 if may_buy(state, seat) and _wants(state, seat, stats[seat]) else 0
    elif step == m.BUYING:
        mine.offered += 1 if _wants(state, state.seat, mine) else 0
    if verb in (m.BUY, m.DISCARD):
        mine._planned = False
    mine.picked_contract |= step == m.PICKING_CONTRACT
    mine.picked_mode |= step == m.PICKING_MODE
    mine.down_turn = mine.own_turns if verb == m.GO_DOWN else mine.down_turn
    mine.takes += 1 if verb == m.TAKE else 0
    mine.swaps += 1 if verb == m.SWAP else 0
    mine.layoffs += 1 if verb in (m.ADD, m.LOW, m.HIGH) else 0


@large_kernel
def _wants(state: State, seat: int, mine: Stats) -> bool:
    if is_down(state.board, seat):
        return False
    if not mine._planned:
        goal, plan = new_goal(), new_plan()
        set_goal(state, seat, 0, goal)
        make_plan(state.hands[seat], goal, plan)
        mine._useful, mine._planned = plan.outs | only(JOKER) if plan.need else 0, True
    return has(mine._useful, top(state.discards))


@kernel
def after_deal(state: State, stats: Array[Stats]) -> None:
    for seat in range(state.seats):
        mine = stats[seat]
        mine.contract, mine.no_pay, mine.blocked = state.contract, state.no_pay, state.blocked
        mine.turns = state.turns + (1 if state.blocked in (NO_RESHUFFLES_LEFT, NO_CARDS_LEFT) else 0)
        mine.dry_turn, mine.reshuffles, mine.stock_left = state.dry_turn, state.reshuffles, state.stock.n
        mine.cut = seat == cutter(state)
        mine.cut_joker = mine.cut and state.cut_kept
        mine.buys, mine.left, mine.went_out = state.buys[seat], state.sizes[seat], state.sizes[seat] == 0
        mine.largest_hand = max(mine.largest_hand, mine.left)
