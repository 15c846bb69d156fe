"""Barbu: what the play shows about the hands, and hands that fit it.

With two players a hand gains cards, so a void says nothing about those drawn since. Each card in the hand then has its
own set of cards that it cannot be, and an older card's set contains a newer one's.
"""

from tapete.engine.contract import NOBODY, Deck, add_each
from tapete.engine.kernel import kernel
from tapete.engine.machine import maker
from tapete.engine.rng import Rng, draw, shuffle
from tapete.engine.sets import has, lowest, only, rest, without
from tapete.games.barbu.position import (
    NONE,
    TWO_HANDED,
    TWO_PACKS,
    Public,
    State,
    View,
    less_copy,
    unseen,
    unseen_twice,
    with_copy,
)
from tapete.games.common.hidden import Guess, any_of, new_guess, scatter
from tapete.games.common.piles import put

_new_deck = maker(Deck)


@kernel
def note_lack(table: Public, seat: int, cards: int) -> None:
    table.lacks[seat] |= cards
    if table.seats == TWO_HANDED and cards:
        for i in range(table.sizes[seat]):
            table.barred[seat][i] |= cards


@kernel
def note_draw(table: Public, seat: int) -> None:
    if table.seats == TWO_HANDED:
        table.barred[seat][table.sizes[seat]] = table.lacks[seat] = 0
    table.sizes[seat] += 1


@kernel
def note_play(table: Public, seat: int, card: int) -> None:
    """Taking it to be the oldest card that it can be rules out no hand that is still possible."""
    table.sizes[seat] -= 1
    if table.seats == TWO_HANDED:
        barred, found = table.barred[seat], False
        for i in range(table.sizes[seat]):
            found = found or not has(barred[i], card)
            if found:
                barred[i] = barred[i + 1]
            table.lacks[seat] = barred[i]


@kernel
def imagine_cards(view: View, rng: Rng, state: State) -> None:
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
    guess, deck, once, twice = new_guess(), _new_deck(), unseen(view), unseen_twice(view)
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
