"""Users' tips, matchups and facts go through the machinery that judges ours."""

import polars as pl
import pytest

import tapete
from tapete import InputError, PlayError, kit
from tapete.conformance.trial import logs
from tapete.games import find_game
from tapete.kit import hearts

pytestmark = pytest.mark.xdist_group("hearts")


def judged(name, n=300):
    return tapete.check_claims(f"hearts.{name}", n=n, stop_after=1).table.row(0, named=True)


def test_a_tip_changes_only_the_moves_that_it_must_and_the_player_picks_among_them():
    @tapete.tip("hearts", "Lead a club.")
    def lead_clubs(view, move):
        return not view.picks_left and view.trick.n == 0 and kit.has(hearts.CLUBS, move)

    picks = []
    for match in range(12):
        table = tapete.Table("hearts", {"passing": False}, match=match, stop_after=1)
        for turn in range(52):
            usual, on, off = (table.suggest(f"novice:lead_clubs={value}") for value in ("false", "true", "contrary"))
            clubs = [move for move in table.legal() if move.endswith("c")] if turn % 4 == 0 else []
            if 0 < len(clubs) < len(table.legal()):
                assert (on in clubs, off in clubs, usual in (on, off)) == (True, False, True)
                picks += [on == clubs[0]] if len(clubs) > 1 else []
            else:
                assert on == off == usual
            table.play(usual)
    assert len(picks) > 20
    assert all(picks), "a novice leads its lowest"


def test_a_bad_tip_hurts_in_four_cells_with_a_real_position():
    @tapete.tip("hearts", "Win every trick that you can.")
    def grab(view, move):
        return not view.picks_left and hearts.is_following(view) and move > view.trick.best

    row = judged("grab", 600)
    assert (row["verdict"], row["kind"], len(row["cells"]), len(row["parts"])) == ("hurts", "own", 4, 6)
    assert row["always"]["verdict"] == "costly"
    assert row["example"]["on"] != row["example"]["off"]
    assert "novice:grab=true" in row["example"]["command"] or "expert:grab=true" in row["example"]["command"]


def test_a_tip_that_never_applies_is_untested_and_one_that_raises_is_named():
    tapete.tip("hearts", "Never.", name="idle")(lambda view, move: False)
    assert judged("idle", 20)["verdict"] == "untested"
    tapete.tip("hearts", "Oops.", name="broken")(lambda view, move: view.taken[move + 9] > 0)
    with pytest.raises(PlayError, match="the tip 'broken' raised IndexError"):
        judged("broken")


def test_a_matchup_of_our_knob_gives_our_tip_s_figures():
    tapete.matchup("hearts", "again", "Stop a moon.", on="*:stop_moon=true", off="*:stop_moon=false")
    figures = ["cell", "estimate", "low", "high", "changes_per_match"]
    ours, theirs = (pl.DataFrame(judged(name)["cells"]).select(figures) for name in ("stop_moon", "again"))
    assert ours.equals(theirs)


def test_any_two_strategies_can_be_on_and_off():
    tapete.matchup("hearts", "think", "Thinking pays.", on="expert", off="random")
    tapete.matchup("hearts", "gamble", "Chance pays.", on="random", off="expert")
    think, gamble = judged("think"), judged("gamble")
    assert (think["verdict"], gamble["verdict"], think["estimate"]) == ("helps", "hurts", -gamble["estimate"])
    assert think["sentence"].startswith("Good advice. A player against good players wins about")
    assert gamble["changes_per_match"] > 1
    [legend] = tapete.check_claims("hearts.think", n=300, stop_after=1).plot().legends
    assert [text.get_text() for text in legend.get_texts()] == [
        "A player against good players",
        "A player against beginners",
    ]


def test_a_fact_s_figure_is_that_of_the_logs():
    early = pl.col("queen_trick").max() <= 6
    tapete.fact("hearts", "early", "It falls early.", early, per="deal", above=0.99)
    tapete.fact("hearts", "share", "A hand averages over 6.", "points", above=6)
    tapete.fact("hearts", "cap", "Nobody takes 27.", pl.col("points") > 26, happens=False)
    tapete.fact(
        "hearts", "heavy", "A seat can take 13.", pl.col("points") > 12, where=pl.col("seat") == 0, happens=True
    )
    deals = logs(find_game("hearts"), 300, "deals", stop_after=1)
    row = judged("early")
    experts = row["cells"][0]
    assert (row["verdict"], experts["cell"], row["unit"]) == ("refuted", "experts", "share")
    assert experts["estimate"] == pytest.approx(deals.group_by("match").agg(early)["queen_trick"].mean())
    assert (judged("share")["verdict"], judged("share")["estimate"]) == ("confirmed", 6.5)
    assert judged("cap")["estimate"] == 0
    assert "tapete replay" in judged("heavy")["example"]["command"]


@pytest.mark.parametrize(
    ("measure", "keywords", "said"),
    [
        ("pionts", {"above": 1}, "no column 'pionts'; the nearest is 'points'"),
        ("moon", {}, "exactly one of"),
        ("moon", {"above": 0.1, "below": 0.2}, "exactly one of"),
        ("moon", {"below": 5}, "5% is 0.05"),
        ("points", {"above": float("nan")}, "must be a number"),
        ("points", {"happens": True}, "true or false"),
        ("moon", {"per": "deal", "above": 0.1}, "use an aggregate"),
        ("strategy", {"table": "matches", "above": 1}, "must be a number"),
        ("moon", {"above": 0.1, "rules": {"targt": 5}}, "target"),
    ],
)
def test_a_wrong_fact_is_refused_as_it_is_declared(measure, keywords, said):
    with pytest.raises(InputError, match=said):
        tapete.fact("hearts", "mine", "Something.", measure, **keywords)


def test_our_claims_cannot_be_replaced():
    with pytest.raises(InputError, match="already has a claim"):
        tapete.fact("hearts", "Stop-Moon", "Something.", "moon", above=0.1)
