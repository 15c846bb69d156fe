"""Tien Len: the chance that a play goes unanswered, taking ranks and rivals as independent."""

from typing import Annotated

from tapete.engine.cards import RANKS, SUITS, whole_rank
from tapete.engine.sets import above, below, count, has, lowest, only, rest, without
from tapete.games.common.climbing import AT_LEAST, COPIES, SHORTEST_RUN
from tapete.jit import Array, kernel, large_kernel, maker
from ..plays import SHORTEST_PAIR_RUN, TWO, TWOS, card_at, chops_twos, height_to_beat, starts_of
from ..view import View, cards_held, unseen

_SHAPES = COPIES + RANKS - SHORTEST_RUN  # the sets, and then the straights


class Odds:
    pool: int  # the cards that a rival may hold
    rivals: int  # the set of those with cards
    unchopped: Annotated[Array[float], COPIES + 1]  # the chance that nobody can chop that many 2s
    known: Annotated[Array[int], _SHAPES]  # the heights for which `chances` has been worked out
    chances: Annotated[Array[Annotated[Array[float], RANKS * SUITS]], _SHAPES]


new_odds = maker(Odds, zeroed=False)


@kernel
def size_up(view: View, odds: Odds) -> None:
    odds.pool, odds.rivals = unseen(view), without(view.holding, only(view.seat))
    for shape in range(_SHAPES):
        odds.known[shape] = 0
    for twos in range(1, COPIES + 1):
        odds.unchopped[twos] = _unchopped(view, odds, twos) if twos <= count(view.hand & TWOS) else 1.0


@kernel
def _unchopped(view: View, odds: Odds, twos: int) -> float:
    """Only the shortest pair run that would do counts, as any longer one holds it."""
    chance = _unbeaten(view, odds.pool, odds.rivals, COPIES, 1, 0) if chops_twos(view.rules, twos, COPIES, 1) else 1.0
    pairs = SHORTEST_PAIR_RUN + twos - 1
    if chops_twos(view.rules, twos, 2, pairs):
        chance *= _unbeaten(view, odds.pool, odds.rivals, 2, pairs, 0)
    return chance


@kernel
def holds(view: View, odds: Odds, rivals: int, width: int, length: int, height: int) -> float:
    """Against this set of rivals."""
    chance = _unbeaten(view, odds.pool, rivals, width, length, height_to_beat(view.rules, width, length, height))
    if height // SUITS == TWO and (rivals or view.rules.chop_after_pass):
        return chance * odds.unchopped[width]
    return chance


@kernel
def holds_against_all(view: View, odds: Odds, width: int, length: int, height: int) -> float:
    """The plans after different moves have most of their plays in common, so each is worked out once."""
    shape = length + COPIES - SHORTEST_RUN if width == 1 and length > 1 else width - 1
    if width > 1 and length > 1:
        return holds(view, odds, odds.rivals, width, length, height)
    if not has(odds.known[shape], height):
        odds.known[shape] |= only(height)
        odds.chances[shape][height] = holds(view, odds, odds.rivals, width, length, height)
    return odds.chances[shape][height]


@kernel
def _over_in_rank(height: int) -> int:
    return whole_rank(height // SUITS) & above(card_at(height))


@large_kernel
def _unbeaten(view: View, pool: int, rivals: int, width: int, length: int, height: int) -> float:
    """The chance that none of the rivals holds this shape with a top card over that height."""
    top = height // SUITS
    if width == length == 1:
        higher = _over_in_rank(height) | whole_rank(0) * without(below(RANKS), below(top + 1))
        return _none_held(view, count(pool), rivals, count(pool & higher))
    level = top - length + 1
    starts = without(
        starts_of(pool, width, length), below(max(0, level if pool & _over_in_rank(height) else level + 1))
    )
    chance = 1.0
    while rivals and starts:
        cards, rivals = cards_held(view, lowest(rivals)), rest(rivals)
        if cards >= width * length:
            chance *= _lacks_shape(pool, cards, width, length, starts)
    return chance


@kernel
def _none_held(view: View, pool: int, rivals: int, wanted: int) -> float:
    elsewhere = pool
    for seat in range(view.seats):
        elsewhere -= cards_held(view, seat) if has(rivals, seat) else 0
    if wanted > elsewhere:
        return 0.0
    ways = all_ways = 1.0
    for i in range(wanted):
        ways, all_ways = ways * (elsewhere - i), all_ways * (pool - i)
    return ways / all_ways


@kernel
def _lacks_shape(pool: int, cards: int, width: int, length: int, starts: int) -> float:
    chance, size = 1.0, count(pool)
    while starts:
        low, starts, held = lowest(starts), rest(starts), 1.0
        for rank in range(low, low + length):
            held *= float(AT_LEAST[size, cards, count(pool & whole_rank(rank)), width])
        chance *= 1 - held
    return chance
