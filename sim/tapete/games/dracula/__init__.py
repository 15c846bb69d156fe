"""Dracula."""

from tapete.engine.game import Game
from . import measures, options, players, rules, text, view

GAME = Game(
    id="dracula",
    name="Dracula",
    about="Two players fill one grid, for the best row and the best column, each with one vampire to spoil a line.",
    aliases=("Drácula", "Drakula"),
    rules_version=1,
    lowest_wins=False,
    options=options.Rules,
    knobs=options.Knobs,
    view=view,
    rules=rules,
    measures=measures,
    text=text,
    move_numbers=1024,
    heuristics=(players.NOVICE, players.EXPERT),
    searching=players.SEARCHING,
)
