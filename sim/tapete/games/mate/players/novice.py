"""Mate: a sensible beginner, who fights for the lead, keeps its hand varied and never foreplaces."""

from tapete.engine.contract import Moves, on_offer
from tapete.engine.rng import Rng, draw
from tapete.engine.sets import above, lowest, prefer, rest
from tapete.jit import kernel
from ..holdings import less_card
from ..rules import NO_CARD, PASS, choices
from ..view import View
from .threats import keeping, ranks_held, suits_held


@kernel
def to_play(view: View, moves: Moves, rng: Rng) -> int:
    now = view.now
    if now.offers:
        return PASS
    winning = keeping(view.rules, now, now.turn) if now.led == NO_CARD else above(now.led)
    return _most_spare(now.hands[now.turn], prefer(on_offer(moves, choices(view.rules, now)), winning), rng)


@kernel
def _most_spare(hand: int, cards: int, rng: Rng) -> int:
    """The card whose loss leaves most suits and ranks; any one of equals."""
    best, most, equals = NO_CARD, -1, 0
    while cards:
        left = less_card(hand, lowest(cards))
        spread = suits_held(left) + ranks_held(left)
        equals = 1 if spread > most else equals + 1 if spread == most else equals
        if spread >= most and draw(rng, equals) == 0:
            best, most = lowest(cards), spread
        cards = rest(cards)
    return best
