"""A trick. Of two equal cards, the first played stays ahead."""

from typing import Annotated, Protocol

from tapete.engine.cards import SUITS, same_suit, whole_suit
from tapete.engine.fields import Card, CardSet, Count, Seat
from tapete.engine.sets import above, either, has, highest, only, prefer, without
from tapete.jit import kernel


class Trick:
    n: Annotated[Count, "How many cards it has so far; 0 for its leader."]
    cards: Annotated[CardSet, "Those cards. With two packs, a pair shows once."]
    led: Annotated[CardSet, "Every card of the suit led; empty before the lead."]
    best: Annotated[Card, "The card that is winning it."]
    winner: Annotated[Seat, "The seat that played that card."]
    leader: Seat


class InTricks(Protocol):
    """The view of a trick-taking game."""

    hand: CardSet
    trick: Trick


@kernel
def clear(trick: Trick) -> None:
    trick.n = trick.cards = trick.led = trick.best = trick.winner = trick.leader = 0


@kernel
def beating(trick: Trick, trumps: int) -> int:
    """Every card that would take over a trick that has been led. `trumps` is a set of cards, or 0 for none."""
    higher = same_suit(trick.best) & above(trick.best)
    return higher if has(trumps, trick.best) else higher | trumps


@kernel
def losing(trick: Trick, cards: int, trumps: int) -> int:
    return without(cards, beating(trick, trumps))


@kernel
def play_to(trick: Trick, seat: int, card: int, trumps: int) -> None:
    """Written as choices of value, not of path: the processor cannot guess who wins a trick."""
    leads = trick.n == 0
    takes = leads | has(beating(trick, trumps), card)
    trick.led, trick.leader = same_suit(card) if leads else trick.led, seat if leads else trick.leader
    trick.best, trick.winner = either(takes, card, trick.best), either(takes, seat, trick.winner)
    trick.cards |= only(card)
    trick.n += 1


@kernel
def following(trick: Trick, hand: int) -> int:
    """What a hand may play where suit must be followed: any card, if it leads or has none of that suit."""
    return prefer(hand, trick.led)


@kernel
def void_shown(trick: Trick, card: int) -> int:
    """Where suit must be followed, the cards that a seat cannot hold if it plays this one now."""
    return 0 if has(trick.led, card) else trick.led


@kernel
def masters(cards: int, unseen: int) -> int:
    """Those of the cards that no unseen card of their suit outranks."""
    found = 0
    for suit in range(SUITS):
        rivals = unseen & whole_suit(suit)
        found |= cards & whole_suit(suit) & (above(highest(rivals)) if rivals else cards)
    return found


@kernel
def is_leading(view: InTricks) -> bool:
    """In play: it leads."""
    return view.trick.n == 0


@kernel
def is_following(view: InTricks) -> bool:
    """In play: it has the suit led."""
    return view.hand & view.trick.led != 0


@kernel
def is_discarding(view: InTricks) -> bool:
    """In play: it lacks the suit led."""
    return not is_leading(view) and not is_following(view)
