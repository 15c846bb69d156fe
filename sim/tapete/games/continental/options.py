"""Continental: the rule options and the players' knobs."""

from typing import Self

import pydantic

from tapete.engine.settings import UNSET, Advice, Choice, Options, Settings, number, setting


class Ending(Choice):
    SKIP = 0
    ORDER = 1
    SINGLE = 2


class FinalMode(Choice):
    CHOOSE = 0
    PAY = 1
    NO_PAY = 2


class Scope(Choice):
    ANY = 0
    EARLIER = 1


class Rules(Options):
    players: int = number(5, 2, 8, "Seats.")
    decks: int = number(UNSET, 2, 4, "Packs. Auto: 2 for up to four seats, 3 for five or six, else 4.", word="auto")
    jokers_per_deck: int = number(2, 0, 3, "Jokers in each pack.")
    joker_points: int = number(50, 0, 1000, "What a joker left in the hand costs.")
    ace_points: int = number(20, 0, 1000, "What an ace left in the hand costs.")
    ending: Ending = setting(
        Ending.SKIP, "The leader picks contract 7 or 8. Skip: 8 ends the match. Order: both are played. Single: one is."
    )
    final_mode: FinalMode = setting(FinalMode.CHOOSE, "The mode of the last deal, if the leader is not to choose it.")
    only_contract: int = number(
        UNSET, 1, 8, "The match is one deal of this contract; `choose` means `pay`.", word="off"
    )
    aunt_rule: bool = setting(True, "A seat that is not down may not discard a card that a meld could take.")
    cut_joker: bool = setting(True, "The cutter keeps a joker that it cuts.")
    wrap_runs: bool = setting(True, "An ace may sit between K and 2 in a run.")
    buy_limit: int = number(UNSET, 0, 1000, "Buys that a seat may make in a deal.", word="none")
    buy_own_discard: bool = setting(False, "The discarder is offered its own card too, last.")
    layoff_scope: Scope = setting(Scope.ANY, "Earlier: lay off only on your melds and those laid before them.")
    swap_from_sets: bool = setting(True, "Jokers in sets can be swapped, as well as those in runs.")
    swap_to_open: bool = setting(False, "One swap may come just before going down.")
    max_reshuffles: int = number(3, 0, 1000, "Times that the stock may be rebuilt before the deal is blocked.")
    max_turns: int = number(100, 1, 10_000, "Turns that each seat may take before the deal is blocked.")

    @pydantic.model_validator(mode="after")
    def _one_deal_has_no_ending(self) -> Self:
        if self.only_contract != UNSET and self.ending != Ending.SKIP:
            raise ValueError("a match of one deal has no ending to pick; set ending=skip or only_contract=off")
        return self


class Knobs(Settings):
    take_useful: bool = setting(True, "Take the discard when it is useful. Off: always draw from the stock.")
    buy_useful: bool = setting(True, "Before going down, buy a discard that lowers the need.")
    buy_ahead: bool = setting(False, "While nobody is down, also buy a discard that only adds live outs.")
    most_buys: int = number(UNSET, 1, 50, "The most buys that those two make in a deal.", word="none")
    go_down: Advice = setting(
        Advice.ON, "Go down at once. Off: wait to go out in one turn, until a rival is down. Contrary: wait regardless."
    )
    greedy: bool = setting(False, "Before going down, take or buy every card that is near a meld.")
    careless: bool = setting(False, "Discard at random.")
    pick_sets: bool = setting(False, "As leader, pick contract 7 rather than 8.")
    pick_no_pay: bool = setting(False, "As leader, pick `no_pay` rather than `pay`.")
