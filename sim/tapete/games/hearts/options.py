"""Hearts: the rule options and the players' knobs."""

from tapete.engine.settings import Advice, Choice, Options, Settings, number, setting


class Moon(Choice):
    ADD = 0
    SUBTRACT = 1


class TieBreak(Choice):
    PLAYOFF = 0
    SHARED = 1


class Rules(Options):
    players: int = number(4, 3, 5, "Seats. 3 play without 2d; 5 without 2c and 2d.")
    target: int = number(100, 1, 1_000_000, "The total that ends the match.")
    passing: bool = setting(True, "Pass three cards before a deal.")
    moon: Moon = setting(Moon.ADD, "A moon adds 26 to every rival, or subtracts 26 from the shooter.")
    sun: bool = setting(False, "Winning every trick makes the moon worth 52.")
    heart_points: int = number(1, 0, 1000, "What each heart costs. A moon is worth all the hearts and Qs together.")
    queen_points: int = number(13, 0, 1000, "What Qs costs.")
    omnibus: bool = setting(False, "Jd scores -10 for the seat that takes it.")
    jack_points: int = number(-10, -1000, 0, "Under `omnibus`, what Jd scores instead.")
    exact_reset: bool = setting(False, "A total that lands exactly on the target goes back to 0.")
    queen_closes_spades: bool = setting(False, "No spade may be led until Qs has been played.")
    queen_breaks_hearts: bool = setting(False, "Playing Qs also breaks hearts.")
    tie_break: TieBreak = setting(TieBreak.PLAYOFF, "Seats tied for lowest play another deal, or share the win.")
    max_deals: int = number(200, 1, 10_000, "A match still going after this many deals is unfinished.")


class Knobs(Settings):
    pass_bare_queen: Advice = setting(Advice.OFF, "Pass Qs when few lower spades guard it. Contrary: keep it.")
    queen_guards: int = number(2, 0, 10, "A high spade counts as bare with this many lower spades, or fewer.")
    pass_high_hearts: Advice = setting(Advice.OFF, "Pass Ah, Kh and Qh. Contrary: never pass them.")
    pass_short_suit: bool = setting(False, "Pass a whole holding of 2 or 3 clubs or diamonds.")
    pass_suit_last: bool = setting(False, "`pass_short_suit` waits for high hearts and other aces and kings to go.")
    lead_low_spades: Advice = setting(Advice.OFF, "With no high spade, lead spades at the queen. Contrary: never.")
    attack_long_spades: Advice = setting(Advice.OFF, "With 4 low spades, lead them at the queen. Contrary: never.")
    keep_low_exits: Advice = setting(Advice.OFF, "Save a low club and diamond to lead. Contrary: follow with them.")
    make_void: bool = setting(False, "Lead and discard from short clubs or diamonds, where that is safe.")
    count_spades: bool = setting(False, "While Qs is out, shed a poorly guarded As or Ks whenever that is safe.")
    lose_late: Advice = setting(Advice.OFF, "Save the lowest card for the last four tricks. Contrary: play low.")
    stop_moon: bool = setting(False, "Keep stoppers against a rival with all the points, and take a trick.")
    moon_alarm: int = number(4, 1, 25, "The points that such a rival must have for `stop_moon` to act.")
    chase_jack: bool = setting(False, "Under `omnibus`, keep high diamonds and win Jd when possible.")
    shoot_moon: bool = setting(False, "Go for the moon with a hand that has no losing heart and few other losers.")
