"""Tables in mid-play."""

import random

import tapete


def after(moves, game, rules=None, seed=0, strategy=None, **more):
    """So many moves on, by a strategy or at random, or at the last move if the match is shorter."""
    table, chance = tapete.Table(game, rules, seed, **more), random.Random(seed)
    for _ in range(moves):
        if not table.over:
            table.play(table.suggest(strategy) if strategy else chance.choice(table.legal()))
    if table.over and moves:
        table.undo()
    return table


def at_a_choice(table):
    while len(table.legal()) == 1:
        table.play(table.legal()[0])
    return table
