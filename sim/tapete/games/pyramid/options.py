"""Pyramid: the rule options and the players' knobs."""

from tapete.engine.settings import Advice, Options, Settings, expert_only, number, setting


class Rules(Options):
    passes: int = number(3, 1, 1000, "Trips through the stock, the first included.")
    clear_all: bool = setting(False, "A win needs the stock and the waste emptied too.")
    must_pair: bool = setting(False, "No draw or recycle while the pyramid alone offers a pair or a king.")
    inverted: bool = setting(False, "Each card covers the two below it, so only the apex starts free.")

    @property
    def seats(self) -> int:
        return 1


class Knobs(Settings):
    look_first: Advice = setting(
        Advice.OFF, "Strand no card, and take the partner that blocks most. Contrary: take a random partner."
    )
    unblock_two: Advice = setting(Advice.OFF, "Make the removal that frees most cards. Contrary: a random one.")
    sides_first: Advice = setting(Advice.OFF, "Make the removal nearest the sides. Contrary: nearest the centre.")
    hold_kings: bool = setting(False, "Leave a free king until it is in the way.")
    save_waste: bool = setting(
        False, "Before the last pass, draw past a usable waste card if it will do more later. Off: never."
    )
    solve: bool = expert_only(setting(False, "once it has seen the whole stock, it works out a sure win if it can."))
