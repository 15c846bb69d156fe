"""A strategy, a tip, a fact and a matchup for Hearts: `tapete claims hearts --plugin examples/hearts_ideas.py`."""

import polars as pl

import tapete
from tapete import kit
from tapete.kit import hearts


@tapete.strategy("hearts")
def queen_dumper(view, moves, knobs, rng):
    """Discards the queen of spades at the first chance, and otherwise plays like the expert."""
    if not view.picks_left and hearts.is_discarding(view) and hearts.QUEEN in moves:
        return hearts.QUEEN
    return kit.expert(view, moves, knobs, rng)


@tapete.tip("hearts", "When you cannot follow suit, throw a heart.")
def throw_hearts(view, move):
    return not view.picks_left and hearts.is_discarding(view) and kit.has(hearts.HEARTS, move)


tapete.matchup("hearts", "dump_at_once", "Discard the queen at the first chance.", on=queen_dumper, off="expert")

tapete.fact(
    "hearts",
    "queen_falls_early",
    "The queen of spades usually falls in the first six tricks.",
    pl.col("queen_trick").max() <= 6,
    per="deal",
    above=0.5,
    label="the share of deals in which it does",
)
