"""A plugin's game gets batches, players, studies and the conformance suite; and users' words stay words."""

import csv
import io
import re
from pathlib import Path

import polars as pl
import pytest

import tapete
from tapete import InputError
from tests.support import commands
from tests.support.plugins import loaded_once, switch_on
from tests.support.tables import after

EXAMPLE = Path(__file__).parents[2] / "examples" / "german_whist.py"
WHOLE = EXAMPLE.read_text(encoding="utf-8")
RULES_ALONE = WHOLE.partition("HONOURS =")[0]
QUICK_PLAYERS = "".join(
    f"tapete.strategy('german-whist', name={name!r})(lambda view, moves, knobs, rng: moves[0])\n"
    for name in ("novice", "expert")
)
OBSERVES_THE_MOVER = "observe(state, view):\n    view.hand = state.hands[state.seat]"
DESCRIBED = """
class Verb(kit.Choice):
    LEAD = 0
    FOLLOW = 1

def describe_move(view, move):
    return Verb.FOLLOW if view.led else Verb.LEAD, kit.only(move), -1

def cards_left"""
pytestmark = pytest.mark.xdist_group("german-whist")


def load(folder, text, old="", new=""):
    assert old in text
    (folder / "game.py").write_text(text.replace(old, new) if old else text, encoding="utf-8")
    tapete.load_plugin(folder / "game.py")
    return folder / "game.py"


@pytest.mark.slow
def test_the_example_passes_every_check():
    outcome = commands.tapete("check", "german-whist", "--plugin", EXAMPLE, "--format", "csv")
    assert outcome.status == 0, outcome.out
    assert {row["result"] for row in csv.DictReader(io.StringIO(outcome.out))} == {"passed"}


@pytest.mark.slow
def test_it_is_played_logged_replayed_and_reported_on(tmp_path, blank_pictures):
    tapete.load_plugin(EXAMPLE)
    run = tapete.simulate("German Whist", 400, seats=["expert", "random"], log="moves")
    assert run.deals.collect().select("match", "tricks").group_by("match").sum()["tricks"].unique().to_list() == [13]
    assert run.deals.collect()["ran_out"].unique().to_list() == [26]
    assert run.summary()["low"][0] > 0.6
    assert run.replay(7).reproduced
    assert tapete.Table("german-whist", match=7).suggest() == run.moves.filter(match=7).collect()["move"][0]
    table = after(17, "german-whist")
    assert tapete.advise(table.notes(), n=32).table.equals(tapete.advise(table, n=32).table)
    tapete.write_report("german-whist", out=tmp_path / "report", n=20)
    page = (tmp_path / "report" / "details" / "german-whist.md").read_text(encoding="utf-8")
    for part in ("`german-whist.keep_trumps`", "`german-whist.close_games`", "trumps=false", "search", "--plugin"):
        assert part in page


@pytest.mark.slow
def test_an_edit_takes_effect_in_the_same_process_and_in_workers(tmp_path, monkeypatch):
    monkeypatch.setattr("tapete.batch.execution.pool._SECONDS_WORTH_WORKERS", 0)
    tricks = []
    for worth in ("1", "2"):
        load(tmp_path, WHOLE, "state.tricks[winner] += 1", f"state.tricks[winner] += {worth}")
        run = tapete.simulate("german-whist", 10, seats="random", workers=2)
        tricks.append(run.matches.collect()["score"].sum())
    assert tricks == [130, 260]


# What to plant, in place of what, where `fault` is the bug's number; and the checks that must then fail.
BUGS = [
    ("state.gone |= kit.only(card)", "state.gone |= 0 if state.fault == {} else kit.only(card)", "cards are conserved"),
    ("= state.hands[seat]\n", "= state.hands[1 - seat if state.fault == {} else seat]\n", "views show no hidden card"),
    (
        "    view.hand =",
        "    seat = state.seat if state.fault == {} else seat\n    view.hand =",
        "other seats views show",
    ),
    ("view.seen), rng)\n", "view.seen), rng)\n    if view.fault == {}:\n        unseen.sort()\n", "imagined states"),
    ("if state.rules.trumps else", "if state.rules.trumps or state.fault == {} else", "every option changes"),
    (
        "(following or hand)",
        "(following or hand) * (2 if state.fault == {} else 1)",
        "each legal move has its own name",
    ),
    ("    following =", "    hand = 0 if state.fault == {} else hand\n    following =", "matches end"),
    ("kit.only(move), -1", "0 if view.fault == {} else kit.only(move), -1", "each legal move has its own description"),
    (
        "    state.seen = state.up",
        "    state.dealer = 9 if state.fault == {} else 0\n    state.seen = state.up",
        "fields hold",
    ),
]


@pytest.fixture(scope="module")
def with_bugs(tmp_path_factory):
    text = RULES_ALONE.replace("\ndef cards_left", DESCRIBED)
    text = text.replace("    rules: Rules\n", "    rules: Rules\n    fault: int\n    dealer: kit.Seat\n")
    for number, (old, new, _) in enumerate(BUGS, start=1):
        assert text.count(old) == 1, old
        text = text.replace(old, new.format(number))
    (file := tmp_path_factory.mktemp("bugs") / "game.py").write_text(text + QUICK_PLAYERS, encoding="utf-8")
    return loaded_once(file)[1]


@pytest.mark.slow
@pytest.mark.parametrize("bug", range(len(BUGS) + 1))
def test_the_suite_catches_each_planted_bug_and_passes_with_none(bug, with_bugs, monkeypatch):
    with_bugs()
    switch_on(bug, monkeypatch)
    failed = [check for check, result in not_passed().items() if result == "failed"]
    assert any(check.startswith(BUGS[bug - 1][2]) for check in failed) if bug else not failed


def not_passed():
    return dict(tapete.check_game("german-whist").filter(pl.col("result") != "passed")["check", "result"].rows())


@pytest.mark.slow
def test_a_game_that_observes_only_the_mover_and_declares_no_kinds_still_passes(tmp_path):
    text = re.sub(r"\[kit.\w+\]|, kit.Card\b", "", RULES_ALONE).replace("kit.Count", "int")
    text = text.replace("observe(state, seat, view):\n    view.hand = state.hands[seat]", OBSERVES_THE_MOVER)
    assert OBSERVES_THE_MOVER in text
    load(tmp_path, text + QUICK_PLAYERS, "\ndef cards_left", DESCRIBED)
    assert not_passed() == {}
    match = tapete.Table("german-whist")._match
    assert (match.view(1).hand, match.view(1).to_move, match.state.seat) == (match.state.hands[1], 0, 0)
    assert match.describe(card := match.legal()[0]) == ("lead", [card], None)


def test_its_view_is_listed_with_what_each_field_holds():
    tapete.load_plugin(EXAMPLE)
    holds = {row["name"]: row["values"] for row in tapete.describe_game("german-whist", view=True)}
    assert (holds["view.hand"], holds["view.tricks[seat]"]) == ("set of cards", "count")
    assert "view.stock_left" in commands.tapete("games", "german-whist", "--view", "--plugin", EXAMPLE).out


@pytest.mark.slow
def test_rules_that_cannot_be_compiled_are_refused_with_their_line(tmp_path):
    load(tmp_path, WHOLE, "state.gone |=", "state.gonne |=")
    with pytest.raises(InputError, match=r"(?s)no field 'gonne'.*'gone'.*game.py, line \d+: state.gonne"):
        tapete.simulate("german-whist", 5, seats="random")


@pytest.mark.parametrize(
    ("old", "new", "said"),
    [
        ("def score(state, seat)", "def score(state)", r"def score\(state, seat\)"),
        ("class View(Public)", "class View", r"class View\(Public\)"),
        ("    stock_left: kit.Count", "    stock_left: list", "a field is an int"),
        ("kit.numbers(STOCK, kit.Card)", "kit.numbers(10**6)", "the limit is"),
        ("PACK = kit.FRENCH", 'PACK = kit.Pack("123456789", "rgbypxwz")', "line 12: .*up to 63 different cards"),
        ("PACK = kit.FRENCH", 'PACK = kit.Pack("1231", "rg")', "a letter of its own"),
        (
            "all_tricks: bool = kit.setting(False",
            "all_tricks: float = kit.setting(0.5",
            "an int, a bool or a kit.Choice",
        ),
        ("    variants=[", '    lowest_wins="no",\n    variants=[', "True or False"),
        ("kit.number(2, 2, 2", "kit.number(2.5, 2, 3", "the default of players must be a whole number"),
        ("class Stats:\n    tricks", "class Stats:\n    score", "Stats cannot have 'score'"),
        ('    "german-whist",\n    about', '    "hearts",\n    about', "is taken"),
        ('    "german-whist",\n    about', '    "../whist",\n    about', "letters, digits"),
        ('{"trumps": False}', '{"trump": False}', "nearest is 'trumps'"),
    ],
)
def test_a_wrong_declaration_is_refused_and_leaves_nothing_behind(old, new, said, tmp_path):
    with pytest.raises(InputError, match=said):
        load(tmp_path, WHOLE, old, new)
    assert "german-whist" not in [game["id"] for game in tapete.list_games()]


def test_a_fault_in_its_plain_python_gets_no_traceback(tmp_path):
    sides = "    @property\n    def sides(self):\n        return 2 // self.trumps\n\n\nclass Public"
    plugin = load(tmp_path, WHOLE.replace('{"trumps": False}, ', ""), "\nclass Public", sides)
    outcome = commands.tapete("run", "german-whist", "--set", "trumps=false", "--plugin", plugin)
    assert (outcome.status, "game.py, line 24: ZeroDivisionError" in outcome.err) == (1, True), outcome.err


def test_a_game_outside_a_plugin_is_told_where_to_go():
    with pytest.raises(InputError, match="load_plugin"):
        tapete.game("mine")
