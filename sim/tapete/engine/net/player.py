"""Playing by a net of whole numbers, which gives the same move on every processor."""

import functools
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Annotated, Any

import numpy as np
from numba import types

from tapete.engine.cards import SUITS
from tapete.engine.contract import Moves, Sheet
from tapete.engine.game import AnyGame
from tapete.engine.net.features import MOST_IN_POSITION, Decision, Reader, begin, hint_of, read_move
from tapete.engine.net.inputs import KINDS, NUMBER, Input, Source, sources_of, unpacked
from tapete.engine.net.network import DOUBT, SCALE, lean, score_of
from tapete.engine.net.vectors import NARROW, WIDE, sum_rows
from tapete.engine.net.weights import FOLDER, Weights
from tapete.engine.packs import Pack
from tapete.engine.rng import Rng
from tapete.engine.sets import IN_A_SET
from tapete.jit import Array, cache, maker
from tapete.jit.intrinsics import address_of
from tapete.jit.kernels import entry_point, typeof
from tapete.jit.pointers import address_of_array, array_at
from tapete.jit.records import dtype_of, fields_of, new, zeros

_RULES = ("apply", "score", "observe", "imagine", "describe_move")
_TRUMPS = ("trumps", "trump", "trump_suit")

RuleAddress = Callable[[AnyGame, str], int]


class Net:
    reader: Reader
    rows: int  # their address
    n: int


class _Work:
    sums: Annotated[Array[int], 3 * WIDE // 4]  # two rows of 16-bit numbers, and the second layer's 32-bit ones
    decision: Decision


class _Room:
    features: Annotated[Array[int], MOST_IN_POSITION // 2]  # 32 bits each
    lent: Moves


_new_work, _new_room = maker(_Work), maker(_Room, zeroed=False)
_net_at, _rows_at, _list_at = array_at(dtype_of(Net)), array_at(np.int16, WIDE), array_at(np.int32)


def _choose(
    at: int, hint_player: int, view: Sheet, moves: Moves, knobs: Rng, rng: Rng, world: Sheet, trial: Sheet, after: Sheet
) -> int:  # fmt: skip
    net, work, room = _net_at(at, 1)[0], _new_work(), _new_room()
    rows, sums, listed = _rows_at(net.rows, net.n), _rows_at(work, 2), _list_at(room, MOST_IN_POSITION)
    second = _list_at(work, WIDE + NARROW)[WIDE:]
    work.decision.hint = hint = hint_of(hint_player, view, moves, room.lent, knobs, rng)
    n = begin(net.reader, view, rng, world, work.decision, listed, 0)
    sum_rows(sums[0], sums[0], rows, listed[:n])
    best = most = 0
    for i in range(moves.n):
        move = moves.at[i]
        n = read_move(net.reader, view, move, world, trial, after, work.decision, listed, 0)
        sum_rows(sums[1], sums[0], rows, listed[:n])
        score = score_of(rows, sums[1], second) + ((lean(moves.n) + DOUBT) * SCALE**3 // 2 if move == hint else 0)
        if i == 0 or score > most or (score == most and move < best):
            best, most = move, score
    return best


@functools.cache
def chooser() -> int:
    """The address of `_choose`. Its last three records are working space, and `knobs` is only passed on."""
    arguments = (int, int, Sheet, Moves, Rng, Rng, Sheet, Sheet, Sheet)
    return address_of(entry_point(_choose, types.int64(*map(typeof, arguments)), FOLDER, "the trained players' net"))


@functools.cache
def sources(game: AnyGame, record: Any) -> dict[str, Source]:
    return sources_of(record, game.options().record())


@dataclass(frozen=True, eq=False)
class Reading:
    """A Reader, and the array that it points to."""

    reader: Any
    inputs: np.ndarray[Any, Any]


def reading(game: AnyGame, record: type, kinds: Mapping[str, str], scores_early: bool, rule: RuleAddress) -> Reading:
    """Of a View or a State, for the inputs of these names and kinds."""
    chosen = [replace(sources(game, record)[name], kind=KINDS.index(kind)) for name, kind in kinds.items()]
    reader: Any = new(Reader)
    inputs, names = _inputs(game, chosen), list(kinds)
    reader.inputs, reader.n, reader.words = address_of_array(inputs), len(inputs), dtype_of(record).itemsize // 8
    reader.hand = next((i for i, name in enumerate(names) if name in ("hand", "hand.once")), -1)
    reader.trumps = next((i for i, name in enumerate(names) if name in _TRUMPS and game.text.PACK.is_usual), -1)
    _describe_pack(game.text.PACK, reader)
    reader.pack, reader.scores_early = game.text.PACK.cards, scores_early
    reader.state_words = dtype_of(game.view.State).itemsize // 8
    reader.moved_cards = _inputs(game, unpacked(game.moved_cards, Source("", NUMBER)))[0]
    for name in _RULES:
        reader[name] = rule(game, name)
    return Reading(reader, inputs)


def _describe_pack(pack: Pack, reader: Any) -> None:
    reader.suits, reader.suit_stride = SUITS if pack.is_usual else len(pack.suits) or 1, pack.card_of(1, 0)
    cards = np.arange(IN_A_SET)
    suits, ranks = (np.array(list(map(helper, range(IN_A_SET)))) for helper in (pack.suit_of, pack.rank_of))
    for card, suit, rank in zip(cards, suits, ranks, strict=True):
        reader.kin[card] = rank, *((1 << cards) @ are for are in (suits == suit, ranks == rank, ranks > rank))


def _inputs(game: AnyGame, chosen: Sequence[Source]) -> np.ndarray[Any, Any]:
    inputs = zeros(Input, len(chosen))
    for name in fields_of(Input).keys() - {"unpack"}:
        inputs[name] = [getattr(source, name) for source in chosen]
    inputs["unpack"] = [_unpacker(game, source.unpack) if source.unpack else 0 for source in chosen]
    return inputs


@functools.cache
def _unpacker(game: AnyGame, unpack: Callable[[int, int], int]) -> int:
    return address_of(entry_point(unpack, types.int64(types.int64, types.int64), game.folder))


@functools.cache
def _loaded(game: AnyGame, weights: Weights, rule: RuleAddress) -> tuple[np.ndarray[Any, Any], object]:
    if weights.code != cache.fingerprint(FOLDER):
        raise RuntimeError("a worker's tapete plays nets by other code; install the same version everywhere")
    found = reading(game, game.view.View, weights.header.inputs, weights.header.scores_early, rule)
    net, rows = zeros(Net, 1), weights.rows()
    net[0] = found.reader, address_of_array(rows), len(rows)
    return net, (found, rows)  # which must live as long


def net_address(game: AnyGame, weights: Weights, rule: RuleAddress) -> int:
    return address_of_array(_loaded(game, weights, rule)[0])
