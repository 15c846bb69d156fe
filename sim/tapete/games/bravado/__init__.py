"""Bravado."""

from tapete.engine.game import Game
from tapete.engine.players.search import SearchHints
from . import measures, options, players, rules, text, view

GAME = Game(
    id="bravado",
    name="Bravado",
    about="Press your luck: flip blind cards onto a total without passing 21, and run out first.",
    aliases=("Chicken Out!", "Chicken Out"),
    rules_version=1,
    lowest_wins=False,
    options=options.Rules,
    knobs=options.Knobs,
    view=view,
    rules=rules,
    measures=measures,
    text=text,
    move_numbers=3,
    heuristics=(players.NOVICE, players.EXPERT),
    has_totals=False,
    searching=SearchHints({"budget": 128}),
)
