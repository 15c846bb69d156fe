"""From a plugin's functions to the engine's contract. The engine checks no bounds, so what they return is checked."""

import contextlib
import sys
from collections.abc import Callable, Mapping
from types import ModuleType
from typing import Annotated, Any

import numpy as np

from tapete.declare.hidden import SIZES, Hidden, default_observe
from tapete.engine.contract import (
    CANNOT_WIN,
    DEAL_OVER,
    FINISHED,
    GOES_ON,
    MAX_CARDS,
    MAX_MOVES,
    MoveParts,
    add,
    move_parts,
)
from tapete.engine.fields import Count, Seat
from tapete.engine.rng import fork
from tapete.engine.sets import IN_A_SET
from tapete.engine.settings import Choice
from tapete.engine.usercode import compiler
from tapete.engine.usercode.delegate import whole
from tapete.engine.usercode.snapshot import Snapshot, snapshot
from tapete.inputs import InputError
from tapete.jit import cache, copier
from tapete.jit.intrinsics import checksum
from tapete.jit.records import dtype_of, fields_of, notes_of
from tapete.kit import has, members, numbers, only

Functions = dict[str, Callable[..., Any]]

_TOO_MANY_CARDS = f"pack must give at most {MAX_CARDS} cards"
_WRONG_MOVES = f"legal must give from 1 to {MAX_MOVES} moves"
_CHANGED = "the function that ends here changed what it was given to read; only deal and apply may change the state"


class Stats:
    deal_moves: Annotated[int, "Moves in the deal, by all seats."]
    ran_out: Annotated[int, "The move, from 1, that brought `cards_left` to 0; 0 if none did."]


class Gauges:
    cards_left: Annotated[int, "What `cards_left` gives before this move."]


class Verb(Choice):
    PLAY = 0
    MOVE = 1


def describes_moves(given: Mapping[str, Any]) -> bool:
    """Without `Verb`, a function of that name is just a helper of the plugin's."""
    verbs = given.get("Verb")
    return "describe_move" in given and isinstance(verbs, type) and issubclass(verbs, Choice)


def observes_any_seat(given: Mapping[str, Any]) -> bool:
    code = getattr(given.get("observe"), "__code__", None)
    return "observe" not in given or bool(code and code.co_argcount == 3)


def _has_to_move(given: Mapping[str, Any]) -> bool:
    return "to_move" in fields_of(given["View"])


def module_of(game: str, given: Mapping[str, Any], module: str, lowest_wins: bool) -> tuple[Any, Snapshot]:
    """The game's rules and measures in one module, as the engine takes them, and the snapshot of their code."""
    what, hidden = f"the game {game!r}", hidden_of(given)
    code = snapshot(_rules(given, lowest_wins) | _viewing(given, hidden) | _measures(given), what, given["PACK"])
    digest, functions = cache.digest([], module + code.digest), compiler.compiled(code)
    with contextlib.suppress(InputError):  # a plugin's `hand` need only work as plain Python
        functions |= compiler.compiled(snapshot({"list_hand": _hand_lister(given)}, what, given["PACK"]))
    added = {} if _has_to_move(given) else {"to_move": Seat}
    added |= {SIZES: numbers(max(hidden.sizes, 1), Count)} if hidden else {}
    own, notes = (fields_of(given["Stats"]), notes_of(given["Stats"])) if "Stats" in given else ({}, {})
    noted = {name: kind if name in notes else Annotated[kind, "From `measure`."] for name, kind in own.items()}
    records = {
        "State": given["State"],
        "View": type("View", (given["View"],), {"__annotations__": added}),
        "Verb": given["Verb"] if describes_moves(given) else Verb,
        "Stats": type("Stats", (Stats,), {"__annotations__": noted}),
        "Gauges": Gauges,
    }
    joined = sys.modules[f"tapete_rules_{digest}"] = ModuleType(f"tapete_rules_{digest}")  # see engine/loop.py
    vars(joined).update(functions | records, __file__=str(cache.folder_of_plugin(game, digest) / "rules.py"))
    return joined, code


def _pack_rule(given: Mapping[str, Any]) -> Callable[[Any], Any]:
    deck = np.array(given["PACK"].deck)
    return given.get("pack", lambda state: deck)  # type: ignore[no-any-return]


def hidden_of(given: Mapping[str, Any]) -> Hidden | None:
    """For a plugin with no `imagine`."""
    return None if "imagine" in given else Hidden(given, _pack_rule(given))


def _hand_lister(given: Mapping[str, Any]) -> Callable[[Any, int, Any], None]:
    own_hand = given.get("hand") or default_hand(given)

    def list_hand(state: Any, seat: int, cards: Any) -> None:
        for card in own_hand(state, seat):
            if 0 <= card < IN_A_SET and cards.n < MAX_CARDS:
                add(cards, card)

    return list_hand


def default_hand(given: Mapping[str, Any]) -> Callable[[Any, int], list[int]]:
    if dtype_of(fields_of(given["State"])["hands"]).shape[1:]:
        return lambda state, seat: [card for card in range(IN_A_SET) for _ in range(state.hands[seat][card])]
    return lambda state, seat: members(state.hands[seat])


def _rules(given: Mapping[str, Any], lowest_wins: bool) -> Functions:
    all_cards, sign = given["PACK"].cards, -1 if lowest_wins else 1
    own_pack, is_over = _pack_rule(given), given.get("is_over", lambda state: True)
    own_deal, own_legal, own_apply, own_score = (given[name] for name in ("deal", "legal", "apply", "score"))
    seed_chance = _seeder(given)

    def as_card_or_slot(view: Any, move: int) -> MoveParts:
        return move_parts(Verb.PLAY, only(move), -1) if has(all_cards, move) else move_parts(Verb.MOVE, 0, move)

    own_parts = given["describe_move"] if describes_moves(given) else as_card_or_slot

    def describe_move(view: Any, move: int) -> MoveParts:
        verb, cards, slot = own_parts(view, move)
        return move_parts(verb, whole(cards), whole(slot))

    def pack(state: Any, deck: Any) -> None:
        cards = own_pack(state)
        if len(cards) > MAX_CARDS:
            raise ValueError(_TOO_MANY_CARDS)
        for card in cards:
            add(deck, whole(card))

    def deal(state: Any, deck: Any) -> int:
        seed_chance(state, deck.chance)
        sheet = _kept_by_tapete(state)
        return _checked_seat(state, sheet, own_deal(state, deck.at[: deck.n]))

    def legal(state: Any, moves: Any) -> None:
        before = checksum(state)
        found = own_legal(state)
        if checksum(state) != before:  # it may keep a note there, so long as asking again changes nothing
            before = checksum(state)
            own_legal(state)
            _require_unchanged(state, before)
        if not 1 <= len(found) <= MAX_MOVES:
            raise ValueError(_WRONG_MOVES)
        for move in found:
            add(moves, whole(move))

    def apply(state: Any, move: int) -> int:
        sheet = _kept_by_tapete(state)
        return _checked_seat(state, sheet, own_apply(state, move))

    def score(state: Any, seat: int) -> int:
        before = checksum(state)
        found = own_score(state, seat)
        if checksum(state) != before:  # likewise
            before = checksum(state)
            if own_score(state, seat) != found:
                raise ValueError(_CHANGED)
            _require_unchanged(state, before)
        return whole(found)

    def settle(state: Any, scores: Any) -> int:
        for seat in range(state.seats):
            state.totals[seat] += scores.of[seat]
        sheet = _kept_by_tapete(state)
        over = is_over(state)
        _checked_seat(state, sheet, DEAL_OVER)
        return FINISHED if over else GOES_ON

    def standing(state: Any, seat: int) -> int:
        return CANNOT_WIN if state.sides == 1 and state.totals[seat] <= 0 else sign * int(state.totals[seat])

    return {each.__name__: each for each in (pack, deal, legal, describe_move, apply, score, settle, standing)}


def _viewing(given: Mapping[str, Any], hidden: Hidden | None) -> Functions:
    copy_public, seed_chance = copier(given["Public"]), _seeder(given)
    given_observe: Callable[..., None] = given.get("observe") or default_observe(given)
    own_imagine = hidden.imagine if hidden else given["imagine"]
    note_sizes: Callable[..., None] = hidden.note_sizes if hidden else lambda state, seat, view: None

    def as_the_mover(state: Any, seat: int, view: Any) -> None:
        mover, state.seat = state.seat, seat
        given_observe(state, view)
        state.seat = mover

    def note_mover(state: Any, view: Any) -> None:
        view.to_move = state.seat

    own_observe = given_observe if observes_any_seat(given) else as_the_mover
    note: Callable[..., None] = (lambda state, view: None) if _has_to_move(given) else note_mover

    def observe(state: Any, seat: int, view: Any) -> None:
        copy_public(state, view)
        view.seat = seat
        note(state, view)
        before = checksum(state)
        own_observe(state, seat, view)
        note_sizes(state, seat, view)
        _require_unchanged(state, before)

    def imagine(view: Any, rng: Any, state: Any) -> None:
        copy_public(view, state)
        seed_chance(state, rng)
        before, sheet = checksum(view), _kept_by_tapete(state)
        own_imagine(view, rng, state)
        _require_unchanged(view, before)
        _checked_seat(state, sheet, state.seat)

    return {"observe": observe, "imagine": imagine}


def _seeder(given: Mapping[str, Any]) -> Callable[[Any, Any], None]:
    return (lambda state, rng: fork(rng, state.chance)) if "chance" in fields_of(given["State"]) else lambda s, r: None


def _require_unchanged(record: Any, before: int) -> None:
    if checksum(record) != before:
        raise ValueError(_CHANGED)


def _kept_by_tapete(sheet: Any) -> tuple[int, ...]:
    return sheet.seats, sheet.sides, sheet.deal, sheet.house_rules.ban, sheet.house_rules.scoring


def _checked_seat(state: Any, before: tuple[int, ...], seat: int) -> int:
    if _kept_by_tapete(state) != before:
        raise ValueError("the function that ends here changed `seats`, `sides` or `deal`, which tapete keeps")
    if not DEAL_OVER <= seat < state.seats:
        raise ValueError("deal and apply must return the seat that moves next, or kit.DEAL_OVER")
    return whole(seat)


def _measures(given: Mapping[str, Any]) -> Functions:
    own_cards_left, measure = given["cards_left"], given.get("measure", lambda state, seat, stats: None)

    def cards_left(state: Any) -> int:
        before = checksum(state)
        found = own_cards_left(state)
        _require_unchanged(state, before)
        return whole(found)

    def note_running_out(state: Any, stats: Any) -> None:
        if stats[0].deal_moves and not stats[0].ran_out and cards_left(state) <= 0:
            stats[0].ran_out = stats[0].deal_moves

    def before_move(state: Any, move: int, stats: Any) -> None:
        note_running_out(state, stats)
        stats[0].deal_moves += 1

    def after_deal(state: Any, stats: Any) -> None:
        note_running_out(state, stats)
        before = checksum(state)
        for seat in range(state.seats):
            stats[seat].deal_moves, stats[seat].ran_out = stats[0].deal_moves, stats[0].ran_out
            measure(state, seat, stats[seat])
        _require_unchanged(state, before)

    def gauge(state: Any, move: int, gauges: Any) -> None:
        gauges.cards_left = cards_left(state)

    return {"before_move": before_move, "after_deal": after_deal, "gauge": gauge}
