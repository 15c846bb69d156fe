"""Scopa: the rule options and the players' knobs."""

from typing import Self

import pydantic

from tapete.engine.settings import Advice, Options, Settings, number, setting


class Rules(Options):
    players: int = number(2, 2, 4, "Seats. 4 play as partners, 0 and 2 against 1 and 3.")
    target: int = number(11, 1, 1000, "The total that wins the match, for a side that leads alone.")
    ace_takes_all: bool = setting(False, "Scopa d'Assi: an ace captures the whole table, but scores no sweep.")
    napola: bool = setting(False, "3 more points for the pile that holds Ao, 2o and 3o.")
    last_sweep: bool = setting(False, "Emptying the table with the last play of a deal is a sweep too.")
    redeal_kings: bool = setting(False, "Shuffle and deal again if the first table has three or four kings.")
    fifteen: bool = setting(False, "Escoba: a card captures table cards that total 15 together with it.")
    most_sevens: bool = setting(False, "The primiera point goes to the most sevens instead.")

    @property
    def sides(self) -> int:
        return 2 if self.players == 4 else self.players

    @pydantic.model_validator(mode="after")
    def _fits_escoba(self) -> Self:
        for name in ("ace_takes_all", "redeal_kings"):
            if self.fifteen and getattr(self, name):
                raise ValueError(f"{name} is no part of Escoba; set {name}=false or fifteen=false")
        return self


class Knobs(Settings):
    avoid_sweep: Advice = setting(
        Advice.OFF, "Leave no table that an unseen card sweeps, unless that costs 7o. Contrary: ignore the table left."
    )
    chase_sevens: Advice = setting(
        Advice.OFF, "Put sevens, coins and sixes before numbers. Contrary: the largest capture, or a random trail."
    )
