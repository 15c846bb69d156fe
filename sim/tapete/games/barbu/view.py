"""Barbu: the records of a position, what a seat sees of it, and positions that fit what it sees.

Six players use two packs, so cards are kept as two sets: those that are there at all, and those that are there twice.
"""

from typing import Annotated

from tapete.engine.contract import NOBODY, Sheet, Viewpoint, add_each, new_deck, observer
from tapete.engine.fields import By, Card, CardSet, Count, Points, Rank, Seat, SlotSet, T, choice
from tapete.engine.packs import FRENCH
from tapete.engine.rng import Rng, draw, shuffle
from tapete.engine.sets import has, lowest, only, rest, without
from tapete.games.common.hidden import Guess, any_of, new_guess, scatter
from tapete.games.common.piles import Pile, put
from tapete.games.common.tricks import Trick
from tapete.jit import Array, copier, kernel
from .options import Rules

PACK = FRENCH
ALL_CARDS = PACK.cards

# A move is a card; PASS; or one of the other three plus a suit, a contract or a card.
PASS, NAME_TRUMPS, CHOOSE, CALL = 64, 68, 80, 128
"""Moves."""
CHOOSING, NAMING, CALLING, PLAYING = range(4)
"""Phases."""
NONE = -1  # no contract, called card or start rank yet

TWO_HANDED, TWO_PACKS = 2, 6  # seats
LARGEST_HAND = 39  # two-handed domino: 13 cards and the whole stock

BySeat = Annotated[Array[T], By("seat", TWO_PACKS)]
ByHeldCard = Annotated[Array[CardSet], LARGEST_HAND]


class Public(Sheet):
    rules: Rules
    declarer: Annotated[Seat, "This deal's."]
    used: SlotSet  # the contracts that this declarer has had in `long`
    phase: Annotated[int, choice(4), "What is being decided."]
    contract: Annotated[int, choice(9), "This deal's; −1 until it is chosen."]
    penalties: Annotated[CardSet, "The cards that cost points in this contract."]
    trumps: Annotated[CardSet, "Every card of the trump suit; empty for none."]
    called: Card
    partner: Seat  # NOBODY until the other copy of the called card is played
    in_play: CardSet
    undealt: Count  # how many cards are in the stock or left over
    tricks: Count  # how many the deal has, if it is played out
    tricks_done: Annotated[Count, "How many tricks are over."]
    trick: Annotated[Trick, "The trick under way."]
    trick_penalty: Points  # what its cards cost so far
    start_rank: Rank
    domino_turns: Count
    seats_out: Count  # how many have laid their last card
    gone: Annotated[CardSet, "The cards played, this trick's included."]
    gone_twice: CardSet
    played: BySeat[CardSet]
    played_twice: BySeat[CardSet]
    last_played: BySeat[Card]
    sizes: BySeat[Count]
    lacks: Annotated[BySeat[CardSet], "The cards that a seat has shown it cannot hold."]
    barred: Annotated[Array[ByHeldCard], By("seat", TWO_HANDED)]  # two-handed: that for each card held, oldest first
    tricks_won: BySeat[Count]
    points: Annotated[BySeat[Points], "A seat's score so far in the deal, before partners share it."]


class State(Public):
    hands: BySeat[CardSet]
    pairs: BySeat[CardSet]
    last_winner: Seat
    stock: Pile


class View(Viewpoint, Public):
    hand: Annotated[CardSet, "This seat's cards."]
    pairs: Annotated[CardSet, "With two packs, those that it holds twice."]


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


_copy_public = copier(Public)
_observe_public = observer(Public)


@kernel
def observe(state: State, seat: int, view: View) -> None:
    _observe_public(state, seat, view)
    view.hand, view.pairs = state.hands[seat], state.pairs[seat]


@kernel
def imagine(view: View, rng: Rng, state: State) -> None:
    _copy_public(view, state)
    for seat in range(view.seats):
        state.hands[seat] = state.pairs[seat] = 0
    undealt = 0
    if view.seats == TWO_HANDED:
        undealt = _imagine_rival(view, rng, state)
    elif view.seats == TWO_PACKS:
        _imagine_two_packs(view, rng, state)
    else:
        undealt = _imagine_one_pack(view, rng, state)
    state.hands[view.seat], state.pairs[view.seat], state.stock.n = view.hand, view.pairs, 0
    while undealt:
        put(state.stock, lowest(undealt))
        undealt = rest(undealt)
    shuffle(state.stock.at, state.stock.n, rng)


@kernel
def _imagine_rival(view: View, rng: Rng, state: State) -> int:
    """Returns the cards of the stock."""
    rival, cards = 1 - view.seat, unseen(view)
    for i in range(view.sizes[rival]):
        card = any_of(without(cards, view.barred[rival][i]), rng)
        state.hands[rival] |= only(card)
        cards = without(cards, only(card))
    return cards


@kernel
def _ask_for_hands(view: View, guess: Guess) -> None:
    for seat in range(view.seats):
        if seat != view.seat:
            guess.needs[seat], guess.lacks[seat] = view.sizes[seat], view.lacks[seat]


@kernel
def _imagine_one_pack(view: View, rng: Rng, state: State) -> int:
    """Returns the cards left over."""
    guess = new_guess()
    _ask_for_hands(view, guess)
    guess.needs[view.seats] = view.undealt
    scatter(guess, unseen(view), rng)
    for seat in range(view.seats):
        state.hands[seat] = guess.cards[seat]
    return guess.cards[view.seats]


@kernel
def _imagine_two_packs(view: View, rng: Rng, state: State) -> None:
    """The cards that some rival lacks go first. The declarer has one copy of the called card until it plays it."""
    guess, deck, once, twice = new_guess(), new_deck(), unseen(view), unseen_twice(view)
    _ask_for_hands(view, guess)
    declarer, kept = view.declarer, 0
    if view.called != NONE and declarer != view.seat:
        guess.lacks[declarer] |= only(view.called)
        if not has(view.played[declarer], view.called):
            once, twice = less_copy(once, twice, view.called)
            guess.needs[declarer] -= 1
            kept = only(view.called)
    holders, awkward = 0, 0
    for seat in range(view.seats):
        if guess.needs[seat]:
            holders, awkward = holders | only(seat), awkward | guess.lacks[seat]
    for group in (awkward, ~awkward):
        deck.n = 0
        add_each(deck, once & group)
        add_each(deck, twice & group)
        shuffle(deck.at, deck.n, rng)
        for i in range(deck.n):
            _find_room(guess, holders, deck.at[i], rng, state)
    state.hands[declarer] |= kept


@kernel
def _find_room(guess: Guess, holders: int, card: int, rng: Rng, state: State) -> None:
    """If every hand that may hold the card is full, one takes it in place of another, which then needs room."""
    while card != NONE:
        allowed = room = 0
        for seat in range(TWO_PACKS):
            if has(holders, seat) and not has(guess.lacks[seat], card):
                allowed, room = allowed | only(seat), room + guess.needs[seat]
        seat, displaced = _seat_with_room(guess, allowed, room, rng), NONE
        if seat == NOBODY:
            seat = any_of(allowed, rng)
            displaced = any_of(state.hands[seat], rng)
            state.hands[seat], state.pairs[seat] = less_copy(state.hands[seat], state.pairs[seat], displaced)
        else:
            guess.needs[seat] -= 1
        state.hands[seat], state.pairs[seat] = with_copy(state.hands[seat], state.pairs[seat], card)
        card = displaced


@kernel
def _seat_with_room(guess: Guess, seats: int, room: int, rng: Rng) -> int:
    if not room:
        return NOBODY
    slot = draw(rng, room)
    while slot >= guess.needs[lowest(seats)]:
        slot -= guess.needs[lowest(seats)]
        seats = rest(seats)
    return lowest(seats)
