"""A plugin's game as text. Whatever it does not say itself is made from its records."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from tapete import kit
from tapete.engine.cards import Pack
from tapete.engine.contract import Sheet, Step
from tapete.engine.fields import RECORD, Field, declared
from tapete.inputs import wording
from tapete.jit.records import fields_of


class PluginText:
    def __init__(self, given: Mapping[str, Any]) -> None:
        self.given = given
        self.PACK: Pack = given["PACK"]

    def move_text(self, move: int) -> str:
        if "move_text" in self.given:
            return wording(self.given["move_text"](int(move)), "what move_text gives").replace("`", "'")
        return self.PACK.name(move) if kit.has(self.PACK.cards, move) else f"move {move}"

    def hand(self, state: Any, seat: int) -> list[str]:
        cards = self.given["hand"](state, seat) if "hand" in self.given else kit.members(state.hands[seat])
        return [self.PACK.name(card) for card in cards]

    def position(self, view: Any) -> list[tuple[str, str]]:
        if "position" in self.given:
            rows = self.given["position"](view)
            return [
                (wording(str(label), "a row's label"), wording(str(text) or "none", "a row")) for label, text in rows
            ]
        own = [
            field
            for field in declared(self.given["View"])
            if field.kind != RECORD and field.steps[0] not in fields_of(Sheet)
        ]
        return [(_label(field), self._shown(field, field.values(view))) for field in own]

    def _shown(self, field: Field, values: list[Any]) -> str:
        if field.kind.name == "set of cards":
            return ", ".join(f"`{self.PACK.text(cards)}`" if cards else "none" for cards in values)
        if field.kind.name == "card":
            return " ".join(f"`{self.PACK.name(card)}`" if card >= 0 else "none" for card in values)
        return " ".join(map(str, values))

    def narrate(self, dealt: Any, steps: Sequence[Step[Any]]) -> Iterator[str]:
        for seat in range(dealt.seats):
            yield f"Seat {seat} holds {' '.join(self.hand(dealt, seat)) or 'nothing'}"
        for number, step in enumerate(steps, start=1):
            yield f"{number:3}. seat {step.before.seat}: {self.move_text(step.move)}"


def _label(field: Field) -> str:
    return " ".join(step for step in field.steps if isinstance(step, str)).replace("_", " ").capitalize()
