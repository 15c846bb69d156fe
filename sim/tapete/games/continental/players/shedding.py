"""Continental: how the players lay their contract and get rid of the other cards.

A beginner puts down the first melds that it sees, and each card on the first meld that takes it. A careful player
picks the melds that strand least, feeds runs before sets, and uses a joker to open a place for a stranded card.
"""

from tapete.engine.cards import JOKER, RANKS, rank_of, suit_of, whole_rank
from tapete.engine.contract import Moves, is_listed
from tapete.engine.sets import has, lowest, rest, without
from tapete.jit import copier, kernel, large_kernel, maker
from .. import laying
from .. import moves as m
from ..contracts import N_SHAPES, SMALLEST_SET, lose_core, runs_in, sets_in, shape_length
from ..holdings import (
    JOKER_POINTS,
    NATURALS,
    Holding,
    among,
    copy_holding,
    lose_each,
    lose_every,
    new_holding,
    points,
    size,
)
from ..melds import Board, layable, swappable
from ..moves import move_of, named_by, verb_of
from ..runs import along, grow, next_above, next_below

# In points: the trouble of one more card to shed, and the worth of a joker still in hand.
STRANDED_CARD, FREE_JOKER = 20, 8
# What to do first once down.
NEVER, JOKER_ON_RUN, JOKER_ON_SET, NATURAL_ON_SET, JOKER_AS_BRIDGE, NATURAL_ON_RUN, WIN_JOKER = range(7)
_WORST = 1 << 30

_new_board, _copy_board, _new_moves = maker(Board), copier(Board), maker(Moves)


@large_kernel
def to_lay(board: Board, hand: Holding, moves: Moves, careful: bool) -> int:
    if board.step == m.LAYING_OFF:
        return _best_pick(board, hand, moves, careful)
    if board.step == m.PLACING:
        return _best_place(board, hand, board.named, moves, careful)[1]
    if board.step == m.OPENING and is_listed(m.NO_SWAP, moves):
        return m.NO_SWAP
    if careful and board.step == m.SET_RANK:
        return _best_rank(board, hand, moves)
    if careful and board.step in (m.RUN_SUIT, m.RUN_FROM, m.RUN_SHAPE):
        return _best_run(board, hand)
    return moves.at[0]


@large_kernel
def rehearse(board: Board, seat: int, contract: int, hand: Holding, careful: bool) -> None:
    """Go down and lay off in the mind, with a hand that can. It is left with what would remain before the discard."""
    trial, moves = _new_board(), _new_moves()
    _copy_board(board, trial)
    trial.on_turn = seat
    laying.start_going_down(trial, runs_in(contract), sets_in(contract))
    while trial.step != m.PAYING:
        moves.n = 0
        laying.add_moves(trial, hand, moves)
        laying.make_move(trial, hand, to_lay(trial, hand, moves, careful))


@kernel
def playable(board: Board, seat: int) -> int:
    """The cards that a seat that is down can be rid of: by laying off, or by a swap for a joker that has a place."""
    cards = layable(board, seat)
    return cards | swappable(board) if has(cards, JOKER) else cards


@large_kernel
def _burden(board: Board, left: Holding) -> int:
    """The trouble of the cards that the melds on the table would not take. It uses up the holding."""
    for i in range(board.n):
        meld = board.melds[i]
        if meld.is_run:
            lose_each(left, meld.swaps)
            grow(left, meld.first, meld.length, board.wrap, RANKS)
    for i in range(board.n):
        if not board.melds[i].is_run:
            lose_every(left, whole_rank(board.melds[i].first))
    return STRANDED_CARD * among(left, NATURALS) + points(left) - (JOKER_POINTS + FREE_JOKER) * left.jokers


@kernel
def _best_run(board: Board, hand: Holding) -> int:
    least, best_first, best_shape, left = _WORST, 0, 0, new_holding()
    for shape in range(N_SHAPES):
        firsts = laying.workable_firsts(board, hand, shape, laying.firsts_in_question(board))
        while firsts:
            first, firsts = lowest(firsts), rest(firsts)
            copy_holding(hand, left)
            lose_core(left, first, shape)
            grow(left, first, shape_length(shape), board.wrap, RANKS)
            burden = _burden(board, left)
            if burden < least:
                least, best_first, best_shape = burden, first, shape
    if board.step == m.RUN_SUIT:
        return move_of(m.SUIT, suit_of(best_first))
    return move_of(m.FROM, rank_of(best_first)) if board.step == m.RUN_FROM else move_of(m.SHAPE, best_shape)


@kernel
def _best_rank(board: Board, hand: Holding, moves: Moves) -> int:
    least, best, left = _WORST, moves.at[0], new_holding()
    for i in range(moves.n):
        cards = whole_rank(named_by(moves.at[i]))
        copy_holding(hand, left)
        lose_every(left, cards)
        left.jokers -= 1 if among(hand, cards) < SMALLEST_SET else 0
        burden = _burden(board, left)
        if burden < least:
            least, best = burden, moves.at[i]
    return best


@kernel
def _best_pick(board: Board, hand: Holding, moves: Moves, careful: bool) -> int:
    most, best, places = NEVER, m.STOP, _new_moves()
    for i in range(moves.n if size(hand) > 1 else 0):
        if moves.at[i] != m.STOP:
            places.n = 0
            laying.add_places(board, named_by(moves.at[i]), True, places)
            urgency = _best_place(board, hand, named_by(moves.at[i]), places, careful)[0]
            if urgency > most:
                most, best = urgency, moves.at[i]
    return best


@large_kernel
def _best_place(board: Board, hand: Holding, card: int, places: Moves, careful: bool) -> tuple[int, int]:
    most, best, fitting = NEVER, places.at[0], layable(board, board.on_turn)
    for i in range(places.n):
        verb = verb_of(places.at[i])
        if verb == m.SWAP:
            urgency = WIN_JOKER if has(fitting, JOKER) else NEVER
        elif card != JOKER:
            urgency = NATURAL_ON_RUN if careful and verb != m.ADD else NATURAL_ON_SET
        elif careful and without(hand.once, fitting) & _opened_by_joker(board, places.at[i]):
            urgency = JOKER_AS_BRIDGE
        else:
            urgency = JOKER_ON_SET if verb == m.ADD else JOKER_ON_RUN
        if urgency > most:
            most, best = urgency, places.at[i]
    return most, best


@kernel
def _opened_by_joker(board: Board, move: int) -> int:
    meld = board.melds[named_by(move)]
    if verb_of(move) == m.LOW:
        return next_below(along(meld.first, -1), meld.length + 1, board.wrap)
    return next_above(meld.first, meld.length + 1, board.wrap) if verb_of(move) == m.HIGH else 0
