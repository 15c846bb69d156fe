"""Duck Soup."""

from tapete.engine.game import Game
from tapete.engine.players.search import SearchHints
from . import measures, options, players, rules, text, view

GAME = Game(
    id="duck-soup",
    name="Duck Soup",
    about="Tricks for two in two courses, low cards winning and then high, whose points are multiplied.",
    aliases=("Entensuppe", "Sopa de pato"),
    rules_version=1,
    lowest_wins=False,
    options=options.Rules,
    knobs=options.Knobs,
    view=view,
    rules=rules,
    measures=measures,
    text=text,
    move_numbers=128,
    heuristics=(players.NOVICE, players.EXPERT),
    searching=SearchHints({"budget": 128}),
)
