"""The committed results and pages, and reports from saved tables."""

import re
import shutil
from dataclasses import replace
from pathlib import Path

import polars as pl
import pytest

from tapete import InputError, fact, list_claims, open_result, write_report
from tapete.games import claims_of
from tapete.markup import anchor
from tapete.report import results
from tapete.report.advice import by_player_count
from tapete.report.results import ResultsFolder
from tapete.studies.behaviour import behaviour_of
from tapete.studies.core.effort import read_effort
from tapete.studies.core.sampling import Sampler
from tapete.studies.variants.result import VariantsResult
from tests.support.commands import snapshot, tapete

ROOT = Path(__file__).parents[1]
RESULTS, REPORTS = ROOT / "data" / "results", ROOT / "reports"
OLDER = "older than the code"


@pytest.fixture
def nothing_is_played(monkeypatch):
    monkeypatch.delattr(Sampler, "sample")


def stored_behaviour(game):
    return ResultsFolder(RESULTS).read(game.id).report["behaviour"]


@pytest.fixture(autouse=True)
def nothing_is_probed(monkeypatch):
    """Or these tests would compile every game whenever `make fresh` is due."""
    monkeypatch.setattr(results, "behaviour_of", lambda game, _: stored_behaviour(game))


def text_of(file):
    return file.read_text(encoding="utf-8")


def test_every_claim_has_a_committed_verdict_and_every_open_one_a_reason():
    claims = open_result(RESULTS / "claims.parquet").table
    assert claims["id"].to_list() == [row["id"] for row in list_claims()]
    assert claims["verdict"].is_in(["unresolved", "untested"]).equals(claims["reason"] != "")


def test_a_game_s_close_calls_are_its_claims(game):
    assert {f"{game.id}.{name}" for name in game.survey.close_calls} <= claims_of(game).keys()


def test_the_committed_results_and_reports_are_small():
    files = [*RESULTS.rglob("*.parquet"), *REPORTS.glob("*.md"), *REPORTS.glob("figures/*/*")]
    assert 0 < sum(file.stat().st_size for file in files) < 15_000_000


def test_the_readme_quotes_the_atlas():
    figures = re.findall(r"[\d.]+[^\d(]*(?:in 100 )?\([\d+.%]+ to [\d+.%]+\)", text_of(ROOT / "README.md"))
    assert len(figures) == 3
    assert [figure for figure in figures if figure not in text_of(REPORTS / "README.md")] == []


def test_every_link_to_a_heading_finds_it():
    pages = {file.name: text_of(file) for file in REPORTS.glob("*.md")}
    headings = {name: set(map(anchor, re.findall(r"^#+ (.*)", text, re.MULTILINE))) for name, text in pages.items()}
    links = [
        (page or name, to) for name, text in pages.items() for page, to in re.findall(r"\]\(([\w.-]*)#(.*?)\)", text)
    ]
    assert links
    assert [(page, to) for page, to in links if to not in headings[page]] == []


@pytest.mark.slow
def test_the_committed_pages_are_those_that_the_tables_give(tmp_path, nothing_is_played, blank_pictures):
    def pages(folder):
        return {file.name: text_of(file) for file in folder.glob("*.md")}

    write_report(out=tmp_path, results=RESULTS)
    assert pages(tmp_path) == pages(REPORTS), "run `make reports`"


def test_saved_tables_give_the_same_page_without_playing(tmp_path, monkeypatch, blank_pictures):
    write_report("crisps", out=tmp_path / "played", save=tmp_path / "tables", n=6, workers=1)
    monkeypatch.delattr(Sampler, "sample")
    outcome = tapete("report", "--results", tmp_path / "tables", "--out", tmp_path / "again")
    assert text_of(tmp_path / "again" / "crisps.md") == text_of(tmp_path / "played" / "crisps.md")
    assert OLDER not in outcome.err + text_of(tmp_path / "again" / "crisps.md")
    assert pl.read_parquet(tmp_path / "tables" / "claims.parquet")["id"].to_list() == [
        row["id"] for row in list_claims("crisps")
    ]


def test_results_older_than_the_code_are_said_to_be(tmp_path, monkeypatch, nothing_is_played, blank_pictures):
    monkeypatch.setattr(results, "source_digest", lambda game: "edited")
    monkeypatch.setattr(results, "behaviour_of", lambda game, _: stored_behaviour(game) if game.id == "crisps" else {})
    outcome = tapete("report", "mate", "crisps", "--results", RESULTS, "--out", tmp_path)
    assert f"The results for Mate are {OLDER}" in outcome.err
    said = [OLDER in text_of(tmp_path / name) for name in ("mate.md", "README.md", "index.html", "crisps.md")]
    assert said == [True, True, True, False]


@pytest.mark.slow
def test_the_committed_results_are_what_the_code_still_gives(game):
    with read_effort({"workers": 1}).started() as context:
        assert behaviour_of(game, context) == stored_behaviour(game), f"run `make atlas GAME={game.id}`"


def test_the_data_folder_s_results_are_used_unless_something_asks_for_play(tmp_path, data_folder, blank_pictures):
    def command(**arguments):
        write_report("crisps", out=tmp_path / "report", workers=1, **arguments)
        return re.search(r"\ntapete report (.*)", text_of(tmp_path / "report" / "crisps.md"))[1]

    shutil.copytree(RESULTS, data_folder / "results")
    assert command().startswith("crisps --effort full")
    assert command(n=6) == "crisps -n 6 --seed 0"


def test_a_user_s_own_claim_is_played_though_results_are_saved(tmp_path, data_folder, nothing_is_played):
    shutil.copytree(RESULTS, data_folder / "results")
    fact("crisps", "mine", "Somebody scores.", "score", above=0)
    with pytest.raises(AttributeError, match="sample"):
        write_report("crisps", out=tmp_path / "report")


def test_saved_results_are_replaced_only_by_the_same_command(tmp_path, nothing_is_played):
    tables = shutil.copytree(RESULTS, tmp_path / "tables")
    before = snapshot(tmp_path)
    with pytest.raises(InputError, match="not a result of this same command"):
        write_report("crisps", out=tmp_path / "report", save=tables, n=6)
    assert snapshot(tmp_path) == before


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        ("--results nowhere", "nowhere has no saved results"),
        ("hearts --results nowhere", "nowhere has no results for hearts"),
        ("--results tables -n 6", "takes no n"),
        ("--results tables --save other", "takes no save"),
        ("mate --results tables", "is not the variants table of a report on mate"),
        ("mate --save tables/claims.parquet", "is a file"),
    ],
)
def test_bad_input_about_saved_results_is_refused(flags, cause, tmp_path, monkeypatch, nothing_is_played):
    monkeypatch.chdir(tmp_path)
    mate = shutil.copytree(RESULTS, tmp_path / "tables") / "games" / "mate"
    shutil.copy(mate / "ladder.parquet", mate / "variants.parquet")
    outcome = tapete("report", *flags.split())
    assert (outcome.status, outcome.err.count("\n"), (tmp_path / "reports").exists()) == (2, 1, False)
    assert cause in outcome.err


def test_the_advice_covers_every_player_count(game):
    rows = by_player_count(ResultsFolder(RESULTS).read(game.id)).rows
    assert str(game.read_rules({}).seats) in [row["players"] for row in rows] or game.read_rules({}).seats == 1
    assert all(row.get("packs") != "not measured" and ("packs" in row) == bool(game.survey.packs) for row in rows)


@pytest.mark.parametrize(
    ("usual", "variant", "caveat", "fairest"),
    [
        (0.10, 0.02, "", "`blind_draw=true`"),
        (0.10, 0.09, "", "The usual rules"),
        (0.005, 0.0, "", "The usual rules"),
        (0.10, 0.02, "It comes from the players.", "The usual rules"),
    ],
)
def test_a_variant_is_advised_only_if_it_is_clearly_fairer(usual, variant, caveat, fairest):
    def edge(label, seat, size):
        figure = {"estimate": size, "low": size - 0.01, "high": size + 0.01, "unit": "points", "support": 900}
        verdict = "unresolved" if abs(size) <= 0.01 else "helps" if size > 0 else "hurts"
        return figure | {"variant": label, "measure": f"seat_edge_{seat}", "verdict": verdict}

    crisps = ResultsFolder(RESULTS).read("crisps")
    sizes = {"base": usual, "blind_draw=true": variant, "queens_in_runs=true": 0.3}
    rows = [edge(label, seat, size * sign) for label, size in sizes.items() for seat, sign in enumerate((1, -1))]
    made_up = VariantsResult(rows, crisps.variants.provenance | {"seat_caveat": caveat})
    [row] = by_player_count(replace(crisps, variants=made_up)).rows
    assert row["fairest rules"] == fairest
    assert caveat in row["why"]
