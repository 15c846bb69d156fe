"""Scopa."""

from tapete.engine.game import Game
from tapete.engine.search import Searching
from tapete.games.scopa import measures, options, players, rules, text

GAME = Game(
    id="scopa",
    name="Scopa",
    about="Fishing with the Spanish pack: capture table cards by match or sum, and sweep the table clean.",
    aliases=("Escoba", "Escopa"),
    rules_version=1,
    lowest_wins=False,
    options=options.Rules,
    knobs=options.Knobs,
    rules=rules,
    measures=measures,
    text=text,
    heuristics=(players.NOVICE, players.EXPERT),
    searching=Searching({"budget": 1024}),
    presets={"escoba": {"fifteen": True, "most_sevens": True}},
)
