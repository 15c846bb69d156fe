"""Pyramid: studies and records speak of one player, and of games won or lost."""

import pytest

import tapete

pytestmark = pytest.mark.compiled


def test_the_variants_study_gives_the_share_of_games_won():
    result = tapete.compare_variants("pyramid", {"passes": [2]}, seats="novice", n=1000, workers=1)
    [won] = result.table.filter(variant="base", measure="won")["estimate"]
    assert won == pytest.approx(tapete.simulate("pyramid", 1000, seats="novice", workers=1).summary()["win_share"][0])
    assert result.findings()[0].startswith(f"The usual rules: `novice` wins {won:.0%} of games")
    assert "of games are won" in result.findings()[-1]
    assert not any(word in str(result.sections()) for word in ("rival", "comeback", "tied", "n/a"))


def test_a_record_ends_won_or_lost():
    run = tapete.simulate("pyramid", 10, workers=1)
    wins = run.matches.collect()["win"].to_list()
    assert set(wins) == {0, 1}
    for match, win in enumerate(wins):
        assert f"Result after 1 deal: {'won' if win else 'lost'};" in run.replay(match)
