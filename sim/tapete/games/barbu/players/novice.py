"""Barbu: a sensible beginner, who goes by rank and counts nothing."""

from tapete.engine.cards import RANKS, bottom_card, rank_of, same_suit, top_card
from tapete.engine.sets import count, lowest, only, prefer, rest, spare
from tapete.games.common.ducking import duck, still_to_play, win_cheaply
from tapete.games.common.tricks import beating, losing
from tapete.jit import kernel
from ..contracts import ACES, DOMINO, TRUMPS, is_about_the_end, trick_score
from ..rows import in_row_order
from ..view import NONE, View
from .reading import partner_is_winning

LENGTH_IN_RANKS = 2  # it adds up the pips of each suit to name trumps


@kernel
def to_play(view: View, cards: int) -> int:
    if view.contract == DOMINO:
        return _to_lay(view, cards)
    return _to_win(view, cards) if view.contract == TRUMPS else _to_avoid(view, cards)


@kernel
def _to_avoid(view: View, cards: int) -> int:
    if is_about_the_end(view) and trick_score(view, view.tricks_done + 1) == 0:
        return top_card(cards)
    if view.trick.n == 0:
        return bottom_card(spare(cards, view.penalties))
    losers = losing(view.trick, cards, 0)
    if losers and not partner_is_winning(view):
        return top_card(prefer(losers, view.penalties))
    return duck(view, view.trick, spare(prefer(cards, losers), view.penalties))


@kernel
def _to_win(view: View, cards: int) -> int:
    if view.trick.n == 0:
        return top_card(cards & ACES) if cards & ACES else bottom_card(spare(cards, view.trumps))
    if partner_is_winning(view):
        return bottom_card(spare(cards, view.trumps))
    winners = cards & view.trick.led & beating(view.trick, view.trumps)
    if winners and still_to_play(view, view.trick):
        return top_card(winners)
    return win_cheaply(view.trick, cards, view.trumps)


@kernel
def _to_lay(view: View, cards: int) -> int:
    """It starts with its most middling card, and then lays from its longest suit."""
    best, most = lowest(cards), -RANKS
    while cards:
        card = lowest(cards)
        off_centre = abs(rank_of(lowest(in_row_order(view, only(card)))) - RANKS // 2)
        merit = -off_centre if view.start_rank == NONE else count(view.hand & same_suit(card))
        if merit > most:
            best, most = card, merit
        cards = rest(cards)
    return best
