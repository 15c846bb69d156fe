"""Barbu: a series of deals, each under its own contract.

Where the rulebook is silent or cannot be followed (docs/games/barbu.md gives the reasons):
- `no_hearts` has no pass, forced lead or moon, and a heart may be led once one has been played;
- `seventh_last` has the values of `last_two`, and `no_men` stops with its last card;
- the first card of a domino fixes the rank that opens every row, the ace is high, and the last seat always scores -5;
- five players leave three cards to the winner of the last trick; six play without both 2c, and double every value;
- the declarer changes with each deal outside `long`, where it picks a contract after seeing its cards;
- a called partnership stands even if the card never shows, and ties are shared.

No list of moves is longer than the 17 cards of a hand and a pass.
"""

from enum import IntEnum

from tapete.engine.cards import SUITS, rank_of, whole_suit
from tapete.engine.contract import (
    DEAL_OVER,
    FINISHED,
    GOES_ON,
    NOBODY,
    Deck,
    MoveParts,
    Moves,
    Scores,
    add,
    add_each,
    move_parts,
)
from tapete.engine.sets import below, has, lowest, only, prefer, rest, spare, without
from tapete.games.common.dealing import deal_singly
from tapete.games.common.piles import put, take
from tapete.games.common.seats import add_scores, highest_total_first, left_of
from tapete.games.common.tricks import beating, clear, following, play_to, void_shown
from tapete.jit import kernel, large_kernel
from . import contracts
from .contracts import DOMINO, HEARTS, NO_HEARTS, NO_KING, SERIES, TRUMPS
from .knowledge import note_draw, note_lack, note_play
from .options import FiveDeck, HeartRule, Version
from .rows import TWOS, layable
from .view import (
    ALL_CARDS,
    CALL,
    CALLING,
    CHOOSE,
    CHOOSING,
    NAME_TRUMPS,
    NAMING,
    NONE,
    PACK,
    PASS,
    PLAYING,
    TWO_HANDED,
    TWO_PACKS,
    Public,
    State,
    View,
    less_copy,
    unplayed,
    with_copy,
)

_TWO_OF_CLUBS, _MINOR_TWOS = PACK.set_of("2c"), PACK.set_of("2c 2d")
FIRST_CARDS, TWO_HANDED_STOCK, DOMINO_DRAW = 5, 26, 2
NEGATIVE_PARTS, TRUMPS_PARTS = 2, 3  # a called partner takes one of this many parts of the pair's score
Verb = IntEnum("Verb", "PLAY PASS TRUMPS CONTRACT CALL", start=0)


@kernel
def _cards_for(table: Public) -> int:
    if table.seats == 5:
        return without(ALL_CARDS, TWOS if table.rules.five_player_deck == FiveDeck.ALL_TWOS else _MINOR_TWOS)
    return without(ALL_CARDS, _TWO_OF_CLUBS) if table.seats in (3, TWO_PACKS) else ALL_CARDS


@kernel
def pack(state: State, deck: Deck) -> None:
    for _ in range(2 if state.seats == TWO_PACKS else 1):
        add_each(deck, _cards_for(state))


@kernel
def deal(state: State, deck: Deck) -> int:
    _clear_table(state)
    state.declarer, state.in_play = contracts.declarer_of_deal(state), _cards_for(state)
    _deal_hands(state, deck, FIRST_CARDS if state.seats == TWO_HANDED else deck.n // state.seats)
    state.tricks = deck.n // state.seats
    if state.deal % SERIES == 0:
        state.used = 0
    if state.rules.version != Version.LONG or not state.rules.choose_contract:
        _take_contract(state, contracts.contract_of_deal(state))
    return state.declarer


@kernel
def _clear_table(state: State) -> None:
    state.phase, state.partner = CHOOSING, NOBODY
    state.contract = state.called = state.start_rank = NONE
    state.penalties = state.trumps = state.gone = state.gone_twice = 0
    state.tricks_done = state.trick_penalty = state.domino_turns = state.seats_out = 0
    clear(state.trick)
    for seat in range(state.seats):
        state.played[seat] = state.played_twice[seat] = state.last_played[seat] = state.lacks[seat] = 0
        state.hands[seat] = state.pairs[seat] = state.sizes[seat] = state.tricks_won[seat] = state.points[seat] = 0


@kernel
def _deal_hands(state: State, deck: Deck, each: int) -> None:
    """Where only a set a hand is needed, it is dealt at once; else card by card from the stock."""
    at_once = 0 if state.seats in (TWO_HANDED, TWO_PACKS) else each
    deal_singly(state, deck, state.declarer, at_once, state.hands)
    for seat in range(state.seats):
        state.sizes[seat] = at_once
    state.stock.n = 0
    for i in range(deck.n - 1, at_once * state.seats - 1, -1):
        put(state.stock, deck.at[i])
    _deal_down_to(state, deck.n - each * state.seats)


@large_kernel
def _deal_down_to(state: State, undealt: int) -> None:
    seat = state.declarer
    while state.stock.n > undealt:
        _draw(state, seat)
        seat = left_of(state, seat)
    state.undealt = state.stock.n


@kernel
def _draw(state: State, seat: int) -> None:
    state.hands[seat], state.pairs[seat] = with_copy(state.hands[seat], state.pairs[seat], take(state.stock))
    state.undealt = state.stock.n
    note_draw(state, seat)


@large_kernel
def _take_contract(state: State, contract: int) -> None:
    state.contract, state.penalties = contract, contracts.penalty_cards(contract)
    if state.rules.version == Version.LONG:
        state.used |= only(contract)
    if contract == TRUMPS:
        state.phase = NAMING
    else:
        _fill_hands(state)


@kernel
def _fill_hands(state: State) -> None:
    if state.seats == TWO_HANDED:
        _deal_down_to(state, TWO_HANDED_STOCK)
        if state.contract == TRUMPS:
            state.tricks = state.sizes[0]
    elif state.contract == DOMINO:
        _deal_down_to(state, 0)
    state.phase = CALLING if state.rules.call_partner and state.contract != DOMINO else PLAYING


@kernel
def list_hand(state: State, seat: int, cards: Deck) -> None:
    add_each(cards, state.hands[seat])
    add_each(cards, state.pairs[seat])


@kernel
def legal(state: State, moves: Moves) -> None:
    hand = state.hands[state.seat]
    if state.phase == PLAYING:
        add_each(moves, playable(state, hand))
        if moves.n == 0:
            add(moves, PASS)
    elif state.phase == CHOOSING:
        _add_offset(moves, CHOOSE, contracts_left(state))
    elif state.phase == NAMING:
        _add_offset(moves, NAME_TRUMPS, below(SUITS))
    else:
        _add_offset(moves, CALL, without(hand, state.pairs[state.seat]))
        add(moves, PASS)


@kernel
def _add_offset(moves: Moves, offset: int, items: int) -> None:
    while items:
        add(moves, offset + lowest(items))
        items = rest(items)


@kernel
def contracts_left(table: Public) -> int:
    return without(below(SERIES), table.used)


@kernel
def playable(table: Public, hand: int) -> int:
    if table.contract == DOMINO:
        return hand & layable(table)
    return spare(prefer(following(table.trick, hand), _overtrumps(table)), _banned(table))


@kernel
def must_trump(table: Public) -> bool:
    return not (table.rules.free_trumps or table.rules.version == Version.SHORT or table.seats == TWO_HANDED)


@kernel
def _overtrumps(table: Public) -> int:
    """The trumps of which one must be played now, if following suit allows it."""
    if table.trumps and table.trick.n and must_trump(table):
        return beating(table.trick, table.trumps) & table.trumps
    return 0


@kernel
def _banned(table: Public) -> int:
    """The cards that may be played now only from a hand that has nothing else."""
    if table.contract not in (NO_HEARTS, NO_KING):
        return 0
    rule, unbroken = table.rules.heart_rule, not table.gone & HEARTS
    if table.trick.n:
        return HEARTS if unbroken and rule == HeartRule.NO_DISCARD else 0
    return HEARTS if unbroken or rule == HeartRule.ONLY_HEARTS else 0


@kernel
def describe_move(view: View, move: int) -> MoveParts:
    """A move is a card; `PASS`; `NAME_TRUMPS` plus a suit; `CHOOSE` plus a contract; or `CALL` plus a card."""
    if move >= CALL:
        return move_parts(Verb.CALL, only(move - CALL))
    if move >= CHOOSE:
        return move_parts(Verb.CONTRACT, 0, move - CHOOSE)
    if move >= NAME_TRUMPS:
        return move_parts(Verb.TRUMPS, 0, move - NAME_TRUMPS)
    return move_parts(Verb.PASS) if move == PASS else move_parts(Verb.PLAY, only(move))


@kernel
def apply(state: State, move: int) -> int:
    if state.phase == PLAYING:
        return _domino_turn(state, move) if state.contract == DOMINO else _play_card(state, move)
    if state.phase == CHOOSING:
        _take_contract(state, move - CHOOSE)
    elif state.phase == NAMING:
        state.trumps = whole_suit(move - NAME_TRUMPS)
        _fill_hands(state)
    else:
        state.phase, state.called = PLAYING, NONE if move == PASS else move - CALL
    return state.declarer


@kernel
def _put_down(state: State, seat: int, card: int) -> None:
    state.hands[seat], state.pairs[seat] = less_copy(state.hands[seat], state.pairs[seat], card)
    state.played[seat], state.played_twice[seat] = with_copy(state.played[seat], state.played_twice[seat], card)
    state.gone, state.gone_twice = with_copy(state.gone, state.gone_twice, card)
    state.last_played[seat] = card
    note_play(state, seat, card)


@kernel
def _play_card(state: State, card: int) -> int:
    seat, trick = state.seat, state.trick
    note_lack(state, seat, _shown_by(state, card))
    _put_down(state, seat, card)
    if card == state.called and seat != state.declarer:
        state.partner = seat
    play_to(trick, seat, card, state.trumps)
    state.trick_penalty += contracts.card_cost(state, card)
    return left_of(state, seat) if trick.n < state.seats else _take_trick(state, trick.winner)


@kernel
def _shown_by(table: Public, card: int) -> int:
    """The cards that a seat cannot hold if it plays this one now."""
    if has(_banned(table), card):
        return without(ALL_CARDS, HEARTS)
    lacking, overtrumps = void_shown(table.trick, card), _overtrumps(table)
    had_the_duty = lacking != 0 or table.trick.led == table.trumps
    return lacking | (overtrumps if had_the_duty and not has(overtrumps, card) else 0)


@kernel
def _take_trick(state: State, winner: int) -> int:
    state.tricks_done += 1
    state.tricks_won[winner] += 1
    state.points[winner] += contracts.trick_score(state, state.tricks_done) - state.trick_penalty
    state.last_winner, state.trick_penalty = winner, 0
    clear(state.trick)
    if state.tricks_done == state.tricks:
        for i in range(state.stock.n):
            state.points[winner] -= contracts.card_cost(state, state.stock.at[i])
        return DEAL_OVER
    if contracts.stops_early(state) and not unplayed(state) & state.penalties:
        return DEAL_OVER
    if state.seats == TWO_HANDED and state.undealt and state.contract != TRUMPS:
        _draw(state, winner)
        _draw(state, 1 - winner)
    return winner


@kernel
def _domino_turn(state: State, move: int) -> int:
    seat = state.seat
    state.domino_turns += 1
    if move == PASS:
        note_lack(state, seat, layable(state))
        for _ in range(min(DOMINO_DRAW, state.undealt)):
            _draw(state, seat)
    else:
        _put_down(state, seat, move)
        if state.start_rank == NONE:
            state.start_rank = rank_of(move)
        if not state.sizes[seat]:
            _go_out(state, seat)
    seat = left_of(state, seat)
    while not state.sizes[seat]:
        seat = left_of(state, seat)
    if state.seats_out < state.seats - 1:
        return seat
    _go_out(state, seat)
    return DEAL_OVER


@kernel
def _go_out(state: State, seat: int) -> None:
    state.points[seat] = contracts.domino_score(state, state.seats_out)
    state.seats_out += 1


@kernel
def partner_of_declarer(state: State) -> int:
    """Shown or not; NOBODY if no card was called."""
    for seat in range(0 if state.called == NONE else state.seats):
        if seat != state.declarer and has(state.hands[seat] | state.played[seat], state.called):
            return seat
    return NOBODY


@kernel
def score(state: State, seat: int) -> int:
    partner = partner_of_declarer(state)
    if partner == NOBODY or seat not in (partner, state.declarer):
        return state.points[seat]
    both = state.points[partner] + state.points[state.declarer]
    partners_part = both // (TRUMPS_PARTS if state.contract == TRUMPS else NEGATIVE_PARTS)
    return partners_part if seat == partner else both - partners_part


@kernel
def settle(state: State, scores: Scores) -> int:
    add_scores(state, scores)
    return FINISHED if state.deal + 1 == contracts.deals_in_match(state) else GOES_ON


standing = highest_total_first
