"""Continental: the moves of going down, laying off and swapping.

They need only the board and one hand, so a player can rehearse them. Each move of going down is offered only if the
contract can still be finished.
"""

from tapete.engine.cards import JOKER, SUITS, card_of, ranks_in, whole_rank, whole_suit
from tapete.engine.contract import Moves, add
from tapete.engine.sets import below, count, has, lowest, only, rest, without
from tapete.jit import kernel, large_kernel
from . import moves as m
from .contracts import N_SHAPES, SMALLEST_SET, can_finish, core_firsts, lose_core, sets_fit, shape_jokers, shape_length
from .holdings import Holding, copy_holding, gain, kinds, lose, new_holding, size
from .melds import Board, layable, note_openings, place, reach, start_meld, swappable
from .moves import add_for_each, move_of, named_by, verb_of
from .runs import cards_at


@large_kernel
def can_go_down(board: Board, hand: Holding, runs: int, sets: int) -> bool:
    if can_finish(hand, runs, sets, board.wrap):
        return True
    return board.swap_to_open and _opening_swaps(board, hand, runs, sets) != 0


@large_kernel
def _opening_swaps(board: Board, hand: Holding, runs: int, sets: int) -> int:
    """The cards that can be swapped for a joker and leave the contract in hand."""
    found, cards, after = 0, hand.once & swappable(board), new_holding()
    while cards:
        copy_holding(hand, after)
        lose(after, lowest(cards))
        after.jokers += 1
        if can_finish(after, runs, sets, board.wrap):
            found |= only(lowest(cards))
        cards = rest(cards)
    return found


@kernel
def start_going_down(board: Board, runs: int, sets: int) -> None:
    board.runs_left, board.sets_left = runs, sets
    if board.swap_to_open:
        board.step = m.OPENING
    else:
        _next_meld(board)


@kernel
def _next_meld(board: Board) -> None:
    board.step = m.RUN_SUIT if board.runs_left else m.SET_RANK if board.sets_left else m.LAYING_OFF
    if board.step == m.LAYING_OFF:
        board.down_at[board.on_turn] = board.n


@large_kernel
def workable_firsts(board: Board, hand: Holding, shape: int, among: int) -> int:
    """Those of these first cards whose run of this shape leaves the rest of the contract in hand."""
    found, firsts, after = 0, core_firsts(hand, shape, board.wrap) & among, new_holding()
    while firsts:
        copy_holding(hand, after)
        lose_core(after, lowest(firsts), shape)
        if can_finish(after, board.runs_left - 1, board.sets_left, board.wrap):
            found |= only(lowest(firsts))
        firsts = rest(firsts)
    return found


@large_kernel
def _can_close_set(hand: Holding, rank: int, from_suit: int, missing: int, sets_after: int) -> bool:
    """With `missing` more cards, none of an earlier suit and only the last a joker."""
    after = new_holding()
    copy_holding(hand, after)
    for left in range(missing, 0, -1):
        if left == 1 and after.jokers:
            after.jokers -= 1
            if sets_fit(after, sets_after):
                return True
            after.jokers += 1
        cards = without(after.once & whole_rank(rank), below(card_of(from_suit, 0)))
        if not cards:
            return False
        lose(after, lowest(cards))
    return sets_fit(after, sets_after)


@large_kernel
def add_moves(board: Board, hand: Holding, moves: Moves) -> None:
    step = board.step
    if step == m.LAYING_OFF:
        places = swappable(board) | (layable(board, board.on_turn) if size(hand) > 1 else 0)
        add_for_each(moves, m.PICK, kinds(hand) & places)
        add(moves, m.STOP)
    elif step in (m.PLACING, m.OPENING_SWAP):
        add_places(board, board.named, step == m.PLACING and size(hand) > 1, moves)
    elif step == m.OPENING:
        add_for_each(moves, m.PICK, _opening_swaps(board, hand, board.runs_left, board.sets_left))
        if can_finish(hand, board.runs_left, board.sets_left, board.wrap):
            add(moves, m.NO_SWAP)
    elif step in (m.SET_RANK, m.SET_CARD):
        _add_set_moves(board, hand, moves)
    else:
        _add_run_moves(board, hand, moves)


@large_kernel
def add_places(board: Board, card: int, may_lay_off: bool, moves: Moves) -> None:
    for i in range(board.n):
        meld = board.melds[i]
        if may_lay_off and i < reach(board, board.on_turn):
            if has(meld.low, card):
                add(moves, move_of(m.LOW, i))
            if has(meld.high, card):
                add(moves, move_of(m.HIGH if meld.is_run else m.ADD, i))
        if has(meld.swaps, card):
            add(moves, move_of(m.SWAP, i))


@kernel
def firsts_in_question(board: Board) -> int:
    """The first cards that the run being laid may still have."""
    return (
        -1 if board.step == m.RUN_SUIT else whole_suit(board.named) if board.step == m.RUN_FROM else only(board.named)
    )


@kernel
def _add_run_moves(board: Board, hand: Holding, moves: Moves) -> None:
    firsts = 0
    for shape in range(N_SHAPES):
        found = workable_firsts(board, hand, shape, firsts_in_question(board))
        firsts |= found
        if found and board.step == m.RUN_SHAPE:
            add(moves, move_of(m.SHAPE, shape))
    if board.step == m.RUN_FROM:
        add_for_each(moves, m.FROM, ranks_in(firsts))
    for suit in range(SUITS if board.step == m.RUN_SUIT else 0):
        if firsts & whole_suit(suit):
            add(moves, move_of(m.SUIT, suit))


@kernel
def _add_set_moves(board: Board, hand: Holding, moves: Moves) -> None:
    sets_after = board.sets_left - 1
    if board.step == m.SET_RANK:
        ranks = ranks_in(hand.once)
        while ranks:
            if _can_close_set(hand, lowest(ranks), 0, SMALLEST_SET, sets_after):
                add(moves, move_of(m.RANK, lowest(ranks)))
            ranks = rest(ranks)
        return
    meld, after = board.melds[board.n - 1], new_holding()
    missing = SMALLEST_SET - meld.length - 1
    for suit in range(board.named, SUITS if missing else m.JOKER_SUIT + 1):
        card = _set_card(meld.first, suit)
        if has(kinds(hand), card):
            copy_holding(hand, after)
            lose(after, card)
            if _can_close_set(after, meld.first, suit, missing, sets_after):
                add(moves, move_of(m.CARD, suit))


@kernel
def _set_card(rank: int, suit: int) -> int:
    return JOKER if suit == m.JOKER_SUIT else card_of(suit, rank)


@large_kernel
def make_move(board: Board, hand: Holding, move: int) -> None:
    verb, named = verb_of(move), named_by(move)
    if verb == m.STOP:
        board.step = m.PAYING
    elif verb == m.NO_SWAP:
        _next_meld(board)
    elif verb == m.PICK:
        board.named, board.step = named, m.OPENING_SWAP if board.step == m.OPENING else m.PLACING
    elif verb == m.SUIT:
        board.named, board.step = named, m.RUN_FROM
    elif verb == m.FROM:
        board.named, board.step = card_of(board.named, named), m.RUN_SHAPE
    elif verb == m.SHAPE:
        _lay_run(board, hand, named)
    elif verb == m.RANK:
        start_meld(board, False, named)
        board.named, board.step = 0, m.SET_CARD
    elif verb == m.CARD:
        _lay_set_card(board, hand, named)
    else:
        lose(hand, board.named)
        place(board, board.melds[named], board.named, verb)
        if verb == m.SWAP:
            gain(hand, JOKER)
        if board.step == m.OPENING_SWAP:
            _next_meld(board)
        else:
            board.step = m.LAYING_OFF


@kernel
def _lay_run(board: Board, hand: Holding, shape: int) -> None:
    meld = start_meld(board, True, board.named)
    meld.length, meld.wild = shape_length(shape), cards_at(meld.first, shape_jokers(shape))
    meld.jokers = count(meld.wild)
    note_openings(board, meld)
    lose_core(hand, meld.first, shape)
    board.runs_left -= 1
    _next_meld(board)


@kernel
def _lay_set_card(board: Board, hand: Holding, suit: int) -> None:
    meld = board.melds[board.n - 1]
    card = _set_card(meld.first, suit)
    lose(hand, card)
    place(board, meld, card, m.ADD)
    board.named = suit
    if meld.length == SMALLEST_SET:
        board.sets_left -= 1
        _next_meld(board)
