"""Applying a tip: narrowing the set of cards, or the list of moves, that a player is considering."""

from tapete.engine.contract import Moves
from tapete.engine.sets import prefer
from tapete.engine.settings import Advice
from tapete.jit import kernel


@kernel
def heed(advice: Advice, cards: int, advised: int, contrary: int) -> int:
    """Narrow the cards to what the knob asks for, if any of them is."""
    if advice == Advice.OFF:
        return cards
    return prefer(cards, advised if advice == Advice.ON else contrary)


@kernel
def heed_or_avoid(advice: Advice, cards: int, advised: int) -> int:
    return heed(advice, cards, advised, ~advised)


@kernel
def promote(moves: Moves, i: int, promoted: int) -> int:
    """Move number i joins those at the front of the list. Returns how many those now are."""
    moves.at[promoted], moves.at[i] = moves.at[i], moves.at[promoted]
    return promoted + 1


@kernel
def keep_promoted(moves: Moves, promoted: int) -> None:
    """Drop the other moves, unless none was promoted."""
    if promoted:
        moves.n = promoted


@kernel
def keep_only(moves: Moves, move: int) -> None:
    moves.at[0], moves.n = move, 1
