"""Cinquecento: the rule options and the players' knobs."""

from typing import Self

import pydantic

from tapete.engine.settings import Advice, Choice, Options, Plain, expert_only, number, setting
from tapete.games.common.brisca.expert import Judgement
from tapete.games.common.brisca.tricks import SIDES

MARIANNA: dict[str, Plain] = {
    "declare_when": "own_turn",
    "declare_scores": "rising",
    "fixed_trump": False,
    "target": 501,
}


class When(Choice):
    ANYTIME = 0
    OWN_TURN = 1
    TRICK_START = 2
    LEADER = 3


class Scores(Choice):
    FLAT = 0
    RISING = 1
    LOW = 2


class Rules(Options):
    players: int = number(4, 4, 4, "Seats: always two pairs, 0 and 2 against 1 and 3.")
    target: int = number(500, 1, 100_000, "The total that wins the match, for a side that leads alone.")
    declare_when: When = setting(
        When.ANYTIME, "Before any card, before one's own, before the lead, or only on winning the lead."
    )
    declare_scores: Scores = setting(
        Scores.FLAT, "A deal's declarations score 40 20 20 20, 40 60 80 100 or 20 40 60 80."
    )
    fixed_trump: bool = setting(True, "Only the first declaration sets the trumps; else each one changes them.")
    extra_declaration: bool = setting(False, "Declaring goes on through trick 6.")
    cover: bool = setting(
        False, "With no trump yet, a leader may ask its partner to join a rey and caballo in a trick."
    )
    late_cover: bool = setting(False, "A cover may be asked for in any trick, even once declaring is over.")

    @property
    def sides(self) -> int:
        return SIDES

    @pydantic.model_validator(mode="after")
    def _late_cover_needs_covers(self) -> Self:
        if self.late_cover and not self.cover:
            raise ValueError("late_cover needs covers; set late_cover=false or cover=true")
        return self


class Knobs(Judgement):
    half_worth: int = expert_only(
        number(100, 0, 300, "what a rey or caballo that may yet find its mate is worth, likewise.")
    )
    cover_odds: int = expert_only(number(30, 0, 100, "the least chance, in %, of winning a cover for which it asks."))
    ambush: bool = setting(False, "With no trump yet, keep a marianna and its suit back to steal a rich trick.")
    feint: bool = setting(False, "Where later declarations score more, wait for another seat to declare first.")
    join_halves: Advice = setting(Advice.OFF, "Ask for a cover and accept one whenever allowed. Contrary: never.")
    keep_half: Advice = setting(
        Advice.OFF, "Do not throw a rey or caballo whose mate is unseen. Contrary: ignore that."
    )
    cash_aces: Advice = setting(Advice.OFF, "With no trump yet, lead an ace. Contrary: lead the cheapest card.")
