"""Scopa: the last hand between two, where the unseen cards are the rival's and play can be solved."""

from typing import Annotated

from tapete.engine.sets import above, lowest, only, without
from tapete.jit import Array, kernel, large_kernel, maker
from ..captures import ALL_CARDS, card_in, left_by, move_of, next_capture, taken_in, won_by
from ..options import Rules
from ..rules import PLAYS, is_sweep
from ..scoring import categories, points_for
from ..view import HAND, View, unseen

_NO_MOVE, _WORST = -1, -1000
_Depths = Annotated[Array[int], 2 * HAND + 1]


class _Search:
    """The position after each number of plays, the solver's own being the even ones."""

    table: _Depths
    hands: _Depths  # both
    pile: _Depths  # the solver's
    took_last: _Depths  # 1 if the solver did
    sweeps: _Depths  # the solver's less the rival's, from the start of the search
    move: _Depths  # the last one tried
    best: _Depths  # for the seat to move


_new_search = maker(_Search)


@large_kernel
def lead_after(view: View, move: int) -> int:
    """The mover's points less its rival's, earlier sweeps apart, if both play perfectly after this move."""
    search, theirs = _new_search(), unseen(view)
    search.table[0], search.hands[0], search.pile[0] = view.table, view.hand | theirs, view.piles[view.seat]
    search.took_last[0], search.best[0] = 1 if view.last_taker == view.seat else 0, _WORST
    depth = 0
    while True:
        if move != _NO_MOVE:
            _play(view, search, depth, move)
            depth += 1
        else:
            over = view.plays + depth == PLAYS
            value = _sign(depth) * _final_lead(view.rules, search, depth) if over else search.best[depth]
            depth -= 1
            search.best[depth] = max(search.best[depth], -value)
            if depth == 0:
                return search.best[0]
        hand = search.hands[depth] & (theirs if depth % 2 else view.hand)
        move = _next_move(view.rules, search.table[depth], hand, search.move[depth])


@kernel
def _sign(depth: int) -> int:
    return -1 if depth % 2 else 1


@kernel
def _next_move(rules: Rules, table: int, hand: int, last: int) -> int:
    if last != _NO_MOVE:
        card = card_in(last)
        taken = next_capture(rules, table, card, taken_in(last)) if taken_in(last) else 0
        if taken:
            return move_of(card, taken)
        hand &= above(card)
    return move_of(lowest(hand), next_capture(rules, table, lowest(hand), 0)) if hand else _NO_MOVE


@kernel
def _play(view: View, search: _Search, depth: int, move: int) -> None:
    table, after, own = search.table[depth], depth + 1, 1 - depth % 2
    sweep = _sign(depth) if is_sweep(view.rules, view.plays + depth, table, move) else 0
    search.table[after], search.hands[after] = left_by(move, table), without(search.hands[depth], only(card_in(move)))
    search.pile[after] = search.pile[depth] | (won_by(move) if own else 0)
    search.took_last[after] = own if taken_in(move) else search.took_last[depth]
    search.sweeps[after] = search.sweeps[depth] + sweep
    search.move[depth], search.move[after], search.best[after] = move, _NO_MOVE, _WORST


@kernel
def _final_lead(rules: Rules, search: _Search, depth: int) -> int:
    mine = search.pile[depth] | (search.table[depth] if search.took_last[depth] else 0)
    theirs = without(ALL_CARDS, mine)
    lead = points_for(categories(rules, mine, theirs, 0)) - points_for(categories(rules, theirs, mine, 0))
    return lead + search.sweeps[depth]
