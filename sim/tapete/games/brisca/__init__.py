"""Brisca."""

from tapete.engine.game import Game
from . import measures, options, players, rules, text, view

GAME = Game(
    id="brisca",
    name="Brisca",
    about="Trick-taking with the Spanish pack and no duty to follow: take 61 of the 120 card points.",
    aliases=("La brisca", "Briscola"),
    rules_version=1,
    lowest_wins=False,
    options=options.Rules,
    knobs=options.Knobs,
    view=view,
    rules=rules,
    measures=measures,
    text=text,
    move_numbers=66,
    heuristics=(players.NOVICE, players.EXPERT),
    presets={"briscola": {"players": 2, "exchange": False, "target": 1}},
)
