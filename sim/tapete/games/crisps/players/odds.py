"""Crisps: the chance that a play goes unanswered."""

from typing import Annotated

from tapete.games.common.climbing import AT_LEAST, COPIES, length_of, width_of
from tapete.games.common.counts import held, low_rank, size
from tapete.games.common.seats import rival_of
from tapete.jit import Array, kernel, large_kernel, maker
from ..rules import DRAWS, TRIPLE, admits_special, ranks_in_sequences
from ..view import HAND, RANKS, View, unseen

_PACK = RANKS * COPIES
_TYPICAL_HAND = 7  # cards that a player who does not count imagines in the rival's hand


class Rival:
    cards: int
    holds: Annotated[Array[Annotated[Array[float], RANKS]], COPIES + 1]  # [k][rank]: the chance of k or more


new_rival = maker(Rival)


@large_kernel
def size_up(view: View, counting: bool, guess: Rival) -> None:
    """From the cards unseen and the upcards that the rival took; or, not counting, as any typical hand."""
    other, pool = rival_of(view.seat), unseen(view, view.seat, view.hand)
    known = view.known[other]
    guess.cards = view.sizes[other] if counting else HAND + DRAWS
    odds = AT_LEAST[size(pool), guess.cards - size(known)] if counting else AT_LEAST[_PACK, _TYPICAL_HAND]
    for rank in range(RANKS):
        for k in range(1, COPIES + 1):
            guess.holds[k][rank] = (
                odds[held(pool, rank), max(0, k - held(known, rank))] if counting else odds[COPIES, k]
            )


@kernel
def holds_lead(view: View, guess: Rival, play: int) -> float:
    """Treats the ranks as independent, which is close enough to choose by."""
    width, length = width_of(play), length_of(play)
    chance = _lacks_shape(
        guess, width, length, low_rank(play), RANKS if length == 1 else ranks_in_sequences(view.rules)
    )
    if admits_special(play):
        return chance * _lacks_shape(guess, TRIPLE, 1, 0, RANKS)
    return chance * _lacks_shape(guess, COPIES, 1, 0, low_rank(play)) if width == TRIPLE else chance


@kernel
def _lacks_shape(guess: Rival, width: int, length: int, lowest_start: int, ranks: int) -> float:
    chance = 1.0
    if width * length <= guess.cards:
        for low in range(lowest_start, ranks - length + 1):
            holds = 1.0
            for rank in range(low, low + length):
                holds *= guess.holds[width][rank]
            chance *= 1 - holds
    return chance
