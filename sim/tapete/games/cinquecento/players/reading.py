"""Cinquecento: what both players read in a position."""

from tapete.engine.cards import same_suit
from tapete.engine.sets import count, lowest, rest, without
from tapete.games.common.brisca.cards import CARDS
from tapete.games.common.brisca.tricks import yet_to_play
from tapete.jit import kernel
from ..mariannas import lone, mates
from ..options import When
from ..rules import declarable, declaring_tricks
from ..view import View


@kernel
def tricks_to_declare_in(view: View) -> int:
    """After this one."""
    return max(declaring_tricks(view) - view.tricks_done - 1, 0)


@kernel
def live_halves(view: View) -> int:
    """The lone halves in hand whose mates have not been played."""
    return without(lone(view.hand), mates(view.gone))


@kernel
def still_to_declare(view: View) -> int:
    """The mariannas in hand for which a poll may yet come, after the card that the mover is about to play."""
    polled_again = view.rules.declare_when == When.ANYTIME and yet_to_play(view) > 0
    in_time = tricks_to_declare_in(view) > 0 or (polled_again and view.tricks_done < declaring_tricks(view))
    return declarable(view, view.hand) if in_time else 0


@kernel
def longest(view: View, cards: int, honours: int = 0, sign: int = 1) -> int:
    """Of these cards, one in the suit of which it holds most, or with a sign of -1 fewest.

    Each of the `honours` counts twice if it is held, and against the suit if it has been played.
    """
    best, most = lowest(cards), -CARDS
    while cards:
        held, gone = view.hand & same_suit(lowest(cards)), view.gone & same_suit(lowest(cards))
        length = sign * (count(held) + count(held & honours) - count(gone & honours))
        if length > most:
            best, most = lowest(cards), length
        cards = rest(cards)
    return best


@kernel
def trumps_to_be(view: View) -> int:
    """Every card of the suits that a marianna held back could still make trumps."""
    suits, waiting = 0, 0 if view.trumps else still_to_declare(view)
    while waiting:
        suits, waiting = suits | same_suit(lowest(waiting)), rest(waiting)
    return suits
