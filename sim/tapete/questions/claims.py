"""Tips and facts, as a game's claims.py declares them. Thresholds are fixed here, before the atlas is played.

A label names a figure as a noun phrase, such as "the share of deals that go dry": sentences are built around it.
"""

import math
from collections.abc import Mapping, Sequence
from dataclasses import KW_ONLY, dataclass, field
from typing import ClassVar

from tapete.questions.arms import SAME
from tapete.questions.figures import Figure
from tapete.stats import verdicts
from tapete.stats.readings import Reading
from tapete.stats.verdicts import Verdict


@dataclass(frozen=True, eq=False)
class Test:
    """One part of a fact. `needs` words what would confirm it, around its threshold."""

    label: str
    figure: Figure
    threshold: float = 0.0
    needs: ClassVar[str]

    def judge(self, reading: Reading) -> Verdict:
        raise NotImplementedError

    def against(self, reading: Reading) -> float:
        """The value that the figure must be told from."""
        return self.threshold


class _Threshold(Test):
    above: ClassVar[bool]
    inclusive: ClassVar[bool]

    def judge(self, reading: Reading) -> Verdict:
        return verdicts.of_threshold(reading, self.threshold, self.above, self.inclusive)


class Above(_Threshold):
    needs, above, inclusive = "over {}", True, False


class AtLeast(_Threshold):
    needs, above, inclusive = "at least {}", True, True


class Below(_Threshold):
    needs, above, inclusive = "under {}", False, False


class AtMost(_Threshold):
    needs, above, inclusive = "at most {}", False, True


class Within(Test):
    """The figure is no further from 0 than the threshold, on either side."""

    needs = "a figure within {} of 0"

    def judge(self, reading: Reading) -> Verdict:
        sides = ((-self.threshold, True), (self.threshold, False))
        return verdicts.of_parts(verdicts.of_threshold(reading, bound, above, True) for bound, above in sides)

    def against(self, reading: Reading) -> float:
        return math.copysign(self.threshold, reading.value)


class Rises(Test):
    """A claim with no number: the figure, a difference or a correlation, is positive and not negligible."""

    needs = "a figure clearly over 0"

    def judge(self, reading: Reading) -> Verdict:
        return verdicts.of_direction(reading)


class Same(Test):
    needs = "a figure too close to 0 to matter"

    def judge(self, reading: Reading) -> Verdict:
        return verdicts.of_sameness(reading)


class Instances(Test):
    """The figure is a share of rows, and one such row settles the matter."""

    claimed: ClassVar[bool]

    def judge(self, reading: Reading) -> Verdict:
        return verdicts.of_instances(reading, self.claimed)


class Never(Instances):
    needs, claimed = "no case at all", False


class Can(Instances):
    needs, claimed = "at least one case", True


RULEBOOK_KINDS = ("tip", "fact", "variant")


@dataclass(frozen=True)
class Claim:
    name: str  # its id, without the game's
    says: str
    _: KW_ONLY
    kind: str = "fact"  # one of RULEBOOK_KINDS if the rulebook makes it; extra if we do; own if a user does
    section: str = ""  # where the rulebook makes it: the heading, as printed
    note: str = ""  # what a reader needs beside the verdict, such as an assumption
    ruling: str = ""  # set if the verdict rests on a ruling of ours: a clause that follows "our ruling that"
    also: Mapping[str, Figure] = field(default_factory=dict)  # figures shown beside it, by label


@dataclass(frozen=True)
class Untested(Claim):
    """Play cannot measure it; `note` says why."""


@dataclass(frozen=True)
class Withdrawn(Untested):
    """An id that was released and is no claim; `note` says why."""

    _: KW_ONLY
    kind: str = "withdrawn"


@dataclass(frozen=True)
class Arithmetic(Claim):
    """It needs no play and gets no interval: `holds` is worked out from the rules, and `note` gives the sum."""

    holds: bool


@dataclass(frozen=True)
class Fact(Claim):
    tests: Test | Sequence[Test]
    _: KW_ONLY
    players: Sequence[str] = ("novice", "expert")  # what `*` stands for, in turn

    @property
    def parts(self) -> Sequence[Test]:
        return [self.tests] if isinstance(self.tests, Test) else self.tests


@dataclass(frozen=True)
class Sweep:
    knob: str
    values: Sequence[int]
    label: str


@dataclass(frozen=True)
class Tip(Claim):
    """The follower plays with `knob=on`, as the tip is worded, and with each value in `against`.

    Those ignore the tip or do its opposite, and their words follow "than by"; the stronger decides the verdict. The
    second answer sets an expert who always follows it against our best play. Figures in `also` are taken in both arms.
    """

    against: Mapping[str, str]
    _: KW_ONLY
    kind: str = "tip"
    knob: str = ""  # by default, the tip's name
    on: str = "true"  # it may go on with knobs that give the tip's conditions, as `true:ace_guards=1`
    best: str = ""  # the expert's own judgement, if that already uses the idea: it then decides no expert's verdict
    always: str = ""  # the tip as a rigid rule, if `on` is not
    followers: Sequence[str] = ("expert", "novice")
    rivals: Sequence[str] = ("expert", "novice")
    given: str = ""  # knobs for the follower in every arm, as `moon_alarm=4`
    rules: Mapping[str, object] = field(default_factory=dict)
    stop_after: int | None = None
    sweep: Sweep | None = None
    by_heart: bool = False  # it takes more memory or reckoning than a club player has, and so goes on no sheet

    def controls(self, player: str) -> list[str]:
        """The values of `against` that decide this follower's verdict."""
        return [value for value in self.against if player != "expert" or value != self.best]

    def follower(self, player: str, value: str, swept: int | None = None) -> str:
        knobs = dict(pair.split("=") for pair in self.given.split(":") if pair) | {self.knob or self.name: value}
        if self.sweep and swept is not None:
            knobs[self.sweep.knob] = str(swept)
        return ":".join([player, *(f"{knob}={setting}" for knob, setting in knobs.items())])


@dataclass(frozen=True)
class Matchup(Tip):
    """`on` and the key of `against` are whole strategies, in which `*` stands for the follower."""

    @property
    def has_followers(self) -> bool:
        return any(SAME in player for player in (self.on, *self.against))

    def follower(self, player: str, value: str, swept: int | None = None) -> str:
        return value.replace(SAME, player)
