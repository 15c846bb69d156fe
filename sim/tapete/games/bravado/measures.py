"""Bravado: what the logs record. A turn is an unbroken spell of one seat's moves; series are numbered from 1."""

from typing import Annotated

from tapete.engine.cards import rank_of
from tapete.games.common.piles import top
from tapete.jit import Array, kernel
from .rules import CHICKEN, FLIP, card_in_stack, stack_size
from .series import GOAL, KING, acts_as, can_bust, is_red, total_after
from .view import CARD_NUMBERS, State, pack_size

_BUSTING_CARDS = 18  # in a pack


class Stats:
    turns: Annotated[int, "The seat's turns."]
    busts: Annotated[int, "Its busts."]
    chickens: Annotated[int, "The times that it chickened out."]
    made_21: Annotated[int, "The 21s that it made."]
    booty: Annotated[int, "Cards in its booty, with two players."]
    stack: Annotated[int, "Cards in its stack at the end."]
    dealt_gone_flip: Annotated[int, "The game's flip at which its dealt cards were used up; 0 if they never were."]
    dealt_gone_series: Annotated[int, "The series in which they were."]
    flips: Annotated[int, "Flips in the game."]
    series: Annotated[int, "Series in the game."]
    _moved_last: bool


class Gauges:
    series: Annotated[int, "The series under way."]
    total: Annotated[int, "Its total before the move."]
    after_king: Annotated[bool, "Its last card is a king."]
    rank: Annotated[int, "The rank flipped: 1 for an ace to 13 for a king, 14 for a joker; 0 if the move is no flip."]
    red: Annotated[bool, "That card is printed red."]
    acts_red: Annotated[bool, "It acts as a red card, which for a jack may differ."]
    bust: Annotated[bool, "The flip busts."]
    in_play: Annotated[int, "Cards in the stacks and the series."]
    busting: Annotated[int, "Black cards from 2 to 10 among them."]


@kernel
def _acting(state: State) -> int:
    return acts_as(state.rules, card_in_stack(state, state.seat, 0), state.acting)


@kernel
def gauge(state: State, move: int, gauges: Gauges) -> None:
    gauges.series, gauges.total = state.series_done + 1, state.total
    gauges.after_king = state.series.n > 0 and rank_of(top(state.series)) == KING
    if move == FLIP:
        card = card_in_stack(state, state.seat, 0)
        gauges.rank, gauges.red, gauges.acts_red = rank_of(card) + 1, is_red(card), is_red(_acting(state))
        gauges.bust = total_after(state.total, _acting(state)) > GOAL
    gauges.in_play, gauges.busting = pack_size(state.rules), _BUSTING_CARDS * state.rules.decks
    for card in range(CARD_NUMBERS):
        gauges.in_play -= state.removed[card]
        gauges.busting -= state.removed[card] if can_bust(card) else 0


@kernel
def before_move(state: State, move: int, stats: Array[Stats]) -> None:
    mine = stats[state.seat]
    mine.turns += 0 if mine._moved_last else 1
    for seat in range(state.seats):
        stats[seat]._moved_last, stats[seat].series = seat == state.seat, state.series_done + 1
    mine.chickens += 1 if move == CHICKEN else 0
    if move == FLIP:
        total = total_after(state.total, _acting(state))
        mine.busts += 1 if total > GOAL else 0
        mine.made_21 += 1 if total == GOAL else 0
        if state.dealt_left[state.seat] == 1:
            mine.dealt_gone_flip, mine.dealt_gone_series = state.flips + 1, mine.series


@kernel
def after_deal(state: State, stats: Array[Stats]) -> None:
    for seat in range(state.seats):
        mine = stats[seat]
        mine.booty, mine.stack, mine.flips = state.booty[seat], stack_size(state, seat), state.flips
