"""Measuring figures without a study around them."""

from dataclasses import dataclass

from tapete.stats.sums import Sums
from tapete.studies.core.effort import read_effort
from tapete.studies.core.sampling import Question, Sampler, in_arms
from tapete.studies.core.tallying import tallied


def measured(game, figures, arm, n):
    """Readings from n real matches."""
    question = Question(in_arms(figures, [arm]), lambda *_: False)
    with read_effort({"n": n, "workers": 1}).started() as context:
        sample = Sampler(game, 0, [question]).sample(context, "")[question]
    return [sample.read(figure, arm) for figure in figures]


@dataclass
class MadeUp:
    """A Reader of logs that a test made up. `logs_of` gives an arm's."""

    logs_of: object
    n: int

    def sums(self, tally):
        logs = [self.logs_of(arm) for arm in tally.rows.arms]
        return tallied(Sums.of_nothing(len(tally.columns)), tally, range(self.n), logs)

    def unfinished(self, tally):
        return {}
