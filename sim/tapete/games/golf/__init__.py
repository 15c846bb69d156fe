"""Golf."""

from tapete.engine.game import Game
from tapete.engine.players.search import SearchHints
from . import measures, options, players, rules, text, view

GAME = Game(
    id="golf",
    name="Golf",
    about="Draw and swap to make a half-hidden grid cheap; a column of one rank counts nothing.",
    aliases=("El Golf", "Six-card Golf", "Polish Poker", "Crazy Nines"),
    rules_version=1,
    lowest_wins=True,
    options=options.Rules,
    knobs=options.Knobs,
    view=view,
    rules=rules,
    measures=measures,
    text=text,
    move_numbers=31,
    heuristics=(players.NOVICE, players.EXPERT),
    searching=SearchHints({"budget": 512}),
)
