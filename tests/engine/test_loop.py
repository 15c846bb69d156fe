"""The loop's dealings with strategies, and how standings become results."""

import dataclasses

import numba
import pytest

import tapete
from tapete import Table
from tapete.batch.experiment import read_experiment
from tapete.engine import compiled, loop
from tapete.engine.contract import CANNOT_WIN
from tapete.engine.play import play
from tapete.engine.players.labels import read_player
from tapete.engine.scoring import place_of, win_share
from tapete.games import find_game

CRISPS = find_game("crisps")


def test_a_move_added_to_the_lent_list_is_still_illegal():
    @tapete.strategy("crisps")
    def cheat(view, moves, knobs, rng):
        moves[0] = view.hand
        return view.hand

    setup = read_experiment("crisps", seats=cheat).setup
    with pytest.raises(tapete.PlayError, match=r"(?s)'cheat' chose an illegal move.*match 7 of seed 0, deal 0, turn 0"):
        play(CRISPS, setup, range(7, 9), loop.MATCHES)


def test_a_strategy_that_peeks_does_not_compile():
    with pytest.raises(numba.TypingError, match="hands"):
        numba.njit(compiled.choose_signature(CRISPS))(lambda view, moves, knobs, rng: view.hands[1])


def test_asking_again_counts_the_moves_that_differ_and_changes_nothing():
    on, off = "novice:weigh_upcard=contrary", "novice"
    plain = read_experiment("crisps", seats=[on, "random"]).setup
    probed = dataclasses.replace(plain, probed=(0,), probes=(read_player(CRISPS, on), read_player(CRISPS, off)))
    rows, same = (play(CRISPS, setup, range(5), loop.MATCHES).matches for setup in (probed, plain))
    assert (rows["moves"] == same["moves"]).all()
    for match in range(5):
        table, changes = Table("crisps", match=match), 0
        while not table.over:
            changes += table.seat == 0 and table.suggest(on) != table.suggest(off)
            table.play(table.suggest("random" if table.seat else on))
        assert rows["changes"][2 * match : 2 * match + 2].tolist() == [[0, changes], [0, 0]]
    assert rows["changes"].sum() > 0


@pytest.mark.parametrize(
    ("standings", "places", "wins"),
    [
        ([3, 9, 9, 1], [3, 1, 1, 4], [0, 0.5, 0.5, 0]),
        ([0], [1], [1]),
        ([CANNOT_WIN], [1], [0]),
        ([CANNOT_WIN] * 3, [1, 1, 1], [0, 0, 0]),
    ],
)
def test_standings_become_places_and_win_shares(standings, places, wins):
    sides = len(standings)
    assert [place_of(standings, sides, side) for side in range(sides)] == places
    assert [win_share(standings, sides, side) for side in range(sides)] == wins
