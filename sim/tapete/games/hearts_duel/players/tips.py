"""Hearts Duel: the rulebook's tips, for both players.

Each takes the cards that the player is still considering and narrows them, never to nothing;
the player's own judgement then picks among those left.
"""

from tapete.engine.sets import count, has, highest, lowest, only, prefer, spare, without
from tapete.games.common.advice import heed, heed_or_avoid
from tapete.games.common.penalties import HEARTS, QUEEN, penalty_points
from tapete.games.common.seats import rival_of
from tapete.games.common.tricks import is_following, is_leading, masters
from tapete.jit import kernel, large_kernel
from ..options import Knobs
from ..view import SPADES, View
from .reading import LOW_SPADES, SPADE_ACE, ducks, feared, is_safe_for_spade_ace, moon_is_open


@large_kernel
def advise(view: View, cards: int, knobs: Knobs) -> int:
    out = feared(view, knobs)
    if knobs.stop_moon:
        cards = _stop_moon(view, cards, out, knobs)
    if has(out, QUEEN):
        cards = _mind_the_queen(view, cards, out, knobs)
    if is_leading(view):
        return cards
    return _follow(view, cards, knobs) if is_following(view) else _discard_or_trump(view, cards, knobs)


@kernel
def _stop_moon(view: View, cards: int, out: int, knobs: Knobs) -> int:
    """Win a trick with a heart in it, but not Qs. There is no need while the top heart is sure to win one."""
    rival = rival_of(view.seat)
    if penalty_points(view.taken[rival]) < knobs.moon_alarm or not moon_is_open(view, knobs, rival):
        return cards
    if is_leading(view) or view.trick.best == QUEEN or masters(view.hand & HEARTS, out):
        return cards
    return prefer(cards, without(HEARTS, ducks(view, cards)))


@kernel
def _mind_the_queen(view: View, cards: int, out: int, knobs: Knobs) -> int:
    if not is_leading(view):
        sheds = knobs.spade_ace_danger and count(view.hand & LOW_SPADES) <= knobs.ace_guards
        return prefer(cards, only(SPADE_ACE)) if sheds and is_safe_for_spade_ace(view) else cards
    if knobs.spade_ace_danger:
        cards = spare(cards, only(SPADE_ACE))
    if cards & LOW_SPADES and count(without(out & SPADES, only(QUEEN))) <= knobs.rival_spades:
        return heed(knobs.lead_low_spades, cards, LOW_SPADES, ~SPADES)
    return cards


@kernel
def _follow(view: View, cards: int, knobs: Knobs) -> int:
    if cards & HEARTS:
        high = highest(prefer(cards, ducks(view, cards)))
        cards = heed(knobs.keep_low_hearts, cards, only(high), only(lowest(cards)))
    losers = ducks(view, cards)
    if losers and view.tricks_done + 1 >= knobs.duck_from and penalty_points(view.trick.cards) >= knobs.duck_points:
        cards = heed(knobs.duck, cards, only(highest(losers)), _unless_it_costs_the_queen(view, cards, ~losers))
    return cards


@kernel
def _discard_or_trump(view: View, cards: int, knobs: Knobs) -> int:
    cards = heed_or_avoid(knobs.dump_queen_early, cards, only(QUEEN))
    cards = heed(knobs.avoid_ruff, cards, ~HEARTS, _unless_it_costs_the_queen(view, cards, HEARTS))
    if cards & HEARTS:
        low, high = ~HEARTS | only(lowest(cards & HEARTS)), ~HEARTS | only(highest(cards & HEARTS))
        cards = heed(knobs.keep_low_hearts, heed(knobs.ruff_low, cards, low, high), high, low)
    return cards


@kernel
def _unless_it_costs_the_queen(view: View, cards: int, winners: int) -> int:
    """Even a player who likes to win tricks neither takes Qs nor misses a chance to be rid of her."""
    return 0 if has(view.trick.cards | ducks(view, cards), QUEEN) else without(winners, only(QUEEN))
