"""Experiment files and decks files, as people save and type them."""

import json
import tomllib
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import tapete
from tapete import InputError
from tapete.batch.decks import read_decks
from tapete.batch.experiment_file import read_plan
from tapete.batch.toml import read_entries
from tapete.engine.packs import FRENCH
from tapete.engine.sets import members
from tests.support import commands

EXAMPLES = sorted((Path(__file__).parents[2] / "data" / "experiments").glob("*.toml"))
CLEAN = 'game = "crisps"\nn = 2000\nseats = ["novice", "random"]\n[rules]\nblind_draw = true\n[vary]\ntarget = [1, 2]\n'
CARDS = members(FRENCH.cards)
seeded = settings(derandomize=True, database=None, deadline=None)
encodings = st.sampled_from(["utf-8", "utf-8-sig", "utf-16"])
line_ends = st.sampled_from(["\n", "\r\n", "\r"])


def saved(folder, text, encoding="utf-8", name="file.toml"):
    (folder / name).write_bytes(text.encode(encoding))
    return folder / name


def test_each_combination_is_its_own_run_and_flags_win(tmp_path):
    file = saved(tmp_path, CLEAN)
    outcome = commands.tapete("run", file, "-n", 5, "--out", tmp_path / "runs", "--format", "json")
    assert [row["variant"] for row in json.loads(outcome.out)] == ["target=1"] * 2 + ["target=2"] * 2
    for run in tapete.run_experiment(file, n=5, out=tmp_path / "runs"):
        rules = {"blind_draw": True, "target": run.info["rules"]["target"]}
        assert run.path == tmp_path / "runs" / f"target-{rules['target']}"  # with `=`, DuckDB would read it as a column
        direct = tapete.simulate("crisps", 5, seats="novice,random", rules=rules)
        assert run.deals.collect().equals(direct.deals.collect())


def test_a_folder_named_as_the_first_release_did_is_extended(tmp_path):
    old = tapete.simulate(
        "crisps", 3, seats="novice,random", rules={"blind_draw": True, "target": 1}, out=tmp_path / "target=1"
    )
    runs = tapete.run_experiment(saved(tmp_path, CLEAN), n=5, out=tmp_path)
    assert [run.path.name for run in runs] == ["target=1", "target-2"]
    assert tapete.open_run(old.path).n == 5


@pytest.mark.parametrize(
    "line",
    ["seats: random, novice", "seats random novice", "Seat: random", "--seed 4", "blind_draw: yes", "[rules", "vary"],
)
def test_a_mistyped_first_line_is_no_title(line, tmp_path):
    with pytest.raises(InputError, match="line 1: expected KEY = VALUE"):
        read_plan(saved(tmp_path, f"{line}\n{CLEAN}"), {})


@pytest.mark.parametrize("title", ["Game night test", "Experiment: who wins?", "Seats compared in Crisps"])
def test_a_title_is_skipped_aloud(title, tmp_path, capsys):
    read_plan(saved(tmp_path, f"# mine\n{title}\n{CLEAN}"), {})
    assert f"file.toml, line 2: skipped {title!r}" in capsys.readouterr().err


@pytest.mark.parametrize(
    "row", ["{},as good as won", "deal 1;{};2 left, As first", "7\t{}", "{} my best", '{},"lost, sadly"']
)
def test_notes_beside_a_deck_are_skipped_aloud(row, tmp_path, capsys):
    text = "id,cards,notes\n" + 2 * (row.format(FRENCH.text(FRENCH.cards)) + "\n")
    assert read_decks(FRENCH, CARDS, saved(tmp_path, text)) == [CARDS, CARDS]
    said = capsys.readouterr().err
    assert "line 1: skipped 'id,cards,notes'" in said
    assert "line 2 and 1 more: skipped the words beside the deck" in said


@pytest.mark.parametrize("row", ["{0} As", "{0},and,{0}"])
def test_more_cards_are_no_note(row, tmp_path):
    with pytest.raises(InputError, match="line 1"):
        read_decks(FRENCH, CARDS, saved(tmp_path, row.format(FRENCH.text(FRENCH.cards))))


@pytest.mark.xdist_group("hearts")
@pytest.mark.parametrize("file", EXAMPLES, ids=lambda file: file.stem)
def test_the_examples_run(file):
    assert {run.n for run in tapete.run_experiment(file, n=2)} == {2}


@pytest.mark.parametrize(
    "typed",
    [
        "My experiment\n\nGAME = crisps # which\nN = 2,000\nSeats = [novice, random]\n"
        "[Rules]\nBlind-Draw = Yes\n[VARY]\ntarget = 1, 2",
        "game = “crisps”\nn = 2k\nseats = [\n 'novice',  # first\n 'random',\n]\nrules = {blind_draw = yes}\n"
        "vary.target = [1, 2, 2]",
        'game="crisps"\nn=2e3\nseats=["novice","random"]\nset = ["blind_draw=on"]\n[ vary ]\n"target"=[1,2]',
    ],
)
def test_a_typed_file_reads_like_a_clean_one(typed, tmp_path):
    assert read_plan(saved(tmp_path, typed), {}) == read_plan(saved(tmp_path, CLEAN), {})


def test_a_windows_path_is_no_escape():
    assert read_entries('out = "C:\\runs\\new"', ["out"], [])[0].value == "C:\\runs\\new"


@pytest.mark.parametrize(
    ("old", "new", "said"),
    [
        ("n = 2000", "sead = 3", "line 2: unknown key 'sead'; the nearest is 'seed'"),
        ("n = 2000", "n = 1e13", "line 2: n must be a whole number from 1 to"),
        ("n = 2000", "n = 2.000", "line 2: .*dots mark thousands"),
        ("n = 2000", "n: 2000", "line 2: expected KEY = VALUE"),
        ("n = 2000", "n = 5\nN = 6", "line 3: 'n' is given twice, here and on line 2"),
        ('game = "crisps"', 'n: 5\ngame = "crisps"', "line 1: expected KEY = VALUE"),
        ('game = "crisps"', 'game = "crisps', "line 1: cannot read the value"),
        ('game = "crisps"', 'game = "crips"', "line 1: unknown game"),
        ('game = "crisps"', "", "names no game"),
        ('"random"]', '"random"', "line 3: a bracket here is never closed"),
        ('"random"', '"randm"', "line 3, with target=1: unknown crisps strategy"),
        ("[rules]", "[rule]", "line 4: unknown table 'rule'"),
        ("blind_draw = true", "blind = true", "line 5: unknown crisps option 'blind'"),
        ("blind_draw = true", "seed = 4", "line 5: seed is no option of crisps; move it above"),
        ("blind_draw = true", "target = 4", "line 5: the option target is given twice"),
        ("[1, 2]", "[1, 0]", "line 7: crisps option target must be"),
        ("[1, 2]", "[]", "line 7: .vary. gives no value"),
        ("[1, 2]", str(list(range(1, 1002))), "line 7: .*the limit is 1,000"),
        ("[1, 2]", "[1, 2]" + " " * 10**6, "over 1 MB"),
    ],
    ids=lambda text: text[:20],
)
def test_a_fault_is_refused_with_its_file_and_line_before_anything_is_played(old, new, said, tmp_path, data_folder):
    with pytest.raises(InputError, match=f"file.toml.*{said}"):
        tapete.run_experiment(saved(tmp_path, CLEAN.replace(old, new)))
    assert not data_folder.exists()


words = st.text("abcXYZ 09#=[]{},.'é-_:", max_size=12)
values = st.one_of(st.booleans(), st.integers(-(10**12), 10**12), words)


@seeded
@given(st.dictionaries(st.from_regex(r"[a-z]{1,6}", fullmatch=True), values | st.lists(values, max_size=4)))
def test_valid_toml_reads_as_tomllib_reads_it(table):
    lines = [f"{key} = {json.dumps(value, indent=1, ensure_ascii=False)}  # note" for key, value in table.items()]
    text = "\n".join(["[rules]", *lines])
    assert {entry.key: entry.value for entry in read_entries(text, [], ["rules"])} == tomllib.loads(text)["rules"]


@seeded
@given(st.integers(0, len(CLEAN)), st.integers(0, 9), st.text(max_size=8) | words, encodings, line_ends)
def test_a_mangled_file_is_read_or_refused_and_never_crashes(tmp_path_factory, at, cut, noise, encoding, line_end):
    text = (CLEAN[:at] + noise + CLEAN[at + cut :]).replace("\n", line_end)
    try:
        plan = read_plan(saved(tmp_path_factory.getbasetemp(), text, encoding), {})
    except InputError as error:
        assert "file.toml" in str(error)
    else:
        assert {run["game"].casefold().strip() for run in plan.runs.values()} == {"crisps"}


@seeded
@given(
    st.lists(st.permutations(CARDS), min_size=1, max_size=3),
    st.sampled_from(["", "My deals", ",".join(f"card{i}" for i in range(52)), "# 52 a line"]),
    st.sampled_from([" ", ",", ", ", ";", "\t"]),
    st.sampled_from([str, str.upper, str.lower, FRENCH.pictured, lambda name: name.replace("T", "10"), '"{}"'.format]),
    encodings,
    line_ends,
)
def test_decks_read_the_same_however_they_are_saved(tmp_path_factory, decks, title, gap, spell, encoding, line_end):
    lines = [gap.join(spell(FRENCH.name(card)) for card in deck) for deck in decks]
    text = (line_end * 2).join([title, *lines, "# the end"])
    assert read_decks(FRENCH, CARDS, saved(tmp_path_factory.getbasetemp(), text, encoding, "decks")) == decks


@seeded
@given(st.permutations(CARDS), st.integers(1, 51), st.sampled_from(["lacks", "too many", "no card"]), st.integers(0, 2))
def test_a_wrong_card_is_refused_with_its_line(tmp_path_factory, deck, place, fault, line):
    names = list(map(FRENCH.name, deck))
    lines = [" ".join(names)] * 3
    names[place] = {"lacks": "", "too many": names[0], "no card": "1z"}[fault]
    lines[line] = " ".join(names)
    with pytest.raises(InputError, match=f"decks, line {line + 2}: .*{fault}"):
        read_decks(FRENCH, CARDS, saved(tmp_path_factory.getbasetemp(), "\n".join(["Deals", *lines]), name="decks"))


def test_a_first_deck_in_another_notation_is_not_taken_for_a_header(tmp_path):
    lines = [" ".join(FRENCH.name(card)[::-1] for card in CARDS), FRENCH.text(FRENCH.cards)]
    with pytest.raises(InputError, match="line 1: the deck's 'c2' is no card"):
        read_decks(FRENCH, CARDS, saved(tmp_path, "\n".join(lines)))
