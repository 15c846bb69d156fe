"""Scopa: each tip, on and off, in a position built for it; the solver against brute force; the regression."""

import numpy as np
import polars as pl
import pytest

from tapete import Table
from tapete.conformance.trial import logs
from tapete.engine.packs import SPANISH
from tapete.games.scopa import GAME
from tapete.games.scopa.claims import EXTRAS
from tapete.games.scopa.players.endgame import lead_after
from tapete.questions import Arm
from tests.games.scopa.stacking import facing
from tests.support.positions import chosen
from tests.support.studies import measured


def plays(strategy, hand, on_table, stream=0, **rules):
    match = facing(hand, on_table, **rules)._match
    return chosen(GAME, strategy, match.view(), match.legal(), stream)


both = pytest.mark.parametrize("player", ["novice", "expert"])


@both
def test_avoid_sweep(player):
    assert plays(f"{player}:avoid_sweep=true", "7c Kb", "7e 2e") == "Kb"
    assert plays(f"{player}:avoid_sweep=false", "7c Kb", "7e 2e") == "7c 7e"
    assert plays(f"{player}:avoid_sweep=contrary", "4c Kb", "4e 2e") == "4c 4e"
    assert plays(f"{player}:avoid_sweep=true", "Jc Kb", "7e 2e 4b", fifteen=True) == "Kb"


@both
def test_the_settebello_is_not_given_up_to_avoid_a_sweep(player):
    assert plays(f"{player}:avoid_sweep=true", "7c Kb", "7o 2e") == "7c 7o"
    assert plays(f"{player}:avoid_sweep=true", "7o Nb", "Ne 2e") == "Nb Ne"


@both
def test_a_table_is_safe_once_its_sweepers_are_all_seen(player):
    match = facing("7c Kb", "7e 2e")._match
    match.state.piles[1] = SPANISH.set_of("2o 2c 2b")
    assert chosen(GAME, f"{player}:avoid_sweep=true", match.view(), match.legal()) == "7c 7e"


def test_the_expert_s_own_judgement_weighs_a_sweep():
    assert plays("expert:avoid_sweep=contrary", "Kc 4b", "4e Ke 3b") == "Kc Ke"
    assert plays("expert", "Kc 4b", "4e Ke 3b") == "4b 4e"


@both
def test_chase_sevens(player):
    hand, on_table = "7c Nb", "7e 4c 5b Kc Ke"
    assert plays(f"{player}:chase_sevens=true", hand, on_table) == "7c 7e"
    assert plays(f"{player}:chase_sevens=false", hand, on_table) == "Nb 4c 5b"
    assert plays(f"{player}:chase_sevens=false", hand, "7o 4c 5b Kc Ke") == "7c 7o"
    assert plays(f"{player}:chase_sevens=contrary", hand, "7o 4c 5b Kc Ke") == "Nb 4c 5b"
    assert plays(f"{player}:chase_sevens=true", "7c Jb", "Kc Ke") == "Jb"
    assert {plays(f"{player}:chase_sevens=contrary", "7o Jb", "Kc Ke", stream) for stream in range(12)} == {"7o", "Jb"}


@both
def test_the_players_know_the_variants(player):
    assert plays(player, "3c Nb", "3o 4c 5b Kc Ke", napola=True) == "3c 3o"
    assert plays(player, "Ac Kb", "", ace_takes_all=True) == "Kb"


def best_lead(match, seat):
    if match.deal_over:
        match.end_deal()
        return match.deal_scores[0][seat] - match.deal_scores[0][1 - seat]
    return (max if match.state.seat == seat else min)(lead_by_force(match, move, seat) for move in match.legal())


def lead_by_force(match, move, seat):
    twin = match.copy()
    twin.apply(move)
    return best_lead(twin, seat)


@pytest.mark.parametrize("rules", [{}, {"fifteen": True}, {"ace_takes_all": True, "napola": True, "last_sweep": True}])
def test_the_last_hand_is_solved_exactly(rules):
    for number in range(12):
        table, seat = Table("scopa", rules, match=number), number % 2
        for _ in range(30 + seat):
            table.play(table.suggest("random"))
        match = table._match
        earlier = match.state.sweeps[seat] - match.state.sweeps[1 - seat]
        for move in match.legal():
            assert lead_after(match.view(), move) + earlier == lead_by_force(match, move, seat)


@pytest.mark.compiled
def test_the_coin_premiums_are_those_of_a_plain_regression():
    rows = logs(GAME, 300, "deals", seats="novice").with_columns(
        lead=2 * pl.col("score") - pl.col("score").sum().over("match", "deal")
    )
    rows = rows.filter(seat=0)
    took = (
        np.array([[rows["pile"].to_numpy() >> 16 * suit + rank & 1 for rank in range(10)] for suit in range(4)]) - 0.5
    )
    weights = np.linalg.lstsq(np.vstack([took[0], took[1:].sum(axis=0)]).T, rows["lead"].to_numpy())[0]
    readings = measured(GAME, [part.figure for part in EXTRAS[0].parts], Arm({}, "novice"), 300)
    assert [reading.value for reading in readings] == pytest.approx(weights[:10] - weights[10:])
