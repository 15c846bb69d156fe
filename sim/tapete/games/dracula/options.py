"""Dracula: the rule options and the players' knobs."""

from tapete.engine.settings import Advice, Choice, Options, Settings, expert_only, number, setting


class Way(Choice):
    QUEEN = 0
    KING = 1


class Rules(Options):
    players: int = number(2, 2, 2, "Seats.")
    first_dealer_way: Way = setting(Way.QUEEN, "What seat 1 scores: the queen's rows or the king's columns.")
    flush_multiplier: int = number(5, 4, 5, "For three cards of one suit.")
    advanced: bool = setting(False, "Sets, runs and pairs multiply a line again.")
    set_multiplier: int = number(5, 1, 10, "Under `advanced`, for three of a rank.")
    run_multiplier: int = number(3, 1, 10, "Under `advanced`, for three consecutive ranks.")
    pair_multiplier: int = number(1, 1, 10, "Under `advanced`, for two of a rank.")


class Knobs(Settings):
    spoil_combinations: Advice = setting(
        Advice.OFF, "Fill a rival line that is one card from a combination. Contrary: just build one's own best line."
    )
    save_vampire: Advice = setting(
        Advice.OFF, "Before the last deal, play the vampire only to gain `vampire_gain`. Contrary: at the first gain."
    )
    vampire_gain: int = number(40, 0, 500, "The points that `save_vampire` waits for.")
    count_cards: bool = setting(False, "Remember the cards of past deals.")
    ending: int = expert_only(
        number(4, 2, 4, "with 3 or 4 empty cells, up to this many, it plays them out in its head.")
    )
    vampire_bar: int = expert_only(
        number(15, 0, 60, "the gain for which it spends the vampire, and 1 more a deal left.")
    )
    blocker: int = expert_only(number(5, 0, 15, "the worth of keeping a card that adds nothing to the rival's lines."))
    high_card: int = expert_only(number(3, -50, 50, "the worth of keeping a card, in % of its points."))
