"""Bugami: each seat picks its own penalty suit, and wins the tricks that it can without those bugs.

Where the rulebook is silent or its text is lost (docs/games/bugami.md gives the reasons):
- the scores of a misère, made or failed, and of a suit bid with no trick are ours alone, and so are options;
- the lead moves one seat each deal, and a tie for the highest total plays on;
- a joker that is led wins, also against another, and jokers left over are bugs;
- a wedding lasts one deal and may be of any size.

A set of cards shows JOKER once however many there are, so jokers are also counted. No list of moves is longer than 18.
"""

from enum import IntEnum

from tapete.engine.cards import JOKER, whole_suit
from tapete.engine.contract import CAPPED, DEAL_OVER, GOES_ON, Deck, MoveParts, Moves, Scores, add, add_each, move_parts
from tapete.engine.sets import count, only, without
from tapete.games.common.dealing import deal_singly
from tapete.games.common.seats import add_scores, highest_total_first, left_of, race_to, starter
from tapete.games.common.tricks import clear, following, play_to, void_shown
from tapete.jit import kernel
from .view import BID, MISERE, NO_BID, SUIT_CARDS, Public, State, View

NO_TRUMPS = 0
A_TRICK, A_CLEAN_TRICK = 10, 20
Verb = IntEnum("Verb", "PLAY BID", start=0)


@kernel
def pack(state: State, deck: Deck) -> None:
    add_each(deck, SUIT_CARDS)
    for _ in range(state.rules.jokers):
        add(deck, JOKER)


@kernel
def deal(state: State, deck: Deck) -> int:
    state.tricks, state.bids_left = deck.n // state.seats, state.seats
    state.tricks_done = state.trick_jokers = state.gone = state.jokers_gone = 0
    clear(state.trick)
    deal_singly(state, deck, starter(state), state.tricks, state.hands)
    state.leftover, state.leftover_jokers = SUIT_CARDS, state.rules.jokers
    for seat in range(state.seats):
        state.played[seat] = state.last_played[seat] = state.lacks[seat] = state.tricks_won[seat] = state.bugs[seat] = 0
        state.bids[seat] = state.sealed[seat] = NO_BID
        state.sizes[seat], state.jokers[seat] = state.tricks, state.tricks - count(state.hands[seat] & SUIT_CARDS)
        state.leftover = without(state.leftover, state.hands[seat])
        state.leftover_jokers -= state.jokers[seat]
    return starter(state)


@kernel
def list_hand(state: State, seat: int, cards: Deck) -> None:
    add_each(cards, state.hands[seat] & SUIT_CARDS)
    for _ in range(state.jokers[seat]):
        add(cards, JOKER)


@kernel
def legal(state: State, moves: Moves) -> None:
    if state.bids_left:
        for bid in range(MISERE + 1):
            add(moves, BID + bid)
    else:
        add_each(moves, following(state.trick, state.hands[state.seat]))


@kernel
def describe_move(view: View, move: int) -> MoveParts:
    """A move is a card, or `BID` plus a suit or `MISERE`."""
    return move_parts(Verb.BID, 0, move - BID) if move >= BID else move_parts(Verb.PLAY, only(move))


@kernel
def apply(state: State, move: int) -> int:
    return _seal_bid(state, move - BID) if state.bids_left else _play_card(state, move)


@kernel
def _seal_bid(state: State, bid: int) -> int:
    state.sealed[state.seat] = bid
    state.bids_left -= 1
    for seat in range(0 if state.bids_left else state.seats):
        state.bids[seat] = state.sealed[seat]
    return left_of(state, state.seat)


@kernel
def _play_card(state: State, card: int) -> int:
    seat, trick = state.seat, state.trick
    state.lacks[seat] |= void_shown(trick, card)
    state.played[seat] |= only(card)
    state.gone |= only(card)
    state.last_played[seat] = card
    state.sizes[seat] -= 1
    state.hands[seat] = without(state.hands[seat], only(card))
    play_to(trick, seat, card, NO_TRUMPS)
    if card == JOKER:
        _play_joker(state, seat)
    return left_of(state, seat) if trick.n < state.seats else _take_trick(state, trick.winner)


@kernel
def _play_joker(state: State, seat: int) -> None:
    """No card beats a joker that is led, and there is no suit to follow."""
    state.jokers[seat] -= 1
    state.jokers_gone += 1
    state.trick_jokers += 1
    if state.jokers[seat]:
        state.hands[seat] |= only(JOKER)
    if state.trick.n == 1:
        state.trick.led = 0


@kernel
def _take_trick(state: State, winner: int) -> int:
    state.last_winner, state.last_bugs = winner, bugs_in_trick(state, winner)
    state.tricks_done += 1
    state.tricks_won[winner] += 1
    state.bugs[winner] += state.last_bugs
    state.trick_jokers = 0
    clear(state.trick)
    if state.tricks_done < state.tricks:
        return winner
    state.bugs[winner] += bugs_left_over(state, winner)
    return DEAL_OVER


@kernel
def bug_suit(table: Public, seat: int) -> int:
    """In play, every card of a seat's bug suit; empty for a misère."""
    return 0 if table.bids[seat] == MISERE else whole_suit(table.bids[seat])


@kernel
def bugs_in_trick(table: Public, seat: int) -> int:
    """How many of a seat's bugs the trick holds."""
    return count(table.trick.cards & bug_suit(table, seat)) + table.trick_jokers


@kernel
def bugs_left_over(state: State, seat: int) -> int:
    return count(state.leftover & bug_suit(state, seat)) + state.leftover_jokers


@kernel
def scores_with(table: Public, seat: int, other: int) -> bool:
    """The two are the same seat, or are married."""
    return seat == other or (table.rules.shotgun_wedding and table.bids[seat] == table.bids[other] != MISERE)


@kernel
def pooled(table: Public, seat: int) -> tuple[int, int]:
    """The tricks and the bugs that count for a seat."""
    if not table.rules.shotgun_wedding:
        return table.tricks_won[seat], table.bugs[seat]
    tricks = bugs = 0
    for other in range(table.seats):
        if scores_with(table, seat, other):
            tricks, bugs = tricks + table.tricks_won[other], bugs + table.bugs[other]
    return tricks, bugs


@kernel
def points_for(table: Public, bid: int, tricks: int, bugs: int) -> int:
    if bid == MISERE:
        return table.rules.misere_fail_score if tricks else table.rules.misere_score
    if not tricks:
        return table.rules.no_trick_score
    return A_TRICK * tricks // bugs if bugs else A_CLEAN_TRICK * tricks


@kernel
def score(state: State, seat: int) -> int:
    tricks, bugs = pooled(state, seat)
    return points_for(state, state.bids[seat], tricks, bugs)


@kernel
def settle(state: State, scores: Scores) -> int:
    add_scores(state, scores)
    status = race_to(state, state.rules.target)
    return CAPPED if status == GOES_ON and state.deal + 1 >= state.rules.max_deals else status


standing = highest_total_first
