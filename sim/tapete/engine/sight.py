"""What a game's sight.py declares: which cards and moves a seat sees, so that its notes can be written and read."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any


@dataclass(frozen=True)
class Reshuffle:
    """Cards that a move has put out of sight again."""

    cards: Sequence[int]
    words: Sequence[int] = ()  # of the State, where they lie in an order that decides the shuffle's outcome
    is_before: bool = False  # they lie there before the move, and not after it


@dataclass(frozen=True, kw_only=True)
class Sight:
    """All are plain Python. `unseen(state, view)` lists the cards, with copies, that the view's seat cannot place."""

    unseen: Callable[[Any, Any], Sequence[int]]
    sees_hand: bool = True  # a seat sees each card as it joins its hand
    is_secret: Callable[[Any], bool] = lambda state: False  # the other seats do not see the next move,
    reveals: bool = False  # unless this, once the secret moves are over
    silent_pass: int | None = None  # a move that declines what the other seats do not know was offered
    remarks: Callable[[Any], Mapping[str, str]] = lambda view: {}  # what else a view learns of hidden cards, by label
    without_remarks: Mapping[str, object] | None = None  # the rules to assume for notes that have none
    reshuffle: Callable[[Any, Any], Reshuffle | None] = lambda before, after: None
    in_mid_move: Callable[[Any], bool] = lambda state: False  # the mover has begun what its next moves will show
    carried: Sequence[str] = ()  # public fields that a deal may take from the one before
    can_resume: Callable[[Any], bool] = lambda state: True  # with those, and the deal's number
