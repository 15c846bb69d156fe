"""Brisca: a good club player, who counts the cards and the points, reads the signals, and solves the end between two.

Its weights were fitted by play against `random`, `novice` and itself.
"""

from tapete.engine.sets import lowest, rest
from tapete.games.common.brisca.cards import points_in
from tapete.games.common.brisca.endgame import Terms, solved_card
from tapete.games.common.brisca.expert import PERCENT, Prized, Weights, expert_card
from tapete.games.common.brisca.trick_odds import Outlook, Stakes, new_outlook
from tapete.games.common.brisca.tricks import card_points
from tapete.jit import kernel
from ..options import Knobs
from ..rules import HALF, price, rout_points
from ..view import View, gather_clues

ALONE = Weights(
    trump=6.4,
    trump_early=-6.7,
    trump_per_brisca=0.98,
    trump_per_higher=0.3,
    spare_trump=6.0,
    trump_point=1.2,
    brisca=1.63,
    brisca_early=-5.9,
    master=2.2,
    brisca_per_lower=1.18,
    spare_brisca=2.7,
    court_point=-0.25,
    plain_per_lower=-0.17,
    plain_per_rich=0.73,
    last_exit=1.03,
    lead=0.89,
    bare_lead=-0.9,
    their_trump=0.17,
    their_brisca=-10.0,
)
IN_PAIRS = Weights(
    trump=4.8,
    trump_early=5.0,
    trump_per_brisca=1.25,
    trump_per_higher=1.0,
    spare_trump=2.5,
    trump_point=2.0,
    brisca=1.0,
    brisca_early=1.0,
    master=1.0,
    brisca_per_lower=0.5,
    spare_brisca=2.5,
    court_point=0.0,
    plain_per_lower=0.27,
    plain_per_rich=0.45,
    last_exit=1.4,
    lead=-0.4,
    bare_lead=-1.7,
    their_trump=10.4,
    their_brisca=6.0,
)

# In card points
CLINCH = 10.0  # a trick that takes a side to 61
UP_CARD_DRAWN = 4.0  # a trump rather than any card, before the up-card's own points
KEPT_TO_EXCHANGE = 1.2  # for each of the up-card's points, to the holder of the card that buys it
WON_TO_EXCHANGE = 0.4  # and for winning this trick, when others may follow


@kernel
def to_play(view: View, cards: int, heeded: int, knobs: Knobs, weights: Weights) -> int:
    if not rest(cards):
        return lowest(cards)
    outlook = new_outlook()
    gather_clues(view, view.gone, heeded, outlook.clues)
    if view.seats == 2 and view.stock_left <= (2 if view.up_card else 0):
        terms = Terms(rout_points(view.rules), view.rules.tie_by_cards, view.up_card, price(view))
        return solved_card(view, view.hand, cards, outlook.clues.hands[1 - view.seat], terms)
    _race_to_61(view, view.seat, outlook.ours, knobs)
    _race_to_61(view, view.seat + 1, outlook.theirs, knobs)
    buyer = _mind_the_up_card(view, outlook, knobs.up_card_worth * PERCENT)
    return expert_card(view, view.hand, cards, outlook, buyer, weights, knobs)


@kernel
def _mind_the_up_card(view: View, outlook: Outlook, eagerness: float) -> Prized:
    """Adds what it puts at stake in this trick, and prices the card in hand that would buy it."""
    up_points, can_buy = eagerness * points_in(view.up_card), view.hand & price(view)
    if view.up_card and view.stock_left == view.seats:  # the side that loses this trick draws it
        outlook.theirs.always = -(eagerness * UP_CARD_DRAWN + up_points)
        outlook.ours.always = -outlook.theirs.always if can_buy else outlook.theirs.always
    elif can_buy:
        outlook.ours.always = WON_TO_EXCHANGE * up_points
    return Prized(can_buy, KEPT_TO_EXCHANGE * up_points)


@kernel
def _race_to_61(view: View, seat: int, stakes: Stakes, knobs: Knobs) -> None:
    """A side that is there already has only a rout to play for."""
    points = card_points(view, seat)
    stakes.needs = (HALF + 1 if points <= HALF else rout_points(view.rules)) - points
    stakes.clinch = CLINCH * knobs.clinch_worth * PERCENT
