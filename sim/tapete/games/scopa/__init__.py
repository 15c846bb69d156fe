"""Scopa."""

from tapete.engine.game import Game
from tapete.engine.players.search import SearchHints
from . import measures, options, players, rules, text, view

GAME = Game(
    id="scopa",
    name="Scopa",
    about="Fishing with the Spanish pack: capture table cards by match or sum, and sweep the table clean.",
    aliases=("Escoba", "Escopa"),
    rules_version=1,
    lowest_wins=False,
    options=options.Rules,
    knobs=options.Knobs,
    view=view,
    rules=rules,
    measures=measures,
    text=text,
    heuristics=(players.NOVICE, players.EXPERT),
    searching=SearchHints({"budget": 1024}),
    presets={"escoba": {"fifteen": True, "most_sevens": True}},
)
