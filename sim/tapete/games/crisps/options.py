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
        Advice.OFF, "Before the deal is dry, never pass by choice. Contrary: answer only with a plain planned play."
    )
    save_long_play: Advice = setting(
        Advice.OFF, "Keep a run or stair of 4 or more until the deal is dry or nearly over. Contrary: open with it."
    )
    save_queens: Advice = setting(
        Advice.OFF, "Keep queens until the deal is dry or nearly over. Contrary: answer with one if nothing lower fits."
    )
    count_cards: bool = setting(False, "When dry, work out what the rival can answer, and open with what it cannot.")
    weigh_upcard: Advice = setting(
        Advice.OFF, "Take the upcard if it helps more than the average unseen card. Contrary: toss a coin."
    )
