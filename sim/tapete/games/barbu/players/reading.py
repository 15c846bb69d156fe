"""Barbu: what a player reads from the table."""

from tapete.engine.contract import NOBODY
from tapete.engine.sets import count, has
from tapete.games.common.beaten import Odds, weigh_hands
from tapete.jit import kernel
from ..view import NONE, View, unseen, unseen_twice


@kernel
def count_cards(view: View, odds: Odds) -> None:
    odds.out, odds.out_twice = unseen(view), unseen_twice(view)
    weigh_hands(odds, view, view.sizes, view.lacks, view.undealt)


@kernel
def held(view: View, cards: int) -> int:
    """How many of these the hand has, counting both copies."""
    return count(view.hand & cards) + count(view.pairs & cards)


@kernel
def known_partner(view: View) -> int:
    if view.seat == view.declarer:
        return view.partner
    was_called = view.called != NONE and has(view.hand | view.played[view.seat], view.called)
    return view.declarer if was_called else NOBODY


@kernel
def partner_is_winning(view: View) -> bool:
    return view.trick.n > 0 and view.trick.winner == known_partner(view)
