"""An arm: one setting under comparison. All arms play the same match numbers, so they meet the same cards."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from typing import Protocol

import polars as pl

from tapete.engine.match import Match
from tapete.engine.players.trained import MASTER

SAME = "*"

# The columns that identify a match and a deal in an arm's frames.
MATCH = ("match", "position")
DEAL = (*MATCH, "deal")


@dataclass(frozen=True)
class Arm:
    """What it leaves unsaid comes from the study: the base rules, the players, a tip's follower.

    In `players` and `follower`, `*` stands for the study's player, as in `*:chase_jack=true`.
    """

    rules: Mapping[str, object] = field(default_factory=dict)
    players: str = SAME  # every seat's strategy but the follower's; or one a seat, with commas
    follower: str | None = None  # the strategy of one side, which takes each position in turn
    stop_after: int | None = None
    probes: tuple[str, ...] = ()  # strategies to compare with the follower's at each of its choices
    game: str | None = None  # another game to compare with, to which the study's rules do not apply
    masters: bool = False  # in a study's arm: a master takes the place of each expert that is given no knob

    def within(self, study: "Arm") -> "Arm":
        follower = study._seated(self.follower) if self.follower else study.follower
        return Arm(
            self.rules if self.game else {**study.rules, **self.rules},
            study._seated(self.players),
            follower,
            self.stop_after or study.stop_after,
            self.probes if self.follower else study.probes,
            self.game,
        )

    def _seated(self, labels: str) -> str:
        seats = labels.replace(SAME, self.players).split(",")
        return ",".join(MASTER if self.masters and label == "expert" else label for label in seats)


class Logs(Protocol):
    """An arm's frames for some match numbers: the log's tables, with every rotation and these columns more.

    All have `position` (the follower's side; 0 if there is none), `side` and `follower` (the row is its).
    """

    @property
    def matches(self) -> pl.DataFrame:
        """Also `decisions`, the moves with a choice, and `changes_0` and `changes_1`, those that a probe differs on."""

    @property
    def deals(self) -> pl.DataFrame:
        """Also `total` and `standing` after the deal (higher is ahead), and `capped`."""

    @property
    def standings(self) -> pl.DataFrame:
        """`standing` after each deal, with a row for every side, present or not."""

    @property
    def moves(self) -> pl.DataFrame: ...

    def turns(self) -> Iterator[Match]:
        """The matches played again, each before every move. It is slow: for what only a solver can tell."""
