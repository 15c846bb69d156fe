"""Cinquecento: what a seat sees, for its notes."""

from tapete.engine.sets import members, without
from tapete.engine.sight import Sight
from tapete.games.common.brisca.cards import ALL_CARDS
from .rules import PASS
from .view import State, View


def _unseen(state: State, view: View) -> list[int]:
    return members(without(ALL_CARDS, view.hand | view.gone | sum(view.shown[seat] for seat in range(view.seats))))


SIGHT = Sight(unseen=_unseen, silent_pass=PASS)
