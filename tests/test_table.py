"""Table, as users meet it."""

import copy
import pickle

import numpy as np
import polars as pl
import pytest

from tapete import InputError, Table

DECK = [rank + suit for suit in "cdhs" for rank in "23456789TJQKA"]


def test_a_deck_is_dealt_singly_as_a_list_or_as_text():
    text = ", ".join(DECK).replace("T", "10").replace("h", "♥")
    hands = [Table("hearts", deck=deck).hand(1) for deck in (DECK, text)]
    assert hands[0] == hands[1] == DECK[1::4]


@pytest.mark.parametrize(
    ("deck", "cause"),
    [
        (DECK[1:], "lacks 2c"),
        ([*DECK[1:], "As"], "has too many of As and lacks 2c"),
        (["1c", *DECK[1:]], "'1c' is no card"),
        (["X", *DECK], "'X' is no card"),
        (7, "a list of cards"),
    ],
)
def test_a_wrong_deck_is_refused_with_the_cause(deck, cause):
    with pytest.raises(InputError, match=cause):
        Table("hearts", deck=deck)


def test_an_illegal_move_names_the_legal_ones_and_changes_nothing():
    table = Table("hearts", rules={"passing": False}, deck=DECK)
    before = repr(table)
    with pytest.raises(InputError, match=r"'6c' is not a legal move for seat 0; the nearest is '2c' \(legal: 2c\)"):
        table.play("6c")
    assert repr(table) == before


def test_the_cards_of_a_move_go_in_any_order():
    table = Table("crisps", deck=sorted("23456789TQ" * 4))
    table.play("3, 2 3 2")
    assert table.hand(0) == list("44556677")


def test_a_match_that_is_over_has_no_moves():
    table = Table("crisps", stop_after=1)
    while not table.over:
        table.play(table.suggest())
    assert (table.seat, table.legal(), table.deal, table.deal_scores) == (None, [], 0, [table.totals])
    for act in (lambda: table.play("pass"), table.suggest):
        with pytest.raises(InputError, match="over"):
            act()


def test_a_deck_may_be_an_array_a_series_or_an_iterator():
    for deck in (np.array(DECK), pl.Series(DECK), iter(DECK)):
        assert Table("hearts", deck=deck).deck == DECK


def test_a_pickled_table_plays_on_alike():
    table = Table("hearts", {"target": 30}, seed=4, match=2, deck=DECK)
    for _ in range(70):
        table.play(table.suggest("random"))
    twin = pickle.loads(pickle.dumps(table))
    assert (repr(twin), twin.decks, twin.suggest("random")) == (repr(table), table.decks, table.suggest("random"))


def test_a_deep_copy_is_a_copy():
    table = Table("crisps")
    copy.deepcopy(table).play(table.suggest())
    assert len(table.hand(0)) == 12


@pytest.mark.parametrize(
    "act",
    [
        lambda: Table("hearts").hand(4),
        lambda: Table("hearts").hand(-1),
        lambda: Table("hearts").suggest("oracle"),
        lambda: Table("hearts", rules={"target": True}),
        lambda: Table("hearts", rules={"target": float("nan")}),
        lambda: Table("hearts", rules=["sun"]),
        lambda: Table("hearts", seed=1.5),
        lambda: Table(None),
    ],
)
def test_bad_input_raises_input_error(act):
    with pytest.raises(InputError):
        act()
