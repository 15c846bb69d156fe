"""Crisps."""

from tapete.engine.game import Game
from tapete.engine.players.search import SearchHints
from tapete.games.common.plans import with_memo
from . import measures, options, players, rules, text, view

GAME = Game(
    id="crisps",
    name="Crisps",
    about="Climbing for two: empty your hand first, while a short stock keeps refilling it.",
    aliases=("Crisps!",),
    rules_version=1,
    lowest_wins=False,
    options=options.Rules,
    knobs=options.Knobs,
    view=view,
    rules=rules,
    measures=measures,
    text=text,
    heuristics=(players.NOVICE, players.EXPERT),
    searching=SearchHints({"budget": 512}),
    scratch=with_memo(16384),
)
