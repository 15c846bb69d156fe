"""Worked examples of Cinquecento's rules, played on the product."""

import math

import polars as pl
import pytest

from tapete import InputError, Table
from tapete.conformance.trial import logs
from tapete.engine import compiled
from tapete.engine.rng import Rng
from tapete.games.cinquecento import GAME
from tapete.games.common.brisca.cards import PACK
from tapete.jit.records import contents, new
from tapete.stats.estimator import Z_DECIDE
from tests.games.cinquecento.stacking import dealt, play, scores, skip_to, trumps
from tests.support.positions import set_totals


def test_a_declaration_in_mid_trick_steals_it():
    waiting = play(dealt(["3c", "7e", "Ac", "2b Ke Ne"]), "pass, 3c, pass, 7e, pass, Ac")
    table = play(waiting.copy(), "declare e, 2b")
    assert (table.seat, scores(table), trumps(table)) == (1, [0, 61], "e")
    assert scores(play(waiting, "pass, 2b")) == [21, 0]


def test_with_no_trump_the_suit_led_wins():
    table = play(dealt(["4b", "Ao", "3e", "Kc"]), "4b, Ao, 3e, Kc")
    assert (table.seat, scores(table)) == (0, [25, 0])


def test_a_seat_declares_once_a_trick():
    table = dealt(["Ko No Kc Nc 5b", "2b", "4b", "2e"])
    assert table.legal() == ["declare o", "declare c", "pass"]
    play(table, "declare o, 5b, 2b, 4b, 2e")
    assert (scores(table), table.legal()) == ([40, 0], ["declare c", "pass"])
    assert (scores(play(table, "declare c")), trumps(table)) == ([60, 0], "o")


@pytest.mark.parametrize(
    ("when", "lead", "polls"),
    [("anytime", "Ke", 0), ("anytime", "5b", 3), ("own_turn", "5b", 0), ("trick_start", "5b", 0)],
)
def test_declaring_after_one_s_own_card(when, lead, polls):
    table = play(dealt(["Ke Ne 5b", "2b", "4b", "2e"], declare_when=when), f"pass, {lead}")
    for card in ("2b", "4b", "2e"):
        if table.seat == 0:
            assert table.legal() == ["declare e", "pass"]
            polls -= 1
            table.play("pass")
        table.play(card)
    assert polls == 0


TWO_MARIANNAS = ["Ab", "2o Ko No", "5c", "4e Ke Ne"]


@pytest.mark.parametrize(
    ("rules", "moves", "winner", "score"),
    [
        ({}, "declare o, declare e, Ab, 2o, 5c, 4e", 1, 71),
        ({"preset": "marianna"}, "Ab, declare o, 2o, 5c, declare e, 4e", 3, 111),
        ({"preset": "marianna", "declare_scores": "low"}, "Ab, declare o, 2o, 5c, declare e, 4e", 3, 71),
        ({"fixed_trump": False}, "pass, declare e, declare o, Ab, 2o, 5c, 4e", 3, 71),
    ],
)
def test_two_declarations_in_a_trick(rules, moves, winner, score):
    table = play(dealt(TWO_MARIANNAS, **rules), moves)
    assert (table.seat, scores(table)) == (winner, [0, score])


@pytest.mark.parametrize("extra", [False, True])
def test_a_marianna_completed_by_the_last_draw(extra):
    def at_trick_six(last_draws):
        return skip_to(dealt(["Ko", "Kc", "Kb", "Ke"], last_draws, extra_declaration=extra), 6)

    draws = ["No", "Nc", "Nb", "Ne"]
    first = at_trick_six(" ".join(draws))._match.state.leader
    table = at_trick_six(" ".join(draws[first:] + draws[:first]))
    assert {"Kb", "Nb"} <= set(table.hand(2))
    assert ("pass" in table.legal()) == extra


def test_only_a_leader_who_has_won_a_trick_declares():
    table = dealt(["Ko No 5b Ab", "6b 2c", "4b 7b", "2b 4c"], declare_when="leader")
    assert play(table.copy(), "Ab, 6b, 4b, 2b").legal() == ["declare o", "pass"]
    assert play(table, "5b, 6b, 4b, 2b, 2c, 7b, 4c").legal() == table.hand(0)


@pytest.mark.parametrize(
    ("second", "moves", "winner", "after", "suit"),
    [
        ("5o", "ask o, yes, No, 5o, Ko, Ab", 2, [38, 0], "o"),
        ("3o", "ask o, yes, No, 3o, Ko, 2b", 1, [0, 17], ""),
        ("2e Ke Ne", "pass, ask o, yes, No, declare e, 2e, Ko, 4b", 1, [0, 47], "e"),
        ("2c Ke Ne", "pass, ask o, yes, No, declare e, 2c, Ko, 4b", 2, [7, 40], "e"),
    ],
)
def test_covers(second, moves, winner, after, suit):
    table = play(dealt(["No", second, "Ko", "Ab 2b 4b"], cover=True), moves)
    assert (table.seat, scores(table), trumps(table)) == (winner, after, suit)


def test_a_cover_binds_both_partners_and_a_refusal_neither():
    asked = play(dealt(["No Kc", "5o", "Ko", ""], cover=True), "ask o")
    assert (asked.seat, asked.legal()) == (2, ["yes", "no"])
    assert play(asked.copy(), "yes").legal() == ["No"]
    assert play(asked.copy(), "yes, No, 5o").legal() == ["Ko"]
    assert play(asked, "no").legal() == asked.hand(0)


def test_a_won_cover_counts_as_the_first_declaration():
    table = dealt(["No", "5o Ke Ne", "Ko", "2b"], cover=True, declare_when="trick_start", declare_scores="rising")
    assert scores(play(table, "pass, ask o, yes, No, 5o, Ko, 2b, declare e")) == [27, 60]


@pytest.mark.parametrize("late", [False, True])
def test_a_cover_after_declaring_has_ended(late):
    table = skip_to(dealt(["Ko", "Kc", "Ke", "Kb"], cover=True, late_cover=late), 6)
    state = table._match.state
    state.hands[table.seat] = PACK.set_of("Ko 2c 4c 5c 6c")
    assert ("ask o" in table.legal()) == late


@pytest.mark.parametrize("when", ["anytime", "own_turn", "trick_start"])
def test_a_pass_looks_to_the_others_like_not_being_asked(when):
    def views(card):
        table, seen = dealt(["2o", f"4o Ke {card}", "5o", "6o"], "Ne Nb".replace(card, ""), declare_when=when), []
        for played in ("2o", "4o", "5o", "6o"):
            if "pass" in table.legal():
                table.play("pass")
            seen += [contents(table._match.view())] if table.seat != 1 else []
            table.play(played)
        return seen

    assert views("Ne") == views("Nb")


def test_a_refusal_does_not_show_whether_the_partner_holds_the_half():
    first, second = (play(dealt(["No", "", half, ""], cover=True), "ask o") for half in ("Ko", "Kb"))
    assert (first.seat, second.seat, second.legal()) == (2, 2, ["no"])
    assert contents(play(first, "no")._match.view()) == contents(play(second, "no")._match.view())


@pytest.mark.parametrize(
    ("moves", "halves"),
    [("ask o", {("No",), ("Ko",)}), ("ask o, no, 5b", {("No",), ("Ko",)}), ("ask o, no, No", {()})],
)
def test_imagined_hands_fit_a_question(moves, halves):
    table, rng, seen = play(dealt(["No 5b", "", "", ""], cover=True), moves), new(Rng), set()
    view = table._match.view()
    for _ in range(60):
        compiled.rule(GAME, "imagine")(view, rng, table._match.state)
        seen.add(tuple(card for card in table.hand(0) if card in ("No", "Ko")))
    assert seen == halves


@pytest.mark.parametrize(
    ("totals", "pile", "declared", "after", "wins"),
    [
        ([470, 450], "3o", 40, [520, 560], [0, 1, 0, 1]),
        ([440, 440], "Ao 3o Ko No Jo Ac 3c Kc Nc Jc", 0, [500, 500], None),
    ],
)
def test_the_match_is_judged_after_a_whole_deal(totals, pile, declared, after, wins):
    table, last = Table("cinquecento"), ["2b", "4b", "5b", "6b"]
    set_totals(table, totals * 2)
    state = table._match.state
    state.hands[:], state.gone = [PACK.set_of(card) for card in last], PACK.cards - PACK.set_of(" ".join(last))
    state.seat = state.task = state.stock_left = 0
    state.tricks_done, state.declared_points[0] = 9, declared
    state.taken[:] = PACK.set_of(pile), state.gone - PACK.set_of(pile)
    play(table, ",".join(last))
    assert (table.totals, table.wins) == (after * 2, wins)


@pytest.mark.parametrize(
    ("kind", "sums"),
    [("flat", {0, 40, 60, 80, 100}), ("rising", {0, 40, 100, 180, 280}), ("low", {0, 20, 60, 120, 200})],
)
@pytest.mark.compiled
def test_what_holds_in_every_deal(kind, sums):
    sides = logs(GAME, 200, "deals", rules={"declare_scores": kind}, seats="novice").filter(pl.col("seat") < 2)
    deals = sides.group_by("match", "deal").agg(pl.col("points", "declared_points").sum(), pl.col("trump_trick").max())
    assert set(deals["points"]) == {120}
    assert {0} < set(deals["declared_points"]) <= sums
    assert ((deals["trump_trick"] > 0) == (deals["declared_points"] > 0)).all()
    assert sides.select("deal_tricks", "dry_trick").unique().rows() == [(10, 5)]


@pytest.mark.compiled
def test_the_odds_of_a_dealt_marianna():
    n, odds = 5000, 0.19108
    first_moves = logs(GAME, n, seats="random", stop_after=1).filter(turn=0)["move"].cast(pl.String)
    assert abs(first_moves.str.contains("declare|pass").mean() - odds) < Z_DECIDE * math.sqrt(odds * (1 - odds) / n)


def test_the_name_marianna_means_its_preset():
    rules = {"declare_when": "own_turn", "declare_scores": "rising", "fixed_trump": False, "target": 501}
    assert Table("Marianna")._match.state.rules == GAME.read_rules(rules).record()


def test_a_late_cover_needs_covers():
    with pytest.raises(InputError, match="late_cover needs covers"):
        Table("cinquecento", {"late_cover": True})
