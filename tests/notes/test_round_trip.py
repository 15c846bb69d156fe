"""Notes give back the position that they were written from, in every game."""

import random

import pytest

import tapete
from tests.support.matches import rule_sets
from tests.support.tables import after


def read_back(table, seat):
    notes = table.notes(seat)
    twin = tapete.Table.from_notes(notes)
    assert twin.notes() == notes
    if seat == table.seat:
        assert repr(twin) == repr(table)
    return twin


def test_the_first_moves(game):
    table = after(6, game.id)
    read_back(table, table.seat)


@pytest.mark.compiled
def test_under_random_options_and_with_the_same_advice(game):
    """The twin's unseen cards are made up, so advice that read them would differ."""
    chance, advised = random.Random(1), 0
    for seed, rules in enumerate(rule_sets(game, mixes=8)[-8:]):
        if tapete.Table(game.id, rules, seed).over:
            continue
        table = after(chance.randrange(1, 160), game.id, rules, seed, chance.choice([None, "novice"]))
        read_back(table, chance.randrange(len(table.totals)))
        twin = read_back(table, table.seat)
        if advised < 2 and len(table.legal()) < 15:
            advised += 1
            assert tapete.advise(twin, n=32).table.equals(tapete.advise(table, n=32).table), rules
    assert advised
