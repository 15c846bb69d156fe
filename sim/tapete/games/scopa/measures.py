"""Scopa: what the logs record. Partners each show their side's figures. Plays and hands are numbered from 1."""

from typing import Annotated

from tapete.engine.sets import count, has, without
from tapete.jit import Array, kernel
from .captures import card_in, taken_in, value_of, won_by
from .rules import categories_won, is_sweep, rival_piles, side_of
from .scoring import COINS, FOR_NAPOLA, SETTEBELLO, SEVENS, categories, primiera
from .view import HAND, State, dealer


class Stats:
    dealt: Annotated[bool, "The side dealt, and so played last."]
    sweeps: Annotated[int, "Sweeps that it made."]
    conceded: Annotated[int, "Sweeps that its rivals made."]
    pile: Annotated[int, "Its pile, with bit 16 x suit + rank for each card: suits o c e b, ranks A to K, from 0."]
    cards: Annotated[int, "Cards in that pile."]
    coins: Annotated[int, "Coins in it."]
    sevens: Annotated[int, "Sevens in it."]
    primiera: Annotated[int, "Its primiera; 0 if it misses a suit."]
    categories: Annotated[int, "How many of cards, coins, settebello and primiera it won."]
    napola: Annotated[bool, "It scored the napola."]
    leftover: Annotated[int, "Cards on the table after the last play."]
    took_last: Annotated[bool, "It captured last, and so got them."]
    leftover_mattered: Annotated[bool, "Without those cards it would have won other categories."]
    dry_play: Annotated[int, "The play after which the last of the stock was dealt."]
    settebello_play: Annotated[int, "The play that captured 7o; 0 if none did."]
    settebello_hand: Annotated[int, "The hand of three cards in which that was; 0 if none."]


class Gauges:
    stock: Annotated[int, "Cards in the stock before the move."]
    on_table: Annotated[int, "Cards on the table before the move."]
    value: Annotated[int, "The value of the card played, 1 to 10."]
    taken: Annotated[int, "Table cards that it captures."]
    sweep: Annotated[bool, "It scores a sweep."]


@kernel
def gauge(state: State, move: int, gauges: Gauges) -> None:
    gauges.stock, gauges.on_table = state.stock_left, count(state.table)
    gauges.value, gauges.taken = value_of(card_in(move)), count(taken_in(move))
    gauges.sweep = is_sweep(state.rules, state.plays, state.table, move)


@kernel
def before_move(state: State, move: int, stats: Array[Stats]) -> None:
    for seat in range(state.seats):
        mine = stats[seat]
        if state.stock_left:
            mine.dry_play = state.plays + 1
        if won_by(move) & SETTEBELLO:
            mine.settebello_play, mine.settebello_hand = state.plays + 1, state.plays // (HAND * state.seats) + 1


@kernel
def after_deal(state: State, stats: Array[Stats]) -> None:
    for seat in range(state.seats):
        mine, side = stats[seat], side_of(state, seat)
        pile, won = state.piles[side], categories_won(state, side)
        mine.dealt, mine.sweeps = side == side_of(state, dealer(state)), state.sweeps[side]
        mine.conceded = state.sweeps[0] + state.sweeps[1] + state.sweeps[2] - mine.sweeps
        mine.pile, mine.cards, mine.primiera = pile, count(pile), primiera(pile)
        mine.coins, mine.sevens = count(pile & COINS), count(pile & SEVENS)
        mine.napola = has(won, FOR_NAPOLA)
        mine.categories = count(won) - (1 if mine.napola else 0)
        mine.leftover, mine.took_last = count(state.leftover), side == state.last_taker
        mine.leftover_mattered = won != _won_before_leftover(state, side)


@kernel
def _won_before_leftover(state: State, side: int) -> int:
    (first, second), left = rival_piles(state, side), state.leftover
    return categories(state.rules, without(state.piles[side], left), without(first, left), without(second, left))
