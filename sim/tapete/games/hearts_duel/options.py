"""Hearts Duel: the rule options and the players' knobs."""

from tapete.engine.settings import Advice, Choice, Options, Settings, expert_only, number, setting

LONGEST_ENDGAME = 8


class BreakRule(Choice):
    VOID = 0
    HEART_PLAYED = 1


class MoonRule(Choice):
    ALL_EIGHT = 0
    IN_PLAY = 1


class Rules(Options):
    players: int = number(2, 2, 2, "Seats.")
    target: int = number(100, 1, 100_000, "The total that ends the match.")
    heart_points: int = number(1, 1, 1000, "What each heart costs. A moon is worth all the hearts and Qs together.")
    queen_points: int = number(13, 0, 1000, "What Qs costs.")
    break_rule: BreakRule = setting(BreakRule.VOID, "Hearts are broken by any failure to follow, or only by a heart.")
    moon_rule: MoonRule = setting(MoonRule.ALL_EIGHT, "A moon needs all eight point cards, or all that are not dead.")


class Knobs(Settings):
    spade_ace_danger: bool = setting(False, "While Qs is out, never lead As, and shed it at the first safe chance.")
    ace_guards: int = number(5, 0, 5, "The most spades below Qs with which `spade_ace_danger` sheds As.")
    lead_low_spades: Advice = setting(Advice.OFF, "While Qs is out, lead spades below it. Contrary: another suit.")
    rival_spades: int = number(6, 0, 6, "The most unseen spades beside Qs with which `lead_low_spades` acts.")
    dump_queen_early: Advice = setting(Advice.OFF, "Discard Qs at the first chance. Contrary: keep it.")
    avoid_ruff: Advice = setting(Advice.OFF, "When unable to follow, discard. Contrary: trump, unless Qs is at stake.")
    duck: Advice = setting(Advice.OFF, "Able to follow over or under, play the highest loser. Contrary: win.")
    duck_from: int = number(1, 1, 12, "The first trick in which `duck` acts.")
    duck_points: int = number(0, 0, 13, "The points that the card led must carry for `duck` to act.")
    ruff_low: Advice = setting(Advice.OFF, "Trump with the lowest heart. Contrary: the highest.")
    keep_low_hearts: Advice = setting(Advice.OFF, "Trump high and follow hearts high. Contrary: the lowest heart.")
    count_points: bool = setting(False, "Remember which point cards are gone or dead.")
    shoot_moon: bool = setting(False, "Go for the moon when dealt Ah and enough hearts.")
    moon_hearts: int = number(4, 1, 7, "How many hearts are enough for `shoot_moon`.")
    spade_ace_for_moon: bool = setting(False, "When going for the moon, keep As to catch Qs.")
    stop_moon: bool = setting(False, "Win a trick of 1 or 2 points from a rival who has all the points so far.")
    moon_alarm: int = number(3, 1, 19, "The points that such a rival must have for `stop_moon` to act.")
    high_card: int = expert_only(number(10, -30, 100, "the cost of keeping a suit's top card, in tenths of a point."))
    high_heart: int = expert_only(number(25, 0, 150, "the same for the top heart."))
    on_lead: int = expert_only(number(0, -50, 50, "the cost of winning the lead, in tenths of a point."))
    queen_guard: int = expert_only(number(30, 0, 150, "the worth of the last low spade beside Qs, in tenths."))
    queen_void: int = expert_only(number(20, 0, 150, "the worth of a void while it holds Qs, in tenths."))
    queen_hunt: int = expert_only(number(20, -50, 100, "the worth of a low spade in the hunt for Qs, in tenths."))
    last_exit: int = expert_only(number(35, 0, 100, "the worth of a card that can lose the lead, in tenths."))
    endgame: int = expert_only(
        number(4, 0, LONGEST_ENDGAME, "how many last tricks it works out. Needs `count_points`.")
    )
