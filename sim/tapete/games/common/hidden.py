"""Imagining the cards that a seat cannot see."""

from tapete.engine.contract import MAX_SEATS, Deck, PerSeat, add_each, new_deck
from tapete.engine.rng import Rng, draw, shuffle
from tapete.engine.sets import count, has, lowest, only, rest, without
from tapete.jit import kernel, large_kernel, maker


class Guess:
    """For each of up to eight hidden places (hands, a stock): how many cards it needs, which it cannot hold."""

    needs: PerSeat[int]
    lacks: PerSeat[int]
    cards: PerSeat[int]  # the answer


new_guess = maker(Guess)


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
    deck = new_deck()
    add_each(deck, unseen)
    while True:
        shuffle(deck.at, deck.n, rng)
        if _try_to_place(guess, deck, rng):
            return


@kernel
def _try_to_place(guess: Guess, deck: Deck, rng: Rng) -> bool:
    """The cards with the fewest possible places go first, which makes dead ends rare."""
    for place in range(MAX_SEATS):
        guess.cards[place] = 0
    placed = 0
    for freedom in range(1, MAX_SEATS + 1):
        for i in range(deck.n):
            if _possible_places(guess, deck.at[i]) == freedom:
                if not _place(guess, deck.at[i], rng):
                    return False
                placed += 1
        if placed == deck.n:
            break
    return True


@kernel
def _possible_places(guess: Guess, card: int) -> int:
    places = 0
    for place in range(MAX_SEATS):
        if guess.needs[place] and not has(guess.lacks[place], card):
            places += 1
    return places


@kernel
def _room(guess: Guess, place: int, card: int) -> int:
    return 0 if has(guess.lacks[place], card) else guess.needs[place] - count(guess.cards[place])


@kernel
def _place(guess: Guess, card: int, rng: Rng) -> bool:
    room = 0
    for place in range(MAX_SEATS):
        room += _room(guess, place, card)
    if room == 0:
        return False
    slot, place = draw(rng, room), 0
    while slot >= _room(guess, place, card):
        slot -= _room(guess, place, card)
        place += 1
    guess.cards[place] |= only(card)
    return True
