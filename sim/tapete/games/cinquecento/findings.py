"""Cinquecento: the findings that its page opens with, and the rulebook's slips."""

from tapete.questions import Erratum, OnClaim

FINDINGS = [
    OnClaim(
        "ambush",
        "hurts",
        "Declare at once: do not wait to steal a trick.",
        "While you wait, a rival may declare first and get both the 40 points and the trumps. A good pair who wait "
        "win about {gain} fewer matches in 100.",
    ),
    OnClaim(
        "trump",
        "confirmed",
        "Nearly half of all deals never get a trump.",
        "Among good players, nobody declares in {experts[1]} of deals. A rey and its caballo must meet in one hand "
        "before the stock ends, and that takes only five tricks.",
    ),
    OnClaim(
        "cash_aces",
        "hurts",
        "Do not hurry to lead your aces before there are trumps.",
        "Nobody has to follow suit, so rivals can throw their cheapest cards on them. A good pair who lead them "
        "early win about {gain} fewer matches in 100.",
    ),
    OnClaim(
        "feint",
        "helps",
        "In Marianna, let somebody else declare first.",
        "The later declaration scores more and takes over the trumps. Where declaring comes before the lead, a good "
        "pair who wait win about {gain} more matches in 100.",
    ),
]

ERRATA = [
    Erratum(
        "Variante: cubrirse",
        "It does not say whether partners may cover once the stock is gone. We end covers when declaring ends.",
    ),
    Erratum(
        "Variante: cubrirse",
        "It does not say what a declaration does to a cover in the same trick. We let it cancel the cover.",
    ),
    Erratum("Final de la mano y puntos", "It does not settle a tie at 500 or more. We play another deal."),
]
