"""Pyramid: the findings that its page opens with, and the rulebook's slips."""

from tapete.questions import Erratum, OnClaim

FINDINGS = [
    OnClaim(
        "sides_first",
        "hurts",
        "Starting at the sides loses games.",
        "The rulebook advises it, but a good player who does wins about {gain} fewer games in 100. A corner of the "
        "base blocks only 6 cards, and its middle card 15.",
    ),
    OnClaim(
        "look_first",
        "helps",
        "Before you pair, check what else needs that card.",
        "Skip a pair that would leave some pyramid card with no partner. Of two partners, take the one that blocks "
        "more. A good player who checks wins about {gain} more games in 100.",
    ),
    OnClaim(
        "save_waste",
        "helps",
        "It can pay to draw past a card you could use.",
        "Until the last pass, the waste comes round again, and a covered card may need that partner more. A good "
        "player who waits then wins about {gain} more games in 100.",
    ),
    OnClaim(
        "three_passes",
        "confirmed",
        "Three passes are about all that you need.",
        "With one pass, a good player wins {experts[2]} of games. With the usual three, that rises to {experts[4]}. "
        "Five passes bring it only to {experts[6]}.",
    ),
]

ERRATA = [
    Erratum(
        "Preparación",
        "As worded, each card covers the two below it, so only the apex starts free. We play the usual way, with the "
        "base free.",
    ),
]
