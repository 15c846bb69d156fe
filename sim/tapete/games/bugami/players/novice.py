"""Bugami: a sensible beginner, who goes by rank and counts nothing."""

from tapete.engine.cards import JOKER, bottom_card, top_card, whole_rank
from tapete.engine.sets import has, only, prefer, spare, without
from tapete.games.common.ducking import duck, still_to_play, win_cheaply
from tapete.games.common.tricks import beating, is_following
from tapete.jit import kernel
from ..rules import NO_TRUMPS
from ..view import PACK, View
from .reading import HONOURS, on_misere, spouse_is_winning, winners_bugs

WORTH_LEADING = sum(whole_rank(PACK.ranks.index(rank)) for rank in "KA")


@kernel
def to_play(view: View, cards: int, bugs: int) -> int:
    if view.trick.n == 0:
        return _to_lead(view, spare(cards, only(JOKER)), bugs)
    if not is_following(view):
        return _to_discard(view, spare(cards, winners_bugs(view)) if spouse_is_winning(view) else cards, bugs)
    misere_at_stake = on_misere(view, view.seat) or on_misere(view, view.trick.winner)
    if misere_at_stake or view.trick.cards & bugs or view.trick_jokers:
        return duck(view, view.trick, cards)
    if not still_to_play(view, view.trick):
        return win_cheaply(view.trick, cards, NO_TRUMPS)
    tries = cards & HONOURS & beating(view.trick, NO_TRUMPS)
    return top_card(tries) if tries else bottom_card(cards)


@kernel
def _to_lead(view: View, cards: int, bugs: int) -> int:
    if cards == only(JOKER):
        return JOKER
    winners = without(cards & WORTH_LEADING, bugs)
    for seat in range(view.seats):
        if on_misere(view, seat):
            winners = 0
    return top_card(winners) if winners else bottom_card(cards)


@kernel
def _to_discard(view: View, cards: int, bugs: int) -> int:
    if has(cards, JOKER):
        return JOKER
    return top_card(prefer(cards, bugs)) if cards & bugs or on_misere(view, view.seat) else bottom_card(cards)
