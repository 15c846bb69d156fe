"""The cards study: the slope of a seat's result in a deal on the copies that it was dealt of each card."""

import functools
from collections.abc import Mapping
from dataclasses import replace
from typing import Unpack

import numpy as np
import polars as pl
from polars import col

from tapete.batch.hands import require_hands
from tapete.batch.storage.columns import hands_column
from tapete.engine.match import Match, listed
from tapete.engine.players.labels import who_plays
from tapete.games import find_rules
from tapete.inputs import InputError
from tapete.questions import DEAL, Arm, Logs, Tally, derived
from tapete.stats import readings
from tapete.stats.estimator import Z_DESCRIBE, deviation
from tapete.stats.readings import MARGIN, Reading, Unit
from tapete.stats.stopping import Stopping
from tapete.studies.cards.result import CardsResult
from tapete.studies.core.effort import Effort, EffortFlags, StudyContext, read_effort
from tapete.studies.core.grid import BASE, one_strategy
from tapete.studies.core.players import check_players
from tapete.studies.core.result import provenance_of
from tapete.studies.core.sampling import Question, Sample, Sampler
from tapete.studies.core.study import Out, Study
from tapete.studies.core.wording import Row, figure_row

_OUTCOMES = {"gain": Unit.NUMBER, "won": Unit.POINTS}


class NoHandsError(InputError):
    """No card has a value."""


def card_values(
    game: str,
    *,
    rules: Mapping[str, object] | None = None,
    preset: str | None = None,
    seats: str = "expert",
    out: Out = None,
    **effort: Unpack[EffortFlags],
) -> CardsResult:
    """What being dealt each card, in place of a random other, adds to a seat's score in that deal. More is better.

    Also takes `n`, `effort`, `precision`, `seed`, `stop_after`, `workers`, `scheduler` and `progress`.
    """
    return CardsStudy(game, rules, preset, seats, read_effort(effort)).run_alone(out)


def _results(sign: int, logs: Logs) -> pl.DataFrame:
    """Each is set against the table's mean in that deal, which takes out what all seats share, such as a contract."""
    rows = logs.deals.with_columns(gain=sign * col("score"))
    if rows["side"].max() == 0:
        ends = logs.matches.select("match", "position", won="win")
        return rows.join(ends, on=["match", "position"], maintain_order="left")
    best = col("gain") == col("gain").max().over(DEAL)
    rows = rows.with_columns(best=best).with_columns(won=col("best") / col("side").filter("best").n_unique().over(DEAL))
    return rows.with_columns(col(name) - col(name).mean().over(DEAL) for name in _OUTCOMES)


def _holdings(sign: int, column: str, numbers: Mapping[str, int], logs: Logs) -> pl.DataFrame:
    """A row for each seat in each deal and each card that it was dealt, with its `copies`."""
    rows = _results(sign, logs).select("match", *_OUTCOMES, name=column).with_row_index("hand").explode("name")
    rows = rows.with_columns(card=col("name").replace_strict(numbers, default=None)).drop_nulls("card")
    kept = col("match", *_OUTCOMES).first()
    return rows.group_by("hand", "card", maintain_order=True).agg(kept, copies=pl.len().cast(pl.Int64))


class CardsStudy(Study[CardsResult]):
    name = "cards"

    def __init__(
        self, game: str, rules: Mapping[str, object] | None, preset: str | None, seats: str, effort: Effort
    ) -> None:
        (self._game, self._options), self.effort = find_rules(game, rules, preset), effort
        self._players, self._pack = one_strategy(self._game, seats), self._game.text.PACK
        self.command = effort.command(self.name, self._game.id, *self._options.flags(), "--seats", self._players)
        require_hands(self._game)
        self._cards = sorted(set(listed(Match(self._game, self._options, 0, 0).pack())))
        self._arm = Arm(self._options.plain(), self._players, stop_after=effort.stop_after)
        sign, numbers = -1 if self._game.lowest_wins else 1, {self._pack.name(card): card for card in self._cards}
        hands, holdings = (
            replace(derived(source, "deals"), reads_hands=True)
            for source in (
                functools.partial(_results, sign),
                functools.partial(_holdings, sign, hands_column(self._game), numbers),
            )
        )
        copies, gain = col("copies"), col("gain")
        self._hands = Tally(hands, (gain.is_not_null(), gain * gain, *map(col, _OUTCOMES)))
        self._holdings = Tally(holdings, (copies, copies * copies, *(copies * col(y) for y in _OUTCOMES)), col("card"))
        self._question = Question([(self._hands, self._arm), (self._holdings, self._arm)], self._is_settled)

    def _values(self, sample: Sample, outcome: str) -> dict[int, Reading]:
        """Of the cards that some hands have and others do not."""
        hands, squares, *totals = sample.sums(self._hands, self._arm).replicates()[:, 0]
        held = sample.sums(self._holdings, self._arm)
        copies, copies_squared, *products = held.replicates(max(self._cards) + 1)
        place = list(_OUTCOMES).index(outcome)
        with np.errstate(divide="ignore", invalid="ignore"):
            spread = copies_squared - copies**2 / hands
            slopes = (products[place] - copies * totals[place] / hands) / spread
        margin = MARGIN * float(deviation(totals[0], squares, hands)[0])
        return {
            card: readings.smooth(slopes[card], held.support[0, card], _OUTCOMES[outcome], margin)
            for card in self._cards
            if spread[card, 0] > 0
        }

    def _is_settled(self, sample: Sample, stopping: Stopping) -> bool:
        return all(stopping.is_enough(value, Z_DESCRIBE) for value in self._values(sample, "gain").values())

    def _sample(self, seed: int, context: StudyContext, stopping: Stopping | None = None) -> Sample:
        return Sampler(self._game, seed, [self._question]).sample(context, self.name, stopping)[self._question]

    def run(self, context: StudyContext) -> CardsResult:
        sample = self._sample(self.effort.seed, context)
        rows = sorted(self._rows(sample).values(), key=lambda row: -row["estimate"])
        if not rows:
            raise NoHandsError(f"{self._game.id} deals no hands that differ, so no card has a value")
        again = self._rows(self._sample(self.effort.fresh_seed, context, Stopping(sample.n, fixed=True)))
        for row in (rows[0], rows[-1]):
            row["again"] = again.get(row["card"])
        games, players = {self._game: self._options}, [self._players]
        provenance = provenance_of(self.name, self.command, games, self.effort, players=players)
        about: Row = {"ranks": list(self._pack.ranks), "suits": list(self._pack.suits), "sides": self._options.sides}
        about |= {"players": who_plays(self._game, self._players), "lowest_wins": self._game.lowest_wins}
        weak = check_players(self._game, {BASE: self._options}, self._players, context)
        return CardsResult(rows, provenance | about | weak)

    def _rows(self, sample: Sample) -> dict[str, Row]:
        pack, wins, rows = self._pack, self._values(sample, "won"), {}
        for card, value in self._values(sample, "gain").items():
            is_plain, name = pack.rank_of(card) < len(pack.ranks), pack.name(card)
            suit = pack.suits[pack.suit_of(card)] if is_plain and pack.suits else None
            place = {"rank": pack.ranks[pack.rank_of(card)] if is_plain else None, "suit": suit}
            found = figure_row(value) | {"wins": figure_row(wins[card]), "n": sample.n}
            rows[name] = {"card": name, "drawn": pack.pictured(name)} | place | found
        return rows
