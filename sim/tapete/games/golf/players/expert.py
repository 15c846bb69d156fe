"""Golf: a club player, who counts the cards, judges how long the deal has to run, and weighs the risk of closing."""

import math

from tapete.engine.cards import JOKER, SUITS, rank_of
from tapete.engine.contract import NOBODY
from tapete.engine.sets import below, count
from tapete.games.common.counts import held, one
from tapete.jit import Array, kernel, large_kernel
from ..grids import NO_RANK, columns_in, slots_with
from ..rules import carried, lap
from ..view import CHOOSING, DEALT, View, down, stock_source, unseen
from .outlook import Outlook
from .tips import LAST_TURN_GAIN

_REPLACED_A_TURN = 0.11  # the share of a high card's excess that each turn to come should shed
_LOW_CARD = 4.0  # a card's excess is what it counts over this
_LOOKS_FOR_TWO, _LOOKS_FOR_THREE = 0.6, 0.48  # useful chances a turn at a wanted rank, by the length of a column
_HASTE = 1.6  # what turning up a card is worth
_LAST_CHANCES, _ROOM_TO_IMPROVE = 1.0, 0.27  # closing forgoes so many points, and this share of its score
_GOOD_ENOUGH = -2  # it knocks on this score, plus the lap: a knock costs its turn
_TURNS_A_CARD = 1.9  # turns that a seat takes to turn up a card
_MOST_TURNS = 6.0  # that it plans for
_MOST_HOPE = 0.4  # of getting any one rank
_KNOCK_LAPS = 4  # how long it expects a deal to last under `knock`
_CARD_VARIANCE, _TURN_VARIANCE = 16.0, 8.0  # in squared points: of a hidden card, and of a last turn's gain


@large_kernel
def believe(view: View, outlook: Outlook) -> None:
    _set_odds(_unseen_ranks(view, DEALT), outlook.odds)
    _set_odds(_stock_ranks(view), outlook.draws)
    turns = _turns_to_come(view)
    looks = turns * _looks_a_turn(view)
    for rank in range(JOKER + 1):
        face = outlook.face[rank]
        outlook.worth[rank] = face - turns * _REPLACED_A_TURN * max(0.0, face - _LOW_CARD)
        outlook.hope[rank] = min(_MOST_HOPE, looks * outlook.draws[rank])
        outlook.face[NO_RANK] += outlook.odds[rank] * face
        outlook.worth[NO_RANK] += outlook.odds[rank] * outlook.worth[rank]
    if view.closer == NOBODY:
        outlook.haste = _HASTE


@kernel
def _looks_a_turn(view: View) -> float:
    """Lines that cross compete for the same slots, so they share the chances."""
    looks = _LOOKS_FOR_THREE if view.rules.grid == 9 else _LOOKS_FOR_TWO
    return looks * columns_in(view.rules) / view.lines.n


@kernel
def _unseen_ranks(view: View, source: int) -> int:
    ranks = 0
    for suit in range(SUITS):
        ranks += unseen(view, source, suit)
    return ranks


@kernel
def _stock_ranks(view: View) -> int:
    """What the next card drawn may be. An empty stock is about to be rebuilt from the discards."""
    if view.stock_left:
        return _unseen_ranks(view, stock_source(view))
    ranks = 0
    for i in range(view.discards.n - (1 if view.phase == CHOOSING else 0)):
        ranks += one(rank_of(view.discards.at[i]))
    return ranks


@kernel
def _set_odds(ranks: int, odds: Array[float]) -> None:
    cards = 0
    for rank in range(JOKER + 1):
        cards += held(ranks, rank)
    each = 1 / max(1, cards)
    for rank in range(JOKER + 1):
        odds[rank] = held(ranks, rank) * each


@kernel
def _turns_to_come(view: View) -> float:
    """After this one, going by the seat nearest to closing."""
    if view.closer != NOBODY:
        return 0.0
    if view.rules.knock:
        return max(1.0, _KNOCK_LAPS - lap(view))
    fewest = count(down(view, view.seat)) - 1
    for seat in range(view.seats):
        fewest = min(fewest, count(down(view, seat)))
    return min(_MOST_TURNS, _TURNS_A_CARD * fewest)


@kernel
def weigh_closing(view: View, outlook: Outlook) -> None:
    """Closing gives up its own further turns, which are worth more the worse its grid is."""
    outlook.closing = -_LAST_CHANCES - _ROOM_TO_IMPROVE * outlook.expected


@large_kernel
def feared_penalty(view: View, outlook: Outlook, own: float, own_hidden: int) -> float:
    """Its score, times the chance that some rival ends ahead."""
    safe = 1.0
    for seat in range(view.seats):
        if seat != view.seat:
            hidden = own_hidden + count(slots_with(view.shown[seat], below(view.rules.grid), NO_RANK))
            margin = outlook.rivals[seat] - LAST_TURN_GAIN + carried(view, seat) - own - carried(view, view.seat)
            safe *= 0.5 + 0.5 * margin / math.sqrt(margin * margin + hidden * _CARD_VARIANCE + _TURN_VARIANCE)
    return (1 - safe) * max(0.0, own)


@kernel
def wants_to_knock(view: View, outlook: Outlook) -> bool:
    penalty = 0.0
    if view.rules.closer_penalty:
        penalty = feared_penalty(view, outlook, outlook.expected, count(down(view, view.seat)))
    return outlook.expected + penalty <= _GOOD_ENOUGH + lap(view)
