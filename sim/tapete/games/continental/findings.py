"""Continental: the findings that its page opens with, and the rulebook's slips."""

from tapete.questions import Erratum, OnClaim, OnStock

FINDINGS = [
    OnClaim(
        "neighbour",
        "confirmed",
        "Sit just before the greedy player, never just after.",
        "Among good players, following one who grabs every likely discard costs about {experts[0]} points a match. "
        "Sitting just before saves about {experts[1]}, as you get first call on most discards.",
    ),
    OnStock(
        "players=6, decks=2",
        (0.1, 0.25),
        "Six players already need a third pack.",
        "The rulebook gives no number of packs. With two, six good players empty the stock in {share} of deals. Five "
        "do so in only {shares[decks=2]}.",
        headline=3,
    ),
    OnClaim(
        "buy",
        "helps",
        "A useful discard is worth the penalty card.",
        "A good player who buys the cards that the contract needs wins about {gain} more matches in 100 than one who "
        "never buys.",
    ),
    OnClaim(
        "pick",
        "confirmed",
        "When you lead, pick three runs.",
        "By our ruling that skips four sets, so rivals have one deal fewer to catch up. A good player in the lead then "
        "wins {experts[1]} of matches. After picking four sets, it is {experts[3]}.",
    ),
]

ERRATA = [
    Erratum("Continental", "It does not say how many packs to use, or what to do when the stock runs out."),
    Erratum(
        "Continental, 6",
        "It allows laying off on those who went down before you, and is silent on your own melds and on later ones.",
    ),
    Erratum(
        "Continental, 11",
        "The leader may pick three runs as the seventh deal, yet rule 14 takes the last deal to be three runs.",
    ),
]
