"""The end of a deal of the Brisca family between two, with hands of three.

Once the stock is gone the unseen cards are the rival's, and the last three tricks are solved exactly. One trick
earlier a single card is face down, and each that it might be is tried.
"""

from collections.abc import Callable
from typing import NamedTuple

import numpy as np

from tapete.engine.cards import suit_of
from tapete.engine.sets import count, has, lowest, only, rest, without
from tapete.games.common.brisca.cards import ALL_POINTS, CARDS, points_in, points_of
from tapete.games.common.brisca.clues import Hand
from tapete.games.common.brisca.tricks import Round, side_of
from tapete.jit import kernel, large_kernel

# A haul is a pile's points, and then its cards, as one number.
_POINT = 64
_WHOLE_PACK = ALL_POINTS * _POINT + CARDS

# The result against best play comes first, then the chance that the rival slips, then points.
_SURE_GAME, _HOPED_GAME = 10_000.0, 500.0


class Terms(NamedTuple):
    """What a game's own rules add."""

    rout: int  # the points that win two games
    ties_by_cards: bool
    up_card: int  # as a set: the last card of the stock, if it is face up
    buys_it: int  # as a set: the card that the winner of a trick may give for it


@large_kernel
def solved_card(table: Round, hand: int, cards: int, rival: Hand, terms: Terms) -> int:
    """With no stock, or with two cards in it of which the last is face up."""
    choice, most = lowest(cards), -np.inf
    while cards:
        card, value = lowest(cards), 0.0
        face_down = rival.may if table.stock_left else 0
        for _ in range(max(count(face_down), 1)):
            drawn = without(face_down, rest(face_down))
            value += _value(
                table, card, without(hand, only(card)), rival.sure | without(rival.may, drawn), drawn, terms
            )
            face_down = rest(face_down)
        if value > most:
            choice, most = card, value
        cards = rest(cards)
    return choice


@kernel
def _value(table: Round, card: int, mine: int, theirs: int, drawn: int, terms: Terms) -> float:
    if table.trick.n:
        led = table.trick.best
        haul = _final_haul(table, only(led) | only(card), _beats(card, led, table.trumps), mine, theirs, drawn, terms)
        return (_SURE_GAME + _HOPED_GAME) * _games(haul, terms) + haul / _POINT
    least, hoped, replies = _WHOLE_PACK, 0, theirs
    while replies:
        reply = lowest(replies)
        won = not _beats(reply, card, table.trumps)
        haul = _final_haul(table, only(card) | only(reply), won, mine, without(theirs, only(reply)), drawn, terms)
        least, hoped, replies = min(least, haul), hoped + _games(haul, terms), rest(replies)
    return _SURE_GAME * _games(least, terms) + _HOPED_GAME * hoped / count(theirs) + least / _POINT


@kernel
def _games(haul: int, terms: Terms) -> int:
    """Those that the side with this haul wins, less its rival's."""
    mine, theirs = haul // _POINT, (_WHOLE_PACK - haul) // _POINT
    lead = 2 * haul - _WHOLE_PACK if terms.ties_by_cards else mine - theirs
    games = 2 if max(mine, theirs) >= terms.rout else 1
    return games if lead > 0 else -games if lead < 0 else 0


@large_kernel
def _final_haul(table: Round, trick: int, won: bool, mine: int, theirs: int, drawn: int, terms: Terms) -> int:
    """The mover's whole pile, if this trick ends so and both play perfectly after it."""
    winner, loser = (mine, theirs) if won else (theirs, mine)
    if drawn and winner & terms.buys_it:
        winner, loser = without(winner, terms.buys_it) | terms.up_card | drawn, loser | terms.buys_it
    elif drawn:
        winner, loser = winner | drawn, loser | terms.up_card
    if count(winner) == 3:
        later = _three_tricks(winner, loser, table.trumps)
    elif count(winner) == 2:
        later = _two_tricks(winner, loser, table.trumps)
    else:
        later = _one_trick(winner, loser, table.trumps)
    pile = _haul(table.taken[side_of(table.seat)])
    return pile + (_haul(trick) + later if won else _haul(mine | theirs | drawn | terms.up_card) - later)


@kernel
def _haul(cards: int) -> int:
    return points_in(cards) * _POINT + count(cards)


@kernel
def _beats(reply: int, led: int, trumps: int) -> bool:
    return reply > led if suit_of(reply) == suit_of(led) else has(trumps, reply)


@kernel
def _one_trick(leader: int, follower: int, trumps: int) -> int:
    """The leader's haul, as with the two below."""
    led, reply = lowest(leader), lowest(follower)
    return 0 if _beats(reply, led, trumps) else (points_of(led) + points_of(reply)) * _POINT + 2


@large_kernel
def _two_tricks(leader: int, follower: int, trumps: int) -> int:
    return _best_lead(leader, follower, trumps, _one_trick)


@large_kernel
def _three_tricks(leader: int, follower: int, trumps: int) -> int:
    return _best_lead(leader, follower, trumps, _two_tricks)


@kernel
def _best_lead(leader: int, follower: int, trumps: int, onward: Callable[[int, int, int], int]) -> int:
    most, leads, at_stake = 0, leader, _haul(leader | follower)
    while leads:
        led, least, replies = lowest(leads), at_stake, follower
        while replies and least > most:
            reply = lowest(replies)
            kept, their_kept = without(leader, only(led)), without(follower, only(reply))
            trick = (points_of(led) + points_of(reply)) * _POINT + 2
            if _beats(reply, led, trumps):
                least = min(least, at_stake - trick - onward(their_kept, kept, trumps))
            else:
                least = min(least, trick + onward(kept, their_kept, trumps))
            replies = rest(replies)
        most, leads = max(most, least), rest(leads)
    return most
