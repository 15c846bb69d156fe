"""Worked examples of Brisca's rules, played on the product."""

import polars as pl
import pytest

from tapete import InputError, Table
from tapete.conformance.trial import logs
from tapete.engine import compiled
from tapete.engine.rng import Rng
from tapete.games.brisca import GAME
from tapete.games.common.brisca.cards import PACK, points_in
from tapete.jit.records import contents, new
from tests.games.brisca.stacking import dealt, holds, late, play


def points(table):
    return [points_in(int(pile)) for pile in table._match.state.taken]


def row(table, label):
    return dict(GAME.text.position(table._match.view())).get(label)


@pytest.mark.parametrize(
    ("trick", "winner", "worth"),
    [("3c Nc 5b 4o", 3, 13), ("Kc 3c", 1, 14), ("7e Je", 1, 2), ("2b Ae", 0, 11), ("Ac 2o Ko 3o", 3, 25)],
)
def test_who_takes_a_trick(trick, winner, worth):
    table = play(dealt(trick.split(), "Jo"), trick)
    assert (table.seat, points(table)[winner % 2], sum(points(table))) == (winner, worth, worth)


def test_the_winner_draws_first():
    table = play(dealt(["3c", "Nc", "5b", "4o"], "Jo", "2e 4e 5e 6e"), "3c Nc 5b 4o")
    assert [holds(table, seat) & {"2e", "4e", "5e", "6e"} for seat in (3, 0, 1, 2)] == [{"2e"}, {"4e"}, {"5e"}, {"6e"}]


def test_nobody_has_to_follow_even_with_no_stock():
    assert sorted(play(late(["Ac 4e 5e", "2c 5o Kb"]), "Ac").legal()) == ["2c", "5o", "Kb"]


def test_the_seven_buys_a_high_up_card():
    table = play(dealt(["Kc 7o 4b", "2c"], "Ao", "5e 6e"), "Kc 2c")
    assert (table.seat, table.legal()) == (0, ["exchange", "pass"])
    table.play("exchange")
    assert (holds(table, 0), row(table, "Up-card")) == ({"Ao", "4b", "5e"}, "`7o`")


def test_giving_the_seven_lets_the_two_buy_it_back():
    table = play(dealt(["Kc 7o 2o", "2c"], "Ao", "5e 6e"), "Kc 2c exchange exchange")
    assert (holds(table, 0), row(table, "Up-card")) == ({"Ao", "7o", "5e"}, "`2o`")


@pytest.mark.parametrize(
    ("held", "up_card", "rules"),
    [("2o", "Ko", {}), ("7o", "5o", {}), ("7o", "2o", {}), ("7o", "Ao", {"exchange": False})],
)
def test_no_exchange(held, up_card, rules):
    assert "exchange" not in play(dealt([f"Kc {held}", "2c"], up_card, **rules), "Kc 2c").legal()


@pytest.mark.parametrize(("partner_exchange", "seat"), [(False, 0), (True, 2)])
def test_the_winner_s_partner_may_exchange_only_by_option(partner_exchange, seat):
    table = play(dealt(["Kc", "2c", "4c 7o", "5c"], "3o", partner_exchange=partner_exchange), "Kc 2c 4c 5c")
    assert (table.seat, "exchange" in table.legal()) == (seat, partner_exchange)


def test_an_exchange_in_mid_trick_needs_a_trick_won_and_the_card_may_be_played():
    table = dealt(["Kc 7o 2e", "2c 4e 5e"], "Ao", exchange_anytime=True)
    assert "exchange" not in table.legal()
    play(table, "Kc 2c pass 2e 4e")
    assert (table.seat, table.legal()) == (0, ["exchange", "pass"])
    play(table, "pass 5e exchange Ao")
    assert (table.seat, points(table)) == (0, [15, 0])


@pytest.mark.parametrize(
    ("answer", "hands"),
    [("pass", [{"4e", "5e", "Ao"}, {"7o", "6e", "5c"}]), ("exchange", [{"4e", "5e", "7o"}, {"Ao", "6e", "5c"}])],
)
def test_the_last_draw(answer, hands):
    table = play(late(["2b 4e 5e", "Kb 7o 6e"], "5c Ao"), f"2b Kb {answer}")
    assert (table.seat, [holds(table, 0), holds(table, 1)]) == (1, hands)


@pytest.mark.parametrize("rules", [{}, {"partner_exchange": True}, {"exchange_anytime": True}])
def test_a_pass_looks_to_the_others_like_not_being_asked(rules):
    def views(card, answer):
        table = dealt([f"Kc 2e {card}", "2c 4e", "4c 5e", "5c 6e"], "Ao", "2b 4b 5b 6b", signals="public", **rules)
        play(table, f"Kc 2c 4c 5c {answer}")
        return [contents(play(table, card)._match.view()) for card in ("2e", "4e", "5e")]

    assert views("7o", "pass") == views("6o", "")


@pytest.mark.parametrize(
    ("hand", "signal"),
    [
        ("Ao 4o 3c", "`Ao`, and a brisca"),
        ("3o Jo Kb", "`Jo 3o`, and no brisca"),
        ("Ac 3e 5b", "no trump, and a brisca"),
        ("6o Kc 2e", "no high trump, and no brisca"),
    ],
)
def test_signals_and_the_hands_imagined_from_them(hand, signal):
    table, rng, seen = dealt(["2c 4c 5c", "", hand, ""], "5o"), new(Rng), set()
    assert row(table, "Seat 2 signals") == signal
    view = table._match.view()
    for _ in range(50):
        compiled.rule(GAME, "imagine")(view, rng, table._match.state)
        assert row(table, "Seat 2 signals") == signal
        seen.add(frozenset(table.hand(2)))
    assert len(seen) > 10


@pytest.mark.parametrize(
    ("rules", "heard"),
    [
        ({}, [2]),
        ({"signals": "off"}, []),
        ({"signals": "public"}, [1, 2, 3]),
        ({"signals": "public", "players": 2}, []),
    ],
)
def test_who_sees_the_signals(rules, heard):
    assert [seat for seat in range(4) if row(Table("brisca", rules), f"Seat {seat} signals")] == heard


def test_shown_hands_do_not_include_later_draws():
    table = dealt(["Kc", "2c", "4c 5e 6e", "5c"], "Ao", show_hands=True)
    assert (row(table, "Seat 2 holds"), row(table, "Seat 1 holds")) == ("`4c 5e 6e`", None)
    assert row(play(table, "Kc 2c 4c 5c"), "Seat 2 holds") == "`5e 6e`"


def scores(pile, **rules):
    """Seat 0 ends with this pile and the last trick, which holds two cards and no points."""
    return play(late(["4o", "2o"], pile=pile, **rules), "4o 2o").deal_scores[0]


SIXTY = "Ao 3o Ko No Jo Ac 3c Kc Nc Jc"
BLANKS = [rank + suit for suit in "ceb" for rank in "24567"]


@pytest.mark.parametrize(("cards", "by_cards"), [(24, [1, 0]), (20, [0, 0]), (16, [0, 1])])
def test_sixty_all(cards, by_cards):
    pile = " ".join([SIXTY, *BLANKS[: cards - 12]])
    assert (scores(pile), scores(pile, tie_by_cards=True)) == ([0, 0], by_cards)


@pytest.mark.parametrize(
    ("conceded", "by_margin", "by_score"), [("3c 3e", 1, 1), ("Ac Kc Ke", 1, 2), ("3c", 1, 2), ("Kc Nc Jc", 2, 2)]
)
def test_a_rout(conceded, by_margin, by_score):
    pile = PACK.text(PACK.cards - PACK.set_of(f"4o 2o {conceded}"))
    assert [scores(pile, rout=rout)[0] for rout in ("off", "margin", "score")] == [1, by_margin, by_score]


def test_the_lead_and_the_rotating_trump_move_on_after_a_void_deal():
    table = play(late(["4o", "2o"], pile=SIXTY, rotating_trump=True), "4o 2o")
    assert (table.totals, table.seat, row(table, "Trumps"), row(table, "Up-card")) == ([0, 0], 1, "copas", None)


@pytest.mark.parametrize(("players", "tricks"), [(2, 20), (4, 10)])
@pytest.mark.compiled
def test_what_holds_in_every_deal(players, tricks):
    sides = logs(GAME, 100, "deals", rules={"players": players}).filter(pl.col("seat") < 2)
    deals = sides.group_by("match", "deal").agg(pl.col("points", "cards", "exchanges").sum())
    assert deals.select("points", "cards").unique().rows() == [(120, 40)]
    assert deals["exchanges"].max() == 2
    assert sides.select("deal_tricks", "dry_trick").unique().rows() == [(tricks, tricks - 3)]


def test_the_name_briscola_means_the_plain_game():
    table = Table("Briscola")
    assert table._match.state.rules == GAME.read_rules({"players": 2, "exchange": False, "target": 1}).record()


@pytest.mark.parametrize(
    ("rules", "says"),
    [
        ({"players": 3}, "two players or two pairs"),
        ({"players": 2, "show_hands": True}, "show_hands needs partners"),
        ({"players": 2, "partner_exchange": True}, "partner_exchange needs partners"),
        ({"exchange": False, "exchange_anytime": True}, "exchange_anytime needs exchanges"),
        ({"exchange": False, "partner_exchange": True}, "partner_exchange needs exchanges"),
        ({"rotating_trump": True, "exchange_anytime": True}, "exchange_anytime needs an up-card"),
        ({"rotating_trump": True, "partner_exchange": True}, "partner_exchange needs an up-card"),
    ],
)
def test_invalid_mixes_are_refused(rules, says):
    with pytest.raises(InputError, match=says):
        Table("brisca", rules)
