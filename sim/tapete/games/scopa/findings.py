"""Scopa: the findings that its page opens with, and the rulebook's slips."""

from tapete.questions import Erratum, OnClaim

FINDINGS = [
    OnClaim(
        "avoid_sweep",
        "helps",
        "Mind the table you leave, but do not fear every sweep.",
        "A good player who looks ahead wins about {gain} more matches in 100 than one who does not. But giving up "
        "captures whenever they risk a sweep costs about {always} of those wins.",
    ),
    OnClaim(
        "coins_score",
        "confirmed",
        "The 7 of coins is worth about five other coins.",
        "Taking it rather than another 7 moves a deal {experts[6]} points your way. For the ace of coins over another "
        "ace, the gain is only {experts[0]}.",
    ),
    OnClaim(
        "assi_more_sweeps",
        "confirmed",
        "Scopa d'Assi brings more sweeps, though its aces score none.",
        "Good players make {experts[2]} sweeps a deal under the usual rules. When an ace clears the table, that rises "
        "to {experts[1]}: the next player must lay a card alone, where any match sweeps it.",
    ),
    OnClaim(
        "dealer_edge",
        "confirmed",
        "The dealer has slightly the better of each deal.",
        "Between two good players, the dealer gains {experts[0]} points a deal on the other. The deal alternates, so "
        "a match shares this out.",
    ),
]

ERRATA = [
    Erratum(
        "La escoba",
        "Our copy does not say whether a deal's last play can sweep. We follow the usual rule that it cannot.",
    ),
]
