"""What must hold in every game."""

import hashlib
import os
from collections import Counter
from pathlib import Path

import numpy as np
import polars as pl
import pytest

from tapete import Table, simulate
from tapete.batch.experiment import read_experiment
from tapete.batch.record import record
from tapete.engine import compiled
from tapete.engine.records import new
from tapete.engine.rng import Rng
from tests.support.commands import python
from tests.support.matches import cases_of, logs, positions, rule_sets, single_changes, values_of
from tests.support.records import contents

STRATEGIES = ("random", "novice", "expert")


def sampled_positions(game, every):
    for number, rules in enumerate(rule_sets(game, mixes=4)):
        for turn, match in enumerate(positions(game, rules, STRATEGIES[number % 3], number)):
            if turn > 400:
                break
            if turn % every == number % every:
                yield match


def test_cards_are_conserved(game):
    for match in sampled_positions(game, every=2):
        shuffled = next(deck for deck in reversed(match.decks) if deck)
        assert Counter(cases_of(game).cards_in(match.state)) == Counter(map(game.text.PACK.name, shuffled))


@pytest.mark.parametrize("strategy", STRATEGIES)
def test_matches_end_and_at_most_one_win_is_shared_out(game, strategy):
    for rules in rule_sets(game, mixes=10):
        rows = logs(game, 10, "matches", rules=rules, seats=strategy).unique(["match", "side"])
        wins = rows.group_by("match").agg(pl.col("win").sum(), pl.col("finished").all(), sides=pl.len())
        assert len(wins) == 10
        assert wins.filter(~pl.col("win").round(9).is_in([0.0, 1.0])).is_empty()
        assert wins.filter(pl.col("finished"), pl.col("sides") > 1, pl.col("win") == 0).is_empty()
        assert rows.filter(pl.col("win") > 0, pl.col("rank") > 1).is_empty()


def test_the_table_plays_the_batch_runner_s_matches(game):
    seats = [STRATEGIES[-seat % 3 - 1] for seat in range(game.options().seats)]
    moves, matches = (logs(game, 3, table, seats=seats, seed=9) for table in ("moves", "matches"))
    table = Table(game.id, seed=9, match=2)
    for deal, seat, move, choices in moves.filter(match=2).select("deal", "seat", "move", "choices").rows():
        assert (table.deal, table.seat, len(table.legal()), table.suggest(seats[seat])) == (deal, seat, choices, move)
        table.play(move)
    assert list(zip(table.totals, table.wins, strict=True)) == matches.filter(match=2).select("score", "win").rows()


def test_the_log_level_does_not_change_a_match(game, tmp_path):
    runs = [simulate(game.id, 20, log=level, out=tmp_path / level) for level in ("matches", "deals", "moves")]
    assert runs[0].matches.collect().equals(runs[2].matches.collect())
    assert runs[1].deals.collect().equals(runs[2].deals.collect())


def test_players_meet_the_same_cards(game):
    decks = []
    for strategy in ("random", "expert"):
        table = Table(game.id, seed=3, stop_after=2)
        while not table.over:
            table.play(table.suggest(strategy))
        decks.append(table.decks)
    both = min(map(len, decks))
    assert decks[0][:both] == decks[1][:both]
    assert decks[0][0] != Table(game.id, seed=4).deck


def digests(game, n, **environment):
    script = f"""
        import hashlib
        from tapete.games import find_game
        from tests.support.matches import logs
        for seats in {STRATEGIES}:
            for table in ("deals", "moves"):
                rows = logs(find_game({game.id!r}), {n}, table, seats=seats, stop_after=2)
                print(hashlib.sha256(rows.write_csv().encode()).hexdigest())
    """
    return python(script, PYTHONWARNINGS="error::RuntimeWarning", **environment)


def test_another_process_plays_the_same_from_the_warm_cache(game):
    here = [logs(game, 20, table, seats=seats, stop_after=2) for seats in STRATEGIES for table in ("deals", "moves")]
    assert digests(game, 20).split() == [hashlib.sha256(rows.write_csv().encode()).hexdigest() for rows in here]


@pytest.mark.slow
def test_plain_python_plays_the_same_as_compiled_code(game):
    assert digests(game, 4, NUMBA_DISABLE_JIT=1) == digests(game, 4)


def test_moves_round_trip_as_text(game):
    for number, rules in enumerate(rule_sets(game, mixes=2)):
        table = Table(game.id, rules, match=number, stop_after=1)
        for turn in range(120):
            if table.over:
                break
            texts, moves = table.legal(), table._match.legal()
            assert len(set(texts)) == len(texts) > 0
            twin, direct = table.copy(), table._match.copy()
            twin.play(texts[turn % len(texts)].swapcase())
            direct.apply(moves[turn % len(texts)])
            assert direct.deal_over or contents(twin._match.state) == contents(direct.state)
            table.play(table.suggest("random"))


def changes_a_match(game, first, second):
    return any(
        not logs(game, n, "matches", **first)
        .drop("strategy")
        .equals(logs(game, n, "matches", **second).drop("strategy"))
        for n in (20, 300, 5000)
    )


def test_every_option_value_changes_some_match(game):
    for base, rules in single_changes(game):
        assert any(
            changes_a_match(game, {"rules": base, "seats": seats}, {"rules": rules, "seats": seats})
            for seats in ("expert", "random")
        ), rules


@pytest.mark.parametrize("strategy", ["novice", "expert"])
def test_every_knob_value_changes_some_match(game, strategy):
    cases = cases_of(game)
    for name in game.default_knobs[strategy]:
        base = ":".join([strategy, *filter(None, [cases.NEEDS_KNOBS.get(name)])])
        for value in values_of(game, game.knobs, name):
            seats, rules = f"{base}:{name}={value}", cases.NEEDS.get(name, {})
            if game.read_player(seats) != game.read_player(base) and seats not in getattr(cases, "ALREADY_SO", ()):
                assert changes_a_match(game, {"rules": rules, "seats": base}, {"rules": rules, "seats": seats}), seats


def test_a_copy_plays_on_like_its_original_and_apart_from_it(game):
    table = Table(game.id, seed=2, stop_after=2)
    for _ in range(5):
        table.play(table.suggest("random"))
    twin, before, played = table.copy(), repr(table), []
    while not twin.over:
        played.append(twin.suggest("random"))
        twin.play(played[-1])
    assert repr(table) == before
    for move in played:
        assert table.suggest("random") == move
        table.play(move)
    assert (table.over, table.deal_scores, table.totals) == (True, twin.deal_scores, twin.totals)


def test_imagined_states_vary_fit_the_view_and_play_on(game):
    rng, varied = new(Rng), []
    nothing_hidden = getattr(cases_of(game), "nothing_hidden", lambda state: False)
    for number, match in enumerate(sampled_positions(game, every=7), start=1):
        view, states = match.view(), set()
        for _ in range(3):
            twin = match.copy()
            twin.state = new(game.rules.State)
            compiled.rule(game, "imagine")(view, rng, twin.state)
            assert contents(twin.view()) == contents(view)
            assert twin.legal() == match.legal()
            assert Counter(cases_of(game).cards_in(twin.state)) == Counter(cases_of(game).cards_in(match.state))
            states.add(contents(twin.state))
        if nothing_hidden(match.state):
            assert len(states) == 1
        else:
            varied.append(len(states) > 1)
        if number % 10 == 0:
            while not twin.deal_over:
                twin.apply(twin.choose(game.read_player("novice")))
    assert getattr(cases_of(game), "NOTHING_HIDDEN", False) or np.mean(varied) > 0.5


def test_positions_and_records_can_be_told_under_any_rules(game):
    for match in sampled_positions(game, every=5):
        assert all(label and text and text.count("`") % 2 == 0 for label, text in game.text.position(match.view()))
    for number, rules in enumerate(rule_sets(game, mixes=4)):
        setup = read_experiment(game.id, rules, seats=STRATEGIES[number % 3], stop_after=2).setup
        assert "Deal 0\n" in record(game, setup, number)


def test_the_golden_transcript(game):
    """If this changes, so have the rules or a seed's cards. See CONTRIBUTING.md before rewriting the file."""
    setup = read_experiment(game.id, cases_of(game).SHORT_MATCH, seats="random", seed=1).setup
    file = Path(__file__).parent / game.folder.name / f"golden-v{game.rules_version}.txt"
    if os.environ.get("WRITE_GOLDEN") and not file.exists():
        file.write_text(record(game, setup, 0) + "\n", encoding="utf-8")
    assert record(game, setup, 0) + "\n" == file.read_text(encoding="utf-8")
