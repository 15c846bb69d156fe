"""Bravado: the rule options and the players' knobs."""

from tapete.engine.settings import Advice, Choice, Options, Settings, expert_only, number, setting


class Goal(Choice):
    BOOTY = 0
    BOOTY_AND_TABLE = 1
    SHED = 2


class Rules(Options):
    players: int = number(3, 2, 6, "Seats.")
    jokers: int = number(0, 0, 4, "Jokers added in all, however many packs there are.")
    decks: int = number(1, 1, 2, "Packs shuffled together.")
    repeat_card: bool = setting(False, "Matching the rank of the card before earns an optional extra flip.")
    pass_21_left: bool = setting(False, "A series of 21 goes under the next seat's stack.")
    two_player_goal: Goal = setting(
        Goal.BOOTY, "With two players: most cards in 21s; those and the last series; or running out first."
    )
    jack_own_colour: bool = setting(False, "A jack adds or subtracts by its own colour, not the copied card's.")
    shuffle_pickup: bool = setting(False, "A series is shuffled before it goes under a stack.")
    max_flips: int = number(20_000, 1, 300_000, "A game still going after this many flips is unfinished.")


class Knobs(Settings):
    chicken_small_piles: Advice = setting(
        Advice.OFF, "From a total of 15, chicken out if and only if the series has 3 cards or fewer. Contrary: never."
    )
    press_the_run: Advice = setting(
        Advice.OFF, "In a run, go on until the total reaches `stop_at`. Contrary: stop at 12."
    )
    stop_at: int = number(18, 12, 20, "The total at which `press_the_run` stops.")
    memory_pays: bool = setting(False, "Remember the cards flipped and picked up, and act on a known top card.")
    pickup_cost: int = expert_only(number(50, 0, 150, "what a card taken by chickening costs, in % of one shed."))
    fresh_run: int = expert_only(
        number(122, 0, 300, "with a memory, the worth of starting a run, in tenths of a card.")
    )
