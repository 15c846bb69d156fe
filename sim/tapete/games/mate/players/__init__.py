"""Mate: a beginner, a club player who reads a few moves ahead, and one who reads to the end."""

from tapete.engine.contract import Moves
from tapete.engine.game import Strategy
from tapete.engine.rng import Rng
from ..options import Knobs
from ..rules import NO_CARD
from ..view import View
from . import novice
from .minimax import BEYOND, better_than, new_judgement, new_memo, solved
from .tips import advise_mate


def play_novice(view: View, moves: Moves, knobs: Knobs, rng: Rng) -> int:
    card = advise_mate(view, moves, knobs)
    return novice.to_play(view, moves, rng) if card == NO_CARD else card


def play_expert(view: View, moves: Moves, knobs: Knobs, rng: Rng) -> int:
    card = advise_mate(view, moves, knobs)
    if card != NO_CARD:
        return card
    judgement = new_judgement()
    judgement.horizon = view.now.number + knobs.sight
    judgement.lead, judgement.rank, judgement.top = knobs.lead_worth, knobs.rank_worth, knobs.top_worth
    return better_than(view.rules, view.now, moves, moves.at[0], -BEYOND, judgement)


def play_perfectly(view: View, moves: Moves, knobs: Knobs, rng: Rng) -> int:
    return solved(view.rules, view.now, moves.at, moves.n, new_memo())[0]


NOVICE = Strategy(
    "novice", "Mates as soon as it can, takes and keeps the lead, spares its last cards of a kind.", play_novice
)
EXPERT = Strategy(
    "expert",
    "Reads a few moves ahead, and then counts the lead, the cards that keep it, and the ranks held.",
    play_expert,
    {"delay_the_mate": True},
)
PERFECT = Strategy(
    "perfect", "Reads every hand to its end, for the most points less the other's.", play_perfectly, has_knobs=False
)
