"""A trick, in games where each card is in the pack once."""

from tapete.engine.cards import same_suit
from tapete.engine.kernel import kernel
from tapete.engine.sets import above, has, only, without


class Trick:
    n: int  # cards played to it
    cards: int
    led: int  # every card of the suit led; empty before the lead
    best: int  # the card that is winning
    winner: int
    leader: int


@kernel
def clear(trick: Trick) -> None:
    trick.n = trick.cards = trick.led = trick.best = trick.winner = trick.leader = 0


@kernel
def beating(trick: Trick, trumps: int) -> int:
    """Every card that would take over a trick that has been led. `trumps` is a set of cards, empty for none."""
    higher = same_suit(trick.best) & above(trick.best)
    return higher if has(trumps, trick.best) else higher | trumps


@kernel
def losing(trick: Trick, cards: int, trumps: int) -> int:
    return without(cards, beating(trick, trumps))


@kernel
def play_to(trick: Trick, seat: int, card: int, trumps: int) -> None:
    if trick.n == 0:
        trick.led, trick.leader = same_suit(card), seat
    if trick.n == 0 or has(beating(trick, trumps), card):
        trick.best, trick.winner = card, seat
    trick.cards |= only(card)
    trick.n += 1
