"""A plugin's game as text. Whatever it does not say itself is made from its records."""

import linecache
import operator
from collections.abc import Callable, Iterator, Mapping, Sequence
from pathlib import Path
from typing import Any, TypeVar

import numpy as np

from tapete import kit
from tapete.declare.rules import default_hand
from tapete.engine.contract import Sheet, Step
from tapete.engine.fields import BY_CARD, RECORD, Field, declared
from tapete.engine.packs import Pack
from tapete.engine.sets import IN_A_SET
from tapete.engine.usercode.compiler import PlayError, line_of_fault
from tapete.inputs import InputError, wording
from tapete.jit.records import clone, fields_of

T = TypeVar("T")


class PluginText:
    def __init__(self, given: Mapping[str, Any]) -> None:
        self.given = given
        self.PACK: Pack = given["PACK"]

    def ask(self, name: str, read: Callable[[Any], T], *arguments: Any) -> T:
        """Call one of the plugin's plain Python functions, on copies, and `read` its answer."""

        def call() -> T:
            return read(self.given[name](*(clone(each) if isinstance(each, np.void) else each for each in arguments)))

        try:
            return call()
        except (Exception, SystemExit) as error:
            cause = f"gave {error}" if isinstance(error, InputError) else f"raised {type(error).__name__}: {error}"
            file, line = line_of_fault({self.given[name].__code__.co_filename}, call) or ("", 0)
            place = f"\n  {Path(file).name}, line {line}: {linecache.getline(file, line).strip()}" if line else ""
            raise PlayError(f"the plugin's `{name}` {cause}{place}") from None

    def known_cards(self, cards: Any) -> list[int]:
        """For `ask`, where numbers that are not PACK's will not do."""
        found = [operator.index(card) for card in cards]
        if strays := [card for card in found if self.PACK.name(card).startswith("#")]:
            raise InputError(f"the card {strays[0]}, which is not in PACK; number cards with kit.card_of(suit, rank)")
        return found

    def move_text(self, move: int) -> str:
        if "move_text" in self.given:
            return self.ask("move_text", lambda text: wording(text, "a name, which").replace("`", "'"), int(move))
        return self.PACK.name(move) if kit.has(self.PACK.cards, move) else f"move {move}"

    def hand(self, state: Any, seat: int) -> list[str]:
        if "hand" in self.given:
            return self.ask("hand", lambda cards: list(map(self.PACK.name, cards)), state, seat)
        return list(map(self.PACK.name, default_hand(self.given)(state, seat)))

    def position(self, view: Any) -> list[tuple[str, str]]:
        if "position" in self.given:
            return self.ask("position", _rows, view)
        own = [
            field
            for field in declared(self.given["View"])
            if field.kind != RECORD and field.steps[0] not in fields_of(Sheet)
        ]
        return [(_label(field), self._shown(field, field.values(view))) for field in own]

    def _shown(self, field: Field, values: list[Any]) -> str:
        if field.steps[-1] == BY_CARD:
            piles = (np.repeat(range(IN_A_SET), counts) for counts in np.reshape(values, (-1, IN_A_SET)).clip(0))
            return ", ".join(f"`{' '.join(map(self.PACK.name, pile))}`" if len(pile) else "none" for pile in piles)
        if field.kind.name == "suit":
            return " ".join(self.PACK.suits[suit] if 0 <= suit < len(self.PACK.suits) else "none" for suit in values)
        if field.kind.name == "set of cards":
            return ", ".join(f"`{self.PACK.text(cards)}`" if self.PACK.names(cards) else "none" for cards in values)
        if field.kind.name == "card":
            return " ".join(f"`{self.PACK.name(card)}`" if card >= 0 else "none" for card in values)
        return " ".join(map(str, values))

    def narrate(self, dealt: Any, steps: Sequence[Step[Any]]) -> Iterator[str]:
        for seat in range(dealt.seats):
            yield f"Seat {seat} holds {' '.join(self.hand(dealt, seat)) or 'nothing'}"
        for number, step in enumerate(steps, start=1):
            yield f"{number:3}. seat {step.before.seat}: {self.move_text(step.move)}"


def _rows(rows: Any) -> list[tuple[str, str]]:
    return [
        (wording(str(label), "a label, which"), wording(str(text) or "none", "a row, which")) for label, text in rows
    ]


def _label(field: Field) -> str:
    return " ".join(step for step in field.steps if isinstance(step, str)).replace("_", " ").capitalize()
