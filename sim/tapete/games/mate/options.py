"""Mate: the rule options and the players' knobs."""

from typing import Self

import pydantic

from tapete.engine.settings import Choice, Options, Settings, expert_only, number, setting


class Privilege(Choice):
    NONE = 0
    KING = 1
    COURT = 2


class Rules(Options):
    players: int = number(2, 2, 2, "Always two.")
    foreplace: bool = setting(True, "Each hand opens with the chance to lay a card aside, for a higher multiplier.")
    free_move: bool = setting(False, "Once a hand, whoever does so first may answer by suit or by rank at will.")
    privilege: Privilege = setting(Privilege.NONE, "Whose lead is answered by rank first: kings, or queens too.")
    double_deck: bool = setting(False, "A second `Ad`, `Th`, `Ks` and `7c` replace the queens.")
    overmate_double: bool = setting(False, "A player who alone foreplaced scores double for a mate in move 10.")

    @pydantic.model_validator(mode="after")
    def _fits(self) -> Self:
        if self.double_deck and self.privilege == Privilege.COURT:
            raise ValueError("the double deck has no queens to privilege; set privilege=king or double_deck=false")
        if self.overmate_double and not self.foreplace:
            raise ValueError("overmate_double needs a foreplaced card; set foreplace=true or overmate_double=false")
        return self


class Knobs(Settings):
    delay_the_mate: bool = setting(False, "Pass up a mate when it can see a higher one that cannot be stopped.")
    sight: int = number(3, 1, 5, "How many leads and answers it reads ahead.")
    lead_worth: int = expert_only(number(10, 0, 60, "what holding the lead is worth where its sight ends, in points."))
    rank_worth: int = expert_only(number(4, 0, 30, "the same for each rank that a hand still has."))
    top_worth: int = expert_only(number(14, 0, 30, "the same for each card that would keep the lead."))
