"""Searching sampled positions for the tip that gains most: a beam over one, two and three conditions."""

import functools
import math
from collections import Counter
from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

import numpy as np
from numba import types

from tapete.engine.game import AnyGame
from tapete.engine.sets import lowest, rest
from tapete.jit import kernel
from tapete.jit.kernels import entry_point, typeof
from tapete.jit.records import dtype_of
from tapete.tips.reading import NO_MERIT, Option, Rule, Terms, merit
from tapete.tips.sampling import Position, Sample
from tapete.tips.terms import Role, Term
from tapete.tips.vocabulary import ADVISED, HIGHEST, LOWEST, MOST_CONDITIONS, MOST_TERMS, Tip

_BEAM = 20
_CAUTION = 2.0  # standard errors that are taken off a gain
_PRICE = 0.85  # what is left of a gain after each condition, so that a longer tip must earn its words
_PRICE_FOR_ADVICE = 0.95  # where a condition is the very thing that is asked for
_EVIDENCE = 3.5  # standard errors

Mapper = Callable[[Callable[[Sample], Any], Sequence[Sample]], Iterable[Any]]


@kernel
def _first_kept(rule: Rule, position: Position, options: Any) -> int:
    most, chosen = NO_MERIT, position.first
    for i in range(position.first, position.stop):
        found = merit(rule, options[i])
        if found > most:
            most, chosen = found, i
    return chosen


def _add_gains(rules: Any, positions: Any, options: Any, sums: Any) -> None:
    """For each rule, its gains and their squares: with each further situation, and in the last place as it is."""
    for place in range(len(positions)):
        position = positions[place]
        for r in range(len(rules)):
            if position.situation & rules[r].when != rules[r].when:
                continue
            gain = options[_first_kept(rules[r], position, options)].value - options[position.first].value
            situations = position.situation if gain else 0
            sums[r, MOST_TERMS, 0] += gain
            sums[r, MOST_TERMS, 1] += gain * gain
            while situations:
                sums[r, lowest(situations), 0] += gain
                sums[r, lowest(situations), 1] += gain * gain
                situations = rest(situations)


def _rerank(rules: Any, positions: Any, options: Any, spare: Any) -> None:
    """Order each position's moves as a player would who also follows this tip."""
    for place in range(len(positions)):
        position = positions[place]
        for i in range(position.first + 1, position.stop if position.situation & rules[0].when == rules[0].when else 0):
            spare[0], j = options[i], i
            while j > position.first and merit(rules[0], options[j - 1]) < merit(rules[0], spare[0]):
                options[j], j = options[j - 1], j - 1
            options[j] = spare[0]


@functools.cache
def _compiled(function: Callable[..., None]) -> Callable[..., None]:
    last = types.float64[:, :, ::1] if function is _add_gains else typeof(Option)[::1]
    return entry_point(function, (*(typeof(cls)[::1] for cls in (Rule, Position, Option)), last), Path(__file__).parent)


@dataclass(frozen=True)
class Scored:
    tip: Tip
    gain: float
    error: float

    @property
    def worth(self) -> float:
        price = _PRICE_FOR_ADVICE if self.tip.action is ADVISED else _PRICE
        return (self.gain - _CAUTION * self.error) * math.pow(price, self.tip.conditions + bool(self.tip.order) / 2)


def _less(terms: tuple[Term, ...], left_out: Term) -> tuple[Term, ...]:
    return tuple(term for term in terms if term is not left_out)


class Search:
    """With `is_advised`, every tip is to make the adviser's move, so only its conditions are searched for."""

    def __init__(self, game: AnyGame, mapper: Mapper, is_advised: bool = False) -> None:
        self._words, self._map, self._is_advised = game.terms, mapper, is_advised
        self._actions = [ADVISED] if is_advised else self._words.of(Role.ACTION)
        self._kinds = self._words.of(Role.NOUN, Role.THAT)
        self._orders: list[Term] = [] if is_advised else [HIGHEST, LOWEST, *self._words.of(Role.ORDER)]
        self.terms = Terms(game, self._words.of(Role.WHEN), [*self._actions, *self._kinds], self._orders)
        _compiled(_add_gains), _compiled(_rerank)

    def best(self, samples: Sequence[Sample], known: Collection[Tip] = ()) -> list[Tip]:
        """Those that stand well clear of chance, best first."""
        plain = [tip for action in self._actions for tip in self._forms(Tip(action))]
        tried, found = set[Tip](), dict[Tip, Scored]()
        batch = [*plain, *(longer for tip in plain for longer in self._with_a_kind(tip))]
        for _ in range(MOST_CONDITIONS + 1):
            batch = [tip for tip in dict.fromkeys(batch) if tip not in tried]
            tried |= set(batch)
            found |= {each.tip: each for each in self._scored(batch, samples) if each.tip not in known}
            leading = self._leading(found.values())
            batch = [tip for each in leading for tip in (each.tip, *self._changed(each.tip))]
        return [each.tip for each in leading if each.gain > _EVIDENCE * each.error]

    def rerank(self, samples: Sequence[Sample], tip: Tip) -> None:
        for sample in samples:
            _compiled(_rerank)(self._rules([tip]), sample.positions, sample.options, np.zeros(1, dtype_of(Option)))

    def _forms(self, tip: Tip) -> list[Tip]:
        avoided = [] if self._is_advised else [replace(tip, avoids=True, order=None)]
        return [*(replace(tip, avoids=False, order=order) for order in (None, *self._orders)), *avoided]

    def _with_a_kind(self, tip: Tip) -> list[Tip]:
        kinds = ({*tip.kinds, kind} for kind in self._kinds)
        return [replace(tip, kinds=tuple(kind for kind in self._kinds if kind in each)) for each in kinds]

    def _changed(self, tip: Tip) -> list[Tip]:
        """With one more kind, in another form, or with one condition fewer."""
        shorter = [
            replace(tip, when=_less(tip.when, term), kinds=_less(tip.kinds, term)) for term in (*tip.when, *tip.kinds)
        ]
        return [*self._with_a_kind(tip), *self._forms(tip), *shorter]

    def _leading(self, found: Iterable[Scored]) -> list[Scored]:
        """Of those that make the very same moves, the shortest; and only a few that differ by situation alone."""
        leading, alike = dict[float, Scored](), Counter[Tip]()
        for each in sorted(found, key=lambda each: -each.worth):
            idea = replace(each.tip, when=())
            if len(leading) < _BEAM and alike[idea] < 2 and each.gain not in leading and self._words.can_say(each.tip):
                leading[each.gain], alike[idea] = each, alike[idea] + 1
        return list(leading.values())

    def _rules(self, tips: Sequence[Tip]) -> Any:
        return np.array(list(map(self.terms.rule, tips)), dtype_of(Rule))

    def _scored(self, tips: Sequence[Tip], samples: Sequence[Sample]) -> Iterator[Scored]:
        """Those that gain, each as it is and with one more situation."""
        tips, situations = list(filter(self._words.can_say, tips)), self.terms.situations
        rules, shape = self._rules(tips), (len(tips), MOST_TERMS + 1, 2)

        def sums_in(sample: Sample) -> Any:
            _compiled(_add_gains)(rules, sample.positions, sample.options, sums := np.zeros(shape))
            return sums

        sums = sum(self._map(sums_in, samples), np.zeros(shape))
        for place, more in np.argwhere(sums[..., 0] > _CAUTION * np.sqrt(sums[..., 1]) + 1e-9).tolist():
            tip, (gain, squares) = tips[place], sums[place, more].tolist()
            when = {*tip.when, *situations[more : more + 1]} if more < MOST_TERMS else tip.when
            yield Scored(
                replace(tip, when=tuple(term for term in situations if term in when)), gain, math.sqrt(squares)
            )
