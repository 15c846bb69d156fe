"""Golf: how both players weigh their moves, in points, from the beliefs that novice.py and expert.py give them."""

import numpy as np

from tapete.engine.cards import JOKER
from tapete.engine.contract import NOBODY, Moves, on_offer
from tapete.engine.sets import count, has, lowest, only, prefer, rest, without
from tapete.engine.settings import Advice
from tapete.games.common.piles import top
from tapete.jit import kernel, large_kernel
from ..grids import with_card
from ..options import Knobs
from ..rules import DRAW, FLIP, KNOCK, PLAIN_TOSS, SWAP, TAKE, TOSS, can_knock, lap, placements
from ..view import CHOOSING, DRAWN, OPENING, TAKEN, View, down
from . import expert, novice
from .outlook import Outlook, as_it_lies, column_of, gain, new_outlook, read_faces, size_up_rivals, sum_of, weigh_grid
from .tips import FEEDING_COST, advise, closing_moves, feeding_moves, is_low_enough, pairing_moves, should_wait

_PATIENT_TURNS = 3  # with one card down; each further turn adds a point to the wish to close
_LONG_DEAL = 20  # laps; each further one adds a point to the wish to turn up a card
_CLEAR_GAIN = 5.0  # a novice takes any discard that gains this much
_TIE_BREAK = 0.001  # too little to outweigh any real gain


@kernel
def _opening_flip(view: View) -> int:
    """One in each column."""
    return FLIP + lowest(down(view, view.seat))


@kernel
def _lose_patience(view: View, outlook: Outlook) -> None:
    """Or cautious seats would swap face-up cards for ever."""
    if view.closer == NOBODY:
        outlook.closing += max(0, view.waits[view.seat] - _PATIENT_TURNS)
        outlook.haste += max(0, lap(view) - _LONG_DEAL)


@kernel
def _merit(view: View, outlook: Outlook, move: int, card: int, is_expert: bool) -> float:
    """Of placing a card, in points."""
    if move == PLAIN_TOSS:
        return 0.0
    swaps = move < TOSS
    slot = move - (SWAP if swaps else TOSS)
    if swaps:
        merit = gain(view, outlook, slot, card)
    else:  # a card beside a high one is likely to be replaced unseen, so turn up another
        merit = -_TIE_BREAK * sum_of(outlook.face, view.grid, column_of(view, slot))
    if has(down(view, view.seat), slot):
        merit += outlook.haste
    if has(closing_moves(view), move):
        merit += outlook.closing
        if view.rules.closer_penalty:
            own = as_it_lies(view, outlook, with_card(view.grid, slot, card)) if swaps else outlook.expected
            if is_expert:
                merit -= expert.feared_penalty(view, outlook, own, 0 if swaps else 1)
            else:
                merit -= novice.feared_penalty(view, outlook, own)
    return merit


@large_kernel
def _best(view: View, outlook: Outlook, moves: int, card: int, is_expert: bool) -> tuple[int, float]:
    best, most = lowest(moves), -np.inf
    while moves:
        move, moves = lowest(moves), rest(moves)
        merit = _merit(view, outlook, move, card, is_expert)
        if merit > most:
            best, most = move, merit
    return best, most


@kernel
def _place(view: View, outlook: Outlook, moves: int, knobs: Knobs, is_expert: bool) -> int:
    moves = advise(view, outlook, knobs, moves, view.held)
    if knobs.pair_up and view.phase == TAKEN:
        moves = prefer(moves, pairing_moves(view, view.held))
    move, merit = _best(view, outlook, moves, view.held, is_expert)
    if knobs.no_feed and feeding_moves(view, only(move)):
        other, less = _best(view, outlook, without(moves, feeding_moves(view, moves)), view.held, is_expert)
        if merit - less < FEEDING_COST:
            return other
    return move


@kernel
def _takes_discard(view: View, outlook: Outlook, knobs: Knobs, is_expert: bool) -> bool:
    card = top(view.discards)
    moves = advise(view, outlook, knobs, placements(view, TAKEN), card)
    if pairing_moves(view, card) & moves:
        return knobs.pair_up or is_low_enough(view, outlook, card)
    merit = _best(view, outlook, moves, card, is_expert)[1]
    if not is_expert:
        return merit >= _CLEAR_GAIN or (merit > 0 and is_low_enough(view, outlook, card))
    if merit < outlook.haste and not view.rules.strict_swap and not closing_moves(view):
        return False  # worse than tossing whatever it draws
    return merit > _merit_of_drawing(view, outlook, knobs)


@kernel
def _merit_of_drawing(view: View, outlook: Outlook, knobs: Knobs) -> float:
    total = 0.0
    for rank in range(JOKER + 1):
        if outlook.draws[rank] > 0:
            moves = advise(view, outlook, knobs, placements(view, DRAWN), rank)
            total += outlook.draws[rank] * _best(view, outlook, moves, rank, True)[1]
    return total


@kernel
def _knocks(view: View, outlook: Outlook, knobs: Knobs, is_expert: bool) -> bool:
    wants_to = expert.wants_to_knock(view, outlook) if is_expert else novice.wants_to_knock(view, outlook)
    if knobs.close_ahead == Advice.CONTRARY:
        return wants_to or count(down(view, view.seat)) <= 1
    return wants_to and not (knobs.close_ahead == Advice.ON and should_wait(view, outlook, outlook.expected))


@kernel
def _size_up(view: View, knobs: Knobs, outlook: Outlook, is_expert: bool) -> None:
    read_faces(view, knobs, outlook)
    if is_expert:
        expert.believe(view, outlook)
    else:
        novice.believe(view, outlook)
    if can_knock(view) or closing_moves(view):
        size_up_rivals(view, outlook)
        if is_expert:
            expert.weigh_closing(view, outlook)
    _lose_patience(view, outlook)
    weigh_grid(view, outlook)


@kernel
def choose(view: View, moves: Moves, knobs: Knobs, is_expert: bool) -> int:
    if view.phase == OPENING:
        return _opening_flip(view)
    outlook = new_outlook()
    _size_up(view, knobs, outlook, is_expert)
    if view.phase != CHOOSING:
        return _place(view, outlook, on_offer(moves, placements(view, view.phase)), knobs, is_expert)
    if can_knock(view) and _knocks(view, outlook, knobs, is_expert):
        return KNOCK
    return TAKE if _takes_discard(view, outlook, knobs, is_expert) else DRAW
