"""The claims study, on real matches."""

import json
import shlex
from dataclasses import replace
from types import SimpleNamespace

import polars as pl
import pytest
from polars import col

import tapete
from tapete.games import claims_of, find_game
from tapete.games.crisps import survey
from tapete.limits import MAX_SEED
from tapete.questions import Above, Arithmetic, Arm, Can, Fact, Never, Tip, Untested, Withdrawn, Within, deals, matches
from tapete.questions.claims import RULEBOOK_KINDS
from tapete.stats.readings import Reading
from tapete.studies.claims import tips
from tapete.studies.claims.study import ClaimsStudy
from tapete.studies.core.effort import read_effort
from tests.support import commands


class WholePlayers(Tip):
    def follower(self, player, value, swept=None):
        return value


def judged(game, claim, **effort):
    chosen = {find_game(game): {f"{game}.{claim.name}": claim}}
    return ClaimsStudy(chosen, None, None, read_effort({"workers": 1} | effort)).run_alone()


def judge(game, claim, **effort):
    return judged(game, claim, **effort).table.row(0, named=True)


def test_a_plainly_bad_tip_hurts():
    row = judge(
        "crisps",
        Tip("coin", "Toss a coin for the upcard.", {"true": "weighing it"}, knob="weigh_upcard", on="contrary"),
        n=500,
    )
    assert [row["verdict"], *(cell["verdict"] for cell in row["cells"])] == ["hurts"] * 5
    assert row["sentence"].startswith("Bad advice. A good player wins about")


def test_a_clear_tip_is_quoted_from_fresh_matches():
    tip = Tip("coin", "Toss a coin for the upcard.", {"true": "weighing it"}, knob="weigh_upcard", on="contrary")
    row, fresh = (judge("crisps", tip, n=500, seed=seed) for seed in (0, MAX_SEED))
    assert row["again"]["estimate"] == fresh["estimate"] != row["estimate"]
    assert f"about {-100 * fresh['estimate']:.0f} fewer matches in 100" in row["sentence"]


def test_losing_to_our_best_play_is_a_second_answer_and_no_mark_against_the_tip():
    against = {"random": "tossing a coin", "expert": "thinking hard"}
    tip = WholePlayers("think", "Think.", against, on="novice", followers=["expert"], rivals=["expert"])
    assert judge("crisps", tip, n=500)["verdict"] == "hurts"
    row = judge("crisps", replace(tip, best="expert"), n=500)
    assert (row["verdict"], row["against"], row["always"]["verdict"]) == ("helps", "tossing a coin", "costly")
    assert row["sentence"].startswith("Good advice.")
    assert "following it every time costs a good player" in row["sentence"]


def test_a_dead_knob_gives_exactly_zero_and_is_untested():
    row = judge(
        "hearts", Tip("chase_jack", "Chase a jack that is worth nothing.", {"false": "not"}, stop_after=1), n=200
    )
    assert {(cell["verdict"], cell["estimate"], cell["changes_per_match"]) for cell in row["cells"]} == {
        ("untested", 0, 0)
    }
    assert (row["verdict"], row["example"]) == ("untested", None)


def test_a_tip_s_effect_is_the_follower_s_wins_over_all_positions_and_the_stronger_off_decides():
    row = tapete.check_claims("Crisps.Save-Long-Play", n=200, seed=3).table.row(0, named=True)

    def wins(value):
        follower = f"novice:save_long_play={value}"
        runs = [
            tapete.simulate("crisps", 200, seed=3, seats=seats, log="matches")
            for seats in ([follower, "expert"], ["expert", follower])
        ]
        return sum(run.summary()["win_share"][seat] for seat, run in enumerate(runs)) / 2

    [cell] = [cell for cell in row["cells"] if cell["cell"] == "novice among experts"]
    assert cell["estimate"] == pytest.approx(wins("true") - max(wins("false"), wins("contrary")))
    assert cell["effect_per_changed_match"] == pytest.approx(cell["estimate"] / cell["changed_share"])
    assert (len(row["cells"]), len(row["parts"])) == (4, 8)


def test_a_contrary_arm_does_not_decide_just_because_the_usual_play_seldom_differs():
    def sample(*arms):
        """Each arm is its share of wins, and of matches in which the tip differs from it."""
        wins = dict(zip(("on", "usual", "contrary"), (0.5, *(won for won, _ in arms)), strict=True))
        changed = dict(zip(tips.CHANGED, (share for _, share in arms), strict=True))
        return SimpleNamespace(
            read=lambda figure, arm: Reading(changed.get(figure, wins[arm.follower]), 500, "share", 0.01)
        )

    offs = [Arm(follower="usual"), Arm(follower="contrary")]
    rarely, never = (tips._Cell(rivals, Arm(follower="on"), offs) for rivals in ("experts", "novices"))
    found = {rarely: sample((0.5, 0.01), (0.1, 1)), never: sample((0.5, 0), (0.1, 1))}
    assert (tips._deciding(never, found), tips._deciding(never, {never: found[never]})) == (0, 1)


def test_a_tip_s_example_is_a_real_position():
    example = tapete.check_claims("crisps.count_cards", n=20).table["example"][0]
    table, turn = tapete.Table("crisps", match=example["match"]), 0
    while (table.deal, turn) != (example["deal"], example["turn"]):
        deal = table.deal
        table.play(table.suggest(example["seats"][table.seat]))
        turn = turn + 1 if table.deal == deal else 0
    follower = example["seats"][table.seat].partition(":")[0]
    assert [table.suggest(f"{follower}:count_cards={value}") for value in ("true", "false")] == [
        example["on"],
        example["off"],
    ]
    assert example["position"][0]["text"] == f"`{' '.join(table.hand(table.seat))}`"


def test_a_counterexample_can_be_replayed_by_its_command(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    row = tapete.check_claims("hearts.any_trick_stops_moon", n=20).table.row(0, named=True)
    run, replay = (commands.tapete(*shlex.split(command)[1:]) for command in row["example"]["command"].split("&&"))
    deal = replay.out.split("\nDeal ")[row["example"]["deal"] + 1]
    assert (row["verdict"], run.status) == ("refuted", 0)
    assert "shoots the moon." in deal


RANDOM_ONLY, NOVICES_ONLY = (matches().share(col("strategy") == name) for name in ("random", "novice"))


@pytest.mark.parametrize(
    ("tests", "verdict", "cell"),
    [
        (Never("x", RANDOM_ONLY), "refuted", "random players"),
        (Can("x", RANDOM_ONLY), "confirmed", "random players"),
        (Never("x", deals().share(col("score") > 1)), "confirmed", "experts"),
        (Can("x", deals().share(col("score") > 1)), "refuted", "experts"),
        (Above("x", NOVICES_ONLY, 0.5), "depends", "experts"),
        (Within("x", deals().share("score") - 0.45, 0.15), "confirmed", "experts"),
        (Within("x", deals().share("score") - 0.8, 0.15), "refuted", "experts"),
        (Above("x", deals().where(col("score") > 1).mean("score"), 0), "unresolved", "experts"),
        ([Above("x", deals().share("score"), 0.1), Above("y", deals().share("score"), 0.9)], "refuted", "experts"),
    ],
)
def test_a_fact_across_its_parts_and_tables(tests, verdict, cell):
    row = judge("crisps", Fact("planted", "Planted.", tests, kind="extra"), n=200)
    assert (row["verdict"], row["cell"]) == (verdict, cell)


def test_random_players_alone_never_refute_a_rulebook():
    assert judge("crisps", Fact("planted", "Planted.", Never("x", RANDOM_ONLY)), n=200)["verdict"] == "confirmed"


def test_of_several_parts_that_fail_the_worst_is_quoted():
    parts = [Above(label, deals().share("score"), bar) for label, bar in (("near", 0.7), ("far", 0.95))]
    assert judge("crisps", Fact("planted", "Planted.", parts), n=200)["label"] == "far"


def test_what_fails_only_under_our_ruling_is_not_the_rulebook_s_error():
    fact = Fact("planted", "Planted.", Above("x", deals().share("score"), 0.9))
    plain, ruled = (judged("crisps", each, n=200) for each in (fact, replace(fact, ruling="ties are shared")))
    assert (len(plain.errors), len(ruled.errors)) == (1, 0)
    assert ruled.findings()[0].startswith("Not under our ruling")


@pytest.mark.parametrize(
    ("claim", "verdict", "sentence"),
    [
        (Arithmetic("sum", "They divide.", 104 % 6 == 0, note="Two are left."), "refuted", "False. Two are left."),
        (Withdrawn("joke", "It is fun.", note="It is a joke."), "untested", "Withdrawn. It is a joke."),
    ],
)
def test_arithmetic_and_a_withdrawn_id_are_not_played(claim, verdict, sentence):
    row = judge("crisps", claim)
    assert (row["verdict"], row["sentence"], row["n"], row["low"]) == (verdict, sentence, 0, None)


def test_the_rulebook_s_claims_name_their_sections_and_no_others_do(game):
    claims = claims_of(game).values()
    assert [claim.name for claim in claims if (claim.kind in RULEBOOK_KINDS) != bool(claim.section)] == []


def test_a_fact_that_depends_on_the_players_quotes_the_part_on_which_they_differ():
    parts = [Above("agreed", deals().share("score"), 0.1), Above("disputed", NOVICES_ONLY, 0.5)]
    row = judge("crisps", Fact("planted", "Planted.", parts), n=200)
    assert row["sentence"].startswith("Depends on the players. Disputed is")


def test_a_claim_that_play_cannot_measure_says_why():
    row = judge("crisps", Untested("fun", "It is fun.", note="It is about enjoyment."))
    assert (row["verdict"], row["estimate"], row["sentence"]) == (
        "untested",
        None,
        "Not tested. It is about enjoyment.",
    )


def test_play_stops_at_the_first_look_that_is_precise_enough():
    row = tapete.check_claims("crisps.opener_edge", precision=0.03, workers=1).table.row(0, named=True)
    earlier = tapete.check_claims("crisps.opener_edge", n=row["n"] // 2).table.filter(pl.col("cell") == row["cell"])
    assert row["n"] in (1000, 2000, 4000)
    assert row["high"] - row["low"] <= 0.06 < earlier["high"][0] - earlier["low"][0]


def test_a_close_call_gets_its_own_cap_and_changes_no_other_claim(monkeypatch):
    def capped(**caps):
        monkeypatch.setattr(survey, "SURVEY", replace(survey.SURVEY, full=500, close_calls=caps))
        return tapete.check_claims("crisps.opener_edge", "crisps.save_queens", effort="full", workers=1).table

    usual, closer = capped(), capped(opener_edge=1500)
    assert (usual["n"].to_list(), closer["n"].to_list()) == ([500, 500], [1500, 500])
    assert closer.tail(1).equals(usual.tail(1))


def test_an_open_claim_gives_its_reason_and_a_ruling_is_said():
    even = Above("the share of wins", matches().where(col("seat") == 0).share("win"), 0.5)
    result = judged("crisps", Fact("even", "Even.", even, ruling="ties are shared"), n=200)
    assert result.findings()[0].startswith("Cannot tell yet: “Even.” About ")
    assert result.table["reason"][0].endswith(f"`-n {max(cell['needed'] for cell in result.table['cells'][0])}`.")
    assert result.findings()[0].endswith("This rests on our ruling that ties are shared.")
    assert judge("crisps", Fact("sure", "Sure.", replace(even, threshold=0.1)), n=200)["reason"] == ""


@pytest.mark.parametrize(("game", "count"), [("hearts", 24), ("crisps", 15)])
def test_the_claims_can_be_listed_without_playing(game, count, data_folder):
    rows = json.loads(commands.tapete("claims", game, "--list", "--format", "json").out)
    assert len({row["id"] for row in rows}) == count
    assert {row["kind"] for row in rows} <= {"tip", "fact", "variant", "extra", "withdrawn"}
    assert not data_folder.exists()
