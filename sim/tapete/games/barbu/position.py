"""Barbu: the records of a position, and the moves as numbers.

Six players use two packs, so cards are kept as two sets: those that are there at all, and those that are there twice.
"""

from typing import Annotated

from tapete.engine.cards import FRENCH
from tapete.engine.contract import Sheet
from tapete.engine.kernel import kernel
from tapete.engine.records import Array
from tapete.engine.sets import has, only, without
from tapete.games.barbu.options import Rules
from tapete.games.common.piles import Pile
from tapete.games.common.tricks import Trick

PACK = FRENCH
ALL_CARDS = PACK.cards

# A move is a card; PASS; or one of the other three plus a suit, a contract or a card.
PASS, NAME_TRUMPS, CHOOSE, CALL = 64, 68, 80, 128
CHOOSING, NAMING, CALLING, PLAYING = range(4)
NONE = -1  # no contract, called card or start rank yet

TWO_HANDED, TWO_PACKS = 2, 6  # seats
LARGEST_HAND = 39  # two-handed domino: 13 cards and the whole stock

BySeat = Annotated[Array[int], TWO_PACKS]
ByHeldCard = Annotated[Array[int], LARGEST_HAND]


class Public(Sheet):
    rules: Rules
    declarer: int
    used: int  # the contracts that this declarer has had in `long`
    phase: int
    contract: int
    penalties: int  # the cards that cost points in it
    trumps: int  # every card of that suit; empty for none
    called: int
    partner: int  # NOBODY until the other copy of the called card is played
    in_play: int
    undealt: int  # how many cards are in the stock or left over
    tricks: int  # how many the deal has, if it is played out
    tricks_done: int
    trick: Trick
    trick_penalty: int  # what its cards cost so far
    start_rank: int
    domino_turns: int
    seats_out: int  # how many have laid their last card
    gone: int  # the cards played, this trick's included
    gone_twice: int
    played: BySeat
    played_twice: BySeat
    last_played: BySeat
    sizes: BySeat
    lacks: BySeat  # the cards that each seat has shown it cannot hold
    barred: Annotated[Array[ByHeldCard], TWO_HANDED]  # two-handed: the same for each card in a hand, oldest first
    tricks_won: BySeat
    points: BySeat  # before partners share them


class State(Public):
    hands: BySeat
    pairs: BySeat
    last_winner: int
    stock: Pile


class View(Public):
    hand: int
    pairs: int


@kernel
def with_copy(once: int, twice: int, card: int) -> tuple[int, int]:
    return once | only(card), twice | once & only(card)


@kernel
def less_copy(once: int, twice: int, card: int) -> tuple[int, int]:
    return (once if has(twice, card) else without(once, only(card))), without(twice, only(card))


@kernel
def unplayed(table: Public) -> int:
    return without(table.in_play, table.gone_twice if table.seats == TWO_PACKS else table.gone)


@kernel
def unseen(view: View) -> int:
    """The cards of which a copy is in another hand or undealt."""
    if view.seats == TWO_PACKS:
        return without(view.in_play, view.gone_twice | view.pairs | view.gone & view.hand)
    return without(view.in_play, view.gone | view.hand)


@kernel
def unseen_twice(view: View) -> int:
    return without(view.in_play, view.gone | view.hand) if view.seats == TWO_PACKS else 0
