"""Bugami."""

from tapete.engine.game import Game
from . import measures, options, players, rules, text, view

GAME = Game(
    id="bugami",
    name="Bugami",
    about="Trick-taking: win tricks, but none with a card of the penalty suit that you chose.",
    aliases=("Bleeding Hearts", "Palo bicho"),
    rules_version=1,
    lowest_wins=False,
    options=options.Rules,
    knobs=options.Knobs,
    view=view,
    rules=rules,
    measures=measures,
    text=text,
    move_numbers=69,
    heuristics=(players.NOVICE, players.EXPERT),
)
