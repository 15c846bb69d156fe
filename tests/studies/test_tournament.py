"""Tournaments: the ranking, its figures against the logs, and the ladder."""

import json

import pytest
from polars import col

from tapete import InputError, open_result, simulate, tournament
from tests.support.commands import tapete


@pytest.mark.parametrize("game", ["crisps", "hearts", "pyramid"])
@pytest.mark.compiled
def test_players_are_ranked_by_strength_and_each_edge_mirrors_the_rival_s(game, tmp_path):
    result = tournament(game, ["novice", "random", "expert"], n=300, stop_after=1, out=tmp_path / "t.parquet")
    assert result.table.select("rank", "player").rows() == [(1, "expert"), (2, "novice"), (3, "random")]
    edges = {(player, rival): edge for player, rival, edge in result.head_to_head["player", "rival", "estimate"].rows()}
    assert len(edges) == 6
    assert all(edge == pytest.approx(-edges[rival, player]) for (player, rival), edge in edges.items())
    assert result.head_to_head.filter(player="expert", rival="random")["verdict"].item() == "better"
    assert open_result(tmp_path / "t.parquet").table.equals(result.table)
    assert "expert" in result.plot().get_suptitle()


@pytest.mark.parametrize(("player", "rival"), [("novice", "expert"), ("expert", "novice")])
def test_its_figures_are_those_of_the_same_matches_in_a_run(player, rival):
    won = [
        simulate("crisps", 250, seats=seats).matches.filter(col("seat") == seat).collect()["win"].mean()
        for seat, seats in enumerate(([player, rival], [rival, player]))
    ]
    [met] = tournament("crisps", [player], against=rival, n=250).head_to_head.to_dicts()
    assert (met["wins"], met["ahead"], met["estimate"]) == pytest.approx((sum(won) / 2, sum(won) / 2, sum(won) - 1))


@pytest.mark.slow
def test_with_no_players_it_is_the_ladder_and_search_beats_the_expert():
    rows = json.loads(tapete("tournament", "crisps", "-n", 200, "--format", "json").out)
    verdicts = {row["player"]: row["rivals"][0]["verdict"] for row in rows}
    assert [verdicts[name] for name in ("random", "novice", "expert", "search")] == [
        "worse",
        "worse",
        "level",
        "better",
    ]
    assert len({row["budget"] for row in rows} - {None}) == 3


@pytest.mark.parametrize(
    ("players", "message"),
    [
        (["expert"], "from 2 to 16 players, not 1"),
        ("expert,Expert", "entered twice"),
        ("expert,serch", "the nearest is 'search'"),
        ("expert,search:budgte=9", "the nearest is 'budget'"),
        ("expert,search:budget=0", "from 2 to 1,000,000"),
        ("novice,expert:budget=9", "unknown crisps knob 'budget'"),
    ],
)
def test_bad_players_are_refused(players, message):
    with pytest.raises(InputError, match=message):
        tournament("crisps", players)
