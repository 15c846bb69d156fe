"""Mate: its one tip, on and off."""

import pytest

from tests.games.mate.stacking import late


@pytest.mark.parametrize("player", ["novice", "expert"])
def test_delay_the_mate_waits_only_for_a_higher_mate_that_is_forced(player):
    table = late("Ah Ac", "Kc Qc", 9)
    assert table.suggest(f"{player}:delay_the_mate=true") == "Ac"
    assert table.suggest(f"{player}:delay_the_mate=false") == "Ah"
    assert late("Ah 7c", "Kc Qc", 9).suggest(f"{player}:delay_the_mate=true") == "Ah"


@pytest.mark.parametrize("player", ["novice", "expert"])
def test_without_it_the_most_valuable_card_mates(player):
    assert late("Kh Th 7h", "Ac Qc Qs", 8).suggest(f"{player}:delay_the_mate=false") == "Th"
