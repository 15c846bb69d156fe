"""The examples and rulings of Barbu's rules, played on the product."""

import pytest

from tapete import InputError, Table
from tapete.conformance.trial import logs, positions
from tapete.engine import compiled
from tapete.engine.rng import Rng
from tapete.games import find_game
from tapete.games.barbu import GAME
from tapete.games.barbu.contracts import NAMES
from tapete.games.barbu.rules import playable
from tapete.games.barbu.view import PACK, State
from tapete.jit.records import contents, new
from tests.games.barbu.stacking import dealt, finish_deal, play
from tests.support.positions import set_totals

CALLING = {"players": 6, "call_partner": True}


def allowed(table, hand):
    """What the seat to move could play if this were its whole hand."""
    return " ".join(PACK.names(playable(table._match.view(), PACK.set_of(hand))))


def points(table):
    return list(table._match.state.points[: len(table.totals)])


def suit(letter):
    return " ".join(rank + letter for rank in PACK.ranks)


ONE_SUIT_EACH = dict(enumerate(map(suit, "cdhs")))


@pytest.mark.parametrize("contract", ["no_hearts", "no_king"])
@pytest.mark.parametrize(
    ("rule", "leading", "discarding", "once_broken"),
    [
        ("broken", "4c", "4c 3h 9h Jh", "4c 3h 9h Jh"),
        ("only_hearts", "4c", "4c 3h 9h Jh", "4c"),
        ("no_discard", "4c", "4c", "4c 3h 9h Jh"),
    ],
)
def test_the_three_readings_of_the_heart_ban(contract, rule, leading, discarding, once_broken):
    table = dealt(contract, {0: suit("s"), 1: suit("d"), 2: suit("h"), 3: suit("c")}, heart_rule=rule)
    assert (allowed(table, "4c 3h 9h Jh"), allowed(table, "3h 9h")) == (leading, "3h 9h")
    assert allowed(play(table, "2s"), "4c 3h 9h Jh") == discarding
    assert allowed(play(table, "2d 2h 2c"), "4c 3h 9h Jh") == once_broken


def test_other_contracts_have_no_heart_ban():
    assert allowed(dealt("no_queens", {}), "4c 3h") == "4c 3h"
    assert allowed(dealt("no_men", {}), "4c 3h") == "4c 3h"


def test_the_ace_of_hearts_costs_6_and_the_king_ends_its_contract():
    hands = {1: "Ah 2h 3h 4h 5h 6h 7h 2s 3s 4s 5s 6s 7s", 3: "Kh 8h 9h Th Jh Qh 8s 9s Ts Js Qs Ks As", 0: "5c", 2: "9c"}
    table = play(dealt("no_hearts", hands), "5c Ah 9c Kh")
    assert (table.seat, points(table)) == (2, [0, 0, -8, 0])
    assert play(dealt("no_king", hands), "5c Ah 9c Kh").deal_scores == [[0, 0, -20, 0]]


@pytest.mark.parametrize(
    ("trick", "hand", "forced", "free"),
    [
        ("Kc 9s", "4d 3s Qs", "Qs", "4d 3s Qs"),
        ("Kc 9s", "4d 3s", "4d 3s", "4d 3s"),
        ("Kc 9s", "2c Ac Qs", "2c Ac", "2c Ac"),
        ("9s", "4d 3s Qs", "Qs", "3s Qs"),
        ("9s", "4d 3s 5s", "3s 5s", "3s 5s"),
        ("Kc", "4d 3s Qs", "3s Qs", "4d 3s Qs"),
    ],
)
def test_the_duty_to_trump_and_overtrump(trick, hand, forced, free):
    hands = {0: "9s"} if trick == "9s" else {0: "Kc", 1: "9s " + suit("h")[3:]}
    tables = [play(dealt("trumps", hands, free_trumps=value), f"trumps s, {trick}") for value in (False, True)]
    assert [allowed(table, hand) for table in tables] == [forced, free]


def test_a_row_opens_only_with_the_rank_of_the_first_card():
    hands = {0: "4s", 1: "3s", 2: "4d 4h", 3: "2s 5s 6s 3d 3h 4c Ac Kc Qc Ad Kd Ah Kh"}
    assert set(play(dealt("domino", hands), "4s 3s 4d").legal()) == {"2s", "5s", "3d", "4c"}


@pytest.mark.parametrize(("ace", "legal"), [("high", ""), ("low", "As")])
def test_rows_do_not_wrap(ace, legal):
    assert allowed(play(dealt("domino", {0: "3s", 1: "2s"}, domino_ace=ace), "3s 2s"), "As") == legal


def test_a_missing_2_cannot_be_the_start_rank_and_its_row_skips_it():
    table = dealt("domino", {0: "3c 2d"}, players=3, domino_ace="low")
    assert "2d" not in table.legal()
    assert allowed(play(table, "3c"), "Ac Ad") == "Ac"


def test_two_packs_make_two_rows_of_a_suit():
    table = play(dealt("domino", {0: "8h", 1: "9h", 2: "8h"}, players=6), "8h 9h")
    assert allowed(table, "8h 9h Th") == "8h Th"
    assert allowed(play(table, "8h"), "9h Th") == "9h Th"


@pytest.mark.parametrize(("doubled", "cost"), [(True, -12), (False, -6)])
def test_the_first_of_two_equal_cards_wins(doubled, cost):
    no_diamonds = f"{suit('s')} 2h 3h 4h 5h"
    hands = {0: "Kd", 1: "Ad", 2: "3d", 3: "Ad", 4: no_diamonds, 5: "2d"}
    table = play(dealt("no_queens", hands, players=6, double_card_values=doubled), "Kd Ad 3d Ad Qs 2d")
    assert (table.seat, points(table)) == (1, [0, cost, 0, 0, 0, 0])


@pytest.mark.parametrize(
    ("contract", "moves", "taken", "shared"),
    [("trumps", "trumps s, call Ah", (40, 30), (47, 23)), ("no_queens", "call Ah", (-24, -12), (-18, -18))],
)
def test_partners_share_their_scores_though_the_card_never_showed(contract, moves, taken, shared):
    state = play(dealt(contract, {0: "Ah", 3: "Ah"}, **CALLING), moves)._match.state
    state.points[0], state.points[3], state.points[1] = *taken, 10
    assert [compiled.rule(GAME, "score")(state, seat) for seat in (0, 3, 1)] == [*shared, 10]


def test_only_a_single_card_may_be_called_and_never_in_the_domino():
    legal = dealt("no_tricks", {0: "Ah Ah Kh"}, **CALLING).legal()
    assert {"call Kh", "pass"} <= set(legal) and "call Ah" not in legal
    assert "pass" not in dealt("domino", {}, **CALLING).legal()


def test_the_partner_is_hidden_from_the_others_until_it_plays_the_card():
    hands = {0: "Ah 2h", 1: "3h", 2: "4h", 3: "5h", 4: "6h", 5: "7h"}
    tables = []
    for partner, other in ((3, 4), (4, 3)):
        cards = {partner: f"{hands[partner]} Ah", other: f"{hands[other]} Kh"}
        tables.append(play(dealt("no_tricks", hands | cards, **CALLING), "call Ah"))
    for card in ("Ah", "3h", "4h"):
        assert contents(tables[0]._match.view()) == contents(tables[1]._match.view())
        assert "not yet shown" in repr(tables[0])
        for table in tables:
            table.play(card)
    assert "makes this seat the partner" in repr(tables[0])
    assert "shown by seat 3" in repr(play(tables[0], "Ah"))


def test_two_handed_a_pass_draws_two_cards_and_ends_the_turn():
    hands = {0: "8c 9c 2c 3c 4c 5c 6c 7c Tc Jc Qc Kc Ac", 1: "2s 3s 4s 5s 6s 7s 9s Ts Js Qs Ks As 2h"}
    table = play(dealt("domino", hands, players=2), "8c")
    assert table.legal() == ["pass"]
    table.play("pass")
    assert (table.seat, len(table.hand(0)), len(table.hand(1)), table._match.state.undealt) == (0, 12, 15, 24)


def test_two_handed_trumps_are_named_on_five_cards_and_last_13_tricks():
    table = dealt("trumps", {0: "2s 3s 4s 5s 6s"}, players=2)
    assert table.hand(0) == ["2s", "3s", "4s", "5s", "6s"]
    assert len(play(table, "trumps s").hand(0)) == 13
    assert sum(finish_deal(table)) == 65


def test_the_leftover_of_five_players_goes_to_the_last_trick():
    table = dealt("no_queens", {}, players=5)
    assert table.deck[-3:] == ["Qs", "Ks", "As"]
    match = table._match
    while not match.deal_over:
        match.apply(match.legal()[0])
    assert (match.state.tricks_done, sum(points(table))) == (9, -24)
    assert [len(dealt("domino", {}, players=5).hand(seat)) for seat in range(5)] == [10, 10, 10, 9, 9]


@pytest.mark.parametrize(
    ("contract", "score"),
    [("no_tricks", -26), ("no_hearts", -30), ("last_two", -30), ("no_men", -160), ("seventh_last", -30)],
)
def test_a_seat_that_wins_every_trick_pays_it_all_with_no_moon(contract, score):
    table = dealt(contract, ONE_SUIT_EACH)
    declarer = table.seat
    assert finish_deal(table) == [score if seat == declarer else 0 for seat in range(4)]


def schedule(**rules):
    rows = logs(GAME, 1, "deals", rules=rules, seats="novice").filter("declarer")
    return [(NAMES[contract], seat) for contract, seat in rows.select("contract", "seat").rows()]


@pytest.mark.compiled
def test_the_order_of_contracts_and_declarers():
    assert schedule(version="short")[5:] == [*(("trumps", seat) for seat in (1, 2, 3, 0)), ("domino", 1)]
    both = schedule(version="short", no_men=True, seventh_last=True)
    assert [name for name, _ in both[2:6]] == ["no_queens", "no_men", "no_king", "seventh_last"]
    assert schedule(players=2, rotate_declarer=False)[4:] == [
        ("last_two", 0),
        ("trumps", 0),
        ("trumps", 1),
        ("domino", 0),
    ]
    assert schedule(version="long", players=3) == [(name, seat) for seat in range(3) for name in NAMES[:7]]


@pytest.mark.parametrize(
    ("rules", "totals"),
    [
        ({"players": 2}, (14, -102, 14)),
        ({"players": 3}, (7, 21, 177)),
        ({}, (0, 0, 195)),
        ({"players": 5}, (-10, -50, 170)),
        ({"players": 5, "five_player_deck": "two_twos"}, (-9, -45, 191)),
        (CALLING, (-124, -744, 726)),
        ({"players": 6, "double_card_values": False}, (24, 144, 874)),
    ],
)
@pytest.mark.compiled
def test_a_match_has_a_fixed_total(rules, totals):
    for version, total in zip(("basic", "long", "short"), totals, strict=True):
        rows = logs(GAME, 20, "matches", rules=rules | {"version": version}, seats="random")
        assert set(rows.select("match", "score").group_by("match").sum()["score"]) == {total}


@pytest.mark.parametrize(
    ("totals", "wins"),
    [([-3, -1, -2, -2, -2], [0, 1, 0, 0, 0]), ([40, -5, -15, -20], [1, 0, 0, 0]), ([9, 9, 0], [0.5, 0.5, 0])],
)
def test_the_highest_total_wins_whatever_its_sign(totals, wins):
    table = Table("barbu", {"players": len(totals)})
    while not table.over:
        table.play(table.suggest("random"))
    set_totals(table, totals)
    assert table.wins == wins


@pytest.mark.parametrize(
    "rules",
    [
        {"no_men": True},
        {"seventh_last": True, "version": "long"},
        {"rotate_declarer": False, "version": "short"},
        {"choose_contract": False},
        {"five_player_deck": "two_twos"},
        {"call_partner": True},
        {"double_card_values": False, "players": 5},
    ],
)
def test_an_option_outside_its_game_is_refused(rules):
    with pytest.raises(InputError, match=f"{next(iter(rules))} applies only with"):
        GAME.read_rules(rules)


def test_its_other_names():
    assert find_game("Barbú") is find_game("Le Barbu") is find_game("tafferan") is GAME


@pytest.mark.parametrize("rules", [{"players": 2}, {"players": 5}, CALLING], ids=str)
@pytest.mark.compiled
def test_imagined_hands_fit_all_that_was_shown_in_every_contract(rules):
    rng, twin = new(Rng), new(State)
    for match in positions(GAME, rules, "random", 3, deals=None):
        view = match.view()
        compiled.rule(GAME, "imagine")(view, rng, twin)
        for state in (match.state, twin):
            for seat in range(view.seats):
                assert not state.hands[seat] & view.lacks[seat]
                assert len(GAME.text.hand(state, seat)) == view.sizes[seat]
            if view.called >= 0:
                copies = (state.hands | state.played)[view.declarer] >> view.called & 1
                assert copies == 1 and not state.pairs[view.declarer] >> view.called & 1


def test_two_handed_a_void_binds_all_but_the_cards_drawn_since():
    table = play(dealt("no_tricks", {0: "2c " + suit("h")[3:], 1: suit("s")}, players=2), "2c 2s")
    rng, twin, clubs = new(Rng), new(State), set()
    for _ in range(100):
        compiled.rule(GAME, "imagine")(table._match.view(), rng, twin)
        clubs.add(sum(name.endswith("c") for name in PACK.names(twin.hands[1])))
    assert clubs == {0, 1}
