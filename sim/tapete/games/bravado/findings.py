"""Bravado: the findings that its page opens with, and the rulebook's slips."""

from tapete.questions import Erratum, OnClaim, OnSeats

FINDINGS = [
    OnClaim(
        "pure_nerve",
        "confirmed",
        "A good memory turns nerve into skill.",
        "Against two beginners, a good player who remembers every picked-up card wins {novices[1]} of games. With no "
        "memory, that falls to {novices[2]}.",
    ),
    OnClaim(
        "two_decks",
        "confirmed",
        "To slow a crowded game, add a second pack.",
        "Five good players typically finish in {experts[2]} flips. A second pack makes that {experts[3]}. The "
        "rulebook's other option, passing each 21 to the left, only makes it {experts[4]}.",
    ),
    OnClaim(
        "press_the_run",
        "helps",
        "In a run, do not stop at the first risk.",
        "A bust first becomes possible at 12. A good player who presses on to 18 wins about {gain} more games in 100 "
        "than by stopping there.",
    ),
    OnSeats(
        "base",
        "seat 1 gains",
        "With three, the second player is slightly ahead.",
        "That seat wins about {edge} more games in 100 than an even share. The first player has an extra card, and "
        "the third plays last. Evening the stacks with two jokers only hands the edge to the first.",
    ),
]

ERRATA = [
    Erratum(
        "Pasarse · 22 o más",
        "It does not say whether picked-up cards are shuffled, which decides how much memory is worth. We keep their "
        "order.",
    ),
]
