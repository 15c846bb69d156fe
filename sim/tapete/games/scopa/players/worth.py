"""Scopa: what the expert thinks cards are worth, in points, given the piles so far. The figures were fitted by play."""

from tapete.engine.sets import count, without
from tapete.jit import kernel, maker
from ..captures import ALL_CARDS
from ..scoring import ACES, COINS, NAPOLA, SETTEBELLO, SEVENS, SIXES
from ..view import View

CARD = 0.12
COIN = 0.22
SEVEN = 0.55
SIX = 0.19
ACE = 0.05
COUNTED_SEVEN = 0.44  # under `most_sevens`
NAPOLA_CARD, LAST_NAPOLA_CARD = 0.75, 1.5


class Prices:
    """What a card adds for being each of these."""

    card: float
    coin: float
    seven: float
    six: float
    ace: float
    napola: float


new_prices = maker(Prices)


@kernel
def appraise(view: View, chasing: bool, prices: Prices) -> None:
    """A category that is decided is worth nothing. Without the tip, only sure points set cards apart."""
    prices.card = CARD if _is_open(view, ALL_CARDS) else 0.0
    prices.napola = _napola_card(view) if view.rules.napola else 0.0
    if not chasing:
        return
    prices.coin = COIN if _is_open(view, COINS) else 0.0
    if view.rules.most_sevens:
        prices.seven = COUNTED_SEVEN if _is_open(view, SEVENS) else 0.0
    else:
        prices.seven, prices.six, prices.ace = SEVEN, SIX, ACE


@kernel
def _is_open(view: View, kind: int) -> bool:
    """The side with the second most of these cards can still draw level."""
    a, b, c = count(view.piles[0] & kind), count(view.piles[1] & kind), count(view.piles[2] & kind)
    most, least = max(a, b, c), min(a, b, c)
    second = a + b + c - most - least
    return most - second <= count(kind) - (a + b + c)


@kernel
def _napola_card(view: View) -> float:
    gone = (view.piles[0] | view.piles[1] | view.piles[2]) & NAPOLA
    for side in range(view.sides):
        if not without(gone, view.piles[side]):
            return LAST_NAPOLA_CARD if count(gone) == 2 else NAPOLA_CARD
    return 0.0


@kernel
def worth(prices: Prices, cards: int) -> float:
    numbers = prices.card * count(cards) + prices.coin * count(cards & COINS)
    prime = prices.seven * count(cards & SEVENS) + prices.six * count(cards & SIXES) + prices.ace * count(cards & ACES)
    return numbers + prime + count(cards & SETTEBELLO) + prices.napola * count(cards & NAPOLA)
