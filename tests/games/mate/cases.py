"""What the generic tests need to know about Mate."""

from collections import Counter

from tapete.games.mate.holdings import PACK, names
from tapete.games.mate.rules import NO_CARD

VALUES = {"sight": [1, 2], "lead_worth": [0, 60], "rank_worth": [0, 30], "top_worth": [0, 30]}
NEEDS = {}
NEEDS_KNOBS = {"sight": "delay_the_mate=true"}
SHORT_MATCH = {}
NOTHING_HIDDEN = True
STRENGTH_N = 3000  # with no foreplacing, a novice who mates at once is only a little better than chance


def cards_in(state):
    """Played cards too. Those still held or laid aside must be of the seat's own holding."""
    holdings = [names(hand) for hand in state.dealt]
    for seat, holding in enumerate(holdings if state.deal in (0, 3) else reversed(holdings)):
        aside = [] if state.aside[seat] == NO_CARD else [PACK.name(state.aside[seat])]
        assert Counter(names(state.now.hands[seat]) + aside) <= Counter(holding)
    return holdings[0] + holdings[1]


def nothing_hidden(state):
    return True
