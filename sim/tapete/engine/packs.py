"""A pack: which cards there are, and their names."""

import functools
import re
from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from tapete.engine import numbering
from tapete.engine.cards import JOKER, RANKS, SUITS, card_of
from tapete.engine.sets import IN_A_SET, members, only
from tapete.inputs import InputError, quoted, whole_number

MAX_CARDS = 220  # four packs with three jokers each

_SYMBOLS = dict(zip("cdhs", "♣♦♥♠", strict=True))
_SUIT_LETTERS = str.maketrans("♣♧♦♢♥♡♠♤", "ccddhhss", "\ufe0f\ufe0e")
_NAME = re.compile(r"[^\s,;`\[\]]{1,20}")


def words(text: str) -> list[str]:
    """Split a move or a deck at spaces, commas and semicolons."""
    return [word for word in re.split(r"[\s,;]+", text) if word]


@dataclass(frozen=True)
class Pack:
    """Its ranks, lowest first, and its suits: a letter each, or lists of names. With no suits, a card is its rank.

    It has `copies` of each of those cards. `extras` names any others, in a list, or in a dictionary with their copies.
    """

    ranks: Sequence[str]
    suits: Sequence[str] = ""
    extras: Sequence[str] | Mapping[str, int] = ()
    copies: int = 1

    def __post_init__(self) -> None:
        extras: Any = words(self.extras) if isinstance(self.extras, str) else self.extras
        if isinstance(extras, Mapping):
            counts = {
                name: whole_number(n, f"the copies of {quoted(name)}", 1, MAX_CARDS) for name, n in extras.items()
            }
            extras = list(Counter(counts).elements())
        object.__setattr__(self, "copies", whole_number(self.copies, "a pack's copies", 1, MAX_CARDS))
        for what, given in (("ranks", self.ranks), ("suits", self.suits), ("extras", extras)):
            names = given if isinstance(given, str) else tuple(map(str, given)) if isinstance(given, Sequence) else None
            if names is None or not all(_NAME.fullmatch(name) and name.isprintable() for name in names):
                raise InputError(
                    f"a pack's {what} are short names with no space or comma in them, unlike {quoted(given)}"
                )
            if what != "extras" and len(set(names)) < len(names):
                raise InputError(f"each of a pack's {what} needs a letter of its own, unlike {quoted(given)}")
            object.__setattr__(self, what, names)
        self._require_room()

    def _require_room(self) -> None:
        plain = len(self.ranks) * (len(self.suits) or 1)
        different, size = plain + len(set(self.extras)), plain * self.copies + len(self.extras)
        if not (self.ranks and different <= IN_A_SET and size <= MAX_CARDS):
            raise InputError(
                f"a pack has at least one rank, and up to {IN_A_SET} different cards and {MAX_CARDS} in all; "
                f"this has {different} and {size}"
            )
        if len(_cards_in(self)) < different:
            raise InputError(f"two cards of the pack {quoted(self)} have the same name")

    @property
    def is_usual(self) -> bool:
        """Whether it is numbered as our games' packs are."""
        return len(self.ranks) <= RANKS and len(self.suits) <= SUITS and not self.extras

    @property
    def helpers(self) -> numbering.Helpers:
        if self.is_usual:
            return numbering.USUAL
        return numbering.without_gaps(len(self.suits) or 1, len(self.ranks), len(set(self.extras)))

    def __getattr__(self, name: str) -> Callable[..., int]:
        """Each of its helpers, as in `PACK.suit_of(card)`."""
        if name not in numbering.NAMES:
            raise AttributeError(f"a pack has no {name!r}")
        return self.helpers[name]

    @property
    def cards(self) -> int:
        """The set of all its cards. Our games' joker is not among them."""
        return sum(map(only, _cards_in(self).values()))

    @property
    def deck(self) -> list[int]:
        """All its cards in order, with their copies."""
        extras = Counter(map(self.card, self.extras))
        return [card for card in members(self.cards) for _ in range(extras[card] or self.copies)]

    def name(self, card: int) -> str:
        """A number that is none of its cards is shown as `#12`."""
        return _names_in(self).get(int(card)) or f"#{card}"

    def names(self, cards: int) -> list[str]:
        """A set such as a whole suit may cover cards that this pack lacks. They are left out."""
        return list(filter(None, map(_names_in(self).get, members(cards))))

    def text(self, cards: int) -> str:
        return " ".join(self.names(cards))

    @property
    def family(self) -> "Pack | None":
        """The French or the Spanish pack, if its cards are among that one's."""
        for known in (FRENCH, SPANISH):
            if self.is_usual and set(self.ranks) <= set(known.ranks) and set(self.suits) <= set(known.suits):
                return known
        return None

    def pictured(self, text: str) -> str:
        """The text as markup.py draws it: French suits as symbols, and the cards of any other pack in brackets."""
        if self.family is SPANISH:
            return text
        if self.family is None:
            return re.sub(r"[^\s,;`]+", lambda word: f"[{word[0]}]" if word[0] in _cards_in(self) else word[0], text)
        ranks = "".join(self.ranks)
        return re.sub(rf"\b([{ranks}])([cdhs])\b", lambda card: card[1] + _SYMBOLS[card[2]], text)

    def read(self, word: str) -> int | None:
        """The card that `Th`, `10H` or `T♥` names, or None. A pack with no suits ignores a French one."""
        if word in _cards_in(self):
            return _cards_in(self)[word]
        spelt = word.translate(_SUIT_LETTERS).casefold()
        for each in (word.casefold(), spelt, spelt.replace("10", "t")):
            bare = each[:-1] if not self.suits and each[-1:] in list(FRENCH.suits) else each
            if (card := _by_folded_name(self).get(each, _by_folded_name(self).get(bare))) is not None:
                return card
        return JOKER if spelt == "x" and self.is_usual else None

    def card(self, name: str) -> int:
        """For constants in a game's source."""
        card = self.read(name)
        if card is None:
            raise ValueError(f"{name!r} is not in this pack")
        return card

    def set_of(self, names: str) -> int:
        return sum({only(self.card(name)) for name in words(names)})


@functools.cache
def _cards_in(pack: Pack) -> dict[str, int]:
    suits, ranks = list(pack.suits) or [""], pack.ranks
    named = {rank + suit: pack.card_of(s, r) for s, suit in enumerate(suits) for r, rank in enumerate(ranks)}
    extras = enumerate(dict.fromkeys(pack.extras), len(ranks))
    return named | {name: pack.card_of(len(suits), rank) for rank, name in extras}


@functools.cache
def _by_folded_name(pack: Pack) -> dict[str, int]:
    """Without the names that differ only by case."""
    folded = Counter(map(str.casefold, _cards_in(pack)))
    return {name.casefold(): card for name, card in _cards_in(pack).items() if folded[name.casefold()] == 1}


@functools.cache
def _names_in(pack: Pack) -> dict[int, str]:
    jokers = {card_of(suit, JOKER): "X" for suit in range(SUITS) if pack.is_usual}
    return jokers | {card: name for name, card in _cards_in(pack).items()}


FRENCH = Pack("23456789TJQKA", "cdhs")
SPANISH = Pack("A234567JNK", "oceb")  # sota, caballo and rey; oros, copas, espadas and bastos
