"""Duck Soup: the rule options and the players' knobs."""

from tapete.engine.settings import Advice, Options, Settings, expert_only, number, setting

LONGEST_ENDGAME = 6


class Rules(Options):
    players: int = number(2, 2, 2, "Seats.")
    target: int = number(250, 1, 1_000_000, "The total that ends the match.")
    silent_quack: bool = setting(False, "The follower may match the rank without the call, and loses 2 points.")


class Knobs(Settings):
    save_high_cards: Advice = setting(Advice.OFF, "Lose no Duck trick with a J, Q, K or A. Contrary: with any rank.")
    lose_in_suit: Advice = setting(Advice.OFF, "Lose a trick in its own suit. Contrary: with the least useful card.")
    lead_from_pairs: bool = setting(False, "Lead a repeated rank, unless the rival is known to hold the other two.")
    duck_card: int = expert_only(number(330, 0, 800, "the worth of a sure Duck winner, in hundredths of a point."))
    soup_card: int = expert_only(number(150, 0, 600, "the worth of a sure Soup winner, in hundredths."))
    cover: int = expert_only(number(30, 0, 100, "the worth of a card for each of its suit still out, in hundredths."))
    pair: int = expert_only(number(110, 0, 400, "the worth in the Soup of a second card of a rank, in hundredths."))
    upcard: int = expert_only(number(20, 0, 200, "how much it minds who gets the upcard, in per cent of its worth."))
    suspicion: int = expert_only(number(400, 0, 2000, "in per cent, how much a lead raises the odds of a third card."))
    trap: int = expert_only(number(320, 0, 800, "the worth of a Soup lead that it can quack back, in hundredths."))
    endgame: int = expert_only(number(4, 0, LONGEST_ENDGAME, "how many last tricks it works out."))
