"""Golf: a club player, who counts the cards, judges how long the deal has to run, and weighs the risk of closing."""

import math

from tapete.engine.cards import JOKER, SUITS, rank_of
from tapete.engine.contract import NOBODY
from tapete.engine.kernel import kernel, large_kernel
from tapete.engine.records import Array
from tapete.engine.sets import below, count
from tapete.games.common.counts import held, one
from tapete.games.golf.grids import NO_RANK, slots_with
from tapete.games.golf.options import Knobs
from tapete.games.golf.outlook import Outlook
from tapete.games.golf.rules import CHOOSING, DEALT, View, carried, down, lap, stock_source, unseen
from tapete.games.golf.tips import LAST_TURN_GAIN

_MOST_TURNS = 6.0
_MOST_HOPE = 0.4
_KNOCK_LAPS = 4  # how long it expects a deal to last under `knock`
_CARD_VARIANCE, _TURN_VARIANCE = 16.0, 8.0


@large_kernel
def believe(view: View, knobs: Knobs, outlook: Outlook) -> None:
    _set_odds(_unseen_ranks(view, DEALT), outlook.odds)
    _set_odds(_stock_ranks(view), outlook.draws)
    turns = _turns_to_come(view, knobs)
    for rank in range(JOKER + 1):
        face = outlook.face[rank]
        outlook.worth[rank] = face - turns * (knobs.t0 / 100) * max(0.0, face - (knobs.t1 / 10))
        outlook.hope[rank] = min(_MOST_HOPE, turns * (knobs.t2 / 100) * outlook.draws[rank])
        outlook.face[NO_RANK] += outlook.odds[rank] * face
        outlook.worth[NO_RANK] += outlook.odds[rank] * outlook.worth[rank]
    if view.closer == NOBODY:
        outlook.haste, outlook.closing = (knobs.t3 / 100), (knobs.t4 / 100)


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
def _turns_to_come(view: View, knobs: Knobs) -> float:
    """After this one, going by the seat nearest to closing."""
    if view.closer != NOBODY:
        return 0.0
    if view.rules.knock:
        return max(1.0, _KNOCK_LAPS - lap(view))
    fewest = count(down(view, view.seat)) - 1
    for seat in range(view.seats):
        fewest = min(fewest, count(down(view, seat)))
    return min(_MOST_TURNS, (knobs.t7 / 10) * fewest)


@kernel
def edge(view: View, outlook: Outlook) -> float:
    """Its lead over the average rival."""
    total = 0.0
    for seat in range(view.seats):
        total += outlook.rivals[seat] if seat != view.seat else 0.0
    return total / (view.seats - 1) - outlook.expected


@kernel
def hurry(view: View, knobs: Knobs, outlook: Outlook) -> None:
    """The worse the rivals' grids are, the more they gain from a long deal."""
    outlook.haste += (knobs.t5 / 100) * edge(view, outlook)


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
def wants_to_knock(view: View, knobs: Knobs, outlook: Outlook) -> bool:
    penalty = 0.0
    if view.rules.closer_penalty:
        penalty = feared_penalty(view, outlook, outlook.expected, count(down(view, view.seat)))
    return outlook.expected + penalty <= (knobs.t6 / 10) + 6 + lap(view) * knobs.t8 / 10
