"""Brisca: what a seat sees, for its notes."""

from tapete.engine.sets import members, without
from tapete.engine.sight import Sight
from tapete.games.common.brisca.cards import ALL_CARDS, PACK
from tapete.games.common.brisca.tricks import partner_of
from .rules import PASS
from .view import State, View


def _unseen(state: State, view: View) -> list[int]:
    shown = sum(view.shown[seat] for seat in range(view.seats))
    return members(without(ALL_CARDS, view.hand | view.gone | view.up_card | shown))


def _remarks(view: View) -> dict[str, str]:
    """A signal names any high trumps, or else says whether it has a low one; and then `brisca`, if it has one."""
    found = {}
    for seat in range(view.seats):
        if (signal := view.signals[seat]).heard:
            trumps = PACK.text(signal.honours) or ("no-trump" if signal.no_trump else "low-trump")
            found[f"signal {seat}"] = trumps + " brisca" * bool(signal.brisca)
    if view.rules.show_hands and not view.gone:
        found[f"shown {partner_of(view.seat)}"] = PACK.text(view.known[partner_of(view.seat)])
    return found


SIGHT = Sight(unseen=_unseen, silent_pass=PASS, remarks=_remarks, without_remarks={"signals": "none"})
