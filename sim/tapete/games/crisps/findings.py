"""Crisps: the findings that its page opens with, and the rulebook's slips."""

from tapete.questions import Erratum, OnClaim, OnStock

FINDINGS = [
    OnClaim(
        "save_long_play",
        "hurts",
        "Don't save a long run for the end.",
        "The rulebook advises it, but a good player who waits for the stock to go wins about {gain} fewer matches in "
        "100. Many deals are over before then.",
    ),
    OnClaim(
        "save_queens",
        "confirmed",
        "Queens are far stronger once the stock is gone.",
        "Between good players, a single queen wins the round {experts[2]} of the time while the stock lasts. After "
        "that, it wins {experts[1]} of the time.",
    ),
    OnClaim(
        "choice_matters",
        "confirmed",
        "Think before you take the upcard.",
        "A good player who picks between it and the stock by tossing a coin wins only {experts[2]} of matches against "
        "one who chooses with care.",
    ),
    OnStock(
        "base",
        (0.35, 0.495),
        "Among good players, most deals end before the stock does.",
        "Only {share} of deals outlast its six rounds.",
    ),
]

ERRATA = [
    Erratum("Cómo cambia el juego", "The count of your rival's cards leaves out the 12 that were dealt."),
    Erratum(
        "Cómo cambia el juego",
        "Winning a round is said to bring cards, but the loser draws one too. The winner gets the pick and the lead.",
    ),
]
