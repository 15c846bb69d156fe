"""Cinquecento: a good club player, who counts the cards, remembers what was declared and prices its halves.

Its weights were fitted by play against `novice` and itself.
"""

from tapete.engine.cards import same_suit
from tapete.engine.sets import count, lowest, rest, spare, without
from tapete.games.common.brisca.cards import RICH
from tapete.games.common.brisca.clues import chance_of_none, new_clues
from tapete.games.common.brisca.expert import PERCENT, Prized, Weights, expert_card
from tapete.games.common.brisca.trick_odds import Outlook, new_outlook
from tapete.games.common.brisca.tricks import partner_of, yet_to_play
from tapete.games.common.seats import seat_after
from tapete.jit import kernel, large_kernel
from ..mariannas import mates
from ..options import Knobs, When
from ..rules import COVER_POINTS, cover_is_on, declarable, next_declaration
from ..view import View, gather_clues
from .reading import live_halves, longest, still_to_declare, tricks_to_declare_in

# With no trump suit, the weights of trumps are never read.
NO_TRUMPS = Weights(
    trump=0.0,
    trump_early=0.0,
    trump_per_brisca=0.0,
    trump_per_higher=0.0,
    spare_trump=0.0,
    trump_point=0.0,
    brisca=-2.3,
    brisca_early=-0.54,
    master=9.1,
    brisca_per_lower=2.1,
    spare_brisca=-1.85,
    court_point=0.51,
    plain_per_lower=0.45,
    plain_per_rich=1.7,
    last_exit=3.7,
    lead=1.24,
    bare_lead=-1.15,
    their_trump=0.0,
    their_brisca=8.0,
)
WITH_TRUMPS = Weights(
    trump=5.1,
    trump_early=13.1,
    trump_per_brisca=1.18,
    trump_per_higher=1.4,
    spare_trump=2.4,
    trump_point=2.0,
    brisca=2.5,
    brisca_early=-0.1,
    master=-1.25,
    brisca_per_lower=0.36,
    spare_brisca=3.1,
    court_point=0.01,
    plain_per_lower=0.27,
    plain_per_rich=0.96,
    last_exit=5.0,
    lead=-0.79,
    bare_lead=-0.21,
    their_trump=12.4,
    their_brisca=3.3,
)

NAMING_TRUMPS = 15.0  # what that adds to a declaration
SAVED_FOR_A_COVER = 0.12  # the chance that a half ends in a won cover
LEAD_TO_DECLARE = 0.5  # the part of a declaration that hangs on this trick, where only the leader may declare


@large_kernel
def to_play(view: View, cards: int, minds_halves: bool, knobs: Knobs, weights: Weights) -> int:
    cards = spare(cards, still_to_declare(view))
    if not rest(cards):
        return lowest(cards)
    outlook = new_outlook()
    gather_clues(view, view.gone, outlook.clues)
    if view.covering:
        _expect_the_cover(view, outlook)
    if view.rules.declare_when == When.LEADER and still_to_declare(view):
        _expect_to_declare(view, outlook)
    half = Prized(live_halves(view), _half_worth(view, outlook.clues.unseen) * knobs.half_worth * PERCENT)
    return expert_card(view, view.hand, cards, outlook, half if minds_halves else Prized(0, 0.0), weights, knobs)


@kernel
def _expect_the_cover(view: View, outlook: Outlook) -> None:
    """The mover is a rival of the covering side, whose second half is as good as played."""
    if yet_to_play(view) == 2:
        partner = outlook.clues.hands[partner_of(view.leader)]
        partner.sure, partner.unknown = without(view.asked, view.gone), 0
    if cover_is_on(view):
        outlook.theirs.always += COVER_POINTS


@kernel
def _expect_to_declare(view: View, outlook: Outlook) -> None:
    outlook.ours.always += LEAD_TO_DECLARE * next_declaration(view) / tricks_to_declare_in(view)


@kernel
def _half_worth(view: View, unseen: int) -> float:
    """The chance of drawing its mate in time, times what the marianna would bring."""
    draws = tricks_to_declare_in(view)
    worth = draws / count(unseen) * (next_declaration(view) + (0.0 if view.trumps else NAMING_TRUMPS)) if draws else 0.0
    may_cover = view.rules.cover and not view.trumps and (draws > 0 or view.rules.late_cover)
    return worth + (SAVED_FOR_A_COVER * COVER_POINTS if may_cover else 0.0)


@kernel
def to_declare(view: View, cards: int) -> int:
    """A card of its best suit; but where each declaration changes the trumps, it saves that suit for the last."""
    return longest(view, cards, RICH, -1 if not view.rules.fixed_trump and tricks_to_declare_in(view) > 0 else 1)


@large_kernel
def worth_asking(view: View, halves: int, knobs: Knobs) -> int:
    """The halves whose mates the partner may hold, in suits whose ace and 3 the rivals are unlikely enough to."""
    clues, found = new_clues(), 0
    gather_clues(view, view.gone, clues)
    partner = clues.hands[partner_of(view.seat)]
    halves &= mates(partner.sure | partner.may)
    while halves:
        stoppers, odds = same_suit(lowest(halves)) & RICH, 1.0
        for steps in (1, 3):
            odds *= chance_of_none(clues.hands[seat_after(view, view.seat, steps)], stoppers)
        if odds >= knobs.cover_odds * PERCENT:
            found |= without(halves, rest(halves))
        halves = rest(halves)
    return found


@kernel
def accepts(view: View) -> bool:
    """Not while it has a marianna of its own to declare, which scores more and would kill the cover."""
    return not (declarable(view, view.hand) and tricks_to_declare_in(view) > 0)
