"""Cinquecento."""

from tapete.engine.game import Game
from tapete.engine.players.search import SearchHints
from . import measures, options, players, rules, text, view

GAME = Game(
    id="cinquecento",
    name="Cinquecento",
    about="Brisca's cousin for two pairs: declare a rey and caballo to score and name the trumps, and race to 500.",
    aliases=("500", "El 500", "Quinientos", "Marianna"),
    rules_version=1,
    lowest_wins=False,
    options=options.Rules,
    knobs=options.Knobs,
    view=view,
    rules=rules,
    measures=measures,
    text=text,
    move_numbers=75,
    heuristics=(players.NOVICE, players.EXPERT),
    searching=SearchHints({"budget": 512}),
    presets={"marianna": options.MARIANNA},
)
