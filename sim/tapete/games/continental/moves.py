"""Continental: the steps of a turn, and moves as numbers. A move is a verb and what it names."""

from enum import IntEnum

from tapete.engine.contract import Moves, add
from tapete.engine.sets import below, lowest, rest
from tapete.jit import kernel

# Those from OPENING on concern only the board and the hand of the seat on turn: see laying.py.
(
    PICKING_CONTRACT, PICKING_MODE, DRAWING, BUYING, ACTING, PAYING,
    OPENING, OPENING_SWAP, RUN_SUIT, RUN_FROM, RUN_SHAPE, SET_RANK, SET_CARD, LAYING_OFF, PLACING,
) = range(15)  # fmt: skip

TAKE, DRAW, BUY, PASS, GO_DOWN, GO_OUT, STOP, NO_SWAP, PAY, NO_PAY = range(10)
"""Verbs that name nothing, and so are moves as they stand."""
CONTRACT, DISCARD, PICK, SUIT, FROM, SHAPE, RANK, CARD, ADD, LOW, HIGH, SWAP = range(10, 22)
"""Verbs that name something."""
Verb = IntEnum(
    "Verb",
    "TAKE DRAW BUY PASS GO_DOWN GO_OUT STOP NO_SWAP PAY NO_PAY "
    "CONTRACT DISCARD PICK SUIT FROM SHAPE RANK CARD ADD LOW HIGH SWAP",
    start=0,
)

JOKER_SUIT = 4  # what `card X` names
_VERB_BITS = 5


@kernel
def move_of(verb: int, named: int) -> int:
    """A move from its verb and what that names, such as the card to `DISCARD`."""
    return named << _VERB_BITS | verb


@kernel
def verb_of(move: int) -> int:
    """A move's verb."""
    return move & below(_VERB_BITS)


@kernel
def named_by(move: int) -> int:
    """What a move names."""
    return move >> _VERB_BITS


@kernel
def add_for_each(moves: Moves, verb: int, named: int) -> None:
    while named:
        add(moves, move_of(verb, lowest(named)))
        named = rest(named)


@kernel
def all_named(moves: Moves, verb: int) -> int:
    """The set of what the listed moves with this verb name."""
    named = 0
    for i in range(moves.n):
        if verb_of(moves.at[i]) == verb:
            named |= 1 << named_by(moves.at[i])
    return named
