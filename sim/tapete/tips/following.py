"""The one strategy that follows any found tips. They are data, so trying another compiles nothing."""

import functools
import threading
from typing import Any

import numpy as np

from tapete.engine import compiled
from tapete.engine.asking import ask_among_some
from tapete.engine.contract import Moves, Sheet, add, copy_moves, is_listed
from tapete.engine.game import AnyGame
from tapete.engine.players.found import FoundTips
from tapete.engine.players.player import Player
from tapete.engine.rng import Rng
from tapete.inputs import InputError
from tapete.jit import kernel, maker
from tapete.jit.intrinsics import address_of, ask
from tapete.jit.kernels import entry_point
from tapete.jit.pointers import address_of_array, array_at, call
from tapete.jit.records import dtype_of, zeros
from tapete.tips.reading import NO_MERIT, Options, Reader, Rule, Terms, folder_of, merit
from tapete.tips.vocabulary import MOST_ORDERS, MOST_TIPS

_reader_at, _sheet_at = array_at(dtype_of(Reader)), array_at(dtype_of(Sheet))
_spare_moves, _spare_options, _new_rng = maker(Moves, zeroed=False), maker(Options, zeroed=False), maker(Rng)


@kernel
def note_advice(reader: Reader, view: Any, moves: Moves, lent: Moves, rng: Rng) -> None:
    """The adviser draws from a copy of the stream, and so chooses as it would at that seat."""
    if reader.adviser:
        own = _new_rng()
        own.counter = rng.counter
        copy_moves(moves, lent)
        reader.advised = call(reader.adviser, view, lent, _sheet_at(reader.advisers_knobs, 1)[0], own)


@kernel
def _narrow(rule: Rule, options: Options) -> None:
    most, kept = NO_MERIT, 0
    for i in range(options.n):
        most = max(most, merit(rule, options.at[i]))
    for i in range(options.n):
        if merit(rule, options.at[i]) == most:
            options.at[kept] = options.at[i]
            kept += 1
    options.n = kept


def _follow(view: Any, moves: Moves, knobs: Any, rng: Rng) -> int:
    """The last tip narrows the moves first, as it was found as a correction to the others."""
    reader, options, lent, wanted = _reader_at(knobs.found_tips, 1)[0], _spare_options(), _spare_moves(), _spare_moves()
    note_advice(reader, view, moves, lent, rng)
    situation = call(reader.read, reader, view, moves, options)
    for i in range(reader.n - 1, -1, -1):
        if situation & reader.rules[i].when == reader.rules[i].when:
            _narrow(reader.rules[i], options)
    is_free, wanted.n = options.n in (0, moves.n), 0
    for i in range(options.n):
        add(wanted, options.at[i].move)
    usual = ask(knobs.found_follower, view, moves, knobs, rng)
    if is_free or is_listed(usual, wanted):
        return usual
    return ask_among_some(knobs.found_follower, view, wanted, lent, knobs, rng)


@functools.cache
def _strategy(game: AnyGame) -> int:
    return address_of(entry_point(_follow, compiled.choose_signature(game), folder_of(game)))


def with_adviser(game: AnyGame, reader: Reader, adviser: Player | None) -> Any:
    """Returns its knobs, which must be kept for as long as the reader is."""
    knobs = zeros(compiled.all_knobs(game), 1)
    if adviser:
        knobs[0] = compiled.knobs(game, adviser)
        reader.adviser, reader.advisers_knobs = knobs[0].address, address_of_array(knobs)
    return knobs


@functools.cache
def _reader(game: AnyGame, found: FoundTips, adviser: Player | None, thread: int) -> tuple[Any, Any]:
    """One for each thread, as an adviser's move and scratch are written there."""
    tips = list(map(game.terms.read, found.tips))
    orders = [tip.order for tip in tips if tip.order]
    if not 1 <= len(tips) < MOST_TIPS or len({order.word for order in orders}) > MOST_ORDERS:
        raise InputError(f"a player follows 1 to {MOST_TIPS - 1} tips, with up to {MOST_ORDERS} ways of ordering moves")
    kinds = [term for tip in tips for term in (tip.action, *tip.kinds)]
    terms = Terms(game, [term for tip in tips for term in tip.when], kinds, orders)
    terms.reader.n = len(tips)
    for place, tip in enumerate(tips):
        terms.reader.rules[place] = terms.rule(tip)  # type: ignore[assignment]
    knobs = with_adviser(game, terms.reader, adviser)
    return np.array([terms.reader]), knobs


def seated(game: AnyGame, found: FoundTips, adviser: Player | None) -> tuple[int, int]:
    return address_of_array(_reader(game, found, adviser, threading.get_ident())[0]), _strategy(game)
