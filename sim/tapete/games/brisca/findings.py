"""Brisca: the findings that its page opens with, and the rulebook's slips."""

from tapete.questions import Erratum, OnClaim

FINDINGS = [
    OnClaim(
        "secrecy",
        "confirmed",
        "Signals that your rivals can read cost you dearly.",
        "Between good pairs who both signal, one that also reads the other's signals wins {experts[1]} of matches.",
    ),
    OnClaim(
        "save_trump",
        "helps",
        "Do not spend a trump on a poor trick.",
        "When you play last and the trick holds under 4 points, throw a cheap card. A good pair who do so win "
        "about {gain} more matches in 100 than by trumping such tricks.",
    ),
    OnClaim(
        "duck_last",
        "helps",
        "Lose the trick before the last draw to get the trump.",
        "The losing side draws the face-up card. Beginners who play for that, when it is high and the trick is poor, "
        "win about {novice_gain} more matches in 100.",
    ),
    OnClaim(
        "best_card",
        "confirmed",
        "Dealt the ace of trumps, you win three deals in four.",
        "Among good players, the side that is dealt it wins {experts[19]} of deals. Among beginners, it wins "
        "{novices[19]}.",
    ),
]

ERRATA = [
    Erratum("Variantes", "Counting cards is offered to settle 60-60, but each side may have 20. We void such a deal."),
]
