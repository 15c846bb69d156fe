"""Any object at a seat."""

import runpy
import threading
from pathlib import Path

import pytest

import tapete
from tapete import InputError, PlayError


class Copycat:
    """It remembers, cannot be pickled, and plays as the novice would."""

    def __init__(self):
        self.lock, self.turns = threading.Lock(), []

    def choose(self, turn):
        self.turns.append(turn)
        table = tapete.Table("crisps", match=turn.match)
        for _, move in turn.moves:
            table.play(move)
        return table.suggest("novice")


def test_an_object_plays_each_match_once_and_in_order_and_is_logged_as_any_player():
    name, usual = tapete.agent("crisps", bot := Copycat()), {"stop_after": 1, "log": "moves", "workers": 2}
    run, twin = (tapete.simulate("crisps", 4, seats=[first, "expert"], **usual) for first in (name, "novice"))
    assert run.moves.select("move").collect().equals(twin.moves.select("move").collect())
    asked = run.decisions().filter(seat=0)
    assert [(turn.match, turn.legal) for turn in bot.turns] == asked.select("match", "legal").rows()
    assert bot.turns[0].observation.tolist() == asked["observation"][0].to_list()
    assert bot.turns[0].notes == tapete.Table("crisps").notes(0)
    with pytest.raises(InputError, match="outside agent"):
        run.replay(0)


@pytest.mark.slow
def test_a_tournament_asks_it_afresh():
    def edge(place):
        name = tapete.agent("crisps", lambda turn: turn.legal[place], name="bot")
        return tapete.tournament("crisps", [name, "random"], n=20, stop_after=1, workers=2).table

    assert edge(0).equals(edge(0)) and not edge(0).equals(edge(-1))


def test_it_sees_no_secret_move():
    seen = []
    name = tapete.agent("hearts", lambda turn: seen.append(turn.moves) or turn.legal[0], name="bot")
    tapete.simulate("hearts", 1, seats=["novice", "novice", name, "novice"], stop_after=1)
    assert [[seat for seat, _ in moves] for moves in seen[:3]] == [[], [2], [2, 2]]


@pytest.mark.parametrize(
    ("bot", "message"), [(lambda turn: "Zz", "chose an illegal move"), (lambda turn: 1 / 0, "raised ZeroDivisionError")]
)
def test_its_faults_are_told_with_their_place(bot, message):
    with pytest.raises(PlayError, match=f"(?s)the agent 'bot' {message}.*In match 0"):
        tapete.simulate("crisps", 2, seats=tapete.agent("crisps", bot, name="bot"))


@pytest.mark.slow
def test_openspiel_s_bot_takes_a_seat():
    example = runpy.run_path(Path(__file__).parents[2] / "examples" / "openspiel_bot.py")
    name = tapete.agent("hearts", example["OpenSpielBot"](simulations=20))
    run = tapete.simulate("hearts", 2, rules=example["RULES"], seats=[name, "novice", name, "novice"], stop_after=1)
    assert run.matches.collect()["moves"].to_list() == [52] * 8
