"""Hearts Duel."""

from tapete.engine.game import Game
from . import measures, options, players, rules, text, view

GAME = Game(
    id="hearts-duel",
    name="Hearts Duel",
    about="Hearts for two, with 28 cards and hearts as trumps.",
    aliases=("Two-player Hearts", "Corazones para dos"),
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
