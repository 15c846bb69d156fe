"""Tien Len: the rule options and the players' knobs."""

from tapete.engine.settings import Advice, Choice, Options, Settings, number, setting


class ChopTable(Choice):
    SOUTHERN = 0
    CLASSIC = 1


class Rules(Options):
    players: int = number(4, 2, 4, "Seats. Each gets 13 cards, and any others stay out of the deal.")
    deals: int = number(1, 1, 10_000, "Deals in a match. From the second on, the last winner leads.")
    instant_win: bool = setting(False, "A hand dealt all four 2s, six pairs or every rank from 3 to A wins at once.")
    twos_penalty: bool = setting(
        False, "The last seat pays the winner 1 for each black 2 it holds, and 2 for each red."
    )
    chop_table: ChopTable = setting(ChopTable.SOUTHERN, "Which quads and pair runs chop which 2s, and each other.")
    chop_after_pass: bool = setting(False, "A seat that has passed may still chop.")
    strict_straights: bool = setting(False, "Only a higher rank beats a straight, not a higher suit.")


class Knobs(Settings):
    hold_twos: Advice = setting(
        Advice.OFF, "Keep 2s until they can carry the hand or a rival has 3 cards. Contrary: play one when cheapest."
    )
    keep_shapes: Advice = setting(
        Advice.OFF, "Answer only with planned plays until a rival has 3 cards. Contrary: always the lowest answer."
    )
