"""A fault in a plugin's rules gets one message with its line: never a wrong number, a traceback or a hang."""

import csv
import io
from pathlib import Path

import pytest

import tapete
from tapete import PlayError
from tests.support import commands
from tests.support.plugins import loaded_once, switch_on

pytestmark = [pytest.mark.slow, pytest.mark.xdist_group("faulty")]


@pytest.fixture(scope="module")
def loaded():
    return loaded_once(Path(__file__).with_name("faulty_game.py"))


@pytest.fixture
def with_fault(loaded, monkeypatch):
    module, declare = loaded
    declare()
    return lambda name: switch_on(getattr(module, name) if name else 0, monkeypatch)


@pytest.mark.parametrize(
    ("fault", "said"),
    [
        ("HALF_SCORE", ["a fraction", "return 0.5 * seat"]),
        ("HALF_FIELD", ["a fraction", "state.points[state.seat] +="]),
        ("HALF_MEASURE", ["a fraction", "stats.half = 0.5"]),
        ("HALF_MOVE", ["a fraction", "return [card +"]),
        ("ENDLESS_DEAL", ["never ends", "DEAL_OVER"]),
        ("ENDLESS_MATCH", ["never ends", "`is_over`"]),
        ("ENDLESS_LOOP", ["without ending", "faulty_game.py, line"]),
        ("MORE_SEATS", ["changed `seats`", "return 1 if state.seat"]),
        ("OBSERVE_WRITES", ["only deal and apply may change", "state.hands[1 - seat] = 1"]),
        ("LEGAL_WRITES", ["only deal and apply may change", "return [card +"]),
        ("SCORE_WRITES", ["only deal and apply may change", "return 0.5 * seat"]),
        ("MEASURE_WRITES", ["only deal and apply may change", "state.points[seat] += 1"]),
        ("APPLY_RAISES", ["IndexError", "state.hands[99", "In match 0 of seed 0, deal 0"]),
        ("IMAGINE_RAISES", ["IndexError", "others[99"]),
        ("HAND_RAISES", ["`hand` raised IndexError", "cards[7]"]),
    ],
    ids=lambda each: each if isinstance(each, str) else "",
)
def test_a_fault_stops_the_run_and_is_named(fault, said, with_fault):
    with_fault(fault)
    with pytest.raises(PlayError) as stop:
        tapete.simulate("faulty", 300, workers=1).replay(0)
    assert [part for part in said if part not in str(stop.value)] == [], str(stop.value)


def test_whole_floats_a_note_kept_by_legal_and_a_write_to_a_copy_do_no_harm(with_fault):
    with_fault(None)
    run, table = tapete.simulate("faulty", 50, workers=1), tapete.Table("faulty")
    assert run.matches.collect()["score"].max() == 9
    assert run.replay(3).reproduced
    assert table.hand(0) == table.hand(0) != []


def test_a_whole_suit_of_a_short_pack_is_shown_and_passes_its_check(with_fault):
    with_fault(None)
    [suit] = [line for line in repr(tapete.Table("faulty")).splitlines() if "Suit:" in line]
    assert len(suit.split()[1:]) == 10
    results = dict(tapete.check_game("faulty")["check", "result"].rows())
    assert results["fields hold what they declare"] == results["positions and records can be told"] == "passed"


def test_card_numbers_that_are_not_the_pack_s_still_play_and_the_check_names_one(with_fault):
    with_fault("OWN_NUMBERS")
    assert "#10" in tapete.Table("faulty").deck
    why = dict(tapete.check_game("faulty")["check", "why"].rows())["fields hold what they declare"]
    assert "gave the card 10, which is not in PACK" in why
    assert "return list(range(40))" in why


def test_a_study_says_that_search_stands_in(with_fault):
    with_fault(None)
    result = tapete.measure_depletion("faulty", n=20, workers=1)
    assert set(result.table["players"]) == {"all search (standing in for expert)"}
    assert "declares no `expert`, so `search` stands in" in result.findings()[0]


def test_a_stand_in_beats_random_play(with_fault):
    with_fault(None)
    ranking = tapete.tournament("faulty", ["random", "expert"], n=200).table
    assert (ranking["player"][0], ranking["low"][0] > 0) == ("expert", True)


def test_users_words_stay_words_everywhere(with_fault, tmp_path):
    with_fault(None)
    page = tapete.write_report("faulty", out=tmp_path / "report", n=2).read_text(encoding="utf-8")
    assert "are stand-ins" in page
    for html in (page, tapete.check_claims("faulty", n=2)._repr_html_()):
        assert "&lt;script&gt;x&lt;/script&gt; ![a](b) [bold]$\\frac{$ | *y* \ufffd[31m # z" in html
        assert [tag for tag in ("<script", "<em>y", 'alt="a"', "\x1b") if tag in html] == []
    claims = ("claims", "faulty", "-n", 2)
    assert "[bold]$\\frac{$ | *y* \ufffd[31m" in commands.tapete(*claims).out
    assert next(csv.DictReader(io.StringIO(commands.tapete(*claims, "--format", "csv").out)))["says"].startswith("'=")
