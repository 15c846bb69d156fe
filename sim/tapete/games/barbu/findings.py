"""Barbu: the findings that its page opens with, and the rulebook's slips."""

from tapete.questions import Erratum, OnClaim, OnSeats

FINDINGS = [
    OnSeats(
        "players=3",
        "seat 2 gains",
        "With three players, play the long version.",
        "If each contract is played once, whoever names trumps wins about {edge} more matches in 100 than an even "
        "share. That rests on our rulings for who declares and what the domino pays. The long version leaves every "
        "seat within {within[players=3, version=long]} of even.",
        headline=2,
    ),
    OnClaim(
        "no_men_scale",
        "confirmed",
        "The optional contract against jacks and kings swamps the others.",
        "It costs more than the other five penalties together. Among good players, that one deal changes who wins "
        "{experts[2]} of short matches.",
    ),
    OnClaim(
        "domino_hold_back",
        "helps",
        "In the domino, lay the cards that free your own.",
        "Hold back those that only help your rivals. A good player who does wins about {gain} more matches in 100 "
        "than by laying any card, though the domino is only one contract.",
    ),
    OnSeats(
        "base",
        "seat 1 gains",
        "Four players need the long version too.",
        "Playing each contract once, whoever names trumps wins about {edge} more matches in 100 than an even share. "
        "This rests on our ruling that the declarer changes each deal. In the long version, everybody names trumps.",
    ),
]

ERRATA = [
    Erratum(
        "Contratos",
        "The domino lets you match the previous card's rank; the closing advice says the first card's. We follow the "
        "advice.",
    ),
    Erratum(
        "Contratos",
        "The ban on hearts can be read in three ways. We forbid leading one until one has been played.",
    ),
    Erratum(
        "Preparación",
        "Outside the long version, it does not say whether the deal moves on. We move it after each contract.",
    ),
    Erratum(
        "Las diferentes versiones",
        "The domino has prizes for four players only. At any table, we pay them in order and give the last player −5.",
    ),
    Erratum(
        "Las diferentes versiones",
        "The contract against the seventh and last tricks has no scores. We use those of the last two.",
    ),
]
