"""Barbu."""

from tapete.engine.game import Game
from . import measures, options, players, rules, text, view

GAME = Game(
    id="barbu",
    name="Barbu",
    about="A series of contracts: five in which to avoid tricks or cards, one with trumps, and a domino.",
    aliases=("Barbú", "Le Barbu", "Tafferan"),
    rules_version=1,
    lowest_wins=False,
    options=options.Rules,
    knobs=options.Knobs,
    view=view,
    rules=rules,
    measures=measures,
    text=text,
    move_numbers=192,
    heuristics=(players.NOVICE, players.EXPERT),
)
