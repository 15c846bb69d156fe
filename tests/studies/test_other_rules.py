"""Studies under rules that their players and claims were not written for."""

import pytest

import tapete
from tapete.studies.core import lineups
from tests.support import commands

WARNING = "the `expert` does not clearly beat the `novice`"


@pytest.fixture
def feeble_expert(monkeypatch):
    """It is the novice, by another name."""
    real = lineups.read_player
    monkeypatch.setattr(lineups, "read_player", lambda game, label: real(game, label.replace("expert", "novice")))


@pytest.mark.xdist_group("crisps")
@pytest.mark.parametrize("study", [tapete.compare_variants, tapete.balance, tapete.measure_depletion])
def test_a_feeble_expert_gets_a_warning_in_place_of_a_finding(study, feeble_expert, tmp_path):
    result = study("crisps", [{"target": 2}], n=200, stop_after=1, workers=1, out=tmp_path / "result.parquet")
    [about_it] = [found for found in tapete.open_result(tmp_path / "result.parquet").findings() if "target=2" in found]
    assert WARNING in about_it
    assert "Warning." in result._repr_html_()


@pytest.mark.xdist_group("crisps")
def test_the_command_line_warns_beside_any_format(feeble_expert):
    command = ("claims", "crisps.count_cards", "--set", "target=2", "-n", 200, "--stop-after", 1)
    assert WARNING.replace("`", "") in commands.tapete(*command).out
    assert WARNING.replace("`", "") in commands.tapete(*command, "--format", "csv").err


@pytest.mark.xdist_group("crisps")
def test_a_sound_expert_gets_none():
    assert tapete.balance("crisps", [{"target": 2}], n=200, stop_after=1, workers=1).warnings() == []


@pytest.mark.compiled
@pytest.mark.parametrize("game", ["scopa"])
def test_claims_that_do_not_fit_the_rules_say_so_and_the_rest_are_judged(game):
    claims = tapete.check_claims(game, preset="escoba", n=4, workers=1).table
    unfit = claims.filter(claims["reason"].str.contains("do not go with those asked for"))
    assert set(unfit["verdict"]) == {"untested"}
    assert (claims["n"] > 0).sum() > len(unfit)


@pytest.mark.compiled
@pytest.mark.parametrize("game", ["continental"])
def test_deals_of_thousands_of_turns_are_measured_and_a_blocked_one_is_capped(game):
    rules = {"players": 8, "decks": 2, "max_turns": 3000, "max_reshuffles": 1000}
    deals = tapete.simulate(game, 10, rules=rules, workers=1, log="deals").deals.collect()
    found = tapete.measure_depletion(game, [], rules=rules, n=10, workers=1).table.filter(measure="reshuffles")
    assert deals["turns"].max() > 2047  # past the last bin of a histogram
    assert found["estimate"][0] == pytest.approx(deals["reshuffles"].mean())
    short = tapete.measure_depletion(game, [], rules={"max_turns": 1}, n=4, workers=1)
    assert short.table.filter(measure="capped_first")["estimate"][0] > 0.9


def test_an_option_lists_only_values_that_can_be_played():
    [players] = [row["values"] for row in tapete.describe_game("brisca") if row["name"] == "players"]
    assert (players, {row["id"]: row["players"] for row in tapete.list_games()}["brisca"]) == ([2, 4], "2, 4")
