"""Bugami: the score that a seat can expect, and what one more trick would do to it."""

from tapete.engine.sets import count
from tapete.jit import kernel
from ..rules import A_CLEAN_TRICK, A_TRICK, bug_suit, pooled
from ..view import MISERE, View, unseen, unseen_jokers

LATER_SHARE = 1.1  # of an equal share of the tricks to come: what a careful seat takes
BUGGED_LATER = 1.2  # the odds of another bug, when as many are out as there are tricks to come
BUGS_WHEN_BUGGED = 1.8
MISERE_HOLDS = 0.8  # the chance that a misère which survives this trick is made


class Outlook:
    """Of one seat, or of its wedding."""

    misere: bool
    tricks: int
    bugs: int
    later: float  # tricks still to be won, besides the one in question
    clean: float  # the chance that those bring no bug
    now: float  # the score expected without the trick in question


@kernel
def look_ahead(view: View, seat: int, outlook: Outlook) -> None:
    outlook.misere = view.bids[seat] == MISERE
    outlook.tricks, outlook.bugs = pooled(view, seat)
    to_come, suit = view.tricks - view.tricks_done - 1, bug_suit(view, seat)
    out = count(unseen(view) & suit) + unseen_jokers(view) + (0 if seat == view.seat else count(view.hand & suit))
    outlook.later = LATER_SHARE * to_come / view.seats
    outlook.clean = 1 / (1 + BUGGED_LATER * min(1.0, outlook.later) * out / max(1, to_come))
    outlook.now = _expected(view, outlook, outlook.tricks, outlook.bugs)


@kernel
def gain(view: View, outlook: Outlook, bugs: float) -> float:
    """From one more trick, with this many bugs in it."""
    return _expected(view, outlook, outlook.tricks + 1, outlook.bugs + bugs) - outlook.now


@kernel
def _expected(view: View, outlook: Outlook, tricks: int, bugs: float) -> float:
    rules = view.rules
    if outlook.misere:
        return rules.misere_fail_score + (
            0 if tricks else MISERE_HOLDS * (rules.misere_score - rules.misere_fail_score)
        )
    if_clean = A_TRICK / bugs if bugs else A_CLEAN_TRICK
    rate = outlook.clean * if_clean + (1 - outlook.clean) * A_TRICK / (bugs + BUGS_WHEN_BUGGED)
    with_tricks = rate * (tricks + outlook.later)
    if tricks:
        return with_tricks
    idle = rules.no_trick_score / (1 + outlook.later)  # by the chance of winning none
    return max(with_tricks + idle, rules.no_trick_score * MISERE_HOLDS) if idle > 0 else with_tricks + idle
