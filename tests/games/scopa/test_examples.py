"""Worked examples of Scopa's rules, played on the product."""

import itertools

import numpy as np
import polars as pl
import pytest

from tapete import InputError, Table
from tapete.batch.experiment import read_experiment
from tapete.conformance.trial import logs
from tapete.engine.contract import MAX_MOVES
from tapete.games.scopa import GAME
from tapete.games.scopa.captures import total_of
from tapete.games.scopa.scoring import FOR_PRIMIERA, categories, primiera
from tapete.games.scopa.view import PACK
from tests.games.scopa.stacking import dealt, facing, last_play
from tests.support.positions import set_totals

ASSI, FIFTEEN = {"ace_takes_all": True}, {"fifteen": True}
PILE = "Ao 2o 3o 4o 7o Ko 2c 3c 7c Jc Nc 2e 3e 6e Je Ne 5b Jb Nb Kb"


@pytest.mark.parametrize(
    ("hand", "on_table", "rules", "moves"),
    [
        ("7b Kc", "2c 5e 6b Ko", {}, "7b 2c 5e, Kc Ko"),
        ("7o", "3c 4e 7b", {}, "7o 7b"),
        ("5e", "5o 5c 2e 3b", {}, "5e 5o, 5e 5c"),
        ("5c Je Kb", "Ac 2e 3b 4o", {}, "5c 4o Ac, 5c 2e 3b, Je 4o Ac 3b, Kb 4o Ac 2e 3b"),
        ("4c Nb", "4e 6o", {}, "4c 4e, Nb"),
        ("Ao", "Ac 5e Kb", ASSI, "Ao Ac 5e Kb"),
        ("Ao", "", ASSI, "Ao"),
        ("7b Kc", "2c 5e 6b Ko", FIFTEEN, "7b 2c 6b, Kc 5e"),
        ("3o 6o", "2c 5e 6b Ko", FIFTEEN, "3o Ko 2c, 6o"),
    ],
)
def test_each_capture_is_a_move(hand, on_table, rules, moves):
    assert sorted(facing(hand, on_table, **rules).legal()) == sorted(moves.split(", "))


@pytest.mark.parametrize(
    ("move", "on_table", "rules", "sweeps"),
    [
        ("7b 2c 5e", "2c 5e 6b Ko", {}, 0),
        ("Kc Ko", "2c 5e 6b Ko", {}, 0),
        ("Kb Ac 2e 3b 4o", "Ac 2e 3b 4o", {}, 1),
        ("Ao Ac", "Ac", {}, 1),
        ("Ao Ac", "Ac", ASSI, 0),
        ("Ao Ac 5e Kb", "Ac 5e Kb", ASSI, 0),
        ("5o 5e", "5e", ASSI, 1),
        ("Ko 5e", "5e", FIFTEEN, 1),
    ],
)
def test_what_is_a_sweep(move, on_table, rules, sweeps):
    table = facing(move.split()[0], on_table, **rules)
    table.play(move)
    assert (table._match.state.sweeps[0], table._match.state.piles[0]) == (sweeps, PACK.set_of(move))


@pytest.mark.parametrize(("last_sweep", "scores"), [(False, [0, 4]), (True, [0, 5])])
def test_the_last_play_is_no_sweep(last_sweep, scores):
    table = last_play("7c", "3e 4b", last_sweep=last_sweep)
    table.play("7c 3e 4b")
    assert table.deal_scores == [scores]


def test_the_leftover_goes_to_the_side_that_captured_last():
    table = last_play("5c", "3e 4b", last_taker=0, target=1)
    table.play("5c")
    assert (PACK.text(table._match.state.piles[0]), table.deal_scores) == ("5c 3e 4b", [[0, 4]])


def test_the_primiera():
    piles = [PACK.set_of(pile) for pile in ("7o 7c 6e Jb", "6o Ac 7e 7b", "7o 7c 7e", "Jo Jc Je Jb")]
    assert [primiera(pile) for pile in piles] == [70, 76, 0, 40]
    pairs = [(0, 1), (1, 0), (2, 3), (3, 2), (2, 2)]
    won = [categories(GAME.options(), piles[mine], piles[theirs], 0) >> FOR_PRIMIERA for mine, theirs in pairs]
    assert won == [0, 1, 0, 1, 0]


@pytest.mark.parametrize(
    ("rules", "scores"), [({}, [3, 3]), ({"napola": True}, [6, 3]), ({"most_sevens": True}, [3, 2])]
)
def test_scoring_a_deal(rules, scores):
    table = last_play("4c", "4e", PILE, (1, 2), **rules)
    table.play("4c 4e")
    assert table.deal_scores == [scores]


@pytest.mark.parametrize(("first_table", "sweeps"), [("Ao 3c 4e 7b", 1), ("Ko 5c Je 7b", 2), ("7o 7c 7e Nb", 0)])
@pytest.mark.parametrize(("players", "side"), [(2, 1), (3, 2), (4, 1)])
def test_a_first_table_of_fifteen_goes_to_the_dealer(first_table, sweeps, players, side):
    state, cards = dealt(first_table, fifteen=True, players=players)._match.state, PACK.set_of(first_table)
    assert (state.sweeps[side], state.piles[side], state.table) == ((sweeps, cards, 0) if sweeps else (0, 0, cards))


@pytest.mark.parametrize(("first_table", "stays"), [("Ko Kc 2e 3b", True), ("Ko Kc Ke 3b", False)])
def test_three_kings_are_dealt_again(first_table, stays):
    assert dealt(first_table)._match.state.table == PACK.set_of(first_table)
    assert (dealt(first_table, redeal_kings=True)._match.state.table == PACK.set_of(first_table)) == stays


@pytest.mark.parametrize(("totals", "over"), [([11, 10], True), ([13, 12], True), ([12, 12], False), ([10, 9], False)])
def test_the_match_needs_the_target_and_the_lead(totals, over):
    table = last_play("4c", "4e", PILE, (1, 2))
    set_totals(table, [total - 3 for total in totals])
    table.play("4c 4e")
    assert (table.totals, table.over) == (totals, over)


@pytest.mark.parametrize("option", ["ace_takes_all", "redeal_kings"])
def test_escoba_refuses_the_italian_options(option):
    with pytest.raises(InputError, match=f"set {option}=false or fifteen=false"):
        Table("scopa", {option: True}, preset="escoba")


@pytest.mark.parametrize(("players", "play"), [(2, 30), (3, 27), (4, 24)])
@pytest.mark.compiled
def test_the_stock_runs_out_on_schedule(players, play):
    assert set(logs(GAME, 20, "deals", rules={"players": players}, seats="random")["dry_play"]) == {play}


@pytest.mark.compiled
def test_the_piles_hold_every_card_and_the_table_at_most_13():
    by_deal = logs(GAME, 200, "deals", seats="random").group_by("match", "deal").agg(pl.col("cards", "coins").sum())
    assert set(by_deal.select("cards", "coins").rows()) == {(40, 10)}
    assert logs(GAME, 200, seats="random")["on_table"].max() <= 13


@pytest.mark.parametrize(("rules", "step", "remainder"), [({}, 2, 0), (FIFTEEN, 15, 10)])
def test_the_total_of_the_leftover(rules, step, remainder):
    for match in range(10):
        table = Table("scopa", rules, match=match, stop_after=1)
        while not table.over:
            table.play(table.suggest("random"))
        assert total_of(int(table._match.state.leftover)) % step == remainder


def test_three_aces_have_972_ways_to_take_from_the_even_cards():
    evens = " ".join(rank + suit for rank in "246JK" for suit in "oceb")
    assert len(set(facing("Ao Ac Ae", evens, fifteen=True).legal())) == 972 <= MAX_MOVES


@pytest.mark.slow
def test_no_table_of_escoba_gives_more_moves():
    """A table is up to four first cards and then cards that could not make 15, as captures only remove some of those.

    `ways[t]` counts a table's subsets that total t. The base game's tables have 13 cards at most, and far fewer sums.
    """

    def added(counts, ways, value):
        more = ways.copy()
        more[value:] += ways[:-value]
        return (*counts[:value], counts[value] + 1, *counts[value + 1 :]), more

    tables = {}
    for first in itertools.chain(*(itertools.combinations_with_replacement(range(1, 11), n) for n in range(5))):
        counts, ways = (0,) * 11, np.array([1] + [0] * 14)
        for value in first:
            counts, ways = added(counts, ways, value)
        tables[counts] = ways
    waiting, most = list(tables.items()), 0
    while waiting:
        counts, ways = waiting.pop()
        spare = [value for value in range(1, 11) for _ in range(4 - counts[value])]
        most = max(most, sum(sorted(max(1, ways[15 - value]) for value in spare)[-3:]))
        for grown, more in (added(counts, ways, value) for value in set(spare) if not ways[15 - value]):
            if grown not in tables:
                tables[grown] = more
                waiting.append((grown, more))
    assert (most, max(map(sum, tables))) == (972, 20)


def test_the_name_escoba_means_the_game_of_fifteens():
    assert read_experiment("Escoba").setup.options == read_experiment("scopa", preset="escoba").setup.options
    assert not read_experiment("Escopa").setup.options.fifteen
