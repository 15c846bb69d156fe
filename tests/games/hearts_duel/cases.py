"""What the generic tests need to know about Hearts Duel."""

from tapete.games.hearts_duel.view import DEAD_CARDS, PACK, known_dead

WEIGHTS = ("high_card", "high_heart", "on_lead", "queen_guard", "queen_void", "queen_hunt", "last_exit")
EXPERT_ONLY = {"endgame": [0, 5]} | dict.fromkeys(WEIGHTS, (0, 50))

VALUES = {
    "ace_guards": [0, 1],
    "rival_spades": [0, 2],
    "target": [1, 50],
    "heart_points": [3],
    "queen_points": [0, 7],
    "duck_from": [9],
    "duck_points": [1],
    "moon_hearts": [3, 6],
    "moon_alarm": [14],
}
VALUES |= EXPERT_ONLY
NEEDS = {}
NEEDS_KNOBS = {
    "ace_guards": "spade_ace_danger=true",
    "rival_spades": "lead_low_spades=contrary",
    "duck_from": "duck=contrary",
    "duck_points": "duck=contrary",
    "moon_hearts": "shoot_moon=true",
    "spade_ace_for_moon": "shoot_moon=true",
    "moon_alarm": "stop_moon=true",
}
ALREADY_SO = [
    *(f"novice:{tip}=true" for tip in ("dump_queen_early", "avoid_ruff", "duck", "keep_low_hearts")),
    "novice:ruff_low=contrary",
]
SHORT_MATCH = {"target": 20}


def cards_in(state):
    return [name for cards in (*state.hands, *state.taken, state.trick.cards, state.dead) for name in PACK.names(cards)]


def nothing_hidden(state):
    """Both dead cards are known, and so the rival's hand is."""
    return len(PACK.names(known_dead(state, state.seat, state.hands[state.seat]))) == DEAD_CARDS
