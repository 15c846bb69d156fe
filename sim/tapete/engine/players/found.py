"""Players that follow found tips: their files in the data folder, and their names. tips/ says what a tip means."""

import contextlib
import hashlib
import json
from collections.abc import Iterable, Iterator
from dataclasses import asdict, dataclass
from pathlib import Path

from tapete.engine.game import AnyGame
from tapete.engine.players.trained import players_folder
from tapete.files import read_text, write_file
from tapete.inputs import InputError

FORMAT = 1
SUFFIX = ".tips.json"
_LARGEST_FILE = 1_000_000


@dataclass(frozen=True)
class FoundTips:
    game: str
    follower: str  # the label of the player that follows them
    tips: tuple[str, ...]  # each as JSON
    adviser: str = ""  # the label of a player whose move they may speak of

    @property
    def digest(self) -> str:
        return hashlib.sha256(repr(self).encode()).hexdigest()[:16]

    @property
    def name(self) -> str:
        count = f"{len(self.tips)}tip{'s' * (len(self.tips) > 1)}"
        return f"{self.follower.partition(':')[0][:40]}-{count}-{self.digest[:8]}"


_on_trial: dict[str, FoundTips] = {}


@contextlib.contextmanager
def on_trial(players: Iterable[FoundTips]) -> Iterator[None]:
    """Meanwhile they can be seated by name, though they have no file."""
    _on_trial.update(added := {player.name: player for player in players})
    try:
        yield
    finally:
        for name in added:
            _on_trial.pop(name, None)


def found_names(game: AnyGame) -> list[str]:
    stored = [file.name.removesuffix(SUFFIX) for file in sorted(players_folder(game).glob(f"[!.]*{SUFFIX}"))]
    return [*stored, *(name for name, player in _on_trial.items() if player.game == game.id)]


def file_of(game: AnyGame, name: str) -> Path:
    return players_folder(game) / f"{name}{SUFFIX}"


def write_found(game: AnyGame, found: FoundTips) -> None:
    """Its name digests all that it holds, so it replaces nothing else."""
    whole = {"format": FORMAT, **asdict(found), "tips": list(map(json.loads, found.tips))}
    write_file(file_of(game, found.name), json.dumps(whole, indent=1) + "\n")


def read_found(game: AnyGame, name: str) -> FoundTips:
    if name in _on_trial:
        return _on_trial[name]
    text = read_text(file := file_of(game, name), "a file of tips", _LARGEST_FILE)
    try:
        whole = json.loads(text)
        is_newer, labels = whole["format"] > FORMAT, [str(whole[key]) for key in ("game", "follower", "adviser")]
        found = FoundTips(labels[0], labels[1], tuple(map(json.dumps, whole["tips"])), labels[2])
    except (ValueError, LookupError, TypeError, RecursionError):
        raise InputError(f"{file} is damaged, or is no file of tips") from None
    if is_newer:
        raise InputError(f"{file} is of format {whole['format']}; upgrade tapete to read it")
    if found.game != game.id:
        raise InputError(f"{file} has tips for {found.game!r}, not for {game.id!r}")
    if {label.partition(":")[0] for label in (found.follower, found.adviser)} & set(found_names(game)):
        raise InputError(f"{file} names a player that itself follows found tips")
    return found
