"""Continental."""

from tapete.engine.game import Game
from tapete.engine.search import Searching
from tapete.games.continental import measures, options, players, rules, text

GAME = Game(
    id="continental",
    name="Continental",
    about="Contract rummy with jokers and buying out of turn: lay each deal's sets and runs, then empty your hand.",
    aliases=("Continental rummy",),
    rules_version=1,
    lowest_wins=True,
    options=options.Rules,
    knobs=options.Knobs,
    rules=rules,
    measures=measures,
    text=text,
    heuristics=(players.NOVICE, players.EXPERT),
    searching=Searching({"budget": 512}),
)
