"""Figures for claims about whichever of several does best, such as the most favoured seat."""

import math
from collections.abc import Iterable

from tapete.questions.figures import Figure, Reader
from tapete.stats.readings import Reading


def at_best(contenders: Iterable[tuple[Figure, Figure]]) -> Figure:
    """Of pairs of a merit and a figure, the figure with the highest merit. Its interval takes that choice as given."""
    pairs = list(contenders)

    def read(reader: Reader) -> Reading:
        merits = [merit.read(reader).value for merit, _ in pairs]
        best = max(range(len(pairs)), key=lambda i: -math.inf if math.isnan(merits[i]) else merits[i])
        return pairs[best][1].read(reader)

    return Figure(tuple(dict.fromkeys(tally for pair in pairs for figure in pair for tally in figure.tallies)), read)


def largest_of(figures: Iterable[Figure]) -> Figure:
    return at_best((figure, figure) for figure in figures)
