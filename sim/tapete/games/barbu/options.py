"""Barbu: the rule options and the players' knobs."""

from typing import Self

import pydantic

from tapete.engine.settings import UNSET, Advice, Choice, Options, Settings, expert_only, number, setting


class Version(Choice):
    BASIC = 0
    LONG = 1
    SHORT = 2


class HeartRule(Choice):
    BROKEN = 0
    ONLY_HEARTS = 1
    NO_DISCARD = 2


class Ace(Choice):
    HIGH = 0
    LOW = 1


class FiveDeck(Choice):
    ALL_TWOS = 0
    TWO_TWOS = 1


# Options that may leave their default only when another has a certain value.
_NEEDS = {
    "no_men": ("version", "short"),
    "seventh_last": ("version", "short"),
    "rotate_declarer": ("version", "basic"),
    "choose_contract": ("version", "long"),
    "five_player_deck": ("players", 5),
    "call_partner": ("players", 6),
    "double_card_values": ("players", 6),
}


class Rules(Options):
    players: int = number(4, 2, 6, "Seats. 2 draw from a stock; 3 play without 2c; 6 with two packs, less both 2c.")
    version: Version = setting(Version.BASIC, "Each contract once; once for each seat; or once, but trumps for each.")
    free_trumps: bool = setting(False, "No duty to trump or overtrump. Always so in `short` and with 2 players.")
    no_men: bool = setting(False, "`short`: add a contract in which each jack and king costs 20.")
    seventh_last: bool = setting(False, "`short`: the 7th and the last trick cost, in place of the last two.")
    call_partner: bool = setting(False, "6 players: the declarer may call a card, and share the score with its holder.")
    heart_rule: HeartRule = setting(
        HeartRule.BROKEN, "Hearts are led once one is played; only from all hearts; or not even discarded until then."
    )
    domino_ace: Ace = setting(Ace.HIGH, "In the domino the ace lies above the king, or below the 2.")
    rotate_declarer: bool = setting(True, "`basic`: the next seat declares each deal. If not, seat 0 does.")
    choose_contract: bool = setting(True, "`long`: the declarer picks each contract on seeing its hand.")
    five_player_deck: FiveDeck = setting(FiveDeck.ALL_TWOS, "5 players leave out all the 2s, or only 2c and 2d.")
    heart_points: int = number(2, 0, 1000, "What each heart costs in `no_hearts`. The ace costs three times that.")
    queen_points: int = number(6, 0, 1000, "What each queen costs in `no_queens`.")
    king_points: int = number(20, 0, 1000, "What Kh costs in `no_king`.")
    double_card_values: bool = setting(True, "6 players: penalty cards cost double, as tricks and the domino do.")

    @pydantic.model_validator(mode="after")
    def _fits_the_table(self) -> Self:
        values = self.plain()
        for name, (other, needed) in _NEEDS.items():
            if getattr(self, name) != type(self).model_fields[name].default and values[other] != needed:
                raise ValueError(f"{name} applies only with {other}={needed}; set that, or leave {name} alone")
        return self


class Knobs(Settings):
    choose_by_hand: Advice = setting(
        Advice.OFF, "Pick the contract that best fits the hand. Off: in the usual order. Contrary: at random."
    )
    long_trumps: Advice = setting(Advice.OFF, "Name the longest suit. Contrary: the one with most high-card points.")
    domino_hold_back: Advice = setting(
        Advice.OFF, "Lay the card with the most own cards beyond it in its row. Contrary: any card at random."
    )
    call_partner: bool = setting(True, "Where allowed, call the highest single trump, or else the lowest single card.")
    call_margin: int = number(
        UNSET, 0, 100, "Call nobody with a hand this many points better than one that gains nothing by it.", "always"
    )
    later_risk: int = expert_only(
        number(100, 0, 300, "weight, in percent, of what a card that is kept may cost later.")
    )
    void_worth: int = expert_only(
        number(50, 0, 200, "worth of a void, in percent of the worst card to be thrown on it.")
    )
    discard_fear: int = expert_only(
        number(100, 0, 300, "weight, in percent, of the penalties that void rivals may throw.")
    )
    lead_cost: int = expert_only(number(5, 0, 200, "cost of gaining the lead, in percent of a later trick."))
    trump_worth: int = expert_only(number(70, 0, 100, "worth of keeping the lowest trump, in percent of a trick."))
    draw_trumps: int = expert_only(
        number(20, 0, 100, "gain from leading trumps when long in them, in percent of a trick.")
    )
    domino_block: int = expert_only(
        number(50, 0, 300, "cost of freeing a rival's card, in percent of one that it needs.")
    )
