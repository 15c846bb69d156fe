"""Mate."""

from tapete.engine.game import Game
from tapete.engine.players.search import SearchHints
from . import measures, options, players, rules, solver, text, view

GAME = Game(
    id="mate",
    name="Mate",
    about="Two players, twenty cards, nothing hidden: lead a card that cannot be answered, as late as you dare.",
    aliases=("Matt",),
    rules_version=1,
    lowest_wins=False,
    options=options.Rules,
    knobs=options.Knobs,
    view=view,
    rules=rules,
    measures=measures,
    text=text,
    move_numbers=128,
    heuristics=(players.NOVICE, players.EXPERT, players.PERFECT),
    searching=SearchHints({"budget": 128}),
    solver=solver.SOLVER,
)
