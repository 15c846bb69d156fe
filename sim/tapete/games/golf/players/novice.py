"""Golf: a sensible beginner, who takes cards at face value, counts nothing and does not watch the clock."""

from tapete.engine.cards import JOKER
from tapete.engine.contract import NOBODY
from tapete.jit import kernel
from ..grids import NO_RANK
from ..rules import lap
from ..view import View
from .outlook import AVERAGE_CARD, Outlook
from .tips import lead

_HOPE = 0.1  # enough to put like cards together in a line of three
_HASTE = 0.25  # other things equal, it turns up a card
_GOOD_ENOUGH = 6  # it knocks on this score, plus the lap


@kernel
def believe(view: View, outlook: Outlook) -> None:
    for rank in range(JOKER + 1):
        outlook.worth[rank], outlook.hope[rank] = outlook.face[rank], _HOPE if view.closer == NOBODY else 0.0
    outlook.face[NO_RANK] = outlook.worth[NO_RANK] = AVERAGE_CARD
    outlook.haste = _HASTE


@kernel
def feared_penalty(view: View, outlook: Outlook, own: float) -> float:
    """It expects to be doubled if it is behind on the cards that show, and not otherwise."""
    return max(0.0, own) if lead(view, outlook, own) < 0 else 0.0


@kernel
def wants_to_knock(view: View, outlook: Outlook) -> bool:
    penalty = feared_penalty(view, outlook, outlook.expected) if view.rules.closer_penalty else 0.0
    return outlook.expected + penalty <= _GOOD_ENOUGH + lap(view)
