"""Mate: its one tip, for both players."""

from tapete.engine.contract import Moves
from tapete.jit import kernel
from ..options import Knobs
from ..rules import NO_CARD, mate_points
from ..view import View
from .minimax import better_than, new_judgement
from .threats import best_mate


@kernel
def advise_mate(view: View, moves: Moves, knobs: Knobs) -> int:
    """With a mate on, the card to lead: that mate, or one that forces a higher. Else NO_CARD."""
    now = view.now
    mate = NO_CARD if now.offers or now.led != NO_CARD else best_mate(now)
    if mate == NO_CARD or not knobs.delay_the_mate:
        return mate
    judgement = new_judgement()  # with no worth but a mate's
    judgement.horizon = now.number + knobs.sight
    return better_than(view.rules, now, moves, mate, mate_points(view.rules, now, mate), judgement)
