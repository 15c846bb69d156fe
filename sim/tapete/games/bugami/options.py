"""Bugami: the rule options and the players' knobs."""

from tapete.engine.settings import UNSET, Advice, Choice, Options, Settings, expert_only, number, setting

NEVER = 101  # no chance reaches it


class BidRule(Choice):
    OWN = 0
    SHORTEST = 1
    LOWEST = 2
    LONGEST = 3
    RANDOM = 4
    HEARTS = 5


class Rules(Options):
    players: int = number(4, 3, 7, "Seats. Cards that do not divide among them go to the winner of the last trick.")
    target: int = number(250, 1, 1_000_000, "The total that ends the match, once one seat leads alone.")
    jokers: int = number(0, 0, 4, "Jokers in the pack. Each is a bug for whoever takes it.")
    shotgun_wedding: bool = setting(False, "Seats that bid the same suit pool their tricks and bugs.")
    misere_score: int = number(100, -1000, 1000, "The score of a misère that succeeds. The default is our ruling.")
    misere_fail_score: int = number(0, -1000, 1000, "The score of a misère that fails. The default is our ruling.")
    no_trick_score: int = number(0, -1000, 1000, "The score of a suit bid with no trick. The default is our ruling.")
    max_deals: int = number(200, 1, 10_000, "A match still going after this many deals is unfinished.")


class Knobs(Settings):
    bid_rule: BidRule = setting(
        BidRule.OWN, "How the bug suit is picked. `lowest` goes by its top card; `shortest` shuns a bare Q, K or A."
    )
    misere_odds: int = number(
        UNSET, 0, NEVER, "Bid misère when its estimated chance is this percentage or more; 101 is never.", "auto"
    )
    tricks_are_good: Advice = setting(Advice.OFF, "Try to win any trick that holds no bug so far. Contrary: duck it.")
    guard_clean_sheet: Advice = setting(
        Advice.OFF, "With 2 tricks and no bug, duck if a seat still to play is void. Contrary: try to win."
    )
    own_cards_count: bool = setting(True, "Stay under in the bug suit, and lead no likely winner of it.")
    feed_the_winner: bool = setting(False, "When void, give the seat that is winning the trick one of its bugs.")
    spite: int = expert_only(number(20, 0, 200, "what a point lost by one rival is worth, in percent of its own."))
    later_risk: int = expert_only(number(15, 0, 300, "weight, in percent, of what a card that is kept may cost later."))
    later_gain: int = expert_only(number(30, 0, 300, "weight, in percent, of what a card that is kept may win later."))
    feeding_fear: int = expert_only(
        number(95, 0, 100, "the percentage of void rivals expected to throw it a bug they hold.")
    )
    rivals_greed: int = expert_only(
        number(55, 0, 100, "the percentage of rivals expected to win a clean trick if they can.")
    )
    bug_length: int = expert_only(
        number(-12, -100, 100, "the cost of each card in the bug suit, in percent of a lone ace's.")
    )
