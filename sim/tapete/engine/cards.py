"""Cards as numbers and as text. In every pack a card is 16 x suit + rank, with rank 0 the lowest."""

import functools
import re
from dataclasses import dataclass

from tapete.engine.sets import below, highest, lowest, members
from tapete.inputs import InputError, quoted
from tapete.jit import kernel

SUITS = 4
RANKS = 13
_SUIT_BITS = 4
_ONE_OF_EACH_SUIT = 0x0001_0001_0001_0001
JOKER = RANKS  # the rank above all others; it is in no suit's set
_SYMBOLS = dict(zip("cdhs", "♣♦♥♠", strict=True))
_SUIT_LETTERS = str.maketrans("♣♧♦♢♥♡♠♤", "ccddhhss", "\ufe0f\ufe0e")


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


def words(text: str) -> list[str]:
    """Split a move or a deck at spaces, commas and semicolons."""
    return [word for word in re.split(r"[\s,;]+", text) if word]


@dataclass(frozen=True)
class Pack:
    """The letters of a game's ranks, lowest first, and of its suits. With no suits, a card is its rank."""

    ranks: str
    suits: str = ""

    def __post_init__(self) -> None:
        for what, letters, least, most in (("ranks", self.ranks, 1, RANKS), ("suits", self.suits, 0, SUITS)):
            if isinstance(letters, list):
                object.__setattr__(self, what, tuple(letters))
            if not least <= len(letters) <= most:
                raise InputError(
                    f"a pack has {least} to {most} {what}, a letter each; {quoted(letters)} has {len(letters)}"
                )
            if not all(isinstance(each, str) and each.strip() for each in letters) or len(set(letters)) < len(letters):
                raise InputError(f"each of a pack's {what} needs a letter of its own, unlike {quoted(letters)}")

    @property
    def cards(self) -> int:
        """The set of all its cards but the joker."""
        return sum(below(len(self.ranks)) << card_of(suit, 0) for suit in range(len(self.suits) or 1))

    def name(self, card: int) -> str:
        """A number that is none of its cards is shown as `#12`."""
        return _names_in(self).get(int(card)) or f"#{card}"

    def names(self, cards: int) -> list[str]:
        """A set such as a whole suit may cover cards that this pack lacks. They are left out."""
        return list(filter(None, map(_names_in(self).get, members(cards))))

    def text(self, cards: int) -> str:
        return " ".join(self.names(cards))

    def pictured(self, text: str) -> str:
        """The text, with French suits drawn as their symbols on every card that it names."""
        if set(self.suits) != set(FRENCH.suits):
            return text
        return re.sub(rf"\b([{self.ranks}])([{self.suits}])\b", lambda card: card[1] + _SYMBOLS[card[2]], text)

    def read(self, word: str) -> int | None:
        """The card that `Th`, `10H` or `T♥` names, or None. A pack with no suits ignores one."""
        if word in _cards_in(self):
            return _cards_in(self)[word]
        word = word.translate(_SUIT_LETTERS).upper().replace("10", "T")
        if word == "X":
            return JOKER
        rank, suit = word[:1], word[1:].lower()
        if rank not in list(self.ranks):
            return None
        if not self.suits:
            return self.ranks.index(rank) if suit in ("", *FRENCH.suits) else None
        return card_of(self.suits.index(suit), self.ranks.index(rank)) if suit in list(self.suits) else None

    def card(self, name: str) -> int:
        """For constants in a game's source."""
        card = self.read(name)
        if card is None:
            raise ValueError(f"{name!r} is not in this pack")
        return card

    def set_of(self, names: str) -> int:
        return sum(1 << self.card(name) for name in words(names))


@functools.cache
def _cards_in(pack: Pack) -> dict[str, int]:
    suits = list(pack.suits) or [""]
    return {rank + suit: card_of(s, r) for s, suit in enumerate(suits) for r, rank in enumerate(pack.ranks)}


@functools.cache
def _names_in(pack: Pack) -> dict[int, str]:
    jokers = {card_of(suit, JOKER): "X" for suit in range(SUITS)}
    return jokers | {card: name for name, card in _cards_in(pack).items()}


FRENCH = Pack("23456789TJQKA", "cdhs")
SPANISH = Pack("A234567JNK", "oceb")  # sota, caballo and rey; oros, copas, espadas and bastos
