"""What must hold in every game."""

import os
import random
from dataclasses import replace
from pathlib import Path

import numpy as np
import pytest

from tapete import Table, simulate
from tapete.batch.experiment import read_experiment
from tapete.batch.record import record
from tapete.batch.storage.frames import frame
from tapete.conformance import leaks
from tapete.conformance.suite import CHECKS
from tapete.conformance.trial import STRATEGIES, NotTriedError, changes_a_match, logs
from tapete.engine import compiled, loop
from tapete.engine.contract import Moves, add
from tapete.engine.fields import NUMBER, declared
from tapete.engine.play import play
from tapete.engine.players.labels import default_knobs, read_player
from tapete.engine.rng import Rng
from tapete.games import find_game
from tapete.jit.records import contents, dtype_of, new
from tests.support.commands import python
from tests.support.matches import cases_of, rule_sets, trial_of

PLAYERS = [*STRATEGIES, "search:budget=4:rollout=novice:evidence=0"]


@pytest.mark.parametrize("check", CHECKS, ids=lambda check: check.__name__)
@pytest.mark.compiled
def test_the_suite_that_plugins_get(game, check):
    """Here it is the referee that says which cards a seat has not seen."""
    if check.__module__ != leaks.__name__:
        check(trial_of(game))
    elif getattr(cases_of(game), "NOTHING_HIDDEN", False):
        with pytest.raises(NotTriedError, match="never gave two cards"):
            check(trial_of(game))
    else:
        assert check(trial_of(game)) >= 30


def test_every_field_says_what_it_holds_and_no_view_has_scratch(game):
    fields = [*declared(game.view.State), *declared(game.view.View)]
    assert [field.name for field in fields if field.kind == NUMBER and "chance" not in field.steps] == []
    assert dtype_of(game.view.View).itemsize <= dtype_of(game.view.State).itemsize + 200


def test_the_cases_leave_the_suite_nothing_to_skip(game):
    """For a plugin it guesses values and passes over invalid rules. Ours must list valid ones."""
    trial = trial_of(game)
    for settings in (game.options, game.knobs):
        assert [name for name in settings.model_fields if not (trial.values.get(name) or settings.values(name))] == []
    for name in game.options.model_fields:
        for value in trial.values_of(game.options, name):
            game.read_rules(trial.needs.get(name, {}) | {name: value})
    assert len(trial.rule_sets(mixes=10)) == len(trial.rule_sets(mixes=0)) + 10


@pytest.mark.compiled
def test_the_table_plays_the_batch_runner_s_matches(game):
    """The suite does this without `Table`, and so without reading moves back from their text."""
    seats = [STRATEGIES[-seat % 3 - 1] for seat in range(game.options().seats)]
    moves, matches = (logs(game, 3, table, seats=seats, seed=9) for table in ("moves", "matches"))
    table = Table(game.id, seed=9, match=2)
    for deal, seat, move, choices in moves.filter(match=2).select("deal", "seat", "move", "choices").rows():
        assert (table.deal, table.seat, len(table.legal()), table.suggest(seats[seat])) == (deal, seat, choices, move)
        table.play(move)
    assert list(zip(table.totals, table.wins, strict=True)) == matches.filter(match=2).select("score", "win").rows()


@pytest.mark.compiled
def test_the_log_level_does_not_change_a_match(game, tmp_path):
    runs = [simulate(game.id, 20, log=level, out=tmp_path / level) for level in ("matches", "deals", "moves")]
    assert runs[0].matches.collect().equals(runs[2].matches.collect())
    assert runs[1].deals.collect().equals(runs[2].deals.collect())


@pytest.mark.compiled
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


def short_deals(game):
    return getattr(cases_of(game), "AS_PYTHON", {})


def quick(game, strategy):
    return f"{strategy}:sight=2" if (game.id, strategy) == ("mate", "expert") else strategy


def rows_of(game, strategy, n, deals):
    setup = read_experiment(game.id, short_deals(game), seats=strategy, stop_after=deals).setup
    played = play(game, setup, range(n), loop.MOVES)
    return "".join(frame(game, setup, played, table).write_csv() for table in ("deals", "moves"))


@pytest.mark.slow
@pytest.mark.parametrize("game", [*map(find_game, ["crisps", "pyramid"])], ids=lambda game: game.id)
def test_another_process_plays_the_same_from_the_warm_cache(game):
    script = f"""
        from tapete.games import find_game
        from tests.games.test_conformance import PLAYERS, rows_of
        print(*(rows_of(find_game({game.id!r}), player, 20, 2) for player in PLAYERS))
    """
    assert python(script).split() == " ".join(rows_of(game, each, 20, 2) for each in PLAYERS).split()


@pytest.mark.slow
@pytest.mark.filterwarnings("error::RuntimeWarning")
@pytest.mark.parametrize("strategy", PLAYERS)
def test_plain_python_plays_the_same_as_compiled_code(game, strategy, monkeypatch):
    strategy = quick(game, strategy)
    seats = [strategy, *["random" if "search" in strategy else strategy] * (game.options().seats - 1)]
    size = (1, 1) if "search" in strategy or game.id in ("continental", "mate") else (1, 2)
    wanted = rows_of(game, seats, *size)
    monkeypatch.setattr(compiled, "entry_point", lambda function, *_: function)
    assert rows_of(replace(game), seats, *size) == wanted  # a copy, for which nothing is compiled yet


def test_each_player_plays_a_deal(game):
    """The loop refuses an illegal move, and plain Python a stray index."""
    for strategy in ("novice", "expert"):
        seats = [quick(game, strategy), *["random"] * (game.options().seats - 1)]
        assert logs(game, 1, rules=short_deals(game), seats=seats, stop_after=1).filter(seat=0)["choices"].max() > 1


@pytest.mark.compiled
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


@pytest.mark.parametrize("strategy", ["novice", "expert"])
@pytest.mark.compiled
def test_every_knob_value_changes_some_match(game, strategy):
    cases = cases_of(game)
    for name in default_knobs(game)[strategy]:
        base = ":".join([strategy, *filter(None, [cases.NEEDS_KNOBS.get(name)])])
        for value in trial_of(game).values_of(game.knobs, name):
            seats, rules = f"{base}:{name}={value}", cases.NEEDS.get(name, {})
            if read_player(game, seats) != read_player(game, base) and seats not in getattr(cases, "ALREADY_SO", ()):
                assert changes_a_match(game, {"rules": rules, "seats": base}, {"rules": rules, "seats": seats}), seats


@pytest.mark.compiled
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


@pytest.mark.parametrize("strategy", ["novice", "expert"])
@pytest.mark.compiled
def test_a_player_takes_any_shortened_list_and_mostly_keeps_to_it(game, strategy):
    """A user's tip shortens the list. Bids and the like are left to chance, but cards should not be."""
    rng, player, kept_to = random.Random(0), read_player(game, strategy), []
    choose, knobs = compiled.strategy(game, strategy), compiled.knobs(game, player)
    for match in trial_of(game).positions(every=2):
        if len(legal := match.legal()) > 2:
            some, moves = rng.sample(legal, rng.randrange(2, len(legal))), new(Moves)
            for move in sorted(some, key=legal.index):
                add(moves, move)
            moves.kept = sum(1 << move for move in some if 0 <= move < 63)
            kept_to.append(choose(match.view(), moves, knobs, new(Rng)) in some)
    if getattr(cases_of(game), "TWO_MOVES_AT_MOST", False):
        assert not kept_to
    else:
        assert len(kept_to) >= 20
        assert np.mean(kept_to) > 0.8


def test_the_golden_transcript(game):
    """If this changes, so have the rules or a seed's cards. See CONTRIBUTING.md before rewriting the file."""
    setup = read_experiment(game.id, cases_of(game).SHORT_MATCH, seats="random", seed=1).setup
    file = Path(__file__).parent / game.folder.name / f"golden-v{game.rules_version}.txt"
    if os.environ.get("WRITE_GOLDEN") and not file.exists():
        file.write_text(record(game, setup, 0) + "\n", encoding="utf-8")
    assert record(game, setup, 0) + "\n" == file.read_text(encoding="utf-8")
