"""Bugami: what the logs record. Tricks are numbered from 1, and 0 means never."""

from typing import Annotated

from tapete.engine.cards import JOKER, SUITS, whole_suit
from tapete.engine.sets import has, without
from tapete.games.common.tricks import beating
from tapete.jit import Array, kernel
from .players.bidding import misere_chance
from .rules import NO_TRUMPS, bug_suit, bugs_in_trick, bugs_left_over, points_for, pooled, score, scores_with
from .view import MISERE, State


class Stats:
    bid: Annotated[int, "The bid: 0 to 3 for clubs, diamonds, hearts and spades, and 4 for misère."]
    misere: Annotated[bool, "It bid misère."]
    misere_chance: Annotated[float, "The chance of a misère with its hand, as the players estimate it."]
    shared_suit: Annotated[bool, "Another seat bid the same suit, which under `shotgun_wedding` marries them."]
    tricks: Annotated[int, "Tricks that it won itself."]
    clean_tricks: Annotated[int, "Those that held none of its bugs."]
    bugs: Annotated[int, "Bugs that it took itself, with the leftover's."]
    won_last: Annotated[bool, "Won the last trick."]
    last_trick_gain: Annotated[int, "For that seat, what the trick and the leftover did to its score."]
    leftover_loss: Annotated[int, "The points that the leftover cost it."]
    first_void: Annotated[int, "The first trick that it began with a suit missing."]
    bugs_gone: Annotated[int, "The first trick that it began with no bug unplayed outside its own hand."]
    deal_tricks: Annotated[int, "Tricks in the deal."]


class Gauges:
    trick: Annotated[int, "The trick that the card goes to; 0 in the bidding."]
    closes: Annotated[bool, "The card is the last of a trick that a seat with a bug suit wins."]
    bugged: Annotated[bool, "That trick holds a bug of its winner."]


@kernel
def gauge(state: State, card: int, gauges: Gauges) -> None:
    if state.bids_left:
        return
    gauges.trick = state.tricks_done + 1
    if state.trick.n == state.seats - 1:
        winner = state.seat if has(beating(state.trick, NO_TRUMPS), card) else state.trick.winner
        gauges.closes = state.bids[winner] != MISERE
        bugged = bugs_in_trick(state, winner) > 0 or card == JOKER or has(bug_suit(state, winner), card)
        gauges.bugged = gauges.closes and bugged


@kernel
def before_move(state: State, move: int, stats: Array[Stats]) -> None:
    if state.bids_left:
        stats[state.seat].misere_chance = misere_chance(state, state.hands[state.seat])
    elif state.trick.n == 0:
        if state.tricks_done and not state.last_bugs:
            stats[state.last_winner].clean_tricks += 1
        for seat in range(state.seats):
            _note_hand(state, seat, stats[seat])


@kernel
def _note_hand(state: State, seat: int, mine: Stats) -> None:
    hand, trick = state.hands[seat], state.tricks_done + 1
    for suit in range(SUITS):
        if not hand & whole_suit(suit):
            mine.first_void = mine.first_void or trick
    jokers_out = state.rules.jokers - state.jokers_gone - state.jokers[seat]
    if state.bids[seat] != MISERE and not jokers_out and not without(bug_suit(state, seat), hand | state.gone):
        mine.bugs_gone = mine.bugs_gone or trick


@kernel
def after_deal(state: State, stats: Array[Stats]) -> None:
    last = state.last_winner
    left_over = bugs_left_over(state, last)
    stats[last].clean_tricks += 0 if state.last_bugs + left_over else 1
    for seat in range(state.seats):
        mine, bid = stats[seat], state.bids[seat]
        mine.bid, mine.misere, mine.won_last = bid, bid == MISERE, seat == last
        mine.tricks, mine.bugs, mine.deal_tricks = state.tricks_won[seat], state.bugs[seat], state.tricks
        for other in range(state.seats):
            mine.shared_suit = mine.shared_suit or (other != seat and state.bids[other] == bid != MISERE)
        if scores_with(state, seat, last):
            tricks, bugs = pooled(state, seat)
            mine.leftover_loss = points_for(state, bid, tricks, bugs - left_over) - score(state, seat)
            before = points_for(state, bid, tricks - 1, bugs - left_over - state.last_bugs)
            mine.last_trick_gain = score(state, seat) - before if seat == last else 0
