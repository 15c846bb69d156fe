"""Continental."""

from tapete.engine.game import Game
from tapete.engine.players.search import SearchHints
from . import measures, options, players, rules, text, view
from .players.reading import Memo

GAME = Game(
    id="continental",
    name="Continental",
    about="Contract rummy with jokers and buying out of turn: lay each deal's sets and runs, then empty your hand.",
    aliases=("Continental rummy",),
    rules_version=1,
    lowest_wins=True,
    options=options.Rules,
    knobs=options.Knobs,
    view=view,
    rules=rules,
    measures=measures,
    text=text,
    move_numbers=2048,
    heuristics=(players.NOVICE, players.EXPERT),
    searching=SearchHints({"budget": 512}),
    scratch=Memo,
)
