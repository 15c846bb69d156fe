"""Scoring rules, bans and handicaps."""

import pickle
from pathlib import Path

import polars as pl
import pytest

import tapete
from tapete import InputError, PlayError, kit
from tapete.conformance.trial import logs
from tapete.engine.usercode import house_rules
from tapete.games import find_game
from tapete.kit import hearts
from tests.support import commands

EXAMPLE = Path(__file__).parents[2] / "examples" / "house_rules.py"
HEARTS = find_game("hearts")

pytestmark = pytest.mark.xdist_group("house rules")


@pytest.fixture
def example():
    tapete.load_plugin(EXAMPLE)


@pytest.fixture
def uncompiled(monkeypatch):
    """A Table can call a house rule as plain Python, which spares a compile for each game."""
    monkeypatch.setattr(house_rules, "IS_COMPILED", False)
    monkeypatch.setattr(house_rules, "address", house_rules.address.__wrapped__)


def played_out(table, strategy="novice"):
    while not table.over:
        table.play(table.suggest(strategy))
    return table


def test_a_scoring_rule_changes_the_scores_and_totals_and_no_move(example):
    usual, doubled = (
        logs(HEARTS, 200, "deals", rules={"ten_doubles": on}, seats="random", stop_after=1) for on in (False, True)
    )
    moves = logs(HEARTS, 200, seats="random", stop_after=1).group_by("match", maintain_order=True).agg("move", "seat")
    tricks = [(played.index("Tc", len(played) - 52), played, seats) for _, played, seats in moves.rows()]
    for match, (turn, played, seats) in enumerate(tricks):
        trick = range(turn - turn % 4, turn - turn % 4 + 4)
        followed = (at for at in trick if played[at][1] == played[trick[0]][1])
        taker = seats[max(followed, key=lambda at: hearts.card(played[at]))]
        before, after = (rows.filter(match=match)["score"].to_list() for rows in (usual, doubled))
        assert after == [score * (1 + (seat == taker)) for seat, score in enumerate(before)]
    totals = logs(HEARTS, 200, "matches", rules={"ten_doubles": True}, seats="random", stop_after=1)
    assert totals["score"].equals(doubled["score"])


@pytest.mark.parametrize(
    "seats", ["random", "novice", "expert", "master", pytest.param("search:budget=4", marks=pytest.mark.slow)]
)
def test_every_player_keeps_to_a_ban_unless_it_forbids_every_move(seats, example):
    def king_leads(on):
        moves = logs(HEARTS, 300, rules={"no_king_lead": on}, seats=seats, stop_after=1)
        return moves.filter(pl.col("turn") >= 12, pl.col("turn") % 4 == 0, move="Ks")["choices"]

    assert (king_leads(False).max() > 1, set(king_leads(True)) <= {1}) == (True, True)


def test_both_kinds_work_in_every_game(game, uncompiled, is_compiled):
    if is_compiled and game.id not in ("hearts", "crisps"):
        pytest.skip("the next test has it compiled")
    tapete.scoring_rule(game.id, "More.", name="more")(lambda table, seat, score: score + 1 + seat % table.sides)
    tapete.ban(game.id, "No odd move.", name="even")(lambda view, move: move % 2)
    rules = {"max_flips": 60} if game.id == "bravado" else {}
    usual, more = (played_out(tapete.Table(game.id, rules | {"more": on}, stop_after=1)) for on in (False, True))
    sides = game.read_rules().sides
    assert more.totals == more.deal_scores[0] == [n + 1 + seat % sides for seat, n in enumerate(usual.totals)]
    table = tapete.Table(game.id, rules | {"even": True}, stop_after=1)
    for _ in range(20):
        if not table.over:
            assert len({move % 2 for move in table._match.legal()}) == 1
            table.play(table.legal()[-1])


@pytest.mark.slow
@pytest.mark.compiled
def test_the_loop_and_a_table_agree_under_a_ban_in_every_game(game):
    tapete.ban(game.id, "No third move.", name="thirds")(lambda view, move: move % 3 == 1)
    rules = {"thirds": True} | ({"max_flips": 300} if game.id == "bravado" else {})
    moves = logs(game, 1, rules=rules, stop_after=1)["move"].to_list()
    table = tapete.Table(game.id, rules, stop_after=1)
    for move in moves[:100]:
        assert table.suggest() == move
        table.play(move)


@pytest.mark.slow
def test_search_plays_to_a_scoring_rule():
    tapete.scoring_rule("hearts", "Points are good.", name="greed")(lambda table, seat, score: -score)
    seats = "search:budget=32,expert,expert,expert"
    deals = logs(HEARTS, 40, "deals", rules={"greed": True}, seats=seats, stop_after=1)
    assert deals.filter(seat=0)["points"].mean() > 10


def test_runs_replay_travel_and_are_told_apart_by_the_rule_s_code(example, tmp_path):
    rules = {"ten_doubles": True, "no_king_lead": True}
    run = tapete.simulate("hearts", 3, rules=rules, out=tmp_path / "run")
    assert run.replay(1).reproduced
    assert "--set ten_doubles=true --set no_king_lead=true" in run.info["command"]
    assert pickle.loads(pickle.dumps(HEARTS.read_rules(rules))) == HEARTS.read_rules(rules) != HEARTS.read_rules()
    tapete.scoring_rule("hearts", "Triples.", name="ten_doubles")(lambda table, seat, score: 3 * score)
    with pytest.raises(InputError, match="different code"):
        tapete.simulate("hearts", 4, rules=rules, out=tmp_path / "run")
    tapete.plugins.forget()
    with pytest.raises(InputError, match="house rule 'no_king_lead'; declare it first"):
        run.replay(1)


def test_a_study_names_the_rule_and_says_that_its_players_ignore_it(example):
    flags = ("variants", "hearts", "--vary", "ten_doubles=true", "-n", 20, "--plugin", EXAMPLE)
    assert "expert keeps to ten_doubles but was not made for it" in commands.tapete(*flags).out
    assert not tapete.balance("hearts", {"ten_doubles": [True]}, seats="random", n=20).warnings()
    assert "The 10 of clubs" in commands.tapete("games", "hearts").out


def _writes(table, seat, score):
    taken = table.taken
    taken[seat] = -1
    return score


@pytest.mark.slow
@pytest.mark.parametrize(
    ("game", "declare", "rule", "error", "words"),
    [
        ("hearts", tapete.ban, lambda view, move: view.trik.n, InputError, "the nearest is 'trick'"),
        ("hearts", tapete.ban, lambda view, move: view.taken[move], PlayError, "(?s)IndexError.*view.taken.*Hand"),
        ("hearts", tapete.scoring_rule, lambda table, seat, score: score / 2, PlayError, "(?s)a fraction.*score / 2"),
        ("hearts", tapete.scoring_rule, _writes, PlayError, "changed what it was given"),
    ],
)
def test_a_fault_gets_one_message_with_its_line(game, declare, rule, error, words):
    declare(game, "Faulty.", name="faulty")(rule)
    with pytest.raises(error, match=words) as raised:
        tapete.simulate(game, 20, rules={"faulty": True})
    assert "the house rule 'faulty'" in str(raised.value)


def test_partners_must_score_alike(uncompiled):
    tapete.scoring_rule("scopa", "By seat.", name="odd")(lambda table, seat, score: seat)
    with pytest.raises(PlayError, match="partners different scores"):
        played_out(tapete.Table("scopa", {"odd": True, "players": 4}), "random")


@pytest.mark.parametrize(
    ("declare", "words"),
    [
        (lambda: tapete.ban("hearts", "x", name="omnibus")(lambda view, move: 0), "already has an option"),
        (lambda: tapete.scoring_rule("hearts", "x", name="x")(lambda view, move: 0), r"takes \(table, seat, score\)"),
        (lambda: tapete.ban(kit.has, "x"), "name the game first"),
        (lambda: tapete.Table("hearts", {"handicap": "1/2"}), "2 totals, and these rules have 4 sides"),
        (lambda: tapete.Table("hearts", {"handicap": "1/2/x/4"}), "whole number"),
        (lambda: tapete.Table("pyramid", {"handicap": "1"}), "unknown pyramid option"),
        (lambda: tapete.solve("mate", n=1, rules={"handicap": "1/0"}), "cannot take handicap"),
    ],
)
def test_bad_input_is_refused(declare, words):
    with pytest.raises(InputError, match=words):
        declare()


def test_a_handicap_starts_each_side_s_total(game):
    if not game.has_totals:
        pytest.skip("it has no running totals")
    options = game.read_rules()
    handicap = [-3 * side for side in range(options.sides)]
    table = played_out(tapete.Table(game.id, {"handicap": handicap}, stop_after=1), "random")
    assert table.totals == [n + handicap[seat % options.sides] for seat, n in enumerate(table.deal_scores[0])]


def test_a_handicap_is_an_option_like_any_other(tmp_path):
    result = tapete.balance("crisps", {"handicap": ["0/0", "+2 / 0"]}, n=500, seats="novice")
    assert result.table.filter(seat=0).select("variant", pl.col("estimate") > 0.2).rows() == [
        ("base", False),
        ("handicap=2/0", True),
    ]
    (file := tmp_path / "a.toml").write_text('game = "crisps"\nn = 2\n[vary]\nhandicap = ["1/0", "0/1"]\n')
    runs = tapete.run_experiment(file, out=tmp_path / "out")
    assert [run.path.name for run in runs] == ["handicap-1_0", "handicap-0_1"]
