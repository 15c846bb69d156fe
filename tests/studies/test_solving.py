"""`tapete solve`: its input, and what it prints and saves."""

import json

import pytest

from tapete import InputError, Table, open_result, solve
from tapete.studies.solving import study
from tests.support.commands import tapete

DECKS = [Table("pyramid", match=match).deck for match in range(3)]
CLEAN = "\n".join(map(" ".join, DECKS)) + "\n"


@pytest.fixture(scope="module")
def answers():
    return solve("pyramid", n=3).table["solvable"].to_list()


@pytest.mark.parametrize(
    "data",
    [
        CLEAN.encode(),
        CLEAN.replace("\n", "\r\n\r\n").encode("utf-8-sig"),
        CLEAN.replace(" ", "\t").encode("utf-16"),
        ("Mis manos de mañana\n" + CLEAN.replace(" ", ";") + ";;;\n").encode("cp1252"),
        ("# three deals\n" + CLEAN.lower().replace("t", "10").replace("\n", "  # mine\n")).encode(),
        "\n".join(map(json.dumps, DECKS)).encode(),
        CLEAN.replace("h", "♥").replace(" ", "\xa0").encode(),
    ],
)
@pytest.mark.slow
def test_a_file_as_people_save_it_reads_like_a_clean_one(tmp_path, answers, data):
    (tmp_path / "decks.txt").write_bytes(data)
    rows = json.loads(tapete("solve", "pyramid", "--decks", tmp_path / "decks.txt", "--format", "json").out)
    assert [(row["deck"], row["solvable"], row["clairvoyant"]) for row in rows] == [
        (deck, answer, True) for deck, answer in enumerate(answers, start=1)
    ]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (CLEAN + "\n" + " ".join(DECKS[0][1:]), f"line 5: .* lacks {DECKS[0][0]}"),
        (CLEAN.replace("Ac", "1c"), "line 1: the deck's '1c' is no card"),
        (CLEAN + "the end", "line 4"),
        ("# nothing\n", "has 0 decks"),
        ("PK\0\0", "not plain text"),
    ],
)
def test_a_bad_file_is_refused_with_its_line(tmp_path, text, message):
    (tmp_path / "decks.txt").write_text(text)
    with pytest.raises(InputError, match=message):
        solve("pyramid", tmp_path / "decks.txt")


@pytest.mark.parametrize(
    ("game", "arguments", "message"),
    [
        ("hearts", {"n": 1}, "mate and pyramid have one"),
        ("pyramid", {}, "either decks"),
        ("pyramid", {"n": 1, "decks": DECKS}, "either decks"),
        ("pyramid", {"n": "2M"}, "1,000,000"),
        ("pyramid", {"decks": "no such file"}, "cannot read"),
        ("mate", {"decks": DECKS}, "deck 1: "),
    ],
)
def test_bad_input_is_refused(game, arguments, message):
    with pytest.raises(InputError, match=message):
        solve(game, **arguments)


@pytest.mark.slow
@pytest.mark.parametrize("game", ["mate"])
def test_a_stopped_solve_resumes(game, monkeypatch):
    call, solved = study._SolveTask.__call__, []

    def stop_at_the_third(task, advance):
        solved.append(task.size)
        if solved == [1, 50, 50, 20]:
            raise KeyboardInterrupt
        return call(task, advance)

    monkeypatch.setattr(study._SolveTask, "__call__", stop_at_the_third)
    with pytest.raises(KeyboardInterrupt, match="Finished parts are kept"):
        solve(game, n=120, line=True, workers=1)
    resumed = solve(game, n=120, line=True, workers=1).table
    assert solved[4:] == [1, 20]
    assert resumed.slice(90, 20).drop("deck").equals(solve(game, n=20, first=90, line=True).table.drop("deck"))


@pytest.mark.parametrize("name", ["pyramid", "mate"])
@pytest.mark.slow
def test_a_result_is_saved_shown_and_drawn(name, tmp_path):
    result = solve(name, n=60, first=5, line=True, out=tmp_path / "solved.json")
    assert open_result(tmp_path / "solved.json").table.equals(result.table)
    assert result.table.slice(58).drop("deck").equals(solve(name, n=2, first=63, line=True).table.drop("deck"))
    for shown in (repr(result), result._repr_html_(), result.plot().get_suptitle()):
        assert ("clairvoyant" in shown.lower()) == (name == "pyramid")
