"""A few matches before training, to see which inputs vary, what undeclared fields hold, and what a decision costs."""

import functools
import itertools
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np
from numba import types

from tapete.engine import compiled
from tapete.engine.game import AnyGame
from tapete.engine.match import Match
from tapete.engine.net.features import Reader, inputs_at, sheets_at
from tapete.engine.net.inputs import CARD, CARDS, KINDS, MAX_INPUTS, SUITS, Source, read, word_of
from tapete.engine.net.player import reading, sources
from tapete.engine.players.player import Player
from tapete.engine.sets import IN_A_SET, count, members
from tapete.engine.settings import Options
from tapete.jit.kernels import entry_point, typeof
from tapete.jit.records import clone
from tapete.learn import FOLDER

Kinds = dict[str, str]  # of inputs, by name

_POSITIONS = 4000  # under the first rules, and as many again under all the others
_FEWEST = 400
_MOST_MATCHES = 400
_LOOKS_LIKE_A_SET = 1 << 12


@dataclass(frozen=True)
class Pilot:
    view: Kinds
    state: Kinds
    scores_early: bool
    choices: float  # in a decision
    decisions: float  # in a match
    deals: float


def pilot(game: AnyGame, tables: Sequence[Options], players: Sequence[Player], stop_after: int | None) -> Pilot:
    """Each of `players` has a table to itself in turn. The seed is fixed, so that the inputs do not vary with it."""
    tables = list(dict.fromkeys(tables))
    shares = [_POSITIONS, *[max(_FEWEST, _POSITIONS // len(tables))] * (len(tables) - 1)]
    samples = [
        list(itertools.islice(_decisions(game, options, player, stop_after), share // len(players)))
        for options, share in zip(tables, shares, strict=True)
        for player in players
    ]
    matches, usual = list(itertools.chain(*samples)), samples[0]
    if not matches:
        return Pilot({}, {}, False, 0, 0, 0)
    played = {(match.number, int(match.state.deal)) for match in usual}
    numbers = max(1, len({number for number, _ in played}))
    return Pilot(
        _kinds(game, game.view.View, [match.view() for match in matches]),
        _kinds(game, game.view.State, [match.state for match in matches]),
        all(_can_be_scored(match) for match in matches),
        float(np.mean([len(match.legal()) for match in matches])),
        max(1, len(usual)) / numbers,
        max(1, len(played)) / numbers,
    )


def _decisions(game: AnyGame, options: Options, player: Player, stop_after: int | None) -> Iterator[Match]:
    for number in range(_MOST_MATCHES):
        for match in Match(game, options, 0, number, stop_after).played_by([player] * options.seats):
            if len(match.legal()) > 1:
                yield match.copy()


def _can_be_scored(match: Match) -> bool:
    try:
        for side in range(match.state.sides):
            compiled.rule(match.game, "score")(clone(match.state), side)
    except Exception:
        return False
    return True


def _read_all(reader: Reader, records: Any, values: Any) -> None:
    inputs = inputs_at(reader.inputs, reader.n)
    for row in range(len(records)):
        table = sheets_at(records[row].ctypes.data, 1)[0]
        for i in range(reader.n):
            word = word_of(inputs[i], table, table.seat, table.seat % table.sides)
            values[row, i] = read(inputs[i], records[row], word, table, table.seat, 0)


@functools.cache
def _reader() -> Any:
    return entry_point(_read_all, (typeof(Reader), types.int64[:, ::1], types.int64[:, ::1]), FOLDER)


def _kinds(game: AnyGame, record: type, samples: Sequence[Any]) -> Kinds:
    """If there are too many, long arrays lose their later items."""
    every = sources(game, record)
    found = reading(
        game, record, {name: KINDS[each.kind] for name, each in every.items()}, False, compiled.rule_address
    )
    words = np.array([np.frombuffer(sample.tobytes(), np.int64) for sample in samples])
    _reader()(found.reader, words, values := np.zeros((len(samples), len(every)), np.int64))
    kinds: dict[str, list[tuple[str, str]]] = {}
    for (name, source), column in zip(every.items(), values.T, strict=True):
        may_be_rare = not column.any() and "[" not in name and not name.startswith("rules.")
        if may_be_rare or column.min() < column.max():
            kinds.setdefault(name.partition("[")[0], []).append((name, KINDS[_kind(game, source, column)]))
    in_turn = (each for places in itertools.zip_longest(*kinds.values()) for each in places if each)
    return dict(itertools.islice(in_turn, MAX_INPUTS))


def _kind(game: AnyGame, source: Source, values: np.ndarray[Any, Any]) -> int:
    pack, kind = game.text.PACK.cards, source.kind
    if source.is_undeclared:
        seen = set(np.unique(values).tolist()) - {-1, 0, IN_A_SET}
        if values.max() >= _LOOKS_LIKE_A_SET and not (values & ~pack).any():
            kind = CARDS
        elif seen <= set(members(pack)) and len(seen) > count(pack) / 2:
            kind = CARD
    if kind != CARDS or not values.any():
        return kind
    suits = [
        suit
        for suit in (pack & game.text.PACK.whole_suit(each) for each in range(len(game.text.PACK.suits) or 1))
        if suit
    ]
    has_a_suit = np.any([values[values != 0] & suit == suit for suit in suits], axis=0)
    return SUITS if has_a_suit.mean() > 0.5 else CARDS
