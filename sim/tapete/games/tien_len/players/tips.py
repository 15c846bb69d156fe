"""Tien Len: the tips, for both players.

Each narrows the list of moves, never to nothing; the player's own judgement then picks among those left.
"""

from tapete.engine.contract import Moves
from tapete.engine.sets import count, has, without
from tapete.engine.settings import Advice
from tapete.games.common import plans
from tapete.games.common.advice import keep_only, keep_promoted, promote
from tapete.games.common.counts import holding_of
from tapete.jit import kernel, large_kernel
from ..options import Knobs
from ..plays import PASS, SHORTEST_PAIR_RUN, TWO, TWOS, is_twos, top_height
from ..rules import is_chop
from ..view import HAND, View, cards_held

LIMITS = (TWO, SHORTEST_PAIR_RUN)
FEW_CARDS = 3  # in a rival's hand: the tips then give way


@kernel
def advise(view: View, moves: Moves, knobs: Knobs) -> None:
    answering, calm = view.top != PASS, shortest_rival(view) > FEW_CARDS
    if knobs.hold_twos == Advice.ON and calm and view.hand & TWOS and not _twos_can_carry(view.hand):
        _keep_twos(moves)
    if knobs.hold_twos == Advice.CONTRARY and answering and is_twos(cheapest(moves)):
        keep_only(moves, cheapest(moves))
    if knobs.keep_shapes == Advice.ON and answering and calm:
        _answer_only_as_planned(view, moves)
    if knobs.keep_shapes == Advice.CONTRARY and answering:
        keep_only(moves, cheapest(moves))


@kernel
def shortest_rival(view: View) -> int:
    """The fewest cards that a rival still in the deal holds."""
    fewest = HAND
    for seat in range(view.seats):
        if seat != view.seat and has(view.holding, seat):
            fewest = min(fewest, cards_held(view, seat))
    return fewest


@kernel
def _expense(play: int) -> tuple[int, int, int]:
    """Orders answers: chops, which have more cards, come after the rest, and lower suits before higher."""
    return count(play), top_height(play), play


@large_kernel
def cheapest(moves: Moves) -> int:
    """The cheapest play in the list; a pass if there is none."""
    best = PASS
    for i in range(moves.n):
        if moves.at[i] != PASS and (best == PASS or _expense(moves.at[i]) < _expense(best)):
            best = moves.at[i]
    return best


@large_kernel
def _planned_plays(hand: int) -> int:
    """The fewest plays that shed the hand, each 2 going alone."""
    return plans.fewest_plays(LIMITS, holding_of(without(hand, TWOS))) + count(hand & TWOS)


@kernel
def _twos_can_carry(hand: int) -> bool:
    """It has a 2 to win back the lead after each of its other plays but the last."""
    return _planned_plays(without(hand, TWOS)) <= count(hand & TWOS) + 1


@kernel
def _keep_twos(moves: Moves) -> None:
    promoted = 0
    for i in range(moves.n):
        if not is_twos(moves.at[i]):
            promoted = promote(moves, i, promoted)
    keep_promoted(moves, promoted)


@kernel
def _answer_only_as_planned(view: View, moves: Moves) -> None:
    """A pass, a chop, or a play that belongs to some shortest plan."""
    plays, promoted = _planned_plays(view.hand), 0
    for i in range(moves.n):
        move = moves.at[i]
        if move == PASS or is_chop(view, move) or _planned_plays(without(view.hand, move)) < plays:
            promoted = promote(moves, i, promoted)
    keep_promoted(moves, promoted)
