"""Saved results go out of date when the code's behaviour changes, and only then."""

import json
import shutil
from dataclasses import replace
from pathlib import Path

import pytest

import tapete
from tapete.games import find_game
from tapete.games.crisps import claims, players, survey
from tapete.questions import Below
from tapete.report import results
from tapete.report.results import ResultsFolder
from tapete.studies.behaviour import behaviour_of
from tapete.studies.core.effort import read_effort
from tests.support.commands import python

CRISPS, RESULTS = find_game("crisps"), Path(__file__).parents[1] / "data" / "results"
pytestmark = pytest.mark.xdist_group("crisps")


def probed(**effort):
    with read_effort({"workers": 1} | effort).started() as context:
        return behaviour_of(CRISPS, context)


@pytest.fixture(scope="module")
def before():
    return probed()


def changed_since(before):
    return [part for part, digest in probed().items() if digest != before[part]]


def edit_claim(monkeypatch, name, change):
    monkeypatch.setattr(claims, "CLAIMS", [change(each) if each.name == name else each for each in claims.CLAIMS])


def edit_test(monkeypatch, change):
    edit_claim(monkeypatch, "half_hand", lambda fact: replace(fact, tests=[change(fact.parts[0]), *fact.parts[1:]]))


def test_wording_effort_a_user_s_claims_and_a_comment_in_the_rules_change_nothing(before, monkeypatch):
    monkeypatch.setattr(type(CRISPS), "fingerprint", "edited")
    edit_claim(monkeypatch, "count_cards", lambda tip: replace(tip, says="Count.", note="Or not."))
    edit_test(monkeypatch, lambda test: replace(test, label="another label"))
    tapete.fact("crisps", "mine", "Somebody scores.", "score", above=0)
    assert probed(n=6, seed=3, stop_after=1) == before


@pytest.mark.parametrize(
    "change",
    [
        lambda test: replace(test, threshold=test.threshold + 0.001),
        lambda test: Below(test.label, test.figure, test.threshold),
    ],
    ids=["threshold", "direction"],
)
def test_another_test_of_a_fact_changes_the_questions(before, monkeypatch, change):
    edit_test(monkeypatch, change)
    assert changed_since(before) == ["questions"]


def test_another_cap_changes_the_questions(before, monkeypatch):
    monkeypatch.setattr(survey, "SURVEY", replace(survey.SURVEY, close_calls={"half_hand": 999}))
    assert changed_since(before) == ["questions"]


def test_another_player_changes_the_play(before, monkeypatch):
    monkeypatch.setitem(players.EXPERT.knobs, "count_cards", False)
    assert changed_since(before) == ["play", "questions"]


def test_another_rule_for_stopping_changes_the_method(before, monkeypatch):
    monkeypatch.setattr("tapete.stats.stopping._BEYOND_CHANCE", 4)
    assert changed_since(before) == ["method"]


@pytest.mark.parametrize(
    ("checked", "has_digests", "probes", "outdated"),
    [
        ({"code": "edited"}, True, 0, False),
        ({"code": "edited", "behaviour": {"play": "other"}}, True, 0, True),
        ({"code": "earlier"}, True, 1, False),
        (None, True, 1, False),
        ({"code": "edited"}, False, 0, True),
    ],
)
def test_a_game_is_probed_only_if_that_can_tell_something_new(
    checked, has_digests, probes, outdated, tmp_path, monkeypatch
):
    folder, calls = ResultsFolder(shutil.copytree(RESULTS, tmp_path / "tables")), []
    saved = folder.read("crisps")
    stored = saved.report["behaviour"]
    text = checked and json.dumps({"format": 1, "games": {"crisps": {"behaviour": stored} | checked}})
    (folder.path / "checked.json").write_text(text or "damaged")
    if not has_digests:
        del saved.ladder.provenance["report"]["behaviour"]
        saved.ladder.write_over(folder.path / "games" / "crisps" / "ladder.parquet")
    monkeypatch.setattr(results, "source_digest", lambda game: "edited")
    monkeypatch.setattr(results, "behaviour_of", lambda *_: calls.append(1) or stored)
    assert (folder.is_outdated(CRISPS, None), len(calls)) == (outdated, probes)


@pytest.mark.slow
def test_an_edit_to_the_source_outdates_just_what_it_touches(tmp_path):
    package = shutil.copytree(Path(tapete.__file__).parent, tmp_path / "tapete")

    def edit(file, old, new):
        text = (package / file).read_text(encoding="utf-8")
        assert old in text
        (package / file).write_text(text.replace(old, new), encoding="utf-8")

    def is_outdated():
        call = f"tapete.write_report('crisps', results={str(RESULTS)!r}, out={str(tmp_path)!r}, workers=1)"
        no_pictures = "from tapete.studies.core.charts import Chart; Chart.png = lambda chart: b''"
        python(f"import tapete; {no_pictures}; {call}", PYTHONPATH=tmp_path)
        return "older than the code" in (tmp_path / "crisps.md").read_text(encoding="utf-8")

    edit("stats/stopping.py", "_BEYOND_CHANCE", "_FAR_ENOUGH")
    edit("games/crisps/claims.py", "CLAIMS = ", "# a comment\nCLAIMS = ")
    edit("games/hearts/options.py", "number(13,", "number(12,")
    assert not is_outdated()
    edit("stats/estimator.py", "Z_DECIDE = 3.5", "Z_DECIDE = 3.4")
    assert is_outdated()
