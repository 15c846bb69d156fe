"""Seating any Python object, and what it is told at each of its turns."""

import functools
import inspect
from collections.abc import Callable
from typing import Any

from tapete import plugins
from tapete.batch.encoding import Encoder
from tapete.declare.players import read_game
from tapete.engine.agents import AgentDeclaration
from tapete.engine.history import History
from tapete.engine.usercode.compiler import PlayError
from tapete.inputs import InputError, fold, new_name, quoted
from tapete.notes.writing import visible_turns, write_notes
from tapete.table import read_move

_encoder = functools.lru_cache(16)(Encoder)


class Turn:
    """What the seat to move knows. `legal` has its moves as text, and `view` is the record that a strategy gets."""

    def __init__(self, history: History) -> None:
        self._history = history.copy()
        self._match = match = self._history.match
        self.match, self.deal, self.seat = match.number, int(match.state.deal), int(match.state.seat)
        self.rules, self.totals, self.view = match.options.plain(), match.totals(), match.view()
        self.legal = list(map(match.game.text.move_text, match.legal()))

    @property
    def moves(self) -> list[tuple[int, str]]:
        """Each seat and move that it has seen in this deal, forced ones too."""
        turns = visible_turns(self._history, self.seat, self._history.starts[-1].turn, self.deal)
        text = self._match.game.text.move_text
        return [(int(match.state.seat), text(move)) for match, move, is_seen in turns if is_seen and move is not None]

    @property
    def notes(self) -> str:
        """All that it has seen in this deal, as `advise` reads it."""
        return write_notes(self._history, self.seat, self.deal)

    @property
    def observation(self) -> Any:
        """The view as a row of numbers, as in `tapete.env` and a run's decisions."""
        return _encoder(self._match.game, len(self.totals)).row(self.view)

    @property
    def legal_actions(self) -> list[int]:
        """The number that those give to each of `legal`."""
        return _encoder(self._match.game, len(self.totals)).actions_of(self._match.legal())


def agent(game: str, player: object, *, name: str | None = None) -> str:
    """Let an object take seats in this game, and return the name to seat it by.

    At each of its choices `player.choose(turn)` is called, or else `player(turn)`, and returns one of `turn.legal`.
    It may keep memory and need not pickle: its matches are played in this process, one after another.
    """
    found, choose = read_game(game, "tapete.agent('hearts', my_bot)"), getattr(player, "choose", player)
    if inspect.isclass(player) or not callable(choose):
        raise InputError(f"an agent is an object with a method choose(turn), or a function; not {quoted(player)}")
    usual = getattr(player, "__name__", type(player).__name__).strip("<>_")
    called = new_name(usual if name is None else name, "an agent")
    if fold(called) in map(fold, [*found.built_in, "master", *plugins.declared("strategy", found.id)]):
        raise InputError(f"{found.id} already has a strategy called {called!r}; choose another name")
    decide = functools.partial(_decide, called, choose)
    plugins.declare("agent", found.id, called, AgentDeclaration("An outside agent.", decide))
    return called


def _decide(name: str, choose: Callable[[Turn], object], history: History) -> int:
    try:
        move = choose(Turn(history))
    except Exception as error:
        raise PlayError(f"the agent {name!r} raised {error!r}\n{history.match.place()}.") from error
    try:
        return read_move(history.match, move)
    except InputError as error:
        raise PlayError(f"the agent {name!r} chose an illegal move: {error}\n{history.match.place()}.") from None
