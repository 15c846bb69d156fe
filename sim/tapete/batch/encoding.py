"""A view as a row of numbers, and moves as numbered actions, for learning outside tapete."""

import functools
from collections.abc import Iterator, Sequence
from typing import Any

import numpy as np

from tapete.engine import fields
from tapete.engine.contract import MAX_MOVES
from tapete.engine.fields import By, Field, declared
from tapete.engine.game import AnyGame
from tapete.engine.sets import IN_A_SET, members

NOTHING = -1  # past the end of a list
_LOWEST_MOVE = -2


class Encoder:
    """For a table of so many seats. Only the View's described fields are read, so the row holds in later releases."""

    def __init__(self, game: AnyGame, seats: int) -> None:
        self._game, self._seats, self._pack = game, seats, game.text.PACK
        self._fields = [each for each in declared(game.view.View) if each.about and each.kind is not fields.RECORD]
        self.actions = game.move_numbers - _LOWEST_MOVE if game.move_numbers else MAX_MOVES

    @functools.cached_property
    def names(self) -> list[str]:
        """Of each number in a row, as `hand:Qs` or `totals[2]`."""
        return [name for field in self._fields for name in self._names(field)]

    def row(self, view: Any) -> Any:
        return np.concatenate([self._numbers(field, view) for field in self._fields], dtype=np.float32)

    def actions_of(self, legal: Sequence[int]) -> list[int]:
        """Where the game's moves are too many to number, an action is a place in the list of legal moves."""
        return [move - _LOWEST_MOVE for move in legal] if self._game.move_numbers else list(range(len(legal)))

    def _length(self, by: By) -> int:
        return min(self._seats, by.length) if by.index in ("seat", "side") else by.length

    def _bits(self, field: Field) -> list[int]:
        """A set gives a 0 or a 1 for each of these; anything else is one number."""
        sets = {"cards": members(self._pack.cards), "seats": range(self._seats), "slots": range(IN_A_SET)}
        return list(sets.get(field.kind.name.removeprefix("set of "), ()))

    def _names(self, field: Field) -> Iterator[str]:
        names = [""]
        for step in (*field.steps, *([field.packed.by] if field.packed else ())):
            ends = [f"[{i}]" for i in range(self._length(step))] if isinstance(step, By) else [f".{step}"]
            names = [name + end for name in names for end in ends]
        spelt = self._pack.name if field.kind.name == "set of cards" else str
        ends = [f":{spelt(bit)}" for bit in self._bits(field)] or [""]
        return (name[1:] + end for name in names for end in ends)

    def _numbers(self, field: Field, view: Any) -> Any:
        holder = items = np.asarray(view)
        is_used, axis = np.array(True), 0
        for step in field.steps:
            if isinstance(step, str):
                holder, items = items, items[step]
                continue
            places = np.arange(self._length(step))
            items, is_used, axis = items.take(places, axis), is_used[..., None], axis + 1
            if length := step.used or ("n" if step.index == "place" and "n" in (holder.dtype.names or ()) else ""):
                is_used = is_used & (places < holder[length][..., None])
        items, is_used = items.ravel(), np.broadcast_to(is_used, items.shape).ravel()
        if packed := field.packed:
            places = np.arange(self._length(packed.by))
            items = np.array([packed.unpack(item, place) for item in items.tolist() for place in places.tolist()])
            is_used = is_used.repeat(len(places))
        if bits := self._bits(field):
            return (np.where(is_used, items, 0)[:, None] >> bits & 1).ravel()
        return np.where(is_used, items, NOTHING)
