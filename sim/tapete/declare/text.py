"""A plugin's game as text. Whatever it does not say itself is made from its records."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any

import numpy as np

from tapete import kit
from tapete.engine.cards import Pack
from tapete.engine.contract import Sheet, Step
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
        fields = fields_of(self.given["View"])
        own = [name for name in fields if name != "rules" and name not in fields_of(Sheet)]
        return [(name.replace("_", " ").capitalize(), self._shown(view, name, fields[name])) for name in own]

    def _shown(self, view: Any, name: str, kind: object) -> str:
        if kind == kit.Cards:
            return f"`{self.PACK.text(view[name])}`" if view[name] else "none"
        values = np.atleast_1d(view[name])
        return " ".join(map(str, values[: view.seats] if kind == kit.PerSeat else values))

    def narrate(self, dealt: Any, steps: Sequence[Step[Any]]) -> Iterator[str]:
        for seat in range(dealt.seats):
            yield f"Seat {seat} holds {' '.join(self.hand(dealt, seat)) or 'nothing'}"
        for number, step in enumerate(steps, start=1):
            yield f"{number:3}. seat {step.before.seat}: {self.move_text(step.move)}"
