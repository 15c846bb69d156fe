"""A match with all that led to its position, which starts each deal by itself."""

import copy
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any, Self

from tapete.engine.match import Match
from tapete.jit.records import clone


@dataclass(frozen=True)
class Start:
    turn: int  # how many moves came before this deal
    deal: int
    before: Any  # the state that it was dealt from
    is_shuffled: bool  # it has a deck of its own


class History:
    def __init__(self, match: Match, order: list[int] | None = None, goes_on: bool = True) -> None:
        """`match` is about to be dealt, from a deck in this `order` if there is one."""
        self.match, self.moves, self.starts = match, list[int](), list[Start]()
        self._kept: dict[int, Match] = {}  # by turn: the positions that the moves alone do not give
        self._deal(order)
        if goes_on:
            self.move_on()

    def play(self, move: int, goes_on: bool = True) -> None:
        self.match.apply(move)
        self.moves.append(move)
        if goes_on:
            self.move_on()

    def move_on(self) -> None:
        while self.match.deal_over and not self.match.over:
            self.match.end_deal()
            if not self.match.over:
                self._deal()

    def keep(self) -> None:
        """Call it after changing the state by hand."""
        self._kept[len(self.moves)] = self.match.copy()

    def _deal(self, order: list[int] | None = None) -> None:
        before = clone(self.match.state)
        self.match.start_deal(order)
        self.starts.append(Start(len(self.moves), int(before.deal), before, bool(self.match.decks[-1])))
        self.keep()

    def positions(self, first: int, last: int) -> Iterator[Match]:
        """Before each move from turn `first` up to `last`, and then after them, with no later deal begun.

        A position is good only until the next is asked for.
        """
        start = max(turn for turn in self._kept if turn <= first)
        match = self._kept[start].copy()
        for turn in range(start, last):
            match = self._kept[turn].copy() if turn in self._kept else match
            if turn >= first:
                yield match
            match.apply(self.moves[turn])
        yield match if match.deal_over or last not in self._kept else self._kept[last].copy()

    def end_of(self, deal: int) -> int:
        """The turn at which it ended, or that it has reached."""
        return next((start.turn for start in self.starts if start.deal > deal), len(self.moves))

    def undo(self) -> None:
        turn = len(self.moves) - 1
        self.match = next(self.positions(turn, turn + 1))
        self._kept = {kept: match for kept, match in self._kept.items() if kept <= turn}
        self.moves, self.starts = self.moves[:turn], [start for start in self.starts if start.turn <= turn]

    def copy(self) -> Self:
        twin = copy.copy(self)
        twin.match, twin.moves, twin.starts = self.match.copy(), list(self.moves), list(self.starts)
        twin._kept = dict(self._kept)
        return twin
