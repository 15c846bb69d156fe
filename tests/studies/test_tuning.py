"""Tuning finds a planted fault, and keeps nothing that a fresh seed does not bear out."""

import pytest

from tapete import InputError, open_result, tournament, tune
from tests.support.commands import tapete


@pytest.mark.slow
def test_planted_faults_are_found_together_and_confirmed_on_a_fresh_seed(tmp_path):
    weak = "expert:sight=1:delay_the_mate=false"
    result = tune("mate", weak, knobs="delay_the_mate,lead_worth", n=600, out=tmp_path / "tuned.json")
    assert "delay_the_mate=false" not in result.best
    assert result.table.filter(stage="confirmation").select("seed", "kept").rows() == [(2, True)]
    assert set(result.table.filter(stage="single")["seed"]) == {1}
    [met] = tournament("mate", [result.best], against=weak, n=600, seed=2).head_to_head.to_dicts()
    assert result.table["estimate"][-1] == pytest.approx(met["wins"] - 0.5)
    assert open_result(tmp_path / "tuned.json").best == result.best
    assert "tuning gains" in result.plot().get_suptitle()


def test_a_dead_knob_leaves_the_incumbent():
    result = tune("hearts", knobs=["chase_jack"], n=200, stop_after=1)
    assert (result.best, result.table["estimate"].to_list()) == ("expert", [0])


@pytest.mark.slow
def test_a_gain_that_is_not_clear_is_not_kept():
    outcome = tapete("tune", "mate", "expert:sight=1", "--knobs", "sight", "-n", 20)
    assert "Keep expert:sight=1: the best found" in outcome.out


@pytest.mark.parametrize(
    ("strategy", "knobs", "message"),
    [
        ("random", None, "no knobs"),
        ("perfect", None, "no knobs"),
        ("expert", "sihgt", "'sight'"),
        ("expert", [], "no knob"),
    ],
)
def test_bad_input_is_refused(strategy, knobs, message):
    with pytest.raises(InputError, match=message):
        tune("mate", strategy, knobs=knobs)
