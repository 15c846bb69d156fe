"""Users' strategies: seated like ours, never stale, and safe to get wrong."""

import random
import re

import polars as pl
import pytest

import tapete
from tapete import InputError, PlayError, kit
from tapete.conformance.trial import logs
from tapete.engine.usercode import snapshot
from tapete.games import find_game
from tapete.kit import hearts
from tests.support import commands

HEARTS = find_game("hearts")
both_ways = pytest.mark.parametrize("compiled", [True, False], ids=["compiled", "python"])
pytestmark = pytest.mark.xdist_group("hearts")


def moves_of(seats, n=3):
    return logs(HEARTS, n, seats=seats, stop_after=1)


@both_ways
def test_one_that_hands_everything_over_plays_as_the_expert_does_with_its_knobs(compiled):
    @tapete.strategy("hearts", compiled=compiled)
    def copycat(view, moves, knobs, rng):
        return kit.expert(view, moves, knobs, rng)

    assert moves_of(copycat).equals(moves_of("expert"))
    assert moves_of("copycat:lose_late=true").equals(moves_of("expert:lose_late=true"))
    assert not moves_of("copycat:lose_late=true").equals(moves_of("expert"))


def test_compiled_and_python_play_alike_in_a_run_a_table_and_a_replay(tmp_path):
    def choose(view, moves, knobs, rng):
        low = [move for move in moves if not kit.has(hearts.cards("Qs Ks As"), move) and move != hearts.card("Ah")]
        return moves[-1] if kit.draw(rng, 4) == 0 else kit.expert(view, low, knobs, rng)

    tapete.strategy("hearts", name="fast")(choose)
    tapete.strategy("hearts", name="slow", compiled=False)(choose)
    rows = moves_of("fast")
    assert rows.equals(moves_of("slow"))
    assert not rows.equals(moves_of("expert"))
    table = tapete.Table("hearts", stop_after=1)
    for move in rows.filter(match=0)["move"]:
        assert table.suggest("fast") == move
        table.play(move)
    run = tapete.simulate("hearts", 2, seats=["fast", "slow"] * 2, out=tmp_path)
    assert run.replay(1).reproduced
    assert run.summary()["strategy"].to_list() == ["fast", "slow"] * 2


def cell(source, names):
    exec(compile(source, "<cell>", "exec"), names)


def test_redefining_it_or_its_helper_or_its_constant_takes_effect_and_reuses_nothing():
    names = {"tapete": tapete}
    define = "@tapete.strategy('hearts')\ndef mine(view, moves, knobs, rng): return moves[{}]"
    edits = [
        "PLACE = 0\ndef place(): return PLACE\n" + define.format("place()"),
        "PLACE = -1",
        "def place(): return 1",
        define.format("len(moves) // 2"),
    ]
    runs, edges = [], []
    for edit in edits:
        cell(edit, names)
        runs.append(tapete.simulate("hearts", 20, seats="mine", stop_after=1))
        edges.append(tapete.tournament("hearts", ["mine"], against="novice", n=50, stop_after=1).table["estimate"][0])
    assert len({run.path for run in runs}) == len({run.info["fingerprint"] for run in runs}) == len(set(edges)) == 4
    assert len({tuple(run.matches.collect()["score"]) for run in runs}) == 4
    with pytest.raises(InputError, match="played by different code"):
        tapete.simulate("hearts", 30, seats="mine", stop_after=1, out=runs[0].path)
    assert not runs[0].replay(0).reproduced
    cell("\n\n" + edits[-1], names)
    assert tapete.simulate("hearts", 20, seats="mine", stop_after=1).path == runs[-1].path


def test_a_function_whose_name_was_taken_over_is_not_seated_as_its_successor():
    old = tapete.strategy("hearts", name="mine")(lambda view, moves, knobs, rng: moves[0])
    tapete.strategy("hearts", name="mine")(lambda view, moves, knobs, rng: moves[-1])
    with pytest.raises(InputError, match="taken its name"):
        moves_of(old)


WORTH = {"Qs": 13}


def peeks(view, moves, knobs, rng):
    return kit.lowest(view.hands[1])


def uses_a_dictionary(view, moves, knobs, rng):
    return moves[WORTH["Qs"] % 2]


def through_a_helper(view, moves, knobs, rng):
    return peeks(view, moves, knobs, rng)


def misnames_a_card(view, moves, knobs, rng):
    return hearts.card("Qx")


def answers_in_words(view, moves, knobs, rng):
    return "Qs"


def recurses(view, moves, knobs, rng):
    return recurses(view, moves, knobs, rng)


def tampers(view, moves, knobs, rng):
    view.seat = 99


def rolls_dice(view, moves, knobs, rng):
    return random.choice(moves)


@pytest.mark.parametrize(
    ("function", "said"),
    [
        (peeks, ["no field 'hands'", "'hand'", "test_strategies.py, line", "view.hands[1]", "compiled=False"]),
        (through_a_helper, ["view.hands[1]"]),
        (uses_a_dictionary, ["WORTH", 'WORTH["Qs"] % 2']),
        (misnames_a_card, ["'Qx' is no card", 'hearts.card("Qx")']),
        (answers_in_words, ["must return one of `moves`"]),
        (recurses, ["calls itself"]),
        (tampers, ["sets 'seat'", "view.seat = 99"]),
        (rolls_dice, ["kit.draw"]),
    ],
    ids=lambda each: getattr(each, "__name__", ""),
)
def test_what_cannot_be_compiled_gets_a_short_message_and_writes_nothing(function, said, tmp_path):
    tapete.strategy("hearts")(function)
    with pytest.raises(InputError) as refusal:
        tapete.simulate("hearts", 5, seats=function, out=tmp_path / "run")
    message = str(refusal.value)
    assert [part for part in (function.__name__, *said) if part not in message] == [], message
    assert len(message) < 500
    assert not (tmp_path / "run").exists()


def test_that_same_dictionary_works_as_python():
    tapete.strategy("hearts", compiled=False)(uses_a_dictionary)
    assert len(moves_of(uses_a_dictionary, 1)) == 64


def overruns(view, moves, knobs, rng):
    return moves[10**9] if view.tricks_done == 5 else moves[0]


def divides(view, moves, knobs, rng):
    return moves[5 // (5 - view.tricks_done) % 2]


def raises(view, moves, knobs, rng):
    if view.tricks_done == 5:
        raise ValueError("no idea")
    return moves[0]


def revokes(view, moves, knobs, rng):
    return kit.lowest(view.gone) if view.tricks_done == 5 else moves[0]


def forgets(view, moves, knobs, rng):
    return None if view.tricks_done == 5 else moves[0]


@both_ways
@pytest.mark.parametrize(
    ("function", "said"),
    [
        (overruns, ["IndexError", "moves[10**9]"]),
        (divides, ["5 // (5 - view.tricks_done)"]),
        (raises, ["ValueError: no idea", 'raise ValueError("no idea")']),
        (revokes, ["illegal move, 2c"]),
        (forgets, ["returned no move"]),
    ],
    ids=lambda each: getattr(each, "__name__", ""),
)
def test_a_fault_names_the_strategy_the_match_and_the_position(function, said, compiled):
    tapete.strategy("hearts", compiled=compiled)(function)
    with pytest.raises(PlayError) as fault:
        tapete.simulate("hearts", 5, seats=["novice", function, "novice", "novice"], seed=3)
    wanted = (f"the strategy {function.__name__!r}", "In match 0 of seed 3", "seat 1 saw", "Trick 6", "Legal:", *said)
    assert [part for part in wanted if part not in str(fault.value)] == [], str(fault.value)


def scribbles(view, moves, knobs, rng):
    view.lacks[1] = -1
    return kit.expert(view, moves, knobs, rng)


def scribbles_afterwards(view, moves, knobs, rng):
    view["gone"] = -1
    return moves[0]


def turns_a_knob(view, moves, knobs, rng):
    knobs["expert_player"] = 8
    return kit.expert(view, moves, knobs, rng)


@both_ways
@pytest.mark.parametrize(
    ("function", "said"),
    [(scribbles, "view.lacks[1] = -1"), (scribbles_afterwards, 'view["gone"] = -1'), (turns_a_knob, "only lent")],
    ids=lambda each: getattr(each, "__name__", ""),
)
def test_a_write_to_what_is_lent_stops_the_run(function, said, compiled):
    tapete.strategy("hearts", compiled=compiled)(function)
    with pytest.raises(PlayError, match=re.escape(said)):
        moves_of(function)


def test_a_tip_may_try_a_move_on_its_view_only_if_it_undoes_it():
    @tapete.tip("hearts", "Favours nothing.")
    def tries(view, move):
        before, view.lacks[0] = view.lacks[0], move
        view.lacks[0] = before if view.deal == 0 else 1
        return False

    assert moves_of("expert:tries=true").equals(moves_of("expert"))
    with pytest.raises(PlayError, match=r"(?s)the tip 'tries' raised .*only lent.*deal 1"):
        logs(HEARTS, 1, seats="expert:tries=true")


def test_a_library_is_known_wherever_it_is_installed(tmp_path):
    (tmp_path / "target" / "numpy-2.0.dist-info").mkdir(parents=True)
    homes = {".local/lib/python3.11/site-packages": True, "target": True, "project": False}
    assert {home: snapshot._is_installed(tmp_path / home / "numpy" / "core.py", "numpy") for home in homes} == homes


def test_even_sys_exit_leaves_the_process_alone():
    @tapete.strategy("hearts", compiled=False)
    def quits(view, moves, knobs, rng):
        raise SystemExit(3)

    with pytest.raises(PlayError, match="SystemExit"):
        moves_of(quits)


@pytest.mark.parametrize(
    ("declare", "said"),
    [
        (lambda: tapete.strategy(peeks), "name the game first"),
        (lambda: tapete.strategy("hearts")(lambda view, moves: 0), r"takes \(view, moves, knobs, rng\)"),
        (lambda: tapete.strategy("hearts", name="Expert")(peeks), "already has a strategy"),
        (lambda: tapete.strategy("hearts", name="../up")(peeks), "letters, digits"),
        (lambda: tapete.strategy("hearts", name="a:b,c")(peeks), "letters, digits"),
    ],
)
def test_a_wrong_declaration_is_refused_at_once(declare, said):
    with pytest.raises(InputError, match=said):
        declare()


@pytest.mark.slow
def test_a_script_with_no_main_guard_gets_the_same_rows_from_several_workers(tmp_path):
    (tmp_path / "helpers.py").write_text("def last(moves):\n    return moves[-1]\n")
    (tmp_path / "script.py").write_text(
        """
import tapete, helpers
from tapete import kit
from tapete.batch import shards
from tapete.batch.execution import pool

print("started")
shards._MOST_RANDOM_MOVES = 10**6

def choose(view, moves, knobs, rng):
    return helpers.last(moves) if view.picks_left else kit.expert(view, moves, knobs, rng)

tapete.strategy("hearts", name="fast")(choose)
tapete.strategy("hearts", name="slow", compiled=False)(choose)
seats = ["fast", "slow"] * 2
alone = tapete.simulate("hearts", 40, seats=seats, stop_after=1, workers=1, out="alone")
pool._SECONDS_WORTH_WORKERS = 0
shared = tapete.simulate("hearts", 40, seats=seats, stop_after=1, workers=2, out="shared")
print(alone.deals.collect().equals(shared.deals.collect()), len(list((shared.path / "deals").iterdir())) > 1)
"""
    )
    assert commands.script(tmp_path / "script.py").split() == ["started", "True", "True"]


def test_the_command_line_loads_a_plugin_and_says_what_is_wrong_with_one(tmp_path):
    plugin = tmp_path / "mine.py"
    good = "import tapete\n@tapete.strategy('hearts')\ndef mine(view, moves, knobs, rng):\n    return moves[0]\n"
    plugin.write_bytes(good.replace("\n", "\r\n").encode("utf-16"))
    run = ("run", "hearts", "-n", 2, "--seats", "mine", "--out", tmp_path / "run")
    assert "--plugin" in commands.tapete(*run).err
    assert commands.tapete(*run, "--plugin", plugin).status == 0
    assert tapete.open_run(tmp_path / "run").info["command"].endswith(f"--plugin {plugin}")
    assert pl.read_parquet(tmp_path / "run" / "matches")["strategy"].unique().to_list() == ["mine"]
    for text, status, said in [
        (good + "def (", 2, "line 5: this is not Python"),
        (good + "1 / 0", 2, "line 5: ZeroDivisionError"),
        (good.replace("hearts", "harts"), 2, "line 2: unknown game"),
        (good.replace("moves[0]", "63"), 1, "illegal move"),
    ]:
        plugin.write_text(text)
        outcome = commands.tapete(*run[:-2], "--plugin", plugin)
        assert (outcome.status, said in outcome.err) == (status, True), outcome.err
