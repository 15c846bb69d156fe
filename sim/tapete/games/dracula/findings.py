"""Dracula: the findings that its page opens with, and the rulebook's slips."""

from tapete.questions import Erratum, OnClaim, OnSeats

FINDINGS = [
    OnClaim(
        "save_vampire",
        "hurts",
        "Don't save the vampire for a huge swing.",
        "A good player who waits for a swing of 40 points wins about {gain} fewer matches in 100. The chance seldom "
        "comes, and by our ruling an unused vampire must be played in the last deal.",
    ),
    OnClaim(
        "count_cards",
        "helps",
        "Counting cards pays, above all in the last deal.",
        "A good player who remembers past deals wins about {gain} more matches in 100. In the last deal, the cards "
        "that you have not seen are your rival's hand.",
    ),
    OnSeats(
        "base",
        "depends",
        "Which seat is better depends on the players, so swap seats and play twice.",
        "Our good player does badly as dealer in the last deal, which falls to the first player.",
    ),
    OnClaim(
        "spoil_combinations",
        "confirmed",
        "Sets and runs seldom survive a watchful rival.",
        "In the advanced game, they make {experts[1]} of good players' scores when nobody spoils "
        "them. When both players do, that falls to {experts[2]}.",
    ),
]

ERRATA = [
    Erratum(
        "La partida",
        "Six deals need all 54 cards, so a player who still has the vampire gets only three cards in the last.",
    ),
    Erratum("La partida", "It names no winner if both the totals and the sixth deal are tied."),
]
