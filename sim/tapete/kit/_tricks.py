"""What the trick-taking games' kits describe alike."""

VIEW = {
    "trick.n": "How many cards the trick has so far; 0 for its leader.",
    "trick.cards": "The set of them.",
    "trick.led": "Every card of the suit led; empty before the lead.",
    "trick.best": "The card that is winning it.",
    "trick.winner": "The seat that played that card.",
    "tricks_done": "How many tricks are over.",
    "gone": "The set of cards played, this trick's included.",
}
LACKS = "The set of cards that a seat has shown it cannot hold."
BEATING = "Every card that would take over a trick that has been led."
