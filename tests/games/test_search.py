"""`search` plays every game: legally, the same way each time, and from the view alone."""

import pytest

from tapete import Table
from tapete.conformance.trial import logs
from tests.support.matches import rule_sets

pytestmark = pytest.mark.compiled


def seats_with(game, rules, player):
    return [player, *["novice"] * (game.read_rules(rules).seats - 1)]


@pytest.mark.slow
def test_search_plays_under_any_rules_with_any_rollout_player(game):
    for number, rules in enumerate(rule_sets(game, mixes=2)):
        player = f"search:budget=8:rollout={('random', 'novice', 'expert')[number % 3]}"
        rows = logs(game, 1, "matches", rules=rules, seats=seats_with(game, rules, player), stop_after=1)
        assert (rows["deals"] == 1).all()


def test_search_leaves_its_rollout_player_s_move_only_on_evidence(game):
    def moves(player):
        return logs(game, 6, seats=seats_with(game, {}, player), stop_after=1)["move"]

    assert not moves("search:budget=32:rollout=novice:evidence=0").equals(moves("novice"))
    if game.searching.solved is None:
        assert moves("search:budget=32:rollout=novice:evidence=50").equals(moves("novice"))


def test_the_table_searches_as_the_batch_runner_does(game):
    seats = seats_with(game, {}, "search:budget=16:evidence=0")
    rows = logs(game, 1, seats=seats, stop_after=1)
    table = Table(game.id, stop_after=1)
    for seat, move in rows.select("seat", "move").rows():
        assert table.suggest(seats[seat]) == move
        table.play(move)
