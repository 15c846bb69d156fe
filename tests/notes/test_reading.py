"""Notes as people type them, and notes that cannot be true."""

import contextlib
import pickle
import re
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import tapete
from tapete import InputError
from tapete.engine.packs import FRENCH, SPANISH
from tapete.engine.spelling import in_short
from tapete.notes.text import NotesError
from tests.support.tables import after

HEAD = "game: hearts\nrules: passing=false\nseat: 0\nhand: 2c Qc Kc 3d 9d Ad 2h 7h Jh 5s 8s Qs As\n"
TRICK = "0: 2c, 1: 5c, 2: 4d, 3: Ac\n"
seeded = settings(derandomize=True, database=None, deadline=None, max_examples=25)


@pytest.mark.parametrize(
    ("pack", "name", "spellings"),
    [
        (FRENCH, "Qs", ["Qs", "qs", "Q♠", "Q ♠", "queen of spades", "The Queen of Spades", "reina de picas"]),
        (FRENCH, "Th", ["10h", "10♥", "ten of hearts", "10 de corazones"]),
        (FRENCH, "Jc", ["jack of clubs", "jota de tréboles"]),
        (SPANISH, "Ao", ["as de oros", "el As de Oros", "1 de oros", "1o", "ace of coins"]),
        (SPANISH, "Nc", ["caballo de copas", "11 de copas", "11c", "knight of cups"]),
    ],
)
def test_cards_are_read_as_people_write_them(pack, name, spellings):
    assert {pack.read(in_short(pack, spelling)) for spelling in spellings} == {pack.card(name)}


@pytest.mark.parametrize(
    "moves",
    ["2c 5c 4d Ac 3c", "2♣, 5♣; 4♦\nace of clubs  # he took it\n\n3C", "moves: 2c,5c,4d,Ac,3c", TRICK + "seat 3: 3c"],
)
def test_seats_and_separators_are_optional(moves):
    assert tapete.Table.from_notes(HEAD + moves).notes() == HEAD.join(["notes: 1\n", TRICK + "3: 3c\nnext: 0\n"])


@pytest.mark.parametrize(
    ("notes", "message"),
    [
        (HEAD + TRICK + "3: 3c, 0: Qc, 1: 4c, 2: 6c", "line 6: seat 2 showed no clubs in trick 1"),
        (HEAD + "0: 2c, 1: Kc", "line 5: seat 1 cannot play Kc, which is in your hand"),
        (HEAD + TRICK + "3: 5c", "line 6: .*5c has been seen elsewhere"),
        (HEAD + TRICK + "1: 3c", "line 6: it is seat 3's turn"),
        (HEAD + TRICK + "3: 3c, 0: As", r"line 6: you cannot play 'As' here.*legal: Qc, Kc"),
        (HEAD.replace(" As", ""), "line 4: the notes show 12 new cards by here, and the rules show you 13"),
        (HEAD.replace("As", "Qs"), "line 4: there are not so many of Qs"),
        (HEAD.replace("As", "Ax"), "line 4: 'Ax' is no card of this game"),
        (HEAD.replace("hearts", "harts"), "line 1: unknown game 'harts'; the nearest is 'hearts'"),
        (HEAD.replace("seat: 0", "seat: 4"), "line 3: seat must be a whole number from 0 to 3"),
        (HEAD + "totals: 1 2\n", "line 5: totals takes 4 numbers"),
        (HEAD + HEAD, "line 5: game is given twice"),
        ("notes: 2\n" + HEAD, "line 1: these notes are of format 2; upgrade"),
        ("hand: 2c\n\n", "the notes name no game"),
    ],
)
def test_an_impossible_record_is_refused_with_its_line_and_reason(notes, message):
    with pytest.raises(InputError, match=message):
        tapete.Table.from_notes(notes)


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_a_file_reads_however_it_was_saved(tmp_path, encoding):
    (file := tmp_path / "notes.txt").write_text(HEAD + "dos de tréboles\n", encoding, newline="\r\n")
    assert tapete.Table.from_notes(file).notes().endswith("0: 2c\nnext: 1\n")


def test_notes_of_format_1_still_read():
    table = tapete.Table.from_notes(file := Path(__file__).with_name("formats") / "notes-1.txt")
    assert (table.deal, table.seat, len(table.hand(0))) == (1, 0, 11)
    assert f"totals: {' '.join(map(str, table.totals))}\n" in file.read_text()


def test_notes_show_no_hidden_card_and_no_secret_move():
    table = after(7, "hearts")
    named = set(re.findall(r"\b[2-9TJQKA][cdhs]\b", table.notes(2)))
    assert named == set(tapete.Table("hearts").hand(2))
    with pytest.raises(InputError, match="notes of seat 2"):
        tapete.Table.from_notes(table.notes(2)).notes(1)


def test_a_table_from_notes_goes_on_and_pickles():
    table = tapete.Table.from_notes(HEAD + TRICK + "3c")
    table.play("queen of clubs")
    assert pickle.loads(pickle.dumps(table)).notes() == table.notes()


@seeded
@given(st.sampled_from(["hearts", "crisps"]), st.integers(0, 1000), st.integers(0, 130))
def test_any_true_record_is_accepted(game, seed, moves):
    table = after(moves, game, seed=seed)
    assert repr(tapete.Table.from_notes(table.notes())) == repr(table)


@pytest.mark.slow
@settings(seeded, max_examples=20)
@given(st.sampled_from(["hearts", "crisps"]), st.integers(0, 1000), st.data())
def test_a_spoilt_record_is_read_or_refused_with_a_line_of_its_own(game, seed, data):
    parts = re.split(r"(\s+)", after(30, game, seed=seed).notes())
    other = st.one_of(st.sampled_from(parts), st.text(max_size=5), st.integers().map(str))
    parts[data.draw(st.integers(0, len(parts) - 1))] = data.draw(other)
    try:
        table = tapete.Table.from_notes(notes := "".join(parts))
    except NotesError as error:
        assert 0 <= error.line <= len(notes.splitlines())
    else:
        assert tapete.Table.from_notes(table.notes()).notes() == table.notes()


@pytest.mark.slow
@seeded
@given(st.text(max_size=60))
def test_any_text_gets_a_table_or_a_message(text):
    with contextlib.suppress(NotesError):
        assert tapete.Table.from_notes(HEAD + text).hand(0)
