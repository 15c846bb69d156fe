"""The words in which users write strategies, tips and games. All of it works in compiled code and in plain Python.

A card is a number, and a set of cards is one number too: `&` gives what two sets share, and `|` joins them.
Each game has a module here, such as `tapete.kit.hearts`, with its own helpers; `tapete games GAME --view` lists them.
"""

from collections.abc import Sequence
from typing import Annotated, Any

from tapete.engine.contract import DEAL_OVER, MAX_SEATS, PerSeat, Sheet
from tapete.engine.fields import By, Card, Count, Points, Rank, Seat, Side, Slot, Suit, T
from tapete.engine.fields import CardCounts as Counts
from tapete.engine.fields import CardSet as Cards
from tapete.engine.fields import SeatSet as Seats
from tapete.engine.fields import SlotSet as Slots
from tapete.engine.packs import FRENCH, SPANISH, Pack
from tapete.engine.rng import Rng
from tapete.engine.rng import draw as _draw
from tapete.engine.sets import IN_A_SET, count, highest, lowest, rest, without
from tapete.engine.settings import Choice, Options, Settings, number, setting
from tapete.engine.usercode.delegate import choice_among
from tapete.engine.usercode.snapshot import by_pack
from tapete.jit import Array

__all__ = [
    "DEAL_OVER", "FRENCH", "SPANISH", "Card", "Cards", "Choice", "Count", "Counts", "Options", "Pack", "PerSeat",
    "PerSide", "Points", "Rank", "Rng", "Seat", "Seats", "Settings", "Sheet", "Side", "Slot", "Slots", "Suit",
    "bottom_card", "card_of", "count", "draw", "expert", "has", "highest", "lowest", "members", "number", "numbers",
    "only", "rank_of", "same_suit", "set_of", "setting", "shuffled", "suit_of", "top_card", "whole_rank", "whole_suit",
    "without",
]  # fmt: skip

_MOST_DRAWN = 1 << 31

PerSide = Annotated[Array[T], By("side", MAX_SEATS)]

card_of, suit_of, rank_of = map(by_pack, ("card_of", "suit_of", "rank_of"))
whole_suit, same_suit, whole_rank = map(by_pack, ("whole_suit", "same_suit", "whole_rank"))
top_card, bottom_card = map(by_pack, ("top_card", "bottom_card"))


def numbers(length: int, kind: Any = int) -> Any:
    """The type of a field that holds this many whole numbers, each of this kind."""
    return Annotated[Array[kind], length]


def expert(view: Any, moves: Sequence[int], knobs: Any, rng: Rng) -> int:
    """The expert's choice among these moves, which may be some of the legal ones; among all, if there are none."""
    return choice_among(knobs.expert_player, view, moves, knobs, rng)


def has(cards: int, card: int) -> bool:
    """False for any move that is not a card."""
    return 0 <= card < IN_A_SET and cards >> card & 1 != 0


def only(card: int) -> int:
    """The set of one card; empty for any move that is not a card."""
    return 1 << card if 0 <= card < IN_A_SET else 0


def set_of(cards: Sequence[int]) -> int:
    """Of a list of cards, or of those among some moves."""
    found = 0
    for card in cards:
        found |= only(card)
    return found


def members(cards: int) -> list[int]:
    """A set as a list, by suit and then by rank."""
    found, left = [], cards & ~(-1 << IN_A_SET)
    while left:
        found.append(lowest(left))
        left = rest(left)
    return found


def draw(rng: Rng, n: int) -> int:
    """A number from 0 to n - 1, each as likely, and the same whenever this match is played again."""
    if not 1 <= n <= _MOST_DRAWN:
        raise ValueError("draw needs an n from 1 to 2**31")
    return _draw(rng, n)


def shuffled(cards: int, rng: Rng) -> list[int]:
    """A set as a list in random order."""
    order = members(cards)
    for i in range(len(order) - 1, 0, -1):
        j = draw(rng, i + 1)
        order[i], order[j] = order[j], order[i]
    return order
