"""Hearts: what the logs record. Tricks are numbered from 1, and 0 means never."""

from typing import Annotated

from tapete.engine.house import rescored
from tapete.engine.sets import count, has, without
from tapete.games.common.penalties import HEARTS, PENALTIES, QUEEN, cost_of, penalty_points
from tapete.jit import Array, kernel
from .players.reading import LATE_TRICKS, LOW_SPADES, TOP_SPADES
from .rules import CLUBS, DIAMONDS, JACK, SPADES, hearts_broken, jack_points, resets, score, shot_moon
from .view import State, giver


class Stats:
    playoff: Annotated[bool, "The deal is a playoff, which adds nothing to the totals."]
    total_before: Annotated[int, "The seat's total when the deal began."]
    reset: Annotated[bool, "The deal took that total back to 0."]
    points: Annotated[int, "Penalty points taken, before any moon."]
    tricks: Annotated[int, "Tricks won."]
    clean_tricks: Annotated[int, "Tricks won that held no penalty card."]
    clean_run: Annotated[int, "The most such tricks won in a row."]
    late_hearts: Annotated[int, "Hearts taken in the last four tricks."]
    hearts: Annotated[int, "Hearts taken."]
    took_queen: Annotated[bool, "Took Qs."]
    took_jack: Annotated[bool, "Took Jd."]
    jack_trick: Annotated[int, "What the trick with Jd was worth, for the seat that took it."]
    moon: Annotated[bool, "Took all 26 points."]
    all_tricks: Annotated[bool, "Won every trick."]
    held_queen: Annotated[bool, "Held Qs after the pass."]
    hearts_held: Annotated[int, "Hearts held after the pass."]
    top_spades: Annotated[int, "How many of As and Ks it held after the pass."]
    low_spades: Annotated[int, "Spades below the queen held after the pass."]
    voids_passed: Annotated[int, "Of clubs and diamonds, how many suits it passed away whole."]
    voids_kept: Annotated[int, "How many of those were still void after it received."]
    void_clubs: Annotated[int, "The first trick that it began with no club."]
    void_diamonds: Annotated[int, "The first trick that it began with no diamond."]
    void_hearts: Annotated[int, "The first trick that it began with no heart."]
    void_spades: Annotated[int, "The first trick that it began with no spade."]
    spade_lead: Annotated[int, "The first trick to which it led a spade."]
    broken_trick: Annotated[int, "The trick in which hearts were broken."]
    queen_trick: Annotated[int, "The trick in which Qs fell."]
    deal_tricks: Annotated[int, "Tricks in the deal."]
    _run: int


class Gauges:
    trick: Annotated[int, "The trick that the card goes to; 0 in the pass."]
    lead: Annotated[bool, "The card leads that trick."]
    points_out: Annotated[int, "Penalty points not yet played, before this move."]
    broken: Annotated[bool, "Hearts are already broken."]


@kernel
def gauge(state: State, card: int, gauges: Gauges) -> None:
    if not state.picks_left:
        gauges.trick, gauges.lead = state.tricks_done + 1, state.trick.n == 0
    gauges.points_out = penalty_points(without(PENALTIES, state.gone))
    gauges.broken = hearts_broken(state)


@kernel
def before_move(state: State, card: int, stats: Array[Stats]) -> None:
    if state.picks_left or state.trick.n:
        return
    if state.tricks_done:
        _note_last_trick(state, stats)
    for seat in range(state.seats):
        if state.tricks_done == 0:
            _note_hand(state, seat, stats[seat])
        _note_voids(state.hands[seat], state.tricks_done + 1, stats[seat])
    if has(SPADES, card) and not stats[state.seat].spade_lead:
        stats[state.seat].spade_lead = state.tricks_done + 1


@kernel
def after_deal(state: State, stats: Array[Stats]) -> None:
    _note_last_trick(state, stats)
    for seat in range(state.seats):
        mine, taken = stats[seat], state.taken[seat]
        mine.playoff, mine.total_before = state.playoff, state.totals[seat]
        mine.reset = state.rules.exact_reset and resets(state, seat, rescored(state, seat, score(state, seat)))
        mine.points, mine.hearts = cost_of(state, taken), count(taken & HEARTS)
        mine.tricks, mine.deal_tricks = state.tricks_won[seat], state.tricks
        mine.took_queen, mine.took_jack = has(taken, QUEEN), has(taken, JACK)
        mine.moon, mine.all_tricks = shot_moon(state, seat), mine.tricks == state.tricks


@kernel
def _note_hand(state: State, seat: int, mine: Stats) -> None:
    hand = state.hands[seat]
    mine.held_queen, mine.hearts_held = has(hand, QUEEN), count(hand & HEARTS)
    mine.top_spades, mine.low_spades = count(hand & TOP_SPADES), count(hand & LOW_SPADES)
    kept = without(hand, state.given[giver(state, seat)])
    for suit in (CLUBS, DIAMONDS):
        if state.given[seat] & suit and not kept & suit:
            mine.voids_passed += 1
            mine.voids_kept += 0 if hand & suit else 1


@kernel
def _note_voids(hand: int, trick: int, mine: Stats) -> None:
    mine.void_clubs = mine.void_clubs or (0 if hand & CLUBS else trick)
    mine.void_diamonds = mine.void_diamonds or (0 if hand & DIAMONDS else trick)
    mine.void_hearts = mine.void_hearts or (0 if hand & HEARTS else trick)
    mine.void_spades = mine.void_spades or (0 if hand & SPADES else trick)


@kernel
def _note_last_trick(state: State, stats: Array[Stats]) -> None:
    cards, winner, number = state.last_trick.cards, state.last_trick.winner, state.tricks_done
    clean = not cards & PENALTIES
    for seat in range(state.seats):
        mine = stats[seat]
        mine._run = mine._run + 1 if clean and seat == winner else 0
        mine.clean_run = max(mine.clean_run, mine._run)
        if has(cards, QUEEN):
            mine.queen_trick = number
        if hearts_broken(state) and not mine.broken_trick:
            mine.broken_trick = number
    won = stats[winner]
    won.clean_tricks += 1 if clean else 0
    if number > state.tricks - LATE_TRICKS:
        won.late_hearts += count(cards & HEARTS)
    if has(cards, JACK):
        won.jack_trick = penalty_points(cards) + jack_points(state, cards)
