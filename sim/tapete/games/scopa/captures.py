"""Scopa: what a card captures, and a move as one number."""

from tapete.engine.cards import rank_of, whole_rank
from tapete.engine.packs import SPANISH
from tapete.engine.sets import above, below, has, highest, lowest, only, rest, without
from tapete.jit import kernel, large_kernel
from .options import Rules
from .scoring import ACES

ALL_CARDS = SPANISH.cards
VALUES = len(SPANISH.ranks)
FIFTEEN = 15
_CARD_BITS = 6  # a move is the set captured, with the card played in the bits that the first suit leaves free


@kernel
def move_of(card: int, taken: int) -> int:
    """A move from its card and the set that it captures."""
    return taken | card << VALUES


@kernel
def card_in(move: int) -> int:
    """The card that a move plays."""
    return move >> VALUES & below(_CARD_BITS)


@kernel
def taken_in(move: int) -> int:
    """The set that a move captures."""
    return move & ALL_CARDS


@kernel
def won_by(move: int) -> int:
    """The cards that go to the pile."""
    return taken_in(move) | only(card_in(move)) if taken_in(move) else 0


@kernel
def left_by(move: int, table: int) -> int:
    """The set that a move leaves on the table."""
    return without(table | only(card_in(move)), won_by(move))


@kernel
def value_of(card: int) -> int:
    """From 1 to 10."""
    return rank_of(card) + 1


@kernel
def total_of(cards: int) -> int:
    """The sum of a set's values."""
    total = 0
    while cards:
        total += value_of(lowest(cards))
        cards = rest(cards)
    return total


@kernel
def takes_all(rules: Rules, card: int) -> bool:
    return rules.ace_takes_all and has(ACES, card)


@kernel
def sweepers(rules: Rules, table: int) -> int:
    """Every card that would score a sweep on this table."""
    value = FIFTEEN - total_of(table) if rules.fifteen else total_of(table)
    if not table or not 1 <= value <= VALUES:
        return 0
    return without(whole_rank(value - 1), ACES if rules.ace_takes_all else 0)


@large_kernel
def next_capture(rules: Rules, table: int, card: int, last: int) -> int:
    """Walks the sets that a card may capture: pass none for the first, and get none after the last."""
    if takes_all(rules, card):
        return without(table, last)
    equals = 0 if rules.fifteen else table & whole_rank(rank_of(card))
    if equals:
        later = equals & above(highest(last)) if last else equals
        return without(later, rest(later))
    needed = FIFTEEN - value_of(card) if rules.fifteen else value_of(card)
    return _next_sum(table, last, 0 if last else needed)


@kernel
def _up_to(value: int) -> int:
    return ACES * below(min(value, VALUES))


@kernel
def _next_sum(table: int, chosen: int, needed: int) -> int:
    """Depth first: add the next card that fits, or else put back the last one chosen."""
    fitting = table & _up_to(needed)
    while fitting or chosen:
        card = lowest(fitting) if fitting else highest(chosen)
        chosen ^= only(card)
        needed += -value_of(card) if fitting else value_of(card)
        if needed == 0:
            return chosen
        fitting = table & above(card) & _up_to(needed)
    return 0
