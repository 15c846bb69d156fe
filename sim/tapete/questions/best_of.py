"""Figures for claims about whichever of several does best, such as the most favoured seat."""

import math
from collections.abc import Hashable, Iterable, Mapping
from dataclasses import dataclass

from tapete.questions.figures import Figure, Reader, Tally
from tapete.stats.readings import Reading
from tapete.stats.sums import Sums


@dataclass(frozen=True)
class _Half:
    whole: Reader
    parity: int

    def sums(self, tally: Tally) -> Sums:
        return self.whole.sums(tally).half(self.parity)

    def unfinished(self, tally: Tally) -> Mapping[Hashable, float]:
        return self.whole.unfinished(tally)


def at_best(contenders: Iterable[tuple[Figure, Figure]]) -> Figure:
    """Of pairs of a merit and a figure, the figure with the highest merit.

    It is picked on even match numbers and measured on odd ones, so that luck in the picking does not swell it.
    """
    pairs = list(contenders)

    def read(reader: Reader) -> Reading:
        merits = [merit.read(_Half(reader, 0)).value for merit, _ in pairs]
        best = max(range(len(pairs)), key=lambda i: -math.inf if math.isnan(merits[i]) else merits[i])
        return pairs[best][1].read(_Half(reader, 1))

    return Figure(tuple(dict.fromkeys(tally for pair in pairs for figure in pair for tally in figure.tallies)), read)


def largest_of(figures: Iterable[Figure]) -> Figure:
    return at_best((figure, figure) for figure in figures)
