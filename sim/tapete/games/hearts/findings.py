"""Hearts: the findings that its page opens with, and the rulebook's slips."""

from tapete.questions import Erratum, OnClaim

FINDINGS = [
    OnClaim(
        "any_trick_stops_moon",
        "refuted",
        "One trick does not stop a moon: it must hold a point.",
        "The rulebook says that taking a trick is enough. But in {experts[0]} of moons, a rival won a clean trick.",
    ),
    OnClaim(
        "bare_top_spades",
        "confirmed",
        "A top spade needs low ones to guard it.",
        "With the ace or king and no low spade, a good player takes the queen in {experts[1]} of deals. With three "
        "or more, that falls to {experts[2]}.",
    ),
    OnClaim(
        "no_pass_luckier",
        "confirmed",
        "Much of the skill is in the pass.",
        "One good player among beginners wins {novices[1]} of matches. With no pass, that falls to {novices[2]}.",
    ),
]

ERRATA = [
    Erratum(
        "Las dos prohibiciones",
        "Spades need no breaking, but they cannot open the first trick, which belongs to the 2 of clubs.",
    ),
]
