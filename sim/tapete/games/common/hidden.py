"""Imagining the cards that a seat cannot see."""

from typing import Annotated

from tapete.engine.contract import MAX_SEATS, Deck, PerSeat, add_each, new_deck
from tapete.engine.rng import Rng, draw, shuffle
from tapete.engine.sets import count, either, has, lowest, only, rest, without
from tapete.jit import Array, kernel, large_kernel, maker


class Guess:
    """For each of up to eight hidden places (hands, a stock): how many cards it needs, which it cannot hold."""

    needs: PerSeat[int]
    lacks: PerSeat[int]
    cards: PerSeat[int]  # the answer


class _Groups:
    cards: Annotated[Array[int], MAX_SEATS + 1]  # by how many places may hold them
    places: int  # those from here on need no card


new_guess, _new_groups = maker(Guess), maker(_Groups)


@kernel
def any_of(cards: int, rng: Rng) -> int:
    """A random member of a set."""
    for _ in range(draw(rng, count(cards))):
        cards = rest(cards)
    return lowest(cards)


@kernel
def some_of(cards: int, n: int, rng: Rng) -> int:
    """A random subset of n members."""
    chosen = 0
    for _ in range(n):
        chosen |= only(any_of(without(cards, chosen), rng))
    return chosen


@large_kernel
def scatter(guess: Guess, unseen: int, rng: Rng) -> None:
    """Share out the unseen cards, as many as the places need in all, within what each place is known to lack.

    Every possible layout can come up: exactly as often as any other when nothing is known, and roughly so otherwise.
    """
    deck, groups = new_deck(), _new_groups()
    add_each(deck, unseen)
    _group(guess, unseen, groups)
    while True:
        shuffle(deck.at, deck.n, rng)
        if _try_to_place(guess, groups, deck, rng):
            return


@kernel
def _group(guess: Guess, unseen: int, groups: _Groups) -> None:
    cards = groups.cards
    cards[0] = unseen
    for place in range(MAX_SEATS):
        if guess.needs[place]:
            for freedom in range(place, -1, -1):
                moved = without(cards[freedom], guess.lacks[place])
                cards[freedom], cards[freedom + 1] = cards[freedom] ^ moved, cards[freedom + 1] | moved
            groups.places = place + 1


@kernel
def _try_to_place(guess: Guess, groups: _Groups, deck: Deck, rng: Rng) -> bool:
    """The cards with the fewest possible places go first, which makes dead ends rare."""
    for place in range(MAX_SEATS):
        guess.cards[place] = 0
    for freedom in range(1, groups.places + 1):
        for i in range(deck.n if groups.cards[freedom] else 0):
            if has(groups.cards[freedom], deck.at[i]) and not _place(guess, groups.places, deck.at[i], rng):
                return False
    return True


@kernel
def _room(guess: Guess, place: int, card: int) -> int:
    return either(has(guess.lacks[place], card), 0, guess.needs[place] - count(guess.cards[place]))


@kernel
def _place(guess: Guess, places: int, card: int, rng: Rng) -> bool:
    room = 0
    for place in range(places):
        room += _room(guess, place, card)
    if room == 0:
        return False
    slot, chosen = draw(rng, room), 0
    for place in range(places):
        slot -= _room(guess, place, card)
        chosen += either(slot >= 0, 1, 0)
    guess.cards[chosen] |= only(card)
    return True
