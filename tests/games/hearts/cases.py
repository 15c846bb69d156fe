"""What the generic tests need to know about Hearts."""

from tapete.games.hearts.view import PACK

# The values to try of each option or knob that has too many to try them all.
VALUES = {"target": [1, 26, 50], "max_deals": [1, 3], "queen_guards": [0, 5], "moon_alarm": [1, 20]}
VALUES |= {"heart_points": [0, 3], "queen_points": [5], "jack_points": [-5]}

# The rules under which an option or knob matters, where the defaults will not do.
NEEDS = {"chase_jack": {"omnibus": True}, "jack_points": {"omnibus": True}}

# The knobs that must be set for a knob to matter.
NEEDS_KNOBS = {
    "queen_guards": "pass_bare_queen=true",
    "moon_alarm": "stop_moon=true",
    "pass_suit_last": "pass_short_suit=true",
}

# Knob values that only spell out what that player does anyway. Optional.
ALREADY_SO = []

# Rules that keep a deal short enough to play as plain Python. Optional.
AS_PYTHON = {}

# The rules of the golden transcript.
SHORT_MATCH = {"target": 26}


def cards_in(state):
    """The name of every card of the deal, wherever it is."""
    passing = state.given if state.picks_left else []
    return [name for cards in (*state.hands, *passing, *state.taken, state.trick.cards) for name in PACK.names(cards)]


def moves_in_secret(state):
    """The card that the next move names stays hidden from the other seats. Most games need not define this."""
    return state.picks_left > 0


# A game in which everything may come to be known also defines `nothing_hidden(state)`, as Pyramid does.
# One that asks a seat something without the others knowing defines `asks_in_secret(state)`, as Brisca does.
