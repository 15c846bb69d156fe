"""Continental: contract rummy with buying out of turn, in which the lowest total wins.

Where the rulebook is silent or unclear (docs/games/continental.md gives the reasons):
- picking three runs skips four sets, and tied leaders pick in order from the coming deal's starter;
- a seat that is down lays off on any meld, and may keep a joker that it swaps;
- a card taken from the pile is not that turn's discard, unless no other card may be;
- an empty stock is rebuilt from the pile, and a deal that cannot go on is blocked: every seat scores its hand.

No list has more than 65 moves: a joker has at most two places in each meld.
"""

from tapete.engine.cards import JOKER
from tapete.engine.contract import DEAL_OVER, FINISHED, GOES_ON, NOBODY, Deck, MoveParts, Moves, Scores, add, move_parts
from tapete.engine.sets import below, has, only, spare
from tapete.engine.settings import UNSET
from tapete.games.common import piles
from tapete.games.common.seats import add_scores, left_of, lowest_total_first, seats_with_least, starter
from tapete.jit import kernel, large_kernel
from . import laying
from . import moves as m
from .contracts import FOUR_SETS, THREE_RUNS, fewest_cards, runs_in, sets_in
from .holdings import Holding, copy_holding, cost_of, fill, gain, kinds, lose, new_holding, size, subtract
from .melds import clear, is_down, layable
from .moves import Verb as Verb
from .moves import add_for_each, named_by, verb_of
from .options import Ending, FinalMode, Rules
from .view import (
    NO_CARD,
    NO_CARDS_LEFT,
    NO_RESHUFFLES_LEFT,
    NO_TURNS_LEFT,
    NOT_BLOCKED,
    Public,
    State,
    View,
    add_holding,
)
from .whole import is_whole

FIXED_DEALS = 6  # whose contracts come in order


@kernel
def packs(rules: Rules) -> int:
    return max(2, (rules.players + 1) // 2) if rules.decks == UNSET else rules.decks


@kernel
def cutter(table: Public) -> int:
    return (starter(table) + table.seats - 2) % table.seats


@large_kernel
def leader(table: Public) -> int:
    leaders, seat = seats_with_least(table.totals, below(table.seats)), starter(table)
    while not has(leaders, seat):
        seat = left_of(table, seat)
    return seat


@kernel
def _fill_with_all(cards: Holding, rules: Rules) -> None:
    fill(cards, packs(rules), packs(rules) * rules.jokers_per_deck)


@kernel
def pack(state: State, deck: Deck) -> None:
    cards = new_holding()
    _fill_with_all(cards, state.rules)
    add_holding(deck, cards)


@large_kernel
def deal(state: State, deck: Deck) -> int:
    piles.stack_up(state.stock, deck)
    state.chance.counter, state.stock_left = deck.chance.counter, deck.n
    state.turns = state.dry_turn = state.reshuffles = state.discards.n = 0
    state.no_pay = state.cut_kept = False
    state.blocked, state.discarder, state.just_taken = NOT_BLOCKED, NOBODY, NO_CARD
    clear(state.board, state.rules)
    _fill_with_all(state.hidden, state.rules)
    nothing = new_holding()
    copy_holding(nothing, state.recycled)
    copy_holding(nothing, state.laid_whole)
    for seat in range(state.seats):
        state.sizes[seat] = state.buys[seat] = 0
        copy_holding(nothing, state.hands[seat])
        copy_holding(nothing, state.known[seat])
        copy_holding(nothing, state.redrawn[seat])
    if state.rules.only_contract != UNSET:
        contract = state.rules.only_contract
    elif state.deal == FIXED_DEALS:
        state.board.step = m.PICKING_CONTRACT
        return leader(state)
    else:
        contract = state.deal + 1 if state.deal < FIXED_DEALS else FOUR_SETS + THREE_RUNS - state.contract
    return _set_contract(state, contract)


@large_kernel
def _set_contract(state: State, contract: int) -> int:
    rules = state.rules
    state.contract = contract
    picked_the_last = rules.ending == Ending.SINGLE or (rules.ending == Ending.SKIP and contract == THREE_RUNS)
    alone = rules.only_contract != UNSET
    state.is_last = alone or state.deal > FIXED_DEALS or (state.deal == FIXED_DEALS and picked_the_last)
    if state.is_last and rules.final_mode == FinalMode.CHOOSE and not alone:
        state.board.step = m.PICKING_MODE
        return leader(state)
    return _deal_cards(state, state.is_last and rules.final_mode == FinalMode.NO_PAY)


@large_kernel
def _deal_cards(state: State, no_pay: bool) -> int:
    state.no_pay = no_pay
    opening, each = piles.take(state.stock), fewest_cards(runs_in(state.contract), sets_in(state.contract))
    state.cut_kept = opening == JOKER and state.rules.cut_joker
    if state.cut_kept:
        lose(state.hidden, JOKER)
        _gain_openly(state, cutter(state), JOKER)
    for i in range(each * state.seats):
        seat = (starter(state) + i) % state.seats
        if state.sizes[seat] < each:
            gain(state.hands[seat], piles.take(state.stock))
            state.sizes[seat] += 1
    if state.cut_kept:
        opening = piles.take(state.stock)
    lose(state.hidden, opening)
    piles.put(state.discards, opening)
    state.stock_left, state.board.step, state.board.on_turn = state.stock.n, m.DRAWING, starter(state)
    return starter(state)


@kernel
def legal(state: State, moves: Moves) -> None:
    step = state.board.step
    if step == m.BUYING:
        add(moves, m.BUY)
        add(moves, m.PASS)
    elif step == m.DRAWING:
        add(moves, m.TAKE)
        add(moves, m.DRAW)
    elif step == m.PICKING_CONTRACT:
        add_for_each(moves, m.CONTRACT, only(FOUR_SETS) | only(THREE_RUNS))
    elif step == m.PICKING_MODE:
        add(moves, m.PAY)
        add(moves, m.NO_PAY)
    elif step in (m.ACTING, m.PAYING):
        _add_endings(state, moves)
    else:
        laying.add_moves(state.board, state.hands[state.seat], moves)


@kernel
def _add_endings(state: State, moves: Moves) -> None:
    board, hand = state.board, state.hands[state.seat]
    barred = 0 if state.just_taken == NO_CARD else only(state.just_taken)
    if board.step == m.ACTING:
        runs, sets = runs_in(state.contract), sets_in(state.contract)
        if state.no_pay:
            if is_whole(hand, runs, sets, board.wrap):
                add(moves, m.GO_OUT)
        elif laying.can_go_down(board, hand, runs, sets):
            add(moves, m.GO_DOWN)
        if state.rules.aunt_rule:
            barred |= layable(board, state.seat)
    add_for_each(moves, m.DISCARD, spare(kinds(hand), barred))


@kernel
def describe_move(view: View, move: int) -> MoveParts:
    """A move is `TAKE`, `DRAW`, `BUY`, `PASS`, `GO_DOWN`, `GO_OUT` or `move_of(DISCARD, card)`. Laying cards down
    takes further moves, which are best handed to the expert.
    """
    verb, named = verb_of(move), named_by(move)
    if verb in (m.DISCARD, m.PICK):
        return move_parts(verb, only(named))
    if verb < m.CONTRACT:
        return move_parts(verb, only(piles.top(view.discards)) if verb in (m.TAKE, m.BUY) else 0)
    return move_parts(verb, only(JOKER) if verb == m.CARD and named == m.JOKER_SUIT else 0, named)


@kernel
def apply(state: State, move: int) -> int:
    seat, verb = state.seat, verb_of(move)
    if verb in (m.DRAW, m.PASS):
        return _ask_next_buyer(state)
    if verb == m.DISCARD:
        return _discard(state, named_by(move))
    if verb == m.BUY:
        state.buys[seat] += 1
        _gain_openly(state, seat, piles.take(state.discards))
        return _draw_for_turn(state) if _draw(state, seat) else DEAL_OVER
    if verb == m.TAKE:
        state.just_taken = piles.take(state.discards)
        _gain_openly(state, seat, state.just_taken)
        return _start_acting(state)
    if verb == m.CONTRACT:
        return _set_contract(state, named_by(move))
    if verb in (m.PAY, m.NO_PAY):
        return _deal_cards(state, verb == m.NO_PAY)
    if verb == m.GO_OUT:
        copy_holding(state.hands[seat], state.laid_whole)
        subtract(state.hands[seat], state.laid_whole)
        state.sizes[seat], state.turns = 0, state.turns + 1
        return DEAL_OVER
    if verb == m.GO_DOWN:
        laying.start_going_down(state.board, runs_in(state.contract), sets_in(state.contract))
    else:
        _lay(state, move)
    return seat


@kernel
def may_buy(table: Public, seat: int) -> bool:
    if seat == table.board.on_turn or (seat == table.discarder and not table.rules.buy_own_discard):
        return False
    return table.rules.buy_limit == UNSET or table.buys[seat] < table.rules.buy_limit


@kernel
def _ask_next_buyer(state: State) -> int:
    seat = left_of(state, state.seat)
    while seat != state.board.on_turn:
        if may_buy(state, seat):
            state.board.step = m.BUYING
            return seat
        seat = left_of(state, seat)
    return _draw_for_turn(state)


@kernel
def _draw_for_turn(state: State) -> int:
    return _start_acting(state) if _draw(state, state.board.on_turn) else DEAL_OVER


@kernel
def _start_acting(state: State) -> int:
    board = state.board
    board.step = m.LAYING_OFF if is_down(board, board.on_turn) else m.ACTING
    return board.on_turn


@large_kernel
def _draw(state: State, seat: int) -> bool:
    """False if that blocks the deal."""
    if state.stock.n == 0:
        _rebuild_stock(state)
        if state.blocked:
            return False
    card = piles.take(state.stock)
    gain(state.hands[seat], card)
    if state.reshuffles:
        gain(state.redrawn[seat], card)
    state.sizes[seat] += 1
    state.stock_left = state.stock.n
    return True


@kernel
def _rebuild_stock(state: State) -> None:
    state.dry_turn = state.dry_turn or state.turns + 1
    if state.reshuffles == state.rules.max_reshuffles:
        state.blocked = NO_RESHUFFLES_LEFT
    elif state.discards.n <= 1:
        state.blocked = NO_CARDS_LEFT
    else:
        piles.rebuild(state.stock, state.discards, state.chance)
        state.reshuffles += 1
        fill(state.recycled, 0, 0)
        for seat in range(state.seats):
            fill(state.redrawn[seat], 0, 0)
        for i in range(state.stock.n):
            gain(state.recycled, state.stock.at[i])
            gain(state.hidden, state.stock.at[i])


@large_kernel
def _gain_openly(state: State, seat: int, card: int) -> None:
    gain(state.hands[seat], card)
    gain(state.known[seat], card)
    state.sizes[seat] += 1


@kernel
def _discard(state: State, card: int) -> int:
    seat = state.seat
    lose(state.hands[seat], card)
    lose(state.known[seat] if has(kinds(state.known[seat]), card) else state.hidden, card)
    piles.put(state.discards, card)
    state.sizes[seat] -= 1
    state.turns, state.discarder, state.just_taken = state.turns + 1, seat, NO_CARD
    if state.sizes[seat] == 0:
        return DEAL_OVER
    if state.turns == state.rules.max_turns * state.seats:
        state.blocked, state.cut_short = NO_TURNS_LEFT, True
        return DEAL_OVER
    state.board.step, state.board.on_turn = m.DRAWING, left_of(state, seat)
    return state.board.on_turn


@large_kernel
def _lay(state: State, move: int) -> None:
    hand, known = state.hands[state.seat], state.known[state.seat]
    laid, revealed = new_holding(), new_holding()
    copy_holding(hand, laid)
    laying.make_move(state.board, hand, move)
    subtract(laid, hand)
    copy_holding(laid, revealed)
    subtract(revealed, known)
    subtract(state.hidden, revealed)
    subtract(known, laid)
    if verb_of(move) == m.SWAP:
        gain(known, JOKER)
    state.sizes[state.seat] = size(hand)


@kernel
def score(state: State, seat: int) -> int:
    return cost_of(state.rules, state.hands[seat])


@kernel
def list_hand(state: State, seat: int, cards: Deck) -> None:
    add_holding(cards, state.hands[seat])


@kernel
def settle(state: State, scores: Scores) -> int:
    add_scores(state, scores)
    return FINISHED if state.is_last else GOES_ON


standing = lowest_total_first
