"""Scopa: what a pile is worth. `first` and `second` are the rival piles; with two sides the second is empty."""

from tapete.engine.cards import SUITS, whole_rank, whole_suit
from tapete.engine.packs import SPANISH
from tapete.engine.sets import count, has, only
from tapete.jit import kernel, large_kernel
from .options import Rules

COINS = whole_suit(0) & SPANISH.cards
ACES, SIXES, SEVENS, KINGS = (whole_rank(SPANISH.ranks.index(rank)) for rank in "A67K")
SETTEBELLO, NAPOLA = SPANISH.set_of("7o"), SPANISH.set_of("Ao 2o 3o")
NAPOLA_POINTS = 3

FOR_CARDS, FOR_COINS, FOR_SETTEBELLO, FOR_PRIMIERA, FOR_NAPOLA = range(5)

_PRIMIERA = tuple(
    (whole_rank(SPANISH.ranks.index(rank)), value)
    for rank, value in zip("76A5432", (21, 18, 16, 15, 14, 13, 12), strict=True)
)
_COURT_PRIMIERA = 10


@kernel
def _best_of(cards: int) -> int:
    for rank, value in _PRIMIERA:
        if cards & rank:
            return value
    return _COURT_PRIMIERA


@large_kernel
def primiera(pile: int) -> int:
    """0 for a pile that misses a suit."""
    total = 0
    for suit in range(SUITS):
        if not pile & whole_suit(suit):
            return 0
        total += _best_of(pile & whole_suit(suit))
    return total


@kernel
def _has_most(kind: int, pile: int, first: int, second: int) -> bool:
    return count(pile & kind) > max(count(first & kind), count(second & kind))


@large_kernel
def categories(rules: Rules, pile: int, first: int, second: int) -> int:
    """The set of those that the pile wins."""
    if rules.most_sevens:
        prime = _has_most(SEVENS, pile, first, second)
    else:
        prime = primiera(pile) > max(primiera(first), primiera(second))
    won = only(FOR_PRIMIERA) if prime else 0
    won |= only(FOR_CARDS) if count(pile) > max(count(first), count(second)) else 0
    won |= only(FOR_COINS) if _has_most(COINS, pile, first, second) else 0
    won |= only(FOR_SETTEBELLO) if pile & SETTEBELLO else 0
    return won | (only(FOR_NAPOLA) if rules.napola and pile & NAPOLA == NAPOLA else 0)


@kernel
def points_for(won: int) -> int:
    return count(won) + (NAPOLA_POINTS - 1 if has(won, FOR_NAPOLA) else 0)
