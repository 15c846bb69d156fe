"""Brisca: the rule options and the players' knobs."""

from typing import Self

import pydantic

from tapete.engine.settings import Advice, Choice, Options, expert_only, number, setting
from tapete.games.common.brisca.expert import Judgement
from tapete.games.common.brisca.tricks import SIDES


class Signals(Choice):
    OFF = 0
    PARTNER = 1
    PUBLIC = 2


class Rout(Choice):
    OFF = 0
    MARGIN = 1
    SCORE = 2


class Rules(Options):
    players: int = number(4, 2, 4, "Seats: 2, or 4 as partners, 0 and 2 against 1 and 3.")
    target: int = number(3, 1, 1000, "The games that win the match.")
    exchange: bool = setting(True, "A trick's winner may give the 7 of trumps for a high up-card, or the 2 for a low.")
    exchange_anytime: bool = setting(False, "Any seat that has won a trick may exchange, in mid-trick too.")
    partner_exchange: bool = setting(False, "For exchanging, a trick counts as won by both partners.")
    signals: Signals = setting(Signals.PARTNER, "Who learns what a seat signals. Two players never signal.")
    show_hands: bool = setting(False, "Partners see each other's three dealt cards.")
    rotating_trump: bool = setting(False, "No up-card and no exchange: trumps are o, c, e and b in turn.")
    tie_by_cards: bool = setting(False, "At 60-60 the side with more cards wins.")
    rout: Rout = setting(Rout.OFF, "A win counts two games with 111 points or more (margin), or 101 (score).")

    @property
    def sides(self) -> int:
        return SIDES

    @pydantic.model_validator(mode="after")
    def _fits_together(self) -> Self:
        if self.players == 3:
            raise ValueError("Brisca is for two players or two pairs; set players=2 or players=4")
        for name in ("show_hands", "partner_exchange"):
            if self.players == 2 and getattr(self, name):
                raise ValueError(f"{name} needs partners; set {name}=false or players=4")
        for name in ("exchange_anytime", "partner_exchange"):
            if getattr(self, name) and not self.exchange:
                raise ValueError(f"{name} needs exchanges; set {name}=false or exchange=true")
            if getattr(self, name) and self.rotating_trump:
                raise ValueError(f"{name} needs an up-card; set {name}=false or rotating_trump=false")
        return self


class Knobs(Judgement):
    clinch_worth: int = expert_only(number(100, 0, 300, "what reaching 61 with this trick is worth, likewise."))
    up_card_worth: int = expert_only(number(100, 0, 300, "what getting the up-card is worth, likewise."))
    take_up_card: bool = setting(False, "Exchange for the up-card whenever that is allowed.")
    heed_signals: bool = setting(False, "Use what the partner signals.")
    read_rivals: bool = setting(False, "Use what the rivals signal, under `signals=public`.")
    save_trump: Advice = setting(Advice.OFF, "Last to play, do not trump under 4 points. Contrary: trump them.")
    lead_low: Advice = setting(Advice.OFF, "Lead no brisca while another plain card is in hand. Contrary: lead it.")
    duck_last: Advice = setting(Advice.OFF, "Lose the last stock trick for a high up-card. Contrary: try to win it.")
