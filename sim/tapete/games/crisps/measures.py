"""Crisps: what the logs record. A deal is dry from round 7, once the stock and the upcard are gone."""

from typing import Annotated

from tapete.engine.sets import count
from tapete.games.common.climbing import length_of, width_of
from tapete.games.common.counts import held, ranks_with, size
from tapete.games.common.seats import rival_of
from tapete.jit import Array, kernel, maker
from .players.plan import fewest_plays
from .rules import PASS, QUEEN, TRIPLE, admits_special, is_dry
from .view import RANKS, SET_ASIDE, State, unseen


class Stats:
    opened: Annotated[bool, "The seat opened the deal."]
    rounds: Annotated[int, "Rounds in the deal, the last unfinished one included."]
    rounds_won: Annotated[int, "Rounds that the seat won by the rival's pass."]
    early_rounds_won: Annotated[int, "Those of them that ended in a draw."]
    played: Annotated[int, "Cards that it played."]
    drawn: Annotated[int, "Cards that it drew."]
    left: Annotated[int, "Cards in its hand at the end."]
    stock_left: Annotated[int, "Cards in the stock at the end, the upcard included."]
    dealt_plays: Annotated[int, "The fewest plays into which its dealt hand splits."]
    dry_round: Annotated[int, "The first round played dry; 0 if the deal ended before."]
    dry_cards: Annotated[int, "Cards in its hand when the deal went dry."]
    dry_plays: Annotated[int, "The fewest plays into which that hand splits."]
    dry_queens: Annotated[int, "Queens in that hand."]
    dry_specials: Annotated[int, "Ranks with three or four cards in that hand."]
    dry_guesses: Annotated[int, "How many different hands the rival could then hold, for all that this seat knew."]
    _kept: int  # its hand's size after the last move, had nothing been drawn


class Gauges:
    round_no: Annotated[int, "The round, from 1. The choice of a card belongs to the round just won."]
    stock: Annotated[int, "Cards in the stock before the move, the upcard included."]
    hand: Annotated[int, "Cards in the mover's hand before the move."]
    specials: Annotated[int, "Ranks with three or four cards in that hand."]
    cards: Annotated[int, "Cards played by the move."]
    width: Annotated[int, "Cards of each rank in it: 1 in a single or run, 2 in a pair or stair, 3 or 4 in a special."]
    length: Annotated[int, "Ranks that it spans."]
    facing_queens: Annotated[int, "1 if it answers a single queen, 2 if a pair of queens, else 0."]


class _Ways:
    of: Annotated[Array[int], SET_ASIDE + 1]


_new_ways = maker(_Ways)


@kernel
def gauge(state: State, move: int, gauges: Gauges) -> None:
    gauges.round_no = state.passes + (0 if state.choosing else 1)
    gauges.stock, gauges.hand = state.pile_left, size(state.hands[state.seat])
    gauges.specials = count(ranks_with(state.hands[state.seat], TRIPLE))
    if move > PASS:
        gauges.cards, gauges.width, gauges.length = size(move), width_of(move), length_of(move)
    if state.to_beat != PASS and admits_special(state.to_beat):
        gauges.facing_queens = size(state.to_beat)


@kernel
def before_move(state: State, move: int, stats: Array[Stats]) -> None:
    for seat in range(2):
        mine, cards = stats[seat], size(state.hands[seat])
        if state.gone:
            mine.drawn += cards - mine._kept
        else:
            mine.dealt_plays = fewest_plays(state.rules, state.hands[seat])
        mine._kept = cards
        if is_dry(state) and not mine.dry_round:
            _note_dry_hand(state, seat, mine)
    if move == PASS:
        stats[rival_of(state.seat)].rounds_won += 1
        stats[rival_of(state.seat)].early_rounds_won += 0 if is_dry(state) else 1
    elif move > PASS:
        stats[state.seat].played += size(move)
        stats[state.seat]._kept -= size(move)


@kernel
def after_deal(state: State, stats: Array[Stats]) -> None:
    for seat in range(2):
        mine = stats[seat]
        mine.opened, mine.rounds, mine.stock_left = seat == state.opener, state.passes + 1, state.pile_left
        mine.left = size(state.hands[seat])


@kernel
def _note_dry_hand(state: State, seat: int, mine: Stats) -> None:
    hand = state.hands[seat]
    mine.dry_round, mine.dry_cards, mine.dry_plays = state.passes + 1, size(hand), fewest_plays(state.rules, hand)
    mine.dry_queens, mine.dry_specials = held(hand, QUEEN), count(ranks_with(hand, TRIPLE))
    mine.dry_guesses = _ways_to_set_aside(unseen(state, seat, hand))


@kernel
def _ways_to_set_aside(pool: int) -> int:
    """With no stock, the rival holds whatever is unseen and was not set aside."""
    ways = _new_ways().of
    ways[0] = 1
    for rank in range(RANKS):
        for n in range(SET_ASIDE, 0, -1):
            for taken in range(1, min(n, held(pool, rank)) + 1):
                ways[n] += ways[n - taken]
    return ways[SET_ASIDE]
