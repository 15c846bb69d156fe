"""Bugami: the findings that its page opens with, and the rulebook's slips."""

from tapete.questions import Erratum, OnClaim

FINDINGS = [
    OnClaim(
        "bid_low_suit",
        "helps",
        "Pick your lowest suit as the bug, not your shortest.",
        "The rulebook suggests either, but they are not equal. Picking the suit with the lowest top card wins about "
        "{gain} more matches in 100 than picking the shortest.",
    ),
    OnClaim(
        "last_trick_trap",
        "confirmed",
        "The last trick is a trap.",
        "Among three good players, it costs its winner {experts[4]} points on average, as the leftover card comes "
        "with it. Even with four players and nothing left over, it costs {experts[5]}.",
    ),
    OnClaim(
        "wedding_is_nasty",
        "confirmed",
        "A shotgun wedding usually pays.",
        "Each partner scores the tricks of both. Among good players, {experts[1]} of those married score more than "
        "they would alone. But {experts[2]} score less, as they share the bugs too.",
    ),
    OnClaim(
        "misere_by_players",
        "confirmed",
        "At a big table, most hands are worth a misère.",
        "With three players, only {experts[4]} of hands are. With seven, {experts[8]} are.",
    ),
]

ERRATA = [
    Erratum(
        "Tácticas",
        "It reads as if each clean trick scored 20. By the scoring rule, one bug anywhere cancels every 20.",
    ),
]
