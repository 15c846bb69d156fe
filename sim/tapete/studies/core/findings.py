"""A finding in plain words: a title and a few sentences, whose figures come from a result."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from enum import Enum, auto
from typing import TYPE_CHECKING

from tapete.questions.findings import Writeup
from tapete.stats.verdicts import Verdict

if TYPE_CHECKING:
    from tapete.studies.core.charts import Chart


class Opinion(Enum):
    """What masters make of a finding."""

    NOT_ASKED = auto()
    HOLDS = auto()
    OPEN = auto()
    DEPENDS = auto()
    NOT_NEEDED = auto()  # it is about perfect play


def opinion_of(verdict: str, masters: str | None) -> Opinion:
    if masters is None:
        return Opinion.NOT_ASKED
    return Opinion.DEPENDS if verdict == Verdict.DEPENDS else Opinion.HOLDS if masters == verdict else Opinion.OPEN


@dataclass(frozen=True)
class Finding:
    title: str
    text: str = ""
    heading: str = ""  # of its section on the details page
    chart: Callable[[str], "Chart"] | None = None  # takes a title
    writeup: Writeup | None = None  # if the words were written for it
    opinion: Opinion = Opinion.NOT_ASKED

    def __str__(self) -> str:
        return f"{self.title} {self.text}".rstrip()


def filled(writeup: Writeup, usual: str, fields: Mapping[str, object]) -> str | None:
    """Its text with its figures, or before the usual sentence if it has none. None if the result lacks one."""
    try:
        return writeup.text.format_map(fields) if "{" in writeup.text else f"{writeup.text} {usual}".strip()
    except LookupError:
        return None
