"""Shortcuts to positions that would take many deals to reach by play."""

from tapete.engine import compiled
from tapete.engine.contract import Moves, add
from tapete.engine.players.labels import read_player
from tapete.engine.rng import Rng
from tapete.jit.records import new


def set_totals(table, totals):
    """Give a new table these running totals, one for each seat."""
    table._match.state.totals[: len(totals)] = totals


def chosen(game, strategy, view, legal, stream=0):
    """The move, as text, that a compiled strategy picks from a view built by hand."""
    player, moves, rng = read_player(game, strategy), new(Moves), new(Rng)
    for move in legal:
        add(moves, move)
    rng.counter = stream
    move = compiled.strategy(game, player.strategy)(view, moves, compiled.knobs(game, player), rng)
    assert move in legal
    return game.text.move_text(move)
