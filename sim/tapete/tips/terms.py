"""How a game's terms.py declares what its tips can speak of.

It extends the records `Situation` and `Move`, and fills them in two kernels. A field is annotated with terms: each is a
range of its values, with the words for it. Fields start at 0, which should mean that the question does not arise.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from enum import StrEnum
from typing import Annotated, get_args

from tapete.jit.records import fields_of, word_at

ENDLESS = 1 << 62
CARDS, NUMBER = "{cards}", "{n}"  # in a term's words

# Where a term's value is read. All but the first are for plugins, and look at a word of the View.
OWN, IN_VIEW, FLAG, HOW_MANY, IN_SET, SAME_SUIT, RANK_OVER = range(7)


class Role(StrEnum):
    WHEN = "when"
    ACTION = "action"
    NOUN = "noun"
    THAT = "that"
    ORDER = "order"


class Situation:
    hand: int  # the set of the mover's cards; the View's `hand`, if that is one
    held: int  # how many


class Move:
    """These come filled in from `describe_move`, and a game may change them."""

    verb: int
    cards: int
    slot: int
    count: int  # of its cards
    card: int  # the highest, or -1, as then are the next two
    rank: int
    suit: int
    length: int  # the cards of that suit in `Situation.hand`
    shortest: int  # no suit in it is shorter, and some is longer
    longest: int
    alike: int  # its cards of that rank
    advised: int  # it is the move of the adviser, if there is one


@dataclass(frozen=True)
class Term:
    role: Role
    words: tuple[str, ...]
    low: int
    high: int
    number: str = ""  # what stands for {n}
    field: str = ""
    word: int = 0
    source: int = OWN

    @property
    def key(self) -> list[str | int]:
        """As a file of tips names it."""
        return [self.field, self.low, self.high]


Terms = tuple[Term, ...]
Limits = int | Sequence[int] | None


def _terms(role: Role, words: tuple[str, ...], value: int | None, least: Limits, most: Limits) -> Terms:
    """With no range, it holds where the field is over 0. Several limits give a term each."""
    if value is not None:
        return (Term(role, words, value, value),)
    lows, highs = ([limit] if limit is None or isinstance(limit, int) else limit for limit in (least, most))
    return tuple(
        Term(
            role,
            words,
            (1 if high is None else -ENDLESS) if low is None else low,
            ENDLESS if high is None else high,
            str(high if isinstance(most, Sequence) or low is None else low) if NUMBER in words[0] else "",
        )
        for low in lows
        for high in highs
    )


def when(clause: str, value: int | None = None, *, least: Limits = None, most: Limits = None) -> Terms:
    """Of a situation: "the stock is gone"."""
    return _terms(Role.WHEN, (clause,), value, least, most)


def action(do: str, value: int | None = None, *, avoid: str = "") -> Terms:
    """Of a move: "lead {cards}". Only one with {cards} takes the terms below. By default "do not" avoids it."""
    return _terms(Role.ACTION, (do, avoid or f"do not {do}"), value, None, None)


def noun(words: str, value: int | None = None, *, least: Limits = None, most: Limits = None, of: str = "") -> Terms:
    """What is played: "a trump". With `of`, as "trump", a tip may also say "your highest trump" or "your lowest"."""
    extremes = (f"your highest {of}", f"your lowest {of}") if of else ()
    return _terms(Role.NOUN, (words, *extremes), value, least, most)


def that(words: str, value: int | None = None, *, least: Limits = None, most: Limits = None) -> Terms:
    """It follows any noun: "that wins the trick", "from your longest suit"."""
    return _terms(Role.THAT, (words,), value, least, most)


def order(most: str = "", least: str = "") -> Terms:
    """It picks the moves at one end of the field: "taking as many cards as you can"."""
    return tuple(Term(Role.ORDER, (words,), end, end) for words, end in ((most, 1), (least, -1)) if words)


def terms_in(record: type) -> Iterator[Term]:
    for name, hint in fields_of(record).items():
        for terms in get_args(hint)[1:]:
            yield from (replace(term, field=name, word=word_at(record, name)) for term in terms)


def held(*limits: int) -> Terms:
    return when("you hold {n} cards or fewer", most=limits) + when("you hold {n} cards or more", least=[*limits[-1:]])


class SuitedMove(Move):
    """For games in which a suit's length matters."""

    length: Annotated[
        int,
        that("that is your last of its suit", 1),
        that("from a suit of {n} cards or fewer", least=1, most=(2, 3)),
        that("from a suit of {n} cards or more", least=(4, 5)),
    ]
    shortest: Annotated[int, that("from your shortest suit")]
    longest: Annotated[int, that("from your longest suit")]
