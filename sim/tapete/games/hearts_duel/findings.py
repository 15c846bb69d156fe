"""Hearts Duel: the findings that its page opens with, and the rulebook's slips."""

from tapete.questions import Erratum, OnClaim

FINDINGS = [
    OnClaim(
        "ruff_low",
        "hurts",
        "Trump with your highest heart, not your lowest.",
        "The rulebook prefers the 2 to the ace, perhaps by a slip. A good player who trumps low wins about {gain} "
        "fewer matches in 100. Any trump costs 1 point, and the high hearts that you keep win heart leads later.",
        headline=1,
    ),
    OnClaim(
        "avoid_ruff",
        "hurts",
        "Trumping is cheaper than it looks.",
        "A good player who discards instead wins about {gain} fewer matches in 100. A heart spent as a trump costs 1 "
        "point; winning a heart lead with it costs 2.",
    ),
    OnClaim(
        "clean_signals_moon",
        "confirmed",
        "Watch a rival who has all the points.",
        "After seven tricks, a good player with every point so far goes on to shoot the moon in {experts[1]} of deals.",
    ),
]

ERRATA = [
    Erratum(
        "Tácticas",
        "Trumping with the 2 is said to spare you the top heart at the end. It is trumping with the ace that does.",
    ),
]
