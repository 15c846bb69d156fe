"""Dracula: what an unseen card may make of a line."""

import math
from typing import Annotated

from tapete.engine.cards import SUITS, suit_of
from tapete.engine.sets import count, lowest, rest
from tapete.jit import Array, kernel, large_kernel, maker
from ..lines import EMPTY, VAMPIRE, cards_in, is_row, is_run, is_set, line_value, points, suit_multiplier
from ..options import Rules

_BySuit = Annotated[Array[int], SUITS]
_ByWay = Annotated[Array[_BySuit], 2]  # columns, then rows


class Pool:
    """The unseen cards, and by suit their number, their points and the squares of those."""

    cards: int
    n: _BySuit
    total: _ByWay
    squares: _ByWay


new_pool = maker(Pool)


@large_kernel
def fill_pool(pool: Pool, cards: int) -> None:
    pool.cards = cards
    while cards:
        card = lowest(cards)
        pool.n[suit_of(card)] += 1
        for way in range(2):
            value = points(card, way == 1)
            pool.total[way][suit_of(card)] += value
            pool.squares[way][suit_of(card)] += value * value
        cards = rest(cards)


@large_kernel
def spread_of(rules: Rules, pool: Pool, a: int, b: int, in_row: bool) -> tuple[float, float]:
    """The mean and standard deviation of a line of two cards and an unseen one."""
    total = squares = 0
    if rules.advanced:
        cards = pool.cards
        while cards:
            value = line_value(rules, a, b, lowest(cards), in_row)
            total, squares, cards = total + value, squares + value * value, rest(cards)
    else:  # only the suit multiplies, so a suit's cards can be summed together
        base, way = points(a, in_row) + points(b, in_row), 1 if in_row else 0
        for suit in range(SUITS):
            times, n, added = suit_multiplier(rules, suit_of(a), suit_of(b), suit), pool.n[suit], pool.total[way][suit]
            total += times * (n * base + added)
            squares += times * times * (n * base * base + 2 * base * added + pool.squares[way][suit])
    n = max(count(pool.cards), 1)
    return total / n, math.sqrt(max(0.0, squares / n - (total / n) ** 2))


@kernel
def is_combination(rules: Rules, a: int, b: int, c: int) -> bool:
    """Three of a suit or, in the advanced game, a set or a run."""
    if VAMPIRE in (a, b, c):
        return False
    return suit_of(a) == suit_of(b) == suit_of(c) or (rules.advanced and (is_set(a, b, c) or is_run(a, b, c)))


@large_kernel
def threat_of(rules: Rules, grid: Array[int], line: int, unseen: int) -> int:
    """The most that an unseen card would make of a line by completing a combination in it; -1 if none would."""
    (a, b, c), most = cards_in(grid, line), -1
    while unseen and b != EMPTY and c == EMPTY:
        if is_combination(rules, a, b, lowest(unseen)):
            most = max(most, line_value(rules, a, b, lowest(unseen), is_row(line)))
        unseen = rest(unseen)
    return most
