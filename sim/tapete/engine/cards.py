"""Cards as numbers. A card is 16 x suit + rank, with rank 0 the lowest, in any pack that fits: see packs.py."""

from tapete.engine.sets import below, highest, lowest
from tapete.jit import kernel

SUITS = 4
RANKS = 13
_SUIT_BITS = 4
_ONE_OF_EACH_SUIT = 0x0001_0001_0001_0001
JOKER = RANKS  # the rank above all others; it is in no suit's set


@kernel
def card_of(suit: int, rank: int) -> int:
    return suit << _SUIT_BITS | rank


@kernel
def suit_of(card: int) -> int:
    return card >> _SUIT_BITS


@kernel
def rank_of(card: int) -> int:
    return card & below(_SUIT_BITS)


@kernel
def whole_suit(suit: int) -> int:
    return below(RANKS) << card_of(suit, 0)


@kernel
def same_suit(card: int) -> int:
    return whole_suit(suit_of(card))


@kernel
def whole_rank(rank: int) -> int:
    return _ONE_OF_EACH_SUIT << rank


@kernel
def ranks_in(cards: int) -> int:
    """The set of ranks among these cards."""
    return (cards | cards >> card_of(1, 0) | cards >> card_of(2, 0) | cards >> card_of(3, 0)) & below(RANKS)


@kernel
def top_card(cards: int) -> int:
    """The card of highest rank; of several, the one in the last suit."""
    return highest(cards & whole_rank(highest(ranks_in(cards))))


@kernel
def bottom_card(cards: int) -> int:
    """The card of lowest rank; of several, the one in the first suit."""
    return lowest(cards & whole_rank(lowest(ranks_in(cards))))
