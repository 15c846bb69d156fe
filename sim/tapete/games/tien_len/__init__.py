"""Tien Len."""

from tapete.engine.game import Game
from tapete.engine.players.search import SearchHints
from tapete.games.common.plans import with_memo
from . import measures, options, players, rules, text, view

GAME = Game(
    id="tien-len",
    name="Tien Len",
    about="Climbing for two to four: shed 13 cards first, with 2s on top and chops to cut them down.",
    aliases=("Tiến lên", "Thirteen", "Killer"),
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
    scratch=with_memo(8192),
)
