"""Hearts Duel: what the logs record. Tricks are numbered from 1, and 0 means never."""

from typing import Annotated

from tapete.engine.cards import SUITS, whole_suit
from tapete.engine.sets import count, has, only
from tapete.games.common.penalties import HEARTS, QUEEN, cost_of, penalty_points
from tapete.games.common.seats import rival_of
from tapete.games.common.tricks import beating
from tapete.jit import Array, kernel
from .players.reading import HEART_ACE, LOW_SPADES, SPADE_ACE
from .rules import score, shot_moon
from .view import DEAD_CARDS, SEATS, State, known_dead

MIDWAY = 7


class Stats:
    points: Annotated[int, "Penalty points taken, before any moon."]
    margin: Annotated[int, "The seat's score less the rival's."]
    midway_points: Annotated[int, "Penalty points taken in the first seven tricks."]
    tricks: Annotated[int, "Tricks won."]
    hearts: Annotated[int, "Hearts taken."]
    took_queen: Annotated[bool, "Took Qs."]
    moon: Annotated[bool, "Shot the moon."]
    hearts_dealt: Annotated[int, "Hearts dealt to the seat."]
    held_queen: Annotated[bool, "Was dealt Qs."]
    held_spade_ace: Annotated[bool, "Was dealt As."]
    low_spades: Annotated[int, "Spades below the queen dealt to the seat."]
    held_heart_ace: Annotated[bool, "Was dealt Ah."]
    void_trick: Annotated[int, "The first trick that it began without some suit."]
    dead_trick: Annotated[int, "The trick, before the last, after which it could name a dead card."]
    named_dead_point: Annotated[bool, "Before the last trick, it could name a dead card that carries points."]
    open_trick: Annotated[int, "The trick, before the last, after which it knew the rival's whole hand."]
    broken_trick: Annotated[int, "The trick in which hearts were broken."]
    queen_trick: Annotated[int, "The trick in which Qs fell."]
    queen_won: Annotated[bool, "Qs won that trick."]
    dead_points: Annotated[int, "The points of the two dead cards."]


class Gauges:
    trick: Annotated[int, "The trick that the card goes to."]
    lead: Annotated[bool, "The card leads that trick."]
    points_out: Annotated[int, "Penalty points still in the hands, before this move."]
    broken: Annotated[bool, "Hearts are already broken."]


@kernel
def gauge(state: State, card: int, gauges: Gauges) -> None:
    gauges.trick, gauges.lead = state.tricks_done + 1, state.trick.n == 0
    gauges.points_out, gauges.broken = penalty_points(state.hands[0] | state.hands[1]), state.broken


@kernel
def before_move(state: State, card: int, stats: Array[Stats]) -> None:
    for seat in range(SEATS):
        mine = stats[seat]
        if state.trick.n == 0:
            _note_hand(state, seat, mine)
        elif has(state.trick.cards | only(card), QUEEN):
            mine.queen_trick = state.tricks_done + 1
            mine.queen_won = has(beating(state.trick, HEARTS), card) == (card == QUEEN)


@kernel
def _note_hand(state: State, seat: int, mine: Stats) -> None:
    """Between two tricks."""
    hand, done = state.hands[seat], state.tricks_done
    for suit in range(SUITS):
        if not hand & whole_suit(suit) and not mine.void_trick:
            mine.void_trick = done + 1
    known = known_dead(state, seat, hand)
    dead, mine.named_dead_point = count(known), penalty_points(known) > 0
    mine.dead_trick = mine.dead_trick or (done if dead else 0)
    mine.open_trick = mine.open_trick or (done if dead == DEAD_CARDS else 0)
    mine.broken_trick = mine.broken_trick or (done if state.broken else 0)
    if done == MIDWAY:
        mine.midway_points = penalty_points(state.taken[seat])


@kernel
def after_deal(state: State, stats: Array[Stats]) -> None:
    for seat in range(SEATS):
        mine, taken = stats[seat], state.taken[seat]
        dealt = state.played[seat]
        mine.points, mine.margin = cost_of(state, taken), score(state, seat) - score(state, rival_of(seat))
        mine.tricks, mine.hearts = count(taken) // SEATS, count(taken & HEARTS)
        mine.took_queen, mine.moon = has(taken, QUEEN), shot_moon(state, seat)
        mine.hearts_dealt, mine.held_queen = count(dealt & HEARTS), has(dealt, QUEEN)
        mine.held_spade_ace, mine.held_heart_ace = has(dealt, SPADE_ACE), has(dealt, HEART_ACE)
        mine.low_spades = count(dealt & LOW_SPADES)
        mine.dead_points = penalty_points(state.dead)
