"""Duck Soup: the tips, for both players.

Each takes the cards that the player is still considering and narrows them, never to nothing;
the player's own judgement then picks among those left.
"""

from tapete.engine.cards import same_suit
from tapete.engine.rng import Rng
from tapete.engine.sets import has, lowest, prefer, rest, spare, without
from tapete.engine.settings import Advice
from tapete.games.common.hidden import any_of
from tapete.jit import kernel
from ..options import Knobs
from ..rules import same_rank
from ..view import View
from .reading import HIGH_CARDS, in_duck, losers


@kernel
def advise_lead(view: View, known: int, knobs: Knobs) -> int:
    """`known` is what the player knows the rival to hold."""
    return prefer(view.hand, _traps(view.hand, known)) if knobs.lead_from_pairs else view.hand


@kernel
def _traps(hand: int, known: int) -> int:
    """The repeated ranks, but for those whose other two cards the rival is known to hold: it would win the quack."""
    found = 0
    while hand:
        rank = same_rank(lowest(hand))
        found |= hand & rank if rest(hand & rank) and not rest(known & rank) else 0
        hand = without(hand, rank)
    return found


@kernel
def advise_loser(view: View, knobs: Knobs) -> int:
    """For a follower who has chosen not to win the trick."""
    cards = losers(view)
    if knobs.save_high_cards == Advice.ON and in_duck(view):
        cards = spare(cards, HIGH_CARDS)
    return prefer(cards, same_suit(view.last)) if knobs.lose_in_suit == Advice.ON else cards


@kernel
def ignoring_rank(view: View, chosen: int, knobs: Knobs, rng: Rng) -> int:
    """The contrary of `save_high_cards`: any loser that gives away as many points as the chosen one."""
    if knobs.save_high_cards != Advice.CONTRARY or not in_duck(view):
        return chosen
    suit = same_suit(view.last)
    return any_of(losers(view) & (suit if has(suit, chosen) else ~suit), rng)
