"""A designer's own deck; and a plugin with knobs and no `observe` or `imagine`."""

from collections import Counter
from pathlib import Path

import polars as pl
import pytest
from pettingzoo.test import api_test

import tapete
from tapete import InputError, PlayError, kit, markup
from tapete.engine.match import Match
from tapete.engine.rng import Rng
from tapete.games import find_game
from tapete.jit.records import new
from tests.support.plugins import loaded_once
from tests.support.tables import after, at_a_choice

PRISM = Path(__file__).parents[2] / "examples" / "prism.py"
PACK = kit.Pack("123456789", "rgbyp", extras=["W1", "W2"])


def playing(test):
    return pytest.mark.slow(pytest.mark.xdist_group("decks")(test))


@pytest.fixture(scope="module")
def declare_snap():
    return loaded_once(Path(__file__).with_name("snap.py"))[1]


@pytest.fixture
def snap(declare_snap):
    declare_snap()
    return "snap"


@pytest.mark.parametrize(
    "pack",
    [
        PACK,
        kit.Pack(range(1, 22), ["sun", "moon", "star"]),
        kit.Pack([f"n{i}" for i in range(63)]),
        kit.Pack("A23456789TJQK", "cdhs", extras=["X", "X", "Fool"]),
        kit.FRENCH,
    ],
)
def test_the_helpers_take_any_pack_s_cards_apart(pack):
    cards = kit.members(pack.cards)
    assert [pack.read(name) for name in pack.names(pack.cards)] == cards
    for card in cards:
        suit, rank = pack.suit_of(card), pack.rank_of(card)
        assert pack.card_of(suit, rank) == card
        if rank < len(pack.ranks):
            assert pack.name(card) == pack.ranks[rank] + (pack.suits[suit] if pack.suits else "")
        assert kit.members(pack.same_suit(card)) == [each for each in cards if pack.suit_of(each) == suit]
        assert kit.members(pack.whole_rank(rank)) == [each for each in cards if pack.rank_of(each) == rank]
    some = kit.set_of(cards[3::4])
    by_rank = sorted(kit.members(some), key=lambda card: (pack.rank_of(card), card))
    assert (pack.bottom_card(some), pack.top_card(some)) == (by_rank[0], by_rank[-1])


def test_the_kit_s_own_helpers_go_by_the_pack_of_the_file_that_calls_them():
    assert (kit.count(PACK.cards), kit.suit_of(PACK.card("5P")), PACK.text(kit.whole_rank(8))) == (
        47,
        4,
        "9r 9g 9b 9y 9p",
    )


def test_copies_are_in_the_deck():
    pack = kit.Pack("12", "ab", extras={"W": 3}, copies=2)
    assert Counter(map(pack.name, pack.deck)) == {"1a": 2, "2a": 2, "1b": 2, "2b": 2, "W": 3}


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        (("12345678", "abcdefgh"), "this has 64"),
        (("123", "ab", [], 40), "and 240"),
        (("12", "ab", ["1a"]), "same name"),
        (("12", ["light blue"]), "no space"),
        (("12", "ab", {"W": 0}), "the copies of 'W'"),
        (("12", 4), "short names"),
    ],
)
def test_a_pack_that_cannot_be_held_is_refused(arguments, words):
    with pytest.raises(InputError, match=words):
        kit.Pack(*arguments)


def test_its_cards_are_drawn_by_their_own_names():
    drawn = markup.as_html(PACK.pictured("`5b W1` and `5b`"))
    assert (drawn.count('<span class="card">5b</span>'), "batons" in drawn, ">W1<" in drawn) == (2, False, True)


@playing
def test_the_example_conforms_and_names_its_cards_everywhere():
    tapete.load_plugin(PRISM)
    assert len(PRISM.read_text(encoding="utf-8").splitlines()) < 70
    checks = tapete.check_game("prism")
    assert checks.filter(pl.col("result") != "passed")["check"].to_list() == ["cards are conserved"]  # not tried
    run = tapete.simulate("prism", 50, seats="random", hands={1: "w1 9p"}, log="moves")
    assert all({"W1", "9p"} < set(hand) for hand in run.deals.collect().filter(seat=1)["dealt"])
    assert "W1" in run.moves.collect()["move"]
    assert "9p W1" in run.replay(0)


@playing
def test_imagined_cards_are_those_unseen_and_any_may_be_the_rival_s(snap):
    game, rng = find_game(snap), new(Rng)
    (match := Match(game, game.read_rules(), 0, 0)).start_deal()
    match.apply(match.legal()[0])
    twins = [match.imagined(rng) for _ in range(200)]
    left = Counter(game.text.PACK.deck) - Counter(match.hand(1)) - Counter(dict(enumerate(match.state.played)))
    assert {card for twin in twins for card in twin.hand(0)} == set(left)
    for twin in twins:
        assert twin.hand(1) == match.hand(1)
        assert not Counter([*twin.hand(0), *twin.state.stock[:9]]) - left


@playing
def test_fields_that_do_not_say_enough_are_refused(snap, tmp_path):
    with pytest.raises(PlayError, match="or write `imagine`"):
        tapete.simulate(snap, 5, rules={"leak": True})
    source = Path(__file__).with_name("snap.py").read_text(encoding="utf-8")
    for old, new_line, words in [
        ("class State(Public):", "    bid: int", "needs `def imagine.*State's bid"),
        ("class View(Public):", "    peek: kit.Card", "State has no `peeks"),
    ]:
        (file := tmp_path / "vague.py").write_text(source.replace(old, f"{old}\n{new_line}"), encoding="utf-8")
        with pytest.raises(InputError, match=words):
            tapete.load_plugin(file)


@playing
def test_its_strategies_have_knobs_are_tuned_and_roll_out(snap):
    tuned = tapete.tune(snap, "expert", n=1000).table.filter(stage="confirmation")
    assert tuned.select("player", "kept").rows() == [("expert:matches=true", True)]
    keen, knob = (tapete.simulate(snap, 20, seats=seats).deals.collect() for seats in ("keen", "expert:matches=true"))
    assert keen.equals(knob)
    cautious = tapete.simulate(snap, 20, seats="search:rollout=keen:budget=2:evidence=50")
    assert (cautious.deals.collect().equals(keen), cautious.replay(3).reproduced) == (True, True)
    with pytest.raises(InputError, match="declares no 'novice'"):
        tapete.simulate(snap, 1, seats="search:rollout=novice")


@playing
def test_a_plugin_gets_notes_advice_and_an_environment(snap):
    table = at_a_choice(after(5, snap))
    twin = tapete.Table.from_notes(table.notes())
    assert repr(twin) == repr(table)
    assert tapete.advise(twin, n=50).table.equals(tapete.advise(table, n=50).table)
    api_test(tapete.env(snap), num_cycles=10)
