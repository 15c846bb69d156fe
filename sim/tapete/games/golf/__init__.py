"""Golf."""

from tapete.engine.game import Game
from tapete.engine.search import Searching
from tapete.games.golf import measures, options, players, rules, text

GAME = Game(
    id="golf",
    name="Golf",
    about="Draw and swap to make a half-hidden grid cheap; a column of one rank counts nothing.",
    aliases=("El Golf", "Six-card Golf", "Polish Poker", "Crazy Nines"),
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
