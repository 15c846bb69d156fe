"""Golf: the findings that its page opens with, and the rulebook's slips."""

from tapete.questions import Erratum, OnClaim, OnSeats, OnStock

FINDINGS = [
    OnClaim(
        "no_rush",
        "confirmed",
        "Don't hurry to turn up your last card.",
        "At a table of four good players, each wins {experts[1]} of matches. One who always closes at the first chance "
        "wins only {experts[2]}.",
    ),
    OnClaim(
        "harsh_close",
        "confirmed",
        "The closer's penalty catches even good players.",
        "They are doubled in {experts[1]} of the deals that they close. Closing at once, ahead or not, then costs "
        "about {experts[2]} points a deal. Without the penalty it costs {experts[3]}.",
    ),
    OnSeats(
        "base",
        "seat 0 gains",
        "Nine deals give the first player an extra start.",
        "Among four, that seat starts three deals and wins about {edge} more matches in 100 than an even share. Three "
        "players start equally often, and each is within {within[players=3]} of even.",
    ),
    OnStock(
        "players=6, decks=1",
        (0.75, 0.95),
        "One pack is tight for five, and too little for six.",
        "With one pack, five good players empty the stock in {shares[players=5, decks=1]} of deals. Six do so in "
        "{share}.",
    ),
    OnClaim(
        "strict",
        "confirmed",
        "The strict version hardly changes the scores.",
        "Having to keep every card that you draw moves them by less than a point a deal. Deals only last a little "
        "longer, by {experts[1]} of a turn each.",
    ),
]

ERRATA = [
    Erratum("El turno", "It does not say what to do when the stock runs out. We reshuffle the discards."),
    Erratum(
        "Cierre de la ronda",
        "It does not say whether the closer must lead the deal or the match. Doubling a negative score would be a "
        "reward.",
    ),
]
