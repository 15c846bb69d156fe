"""What a game gives the engine, and the records that the two share.

A game's State lasts a whole match. It and the View both extend one Public record, which extends Sheet
and has the options as its field `rules`. A match starts from a State that is zero but for its seats and rules.
"""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from enum import IntEnum
from typing import Annotated, Any, Generic, Protocol, TypeVar

from tapete.engine.fields import By, Card, CardSet, Count, Points, Seat, SeatSet, Slot, T
from tapete.engine.packs import MAX_CARDS as MAX_CARDS
from tapete.engine.packs import Pack
from tapete.engine.rng import Rng
from tapete.engine.sets import count, lowest, prefer, rest
from tapete.jit import Array, copier, kernel, maker

MAX_SEATS = 8
MAX_MOVES = 1024  # kernels check no bounds: a game proves that its longest list fits

_BLOCK = 6
_ROW = 16  # divides MAX_MOVES

NOBODY = -1
DEAL_OVER = -1
GOES_ON, FINISHED, CAPPED = 0, 1, 2
CANNOT_WIN = -(1 << 62)

PerSeat = Annotated[Array[T], By("seat", MAX_SEATS)]
MoveParts = tuple[int, CardSet, Slot]  # a verb, its cards and a slot


class HouseRules:
    """The addresses of those in force, or 0: see house.py."""

    ban: int
    scoring: int


class Sheet:
    """The part of every position that the engine reads. It writes the first five fields; the game, the others."""

    house_rules: HouseRules
    seats: Annotated[Count, "How many play."]
    sides: Count
    deal: Annotated[Count, "From 0."]
    seat: Annotated[Seat, "Whose view it is: for a strategy, the seat to move."]  # in a State, the seat to move
    absent: SeatSet  # those that sit this deal out
    cut_short: bool  # a cap ended this deal
    totals: Annotated[PerSeat[Points], "A seat's total before this deal."]  # partners each show their side's


class Viewpoint:
    """What every View adds to its game's Public."""

    to_move: Seat  # as far as this seat may know


class Deck:
    """A deal's cards, top first. A game that reshuffles keeps `chance` in its State."""

    n: Count
    at: Annotated[Array[Card], By("place", MAX_CARDS + _BLOCK, used="n")]
    chance: Rng


class Moves:
    n: int
    kept: int  # if a user's code has shortened the list, its moves under 63 as a set; else empty
    banned: int  # how many a ban has struck off; they follow the others
    at: Annotated[Array[int], MAX_MOVES + _BLOCK]


class Scores:
    of: PerSeat[int]


new_deck = maker(Deck)


@kernel
def add(items: Moves | Deck, item: int) -> None:
    items.at[items.n] = item
    items.n += 1


@kernel
def add_each(items: Moves | Deck, cards: int) -> None:
    """Writes in whole blocks, past the end of the list, as the processor guesses a short loop's length badly."""
    n, at = items.n, items.at
    items.n += count(cards)
    while cards:
        for i in range(_BLOCK):
            at[n + i] = lowest(cards)
            cards = rest(cards)
        n += _BLOCK


@kernel
def copy_moves(source: Moves, target: Moves) -> None:
    """This and `is_listed` go by whole rows, for the same reason."""
    target.n, target.kept, target.banned = source.n, source.kept, source.banned
    for row in range(0, source.n + source.banned, _ROW):
        for i in range(_ROW):
            target.at[row + i] = source.at[row + i]


@kernel
def is_listed(move: int, moves: Moves) -> bool:
    found = False
    for row in range(0, moves.n, _ROW):
        for i in range(_ROW):
            found |= (moves.at[row + i] == move) & (row + i < moves.n)
    return found


@kernel
def on_offer(moves: Moves, cards: int) -> int:
    """For a player that chooses from a set: where the list was shortened, those still in it, or else all that are."""
    return prefer(moves.kept, cards) if moves.kept else cards


@kernel
def move_parts(verb: int, cards: int = 0, slot: int = -1) -> MoveParts:
    return verb + 0, cards + 0, slot + 0  # so that numba sees plain ints


@kernel
def scratch_of(knobs: Any) -> Any:
    """The player's own working space, as its Game declares it: a cache, on which no move may depend."""
    return knobs.scratch


def observer(public: type[Any]) -> Callable[[Any, int, Any], None]:
    """A kernel `observe` that writes the part of a view that every seat shares."""
    copy_public = copier(public)

    @kernel
    def observe_public(state: Any, seat: int, view: Any) -> None:
        copy_public(state, view)
        view.seat, view.to_move = seat, state.seat

    return observe_public


def hand_observer(public: type[Any]) -> Callable[[Any, int, Any], None]:
    """The whole `observe` of a game in which a seat knows that, and its own hand."""
    observe_public = observer(public)

    @kernel
    def observe_hand(state: Any, seat: int, view: Any) -> None:
        observe_public(state, seat, view)
        view.hand = state.hands[seat]

    return observe_hand


S = TypeVar("S", bound=Sheet)
S_contra = TypeVar("S_contra", bound=Sheet, contravariant=True)
V = TypeVar("V", bound=Sheet)
V_contra = TypeVar("V_contra", bound=Sheet, contravariant=True)
StatsT = TypeVar("StatsT")
GaugesT = TypeVar("GaugesT")

Choose = Callable[[V, Moves, Any, Rng], int]
"""A strategy: `choose(view, moves, knobs, rng)`. It keeps no memory, and may reorder its copy of the moves.

A user's tip or ban may have struck some legal moves off. If the answer is one of those, another is drawn at random.
"""


class ViewModule(Protocol[S, V]):
    """A game's view.py: its records, and two kernels."""

    @property
    def State(self) -> type[S]: ...
    @property
    def View(self) -> type[V]: ...

    def observe(self, state: S, seat: int, view: V, /) -> None:
        """Write all that this seat may know, and nothing else.

        While another is asked something in secret, that is the position which a pass would give.
        """

    def imagine(self, view: V, rng: Rng, state: S, /) -> None:
        """From the view of the seat to move: write a random state that would give it."""


class RulesModule(Protocol[S_contra, V_contra]):
    """A game's rules.py. All are kernels.

    If every move is a card, `legal_cards(state)` may give them as a set too, and a random player then needs no list.
    """

    @property
    def Verb(self) -> type[IntEnum]: ...

    def describe_move(self, view: V_contra, move: int, /) -> MoveParts:
        """What a legal move does. Its docstring tells users how moves are numbered.

        Its return annotation may give another kind for the cards. No two legal moves have the same parts.
        """

    def pack(self, state: S_contra, deck: Deck, /) -> None:
        """Add the cards to shuffle for the coming deal: none, if it goes on with an earlier stock."""

    def deal(self, state: S_contra, deck: Deck, /) -> int:
        """Start a deal from the shuffled deck. Returns who decides first, or DEAL_OVER."""

    def list_hand(self, state: S_contra, seat: int, cards: Deck, /) -> None:
        """Add the cards that `text.hand` names, in any order."""

    def legal(self, state: S_contra, moves: Moves, /) -> None:
        """Add the moves of `state.seat`: at least one, each once."""

    def apply(self, state: S_contra, move: int, /) -> int:
        """Returns who decides next, or DEAL_OVER."""

    def score(self, state: S_contra, seat: int, /) -> int:
        """A seat's score for the deal that is over."""

    def settle(self, state: S_contra, scores: Scores, /) -> int:
        """Carry these, which a house rule may have changed, to the totals. Returns GOES_ON, FINISHED or CAPPED."""

    def standing(self, state: S_contra, seat: int, /) -> int:
        """After any settled deal: higher for the side that ranks ahead. CANNOT_WIN for, say, a lost solitaire."""


class MeasuresModule(Protocol[S_contra, StatsT, GaugesT]):
    """A game's measures.py. Each field, declared as `Annotated[int, "what it means"]`, is a log column.

    The kernels get zeroed records, one Stats a seat, and run only when a log or a study asks.
    """

    @property
    def Stats(self) -> type[StatsT]: ...
    @property
    def Gauges(self) -> type[GaugesT]: ...
    def before_move(self, state: S_contra, move: int, stats: Array[StatsT], /) -> None: ...
    def after_deal(self, state: S_contra, stats: Array[StatsT], /) -> None:
        """Called before the deal is settled."""

    def gauge(self, state: S_contra, move: int, gauges: GaugesT, /) -> None:
        """Called before the move is made."""


@dataclass(frozen=True)
class Step(Generic[S]):
    before: S
    move: int
    after: S


class TextModule(Protocol[S, V_contra]):
    """A game's text.py: plain Python."""

    @property
    def PACK(self) -> Pack: ...
    def move_text(self, move: int, /) -> str: ...
    def hand(self, state: S, seat: int, /) -> list[str]: ...
    def position(self, view: V_contra, /) -> list[tuple[str, str]]:
        """What the seat to move is looking at, as labelled rows. Cards go in backticks."""

    def narrate(self, dealt: S, steps: Sequence[Step[S]], /) -> Iterator[str]:
        """One deal, as the lines of a game record."""
