"""Tien Len: the findings that its page opens with, and the rulebook's slips."""

from tapete.questions import Erratum, OnClaim

FINDINGS = [
    OnClaim(
        "keep_shapes",
        "helps",
        "Pass rather than break up a combination.",
        "Its other cards must still be got rid of. A good player who passes wins about {gain} more matches in 100 "
        "than by always giving the lowest answer.",
    ),
    OnClaim(
        "lead_edge",
        "confirmed",
        "The winner's lead is a real head start.",
        "Among four good players, the last winner goes out first in {experts[1]} of next deals. Each of the others "
        "does so in {experts[2]}.",
    ),
    OnClaim(
        "top_card",
        "confirmed",
        "The lowest card is worth having in the first deal.",
        "The 3 of spades brings the lead, and a good player who holds it wins {experts[1]} of first deals. In the "
        "next deal it brings nothing, and its holder wins {experts[3]}.",
    ),
    OnClaim(
        "twos_unbeatable",
        "confirmed",
        "Do not count on the 2 of spades.",
        "Among good players, a higher 2 or a chop beats it in {experts[1]} of its plays. Only a chop beats the 2 of "
        "hearts, which falls in {experts[4]}.",
    ),
]

ERRATA = [
    Erratum(
        "La baza",
        "The example has a straight start higher, but the rule lets the top card's suit break a tie. We follow the "
        "rule.",
    ),
    Erratum(
        "Reglas opcionales",
        "With two or three players, nobody may hold the 3 of spades. We give the lead to the lowest card dealt.",
    ),
    Erratum("Reglas opcionales", "Being caught with 2s costs points, but the text gives no amount and no scoring."),
]
