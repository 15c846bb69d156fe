"""Duck Soup: the last tricks of the Soup, where the unseen cards are the rival's and play can be solved."""

from tapete.engine.sets import lowest, only, rest, without
from tapete.games.common.endgame import UNBOUNDED, solver
from tapete.games.common.seats import rival_of
from tapete.jit import kernel, maker
from ..options import LONGEST_ENDGAME
from ..rules import play, playable, score
from ..view import ALL_CARDS, Hands, View, copy_public

LONGEST_TRICK = 3  # moves for each card of a hand: a lead, a quack and a duck

_new_hands = maker(Hands)


@kernel
def _choices(state: Hands) -> int:
    return playable(state, state.hands[state.seat])


@kernel
def _margin(state: Hands, seat: int) -> int:
    return score(state, seat) - score(state, rival_of(seat))


_outcome = solver(Hands, LONGEST_TRICK * (LONGEST_ENDGAME + 1), _choices, play, _margin)


@kernel
def best_moves(view: View, moves: int) -> int:
    """The moves that do best against perfect play."""
    state = _new_hands()
    copy_public(view, state)
    state.hands[view.seat], state.hands[rival_of(view.seat)] = view.hand, without(ALL_CARDS, view.hand | view.gone)
    best, most = 0, -UNBOUNDED
    while moves:
        margin = _outcome(state, lowest(moves), most - 1)
        if margin > most:
            best, most = 0, margin
        if margin == most:
            best |= only(lowest(moves))
        moves = rest(moves)
    return best
