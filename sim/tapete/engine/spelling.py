"""Cards as people write them out, in English and Spanish: `queen of spades`, `as de oros`, `7 de copas`."""

import re

from tapete.engine.packs import FRENCH, SPANISH, Pack
from tapete.inputs import fold

_NUMBERS = ("two dos", "three tres", "four cuatro", "five cinco", "six seis", "seven siete", "eight ocho", "nine nueve")
_RANKS = {"A": "ace as one uno 1", **dict(zip("23456789", _NUMBERS, strict=True)), "K": "king rey"}
_WORDS = {
    FRENCH: (
        _RANKS | {"T": "ten diez 10", "J": "jack knave jota sota valet", "Q": "queen reina dama"},
        {"c": "clubs treboles", "d": "diamonds diamantes rombos", "h": "hearts corazones", "s": "spades picas"},
    ),
    SPANISH: (
        _RANKS | {"J": "jack knave sota 10 diez", "N": "knight horse caballo 11 once", "K": "king rey 12 doce"},
        {"o": "oros coins gold", "c": "copas cups", "e": "espadas swords", "b": "bastos batons clubs"},
    ),
}
SUIT_NAMES = {
    family: {letter: words.split()[0] for letter, words in suits.items()} for family, (_, suits) in _WORDS.items()
}
_IN_FULL = re.compile(r"(?<!\w)(?:(?:the|el|la) )?(\w+) (?:of|de) (\w+)", re.IGNORECASE)
_RANK_AND_SYMBOL = re.compile(r"(?<!\w)(10|[2-9TJQKA]) (?=[♣♧♦♢♥♡♠♤](?!\w))", re.IGNORECASE)
_WORD = re.compile(r"\w+")


def in_short(pack: Pack, text: str) -> str:
    """The text with each such card as its usual name. A designer's own pack has only its own names."""
    if pack.family is None:
        return text
    ranks, suits = (
        {word: letter for letter, spelt in table.items() for word in (*spelt.split(), letter.lower())}
        for table in _WORDS[pack.family]
    )

    def in_full(found: re.Match[str]) -> str:
        rank, suit = ranks.get(fold(found[1])), fold(found[2])
        letter = suits.get(suit) or suits.get(f"{suit}s") or suits.get(f"{suit}es")
        return rank + letter if rank and letter else found[0]

    def alone(found: re.Match[str]) -> str:
        word = fold(found[0])
        if word in ("joker", "comodin"):
            return "X"
        if pack.family is SPANISH and word[:-1].isdigit() and word[:-1] in ranks and word[-1] in pack.suits:
            return ranks[word[:-1]] + word[-1]
        return ranks.get(word, found[0]) if not pack.suits and word.isalpha() else found[0]

    return _WORD.sub(alone, _IN_FULL.sub(in_full, _RANK_AND_SYMBOL.sub(r"\1", re.sub(r"[^\S\n]+", " ", text))))
