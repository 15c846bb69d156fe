"""Hearts Duel: what a player reads from the table."""

from tapete.engine.sets import below, has, without
from tapete.games.common.penalties import HEARTS, PENALTIES, QUEEN
from tapete.games.common.seats import rival_of
from tapete.games.common.tricks import is_discarding, losing
from tapete.jit import kernel
from ..options import Knobs, MoonRule
from ..view import ALL_CARDS, PACK, SPADES, View, known_dead, unseen

SPADE_ACE, HEART_ACE = PACK.card("As"), PACK.card("Ah")
LOW_SPADES = SPADES & below(QUEEN)


@kernel
def ducks(view: View, cards: int) -> int:
    """Those of the cards that would lose the trick under way."""
    return losing(view.trick, cards, HEARTS)


@kernel
def feared(view: View, knobs: Knobs) -> int:
    """The cards that the rival may hold. Without `count_points`, that is every point card that is not in sight."""
    possible = without(unseen(view, view.hand), view.lacks[rival_of(view.seat)])
    return possible if knobs.count_points else possible | without(PENALTIES & ALL_CARDS, view.hand | view.trick.cards)


@kernel
def is_safe_for_spade_ace(view: View) -> bool:
    """As could be played to this trick, and would not take Qs."""
    return is_discarding(view) or has(LOW_SPADES, view.trick.best)


@kernel
def moon_is_open(view: View, knobs: Knobs, shooter: int) -> bool:
    """The other seat has no points, and no point card that the moon needs is known to be dead."""
    counted = knobs.count_points and view.rules.moon_rule == MoonRule.ALL_EIGHT
    dead = known_dead(view, view.seat, view.hand) if counted else 0
    return not (view.taken[rival_of(shooter)] | dead) & PENALTIES
