"""Tien Len: what the logs record. Tricks are numbered from 1, and 0 means never."""

from typing import Annotated

from tapete.engine.cards import ranks_in
from tapete.engine.sets import count, has
from tapete.jit import Array, kernel
from .plays import PACK, PASS, TWOS, chop_ranks, shape_of, top_height
from .rules import is_chop, penalty
from .view import DRAGON, FOUR_TWOS, SIX_PAIRS, State, instant_wins

_SPADE, _CLUB, _DIAMOND, _HEART = (PACK.card(name) for name in ("2s", "2c", "2d", "2h"))


class Stats:
    dealt: Annotated[
        int, "The hand dealt, with bit 16 x suit + rank for each card: suits s c d h, ranks 3 to 2, from 0."
    ]
    opened: Annotated[bool, "The seat was due to lead first."]
    place: Annotated[int, "Its place, from 1; 0 for the losers of an instant win."]
    instant: Annotated[bool, "The deal was won without play."]
    four_twos: Annotated[bool, "It was dealt all four 2s."]
    six_pairs: Annotated[bool, "It was dealt six pairs."]
    dragon: Annotated[bool, "It was dealt every rank from 3 to A."]
    dealt_chop: Annotated[bool, "It was dealt a pair run, or a quad below the 2s."]
    chops: Annotated[int, "Chops that it made."]
    tricks: Annotated[int, "Tricks in the deal."]
    won_trick: Annotated[int, "The trick in which the first seat went out."]
    left_at_win: Annotated[int, "Cards in its hand at that moment."]
    left: Annotated[int, "Cards in its hand at the end."]
    twos_left: Annotated[int, "2s among them."]
    chop_left: Annotated[bool, "They include a pair run, or a quad below the 2s."]
    paid: Annotated[int, "What it paid for those 2s."]
    trick_2s: Annotated[int, "The trick in which it played 2s, the two of spades."]
    trick_2c: Annotated[int, "The trick in which it played 2c."]
    trick_2d: Annotated[int, "The trick in which it played 2d."]
    trick_2h: Annotated[int, "The trick in which it played 2h."]


class Gauges:
    trick: Annotated[int, "The trick."]
    cards_out: Annotated[int, "Cards in all the hands before the move."]
    twos_out: Annotated[int, "2s among them."]
    lead: Annotated[bool, "The move leads the trick."]
    width: Annotated[int, "Cards of each rank in the play; 0 for a pass."]
    length: Annotated[int, "Ranks that it spans."]
    height: Annotated[int, "Its top card, from 0 for 3s to 51 for 2h."]
    chop: Annotated[bool, "It is a chop."]
    on_suit: Annotated[bool, "It has the ranks of the play that it beats, and wins on suit alone."]
    goes_out: Annotated[bool, "It empties the hand."]


@kernel
def gauge(state: State, move: int, gauges: Gauges) -> None:
    gauges.trick, gauges.lead = state.tricks_done + 1, state.top == PASS
    for seat in range(state.seats):
        gauges.cards_out += count(state.hands[seat])
        gauges.twos_out += count(state.hands[seat] & TWOS)
    if move != PASS:
        gauges.width, gauges.length = shape_of(move)
        gauges.height, gauges.chop = top_height(move), is_chop(state, move)
        gauges.on_suit, gauges.goes_out = ranks_in(move) == ranks_in(state.top), move == state.hands[state.seat]


@kernel
def before_move(state: State, move: int, stats: Array[Stats]) -> None:
    mine, trick = stats[state.seat], state.tricks_done + 1
    mine.chops += 1 if is_chop(state, move) else 0
    mine.trick_2s = trick if has(move, _SPADE) else mine.trick_2s
    mine.trick_2c = trick if has(move, _CLUB) else mine.trick_2c
    mine.trick_2d = trick if has(move, _DIAMOND) else mine.trick_2d
    mine.trick_2h = trick if has(move, _HEART) else mine.trick_2h
    if move == state.hands[state.seat] and not mine.won_trick:
        for seat in range(state.seats):
            stats[seat].won_trick = trick
            stats[seat].left_at_win = 0 if seat == state.seat else count(state.hands[seat])


@kernel
def after_deal(state: State, stats: Array[Stats]) -> None:
    for seat in range(state.seats):
        mine, hand = stats[seat], state.hands[seat]
        mine.dealt, mine.opened = hand | state.played[seat], seat == state.opener
        mine.place, mine.instant = state.places[seat], state.instant
        kinds = instant_wins(mine.dealt)
        mine.four_twos, mine.six_pairs, mine.dragon = has(kinds, FOUR_TWOS), has(kinds, SIX_PAIRS), has(kinds, DRAGON)
        mine.dealt_chop, mine.chop_left = chop_ranks(mine.dealt) != 0, chop_ranks(hand) != 0
        mine.tricks = 0 if state.instant else state.tricks_done + 1
        mine.left, mine.twos_left = count(hand), count(hand & TWOS)
        mine.paid = penalty(state) if hand else 0
