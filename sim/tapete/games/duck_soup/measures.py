"""Duck Soup: what the logs record. Four cards played to one lead are two tricks."""

from typing import Annotated

from tapete.engine.sets import count, has
from tapete.games.common.seats import rival_of
from tapete.jit import Array, copier, kernel, maker
from .players.reading import HIGH_CARDS
from .rules import ANSWER, DUCK, FOURTH, LEAD, SILENT, THIRD, first_leader, play, same_rank, score
from .view import SEATS, Hands, State


class Stats:
    led_first: Annotated[bool, "Led the first trick, as the seat that did not deal."]
    margin: Annotated[int, "The seat's score less the rival's."]
    duck_points: Annotated[int, "Points won in the Duck."]
    soup_points: Annotated[int, "Points won in the Soup."]
    high_cards: Annotated[int, "Aces and court cards held as the Soup began."]
    quacks: Annotated[int, "Leads that it answered with the same rank, and called."]
    quack_quacks: Annotated[int, "Quacks that it answered with a third card."]
    duck_soups: Annotated[int, "Third cards that it answered with the fourth."]
    duck_leads: Annotated[int, "Leads in the Duck, by both seats."]
    duck_tricks: Annotated[int, "Tricks in the Duck: 13 or 14."]
    leads: Annotated[int, "Leads in the deal, by both seats."]


class Gauges:
    on_table: Annotated[int, "Cards on the table before this move: 0 for a lead."]
    stock: Annotated[int, "Cards in the stock, the upcard included: 0 in the Soup."]
    trick: Annotated[int, "The trick that was led to, from 1 to 26."]
    quack: Annotated[bool, "The move is a quack."]
    points: Annotated[int, "The points that the move awards, to either seat."]


_new_hands, _copy_hands = maker(Hands), copier(Hands)


@kernel
def _matches_rank(state: State, move: int) -> bool:
    return move != DUCK and move < SILENT and has(same_rank(state.last), move)


@kernel
def _points_so_far(state: Hands) -> int:
    return state.duck_points[0] + state.duck_points[1] + state.soup_points[0] + state.soup_points[1]


@kernel
def gauge(state: State, move: int, gauges: Gauges) -> None:
    gauges.on_table, gauges.stock = state.step, state.stock_left
    gauges.trick = (count(state.gone) - state.step) // SEATS + 1
    gauges.quack = state.step == ANSWER and _matches_rank(state, move)
    after = _new_hands()
    _copy_hands(state, after)
    play(after, move)
    gauges.points = _points_so_far(after) - _points_so_far(state)


@kernel
def before_move(state: State, move: int, stats: Array[Stats]) -> None:
    mover = stats[state.seat]
    if state.step == LEAD:
        for seat in range(SEATS):
            _note_lead(state, seat, stats[seat])
    elif _matches_rank(state, move):
        mover.quacks += 1 if state.step == ANSWER else 0
        mover.quack_quacks += 1 if state.step == THIRD else 0
        mover.duck_soups += 1 if state.step == FOURTH else 0


@kernel
def _note_lead(state: State, seat: int, mine: Stats) -> None:
    mine.leads += 1
    if state.stock_left:
        mine.duck_leads += 1
    elif not mine.duck_tricks:
        mine.duck_tricks, mine.high_cards = count(state.gone) // SEATS, count(state.hands[seat] & HIGH_CARDS)


@kernel
def after_deal(state: State, stats: Array[Stats]) -> None:
    for seat in range(SEATS):
        mine = stats[seat]
        mine.led_first, mine.margin = seat == first_leader(state), score(state, seat) - score(state, rival_of(seat))
        mine.duck_points, mine.soup_points = state.duck_points[seat], state.soup_points[seat]
