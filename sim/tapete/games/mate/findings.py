"""Mate: the findings that its page opens with, and the rulebook's slips."""

from tapete.questions import Erratum, OnClaim

FINDINGS = [
    OnClaim(
        "delay_the_mate",
        "helps",
        "Do not mate at once if you can force one later.",
        "A mate is multiplied by the number of its move. Waiting for a higher one that cannot be stopped wins about "
        "{gain} more matches in 100 against an equal rival.",
    ),
    OnClaim(
        "variants_add_draws",
        "confirmed",
        "The free move turns most hands into draws.",
        "With perfect play, {perfect[1]} of hands are drawn under the usual rules. Allow one answer by rank in place "
        "of suit, and that rises to {perfect[4]}.",
    ),
    OnClaim(
        "first_lead",
        "confirmed",
        "The leader wins about twice as many hands.",
        "With perfect play, whoever leads first wins {perfect[1]} of hands. The other player wins {perfect[2]}, and "
        "the rest are drawn. The match stays fair, as each player leads with each holding.",
    ),
    OnClaim(
        "foreplace_gamble",
        "confirmed",
        "Laying a card aside hurts more often than it helps.",
        "With perfect play, the leader gains by it in {perfect[0]} of hands. In {perfect[1]}, even the best card to "
        "lay aside does worse than keeping all ten.",
    ),
]

ERRATA = [
    Erratum("Las cuatro manos", "Our copy does not say who wins on equal totals. We call the match a draw."),
]
