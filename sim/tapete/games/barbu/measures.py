"""Barbu: what the logs record. Tricks are numbered from 1, and 0 means never. In the domino, rounds stand for them."""

from typing import Annotated

from tapete.engine.contract import NOBODY
from tapete.engine.sets import count, has
from tapete.jit import Array, kernel
from .contracts import DOMINO, HEARTS, NAMES, TRUMPS, is_about_the_end, scale, trick_score
from .players.appraisal import edge
from .rules import partner_of_declarer
from .view import PASS, PLAYING, TWO_HANDED, TWO_PACKS, State, unplayed

_NUMBERED = ", ".join(f"{number} `{name}`" for number, name in enumerate(NAMES))


class Stats:
    contract: Annotated[int, f"The contract: {_NUMBERED}."]
    declarer: Annotated[bool, "The seat declared."]
    partnered: Annotated[bool, "It called a partner, or was called."]
    hand_edge: Annotated[float, "The declarer's estimate of how many points better than average its hand is."]
    tricks: Annotated[int, "Tricks won."]
    penalty_cards: Annotated[int, "Penalty cards taken in them."]
    both_tricks: Annotated[bool, "Took both costly tricks of `last_two` or `seventh_last`."]
    cards_played: Annotated[int, "Cards that it played."]
    passes: Annotated[int, "Its passes in the domino."]
    draws: Annotated[int, "How many of those drew cards."]
    start_rank: Annotated[int, "The domino's start rank, from 0 for a 2 to 12 for an ace; else -1."]
    pack_cards: Annotated[int, "Cards in the pack."]
    leftover: Annotated[int, "Cards that five players could not be dealt."]
    leftover_penalty: Annotated[bool, "A penalty card was among them."]
    has_stock: Annotated[bool, "The deal had a stock to draw from."]
    first_heart: Annotated[int, "The trick in which the first heart was played."]
    hearts_gone: Annotated[int, "The trick after which no hand had a heart, and none could be drawn."]
    trumps_gone: Annotated[int, "The trick after which no hand had a trump."]
    penalties_gone: Annotated[int, "The trick in which the last penalty card was played."]
    stock_gone: Annotated[int, "The trick after which the stock was empty."]
    last_trick: Annotated[int, "The trick with which play stopped."]
    _tricks_seen: int
    _penalties_waiting: int


class Gauges:
    contract: Annotated[int, "The contract, numbered as in the deals table; -1 while it is being chosen."]
    trick: Annotated[int, "The trick that the card goes to, or the round of the domino; 0 before play."]
    penalties_out: Annotated[int, "Penalty cards of which a copy is unplayed, before this move."]
    undealt: Annotated[int, "Cards in the stock or left over."]


@kernel
def _trick_number(state: State) -> int:
    if state.phase != PLAYING:
        return 0
    return 1 + (state.domino_turns // state.seats if state.contract == DOMINO else state.tricks_done)


@kernel
def gauge(state: State, move: int, gauges: Gauges) -> None:
    gauges.contract, gauges.trick = state.contract, _trick_number(state)
    gauges.penalties_out, gauges.undealt = count(unplayed(state) & state.penalties), state.undealt


@kernel
def before_move(state: State, move: int, stats: Array[Stats]) -> None:
    """What concerns the whole deal is gathered in seat 0's record."""
    if state.phase != PLAYING:
        return
    mine, deal = stats[state.seat], stats[0]
    if state.gone:
        _note_last_move(state, stats)
    else:
        mine.hand_edge = scale(state) * edge(state, state.hands[state.seat], state.pairs[state.seat], state.contract)
        deal.has_stock = state.seats == TWO_HANDED and state.contract != TRUMPS
    deal.last_trick = _trick_number(state)
    if move == PASS:
        mine.passes += 1
        mine.draws += 1 if state.undealt else 0
        return
    deal._penalties_waiting += 1 if has(state.penalties, move) else 0
    if has(HEARTS, move) and not deal.first_heart:
        deal.first_heart = deal.last_trick


@kernel
def _note_last_move(state: State, stats: Array[Stats]) -> None:
    deal = stats[0]
    if deal.has_stock and not state.undealt:
        deal.stock_gone = deal.stock_gone or deal.last_trick
    if state.tricks_done == deal._tricks_seen:
        return
    stats[state.last_winner].penalty_cards += deal._penalties_waiting
    deal._tricks_seen, deal._penalties_waiting = state.tricks_done, 0
    left = unplayed(state) if deal.has_stock else 0
    for seat in range(state.seats):
        left |= state.hands[seat]
    if not left & HEARTS:
        deal.hearts_gone = deal.hearts_gone or deal.last_trick
    if state.trumps and not left & state.trumps:
        deal.trumps_gone = deal.trumps_gone or deal.last_trick
    if state.penalties and not unplayed(state) & state.penalties:
        deal.penalties_gone = deal.penalties_gone or deal.last_trick


@kernel
def after_deal(state: State, stats: Array[Stats]) -> None:
    _note_last_move(state, stats)
    deal, partner, in_leftover = stats[0], partner_of_declarer(state), False
    leftover = 0 if state.seats == TWO_HANDED else state.undealt
    for i in range(leftover):
        in_leftover = in_leftover or has(state.penalties, state.stock.at[i])
    for seat in range(state.seats):
        mine = stats[seat]
        mine.contract, mine.declarer, mine.start_rank = state.contract, seat == state.declarer, state.start_rank
        mine.partnered = partner != NOBODY and seat in (partner, state.declarer)
        mine.tricks = state.tricks_won[seat]
        mine.both_tricks = is_about_the_end(state) and state.points[seat] < trick_score(state, state.tricks)
        mine.cards_played = count(state.played[seat]) + count(state.played_twice[seat])
        mine.pack_cards = count(state.in_play) * (2 if state.seats == TWO_PACKS else 1)
        mine.leftover, mine.leftover_penalty, mine.has_stock = leftover, in_leftover, deal.has_stock
        mine.first_heart, mine.hearts_gone, mine.trumps_gone = deal.first_heart, deal.hearts_gone, deal.trumps_gone
        mine.penalties_gone, mine.stock_gone, mine.last_trick = deal.penalties_gone, deal.stock_gone, deal.last_trick
