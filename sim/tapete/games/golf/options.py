"""Golf: the rule options and the players' knobs."""

from typing import Self

import pydantic

from tapete.engine.settings import UNSET, Advice, Choice, Options, Settings, number, setting
from tapete.jit import kernel

JOKERS_A_PACK = 2
_LEAST_OUTSIDE = 2  # one card for the pile and one to draw


class Lead(Choice):
    DEAL = 0
    TOTAL = 1


class Rules(Options):
    players: int = number(4, 2, 8, "Seats.")
    grid: int = number(6, 4, 9, "Cards a seat: 4 (2 x 2), 6 (2 x 3) or 9 (3 x 3).")
    holes: int = number(9, 1, 1000, "Deals in a match.")
    decks: int = number(
        UNSET, 1, 3, "Packs. Auto is 1, or 2 from 5 players; with grid 9, 2 from 4 players and 3 from 7.", word="auto"
    )
    jokers: bool = setting(False, "Two jokers a pack, worth -2 and not wild.")
    joker_value: int = number(-2, -100, 100, "What a joker counts instead.")
    king_value: int = number(0, -1, 0, "What a king counts.")
    strict_swap: bool = setting(False, "No tossing: every drawn card enters the grid.")
    rows_cancel: bool = setting(False, "A full row of one rank cancels too.")
    diagonals_cancel: bool = setting(False, "A diagonal of one rank cancels too, in a square grid.")
    closer_penalty: bool = setting(False, "A closer who is not leading has its deal score doubled.")
    closer_lead: Lead = setting(Lead.DEAL, "That lead is judged on the deal, or on the totals with it.")
    knock: bool = setting(False, "The hidden four-card form: cards stay face down, and a knock closes the deal.")
    max_turns: int = number(100, 1, 10_000, "A deal that nobody has closed after this many turns each is capped.")

    @pydantic.model_validator(mode="after")
    def _check(self) -> Self:
        if self.grid not in (4, 6, 9):
            raise ValueError(f"there is no grid of {self.grid} cards; set grid to 4, 6 or 9")
        if self.diagonals_cancel and self.grid == 6:
            raise ValueError("diagonals_cancel needs a square grid; set grid=4 or grid=9")
        if self.knock and self.grid != 4:
            raise ValueError("knock is the four-card form; set grid=4")
        if self.closer_lead == Lead.TOTAL and not self.closer_penalty:
            raise ValueError("closer_lead=total only says who pays the penalty; set closer_penalty=true")
        cards = packs_in(self) * (52 + (JOKERS_A_PACK if self.jokers else 0))
        if cards < self.players * self.grid + _LEAST_OUTSIDE:
            raise ValueError(
                f"{cards} cards are too few for {self.players} grids of {self.grid}, a stock and a pile; "
                f"set decks={packs_in(self) + 1} or decks=auto"
            )
        return self


@kernel
def packs_in(rules: Rules) -> int:
    if rules.decks != UNSET:
        return rules.decks
    if rules.grid == 9:
        return (rules.players + 2) // 3
    return 1 if rules.players <= 4 else 2


class Knobs(Settings):
    pair_up: bool = setting(False, "Take a discard from 3 to Q that completes a line. Off: go by its face value.")
    close_ahead: Advice = setting(
        Advice.OFF, "With one card down, put off closing unless clearly ahead. Contrary: close at once."
    )
    no_feed: bool = setting(False, "Give up under 2 points rather than discard a card that the next seat wants.")
    keep_kings: Advice = setting(Advice.OFF, "Never swap out a king. Contrary: treat a king as a 5.")
