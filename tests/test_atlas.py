"""The committed results and pages, and reports from saved tables."""

import json
import re
import shutil
from pathlib import Path

import polars as pl
import pytest

from tapete import InputError, fact, list_claims, open_result, write_report
from tapete.games import claims_of, writeups_of
from tapete.markup import anchor
from tapete.report import results
from tapete.report.game import GameSummary
from tapete.report.published import published_claims
from tapete.report.results import ResultsFolder
from tapete.studies.behaviour import behaviour_of, source_digest
from tapete.studies.core.effort import read_effort
from tapete.studies.core.sampling import Sampler
from tapete.studies.depletion.result import AMONG_MASTERS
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
    files = [
        *RESULTS.rglob("*.parquet"),
        *(file for at in ("", "details/") for kind in ("*.md", "figures/*/*") for file in REPORTS.glob(at + kind)),
    ]
    assert 0 < sum(file.stat().st_size for file in files) < 15_000_000


def test_the_readme_quotes_the_atlas_s_first_headline():
    headline = re.findall(r"^\*\*\[.*", text_of(REPORTS / "README.md"), re.MULTILINE)[0]
    assert headline in " ".join(text_of(ROOT / "README.md").replace("(reports/", "(").split())


def test_every_link_to_a_heading_finds_it():
    pages = {file: text_of(file) for file in REPORTS.rglob("*.md") if "local" not in file.relative_to(REPORTS).parts}
    headings = {file: set(map(anchor, re.findall(r"^#+ (.*)", text, re.MULTILINE))) for file, text in pages.items()}
    links = [
        (file.parent / page if page else file, to)
        for file, text in pages.items()
        for page, to in re.findall(r"\]\(([\w./-]*)#(.*?)\)", text)
    ]
    assert links
    assert [(page, to) for page, to in links if to not in headings[page]] == []


@pytest.mark.slow
def test_the_committed_pages_are_those_that_the_tables_give(tmp_path, nothing_is_played, blank_pictures):
    def pages(folder):
        return {file.relative_to(folder): text_of(file) for at in ("", "details/") for file in folder.glob(f"{at}*.md")}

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
    """`make fresh` has noted what this very source does, if it was run. Three games are probed regardless."""
    noted = ResultsFolder(RESULTS).checked().get(game.id, {})
    if noted.get("code") != source_digest(game) or game.id in ("crisps", "hearts-duel", "scopa"):
        with read_effort({"workers": 1}).started() as context:
            noted = {"behaviour": behaviour_of(game, context)}
    assert noted["behaviour"] == stored_behaviour(game), f"run `make atlas GAME={game.id}`"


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


def test_the_pages_are_short():
    words = {file.name: len(text_of(file).split()) for file in REPORTS.glob("*.md")}
    assert {name: count for name, count in words.items() if count > (1000 if name == "README.md" else 1400)} == {}


def test_every_writeup_assumes_what_the_results_still_say(game):
    found = ResultsFolder(RESULTS).read(game.id)
    assert [finding.writeup for finding in GameSummary(found).written] == list(writeups_of(game.id))


def test_a_writeup_is_dropped_when_its_verdict_no_longer_holds():
    claims = ResultsFolder(RESULTS).read("hearts-duel").claims
    [row] = claims.table.filter(id="hearts-duel.ruff_low").to_dicts()
    assert claims.finding(row).writeup
    assert claims.finding(row | {"verdict": "helps"}).title == f"Good advice: “{row['says']}”"


def test_the_seats_are_published_as_precisely_as_promised(game):
    balance = ResultsFolder(RESULTS).read(game.id).balance
    for variant, seats in balance.tables.items():
        promised = 0.005 if variant in balance.by_size().values() else 0.01
        loose = [row for row in seats.edges if (row["high"] - row["low"]) / 2 > promised]
        assert all(abs(row["estimate"]) > 0.05 for row in loose), variant
    assert bool(balance.tables) == (game.read_rules().sides > 1)


def test_a_report_needs_no_results_of_the_user_s_and_says_how_to_play_them(tmp_path, nothing_is_played, blank_pictures):
    outcome = tapete("report", "mate", "--out", tmp_path)
    assert "published results" in outcome.err
    assert "--effort" in outcome.err
    assert text_of(tmp_path / "mate.md") == text_of(REPORTS / "mate.md")


def test_claims_shows_the_published_answers_in_the_order_asked(nothing_is_played):
    names = ["hearts.stop_moon", "hearts.pass_bare_queen", "crisps.save_long_play"]
    outcome = tapete("claims", *names, "--format", "json")
    stored = {row["id"]: row for row in open_result(RESULTS / "claims.parquet").table.to_dicts()}
    assert json.loads(outcome.out) == [stored[name] for name in names]
    assert "--effort" in outcome.err


@pytest.mark.parametrize("flags", ["-n 5", "--effort quick", "--seed 0", "--set target=1", "--second-opinion"])
def test_claims_plays_when_a_flag_says_what_to_play(flags, nothing_is_played):
    with pytest.raises(AttributeError, match="sample"):
        tapete("claims", "crisps.save_long_play", *flags.split())


def test_claims_plays_when_the_published_answers_are_outdated_or_lack_one(monkeypatch, nothing_is_played):
    fact("crisps", "mine", "Somebody scores.", "score", above=0)
    assert published_claims(["crisps"]) is None
    assert published_claims(["crisps.save_long_play"])
    monkeypatch.setattr(results, "source_digest", lambda game: "edited")
    monkeypatch.setattr(results, "behaviour_of", lambda *_: {})
    assert published_claims(["crisps.save_long_play"]) is None


def test_a_page_has_card_values_a_fix_if_its_seats_are_unfair_and_a_second_opinion(game):
    found, page = ResultsFolder(RESULTS).read(game.id), text_of(REPORTS / f"{game.id}.md")
    assert "## What the cards are worth" in page
    assert bool(found.fix) == found.has_unfair_seats
    assert not found.fix or found.fix.advice in page
    assert GameSummary(found).second_opinion.count(". ") >= 1


def test_a_share_that_masters_overturn_is_said_to_depend_on_the_players():
    stored = ResultsFolder(RESULTS).read("continental").depletion
    other = {"estimate": 0.5, "low": 0.45, "high": 0.55}
    rows = [row | other if row["measure"] == AMONG_MASTERS else row for row in stored._everything.to_dicts()]
    finding = type(stored)(rows, stored.provenance).finding("players=6, decks=2")
    assert finding.text.endswith("That depends on the players: among masters, 17% becomes 50%.")


def test_few_claims_are_open_for_lack_of_matches():
    claims = open_result(RESULTS / "claims.parquet").table.filter(verdict="unresolved")
    assert len(claims.filter(~pl.col("reason").str.contains("too close to call"))) <= 5


@pytest.mark.parametrize(("low", "depends"), [(-0.001, True), (-0.05, False)])
def test_a_tip_whose_effect_masters_rule_out_is_said_to_depend_on_the_players(low, depends):
    claims = ResultsFolder(RESULTS).read("hearts-duel").claims
    [row] = claims.table.filter(id="hearts-duel.ruff_low").to_dicts()
    row["cells"][-1] |= {"verdict": "unresolved", "estimate": 0.01, "low": low, "high": 0.06}
    assert ("depends on the players" in claims.finding(row).text) == depends
