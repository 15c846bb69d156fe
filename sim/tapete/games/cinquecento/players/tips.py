"""Cinquecento: the tips, for both players.

Those on cards narrow what the player is still considering, never to nothing; its own judgement picks among the rest.
"""

from tapete.engine.cards import SUITS, whole_suit
from tapete.engine.sets import count, has, highest, only, without
from tapete.engine.settings import Advice
from tapete.games.common.advice import heed
from tapete.games.common.brisca.cards import ACES, KINGS, RICH, RICH_TRICK, cheapest, points_in
from tapete.games.common.brisca.tricks import laid_by, side_of, to_play, yet_to_play
from tapete.games.common.tricks import beating
from tapete.jit import kernel
from ..mariannas import pair_of
from ..options import Knobs, Scores, When
from ..rules import declarable
from ..view import View
from .reading import live_halves, tricks_to_declare_in, trumps_to_be


@kernel
def advise_declaring(view: View, knobs: Knobs) -> int:
    """The mariannas to choose from now; none, to wait."""
    cards, when = declarable(view, view.hand), view.rules.declare_when
    waits = knobs.feint and view.rules.declare_scores != Scores.FLAT and not without(view.declarers, only(view.seat))
    if knobs.ambush and not view.trumps and (when == When.ANYTIME or when == When.OWN_TURN):
        if _steals(view, cards):
            return _steals(view, cards)
        waits = True
    return 0 if waits and not _is_last_chance(view, cards) else cards


@kernel
def _is_last_chance(view: View, cards: int) -> bool:
    """Each marianna needs a trick of its own, and the lead may never come again."""
    when = view.rules.declare_when
    last_poll = when != When.ANYTIME or yet_to_play(view) == 0
    return when == When.LEADER or (last_poll and tricks_to_declare_in(view) < count(cards & KINGS))


@kernel
def _steals(view: View, cards: int) -> int:
    """The mariannas whose suit, as trumps, would take a rich trick or a cover from the rivals."""
    trick, own_turn = view.trick, to_play(view) == view.seat
    if not trick.n or side_of(trick.winner) == side_of(view.seat) or not (own_turn or yet_to_play(view) == 0):
        return 0
    if view.covering and side_of(view.leader) != side_of(view.seat):
        return cards
    found = 0
    for suit in range(SUITS if points_in(trick.cards) >= RICH_TRICK else 0):
        trumps = (trick.cards | (view.hand if own_turn else 0)) & whole_suit(suit)
        if trumps and not trick.led & trumps and _is_ours(view, highest(trumps)):
            found |= cards & pair_of(suit)
    return found


@kernel
def _is_ours(view: View, card: int) -> bool:
    return has(view.hand, card) or side_of(laid_by(view, card)) == side_of(view.seat)


@kernel
def advise_lead(view: View, cards: int, knobs: Knobs) -> int:
    if view.trick.n or view.trumps or not cards & ACES:
        return cards
    return heed(knobs.cash_aces, cards, ACES, only(cheapest(cards, view.trumps)))


@kernel
def second_thought(view: View, cards: int, chosen: int, knobs: Knobs) -> int:
    """The cards under 10 points to play in place of a chosen one that is better kept; none, if that may stand."""
    kept = trumps_to_be(view) if knobs.ambush else 0
    if knobs.keep_half == Advice.ON and tricks_to_declare_in(view):
        kept |= live_halves(view)
    takes = view.trick.n > 0 and has(beating(view.trick, view.trumps), chosen)
    return without(cards, kept | RICH) if has(kept, chosen) and not takes else 0
