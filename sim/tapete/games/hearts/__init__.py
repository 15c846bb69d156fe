"""Hearts."""

from tapete.engine.game import Game
from . import measures, options, players, rules, text, view

GAME = Game(
    id="hearts",
    name="Hearts",
    about="Trick-taking: avoid the hearts and the queen of spades, or take them all.",
    aliases=("Corazones", "Black Lady"),
    rules_version=1,
    lowest_wins=True,
    options=options.Rules,
    knobs=options.Knobs,
    view=view,
    rules=rules,
    measures=measures,
    text=text,
    move_numbers=63,
    heuristics=(players.NOVICE, players.EXPERT),
)
