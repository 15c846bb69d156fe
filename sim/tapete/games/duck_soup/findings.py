"""Duck Soup: the findings that its page opens with, and the rulebook's slips."""

from tapete.questions import Erratum, OnClaim

FINDINGS = [
    OnClaim(
        "lose_in_suit",
        "helps",
        "When you give up a trick, follow suit.",
        "The trick then pays your rival 1 point and not 2. A beginner who does so wins about {novice_gain} more "
        "matches in 100.",
    ),
    OnClaim(
        "two_deals",
        "depends",
        "Two deals settle it for beginners, but not for good players.",
        "Between beginners, {novices[0]} of matches take two deals, as the rulebook expects. Good players give away "
        "fewer points, and take {experts[2]} deals on average.",
    ),
    OnClaim(
        "first_lead",
        "refuted",
        "Leading first is no advantage.",
        "Between beginners, the dealer scores {novices[1]} more points a deal than the player who leads. Between good "
        "players, the dealer's edge all but vanishes.",
    ),
]

ERRATA = [
    Erratum(
        "Quack",
        "It does not say which course scores the second trick of a quack-quack that empties the stock. We count it in "
        "the Duck.",
    ),
    Erratum("La partida", "It does not say who wins if both reach 250 with equal totals. We play on."),
]
