"""Pyramid."""

from tapete.engine.game import Game
from . import measures, options, players, rules, solver, text, view

GAME = Game(
    id="pyramid",
    name="Pyramid",
    about="Solitaire: clear a pyramid of 28 cards in pairs that total 13.",
    aliases=("Pirámide", "Solitaire 13"),
    rules_version=1,
    lowest_wins=True,
    options=options.Rules,
    knobs=options.Knobs,
    view=view,
    rules=rules,
    measures=measures,
    text=text,
    heuristics=(players.NOVICE, players.EXPERT),
    has_totals=False,
    searching=solver.SEARCHING,
    solver=solver.SOLVER,
)
