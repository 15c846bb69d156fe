"""Crisps: the rule options and the players' knobs."""

from tapete.engine.settings import Advice, Options, Settings, number, setting


class Rules(Options):
    target: int = number(3, 1, 1000, "Deals needed to win the match.")
    blind_draw: bool = setting(False, "No upcard: after a round the winner, then the passer, draws unseen.")
    queens_in_runs: bool = setting(False, "Q follows T in runs and stairs.")

    @property
    def seats(self) -> int:
        return 2


class Knobs(Settings):
    win_early_rounds: Advice = setting(
        Advice.OFF, "Before the deal is dry, always answer, cheaply. Contrary: only with a plain planned play."
    )
    save_long_play: Advice = setting(
        Advice.OFF, "Keep a run or stair of 4 or more cards until the deal is dry. Contrary: open with it at once."
    )
    save_queens: Advice = setting(
        Advice.OFF, "Play no queen before the deal is dry. Contrary: answer with one whenever nothing lower fits."
    )
    count_cards: bool = setting(False, "When dry, work out what the rival can answer, and open with what it cannot.")
    weigh_upcard: Advice = setting(
        Advice.OFF, "Take the upcard if it helps more than the average unseen card. Contrary: toss a coin."
    )
