"""`observe` and `imagine` for a plugin that writes none, from what its fields say they hold.

A seat sees the public fields and its own item of each array by seat that the View names. It knows how many cards lie in
every other place. It can place any card that it sees, and all the rest of the pack is shuffled into those places.
"""

from collections.abc import Callable, Iterator, Mapping
from typing import Any, NamedTuple

import numpy as np

from tapete.engine.contract import Sheet
from tapete.engine.fields import BY_CARD, RECORD, By, Field, declared
from tapete.engine.rng import shuffle
from tapete.engine.sets import IN_A_SET, count, lowest, only, rest
from tapete.inputs import InputError
from tapete.jit.pointers import words_of
from tapete.jit.records import dtype_of, fields_of, word_at

SIZES = "hidden_sizes"  # the field that it adds to the View

_ONE, _SET, _COUNTS = range(3)
_PUBLIC, _OWN, _HIDDEN = range(3)
_WORD = 8
_IMAGINE = "imagine(view, rng, state)"
_UNCLEAR = (
    "a card lies in a hidden field and in another too, so tapete cannot tell which cards a seat has not seen; "
    "use -1 for no card, kit.Suit for a suit and kit.Counts for copies, or write `imagine`"
)


class _Place(NamedTuple):
    holds: int
    word: int
    who_sees: int
    seat: int  # or -1
    index: int  # type: ignore[assignment]  # in a list, which has as many cards as the word `length` says; or -1
    length: int


def _private(given: Mapping[str, Any], record: str) -> list[str]:
    return [name for name in fields_of(given[record]) if name not in fields_of(given["Public"]) and name != "to_move"]


def _sources(given: Mapping[str, Any], needs: str) -> dict[str, str]:
    """For each of the View's own fields, the State's array by seat that has it: `hands` for `hand`."""
    state, view, found = dtype_of(given["State"]), dtype_of(given["View"]), {}
    by_seat = [each.steps[0] for each in declared(given["State"]) if _is_by_seat(each)]
    for name in _private(given, "View"):
        fitting = [each for each in (f"{name}s", name) if each in by_seat and each in _private(given, "State")]
        if not fitting or state[fitting[0]].itemsize != view[name].itemsize * state[fitting[0]].shape[0]:
            raise InputError(
                f"a game needs `def {needs}`, as State has no `{name}s: kit.PerSeat[...]` for View's {name}"
            )
        found[name] = fitting[0]
    return found


def _is_by_seat(field: Field) -> bool:
    return len(field.steps) > 1 and isinstance(field.steps[1], By) and field.steps[1].index == "seat"


def _own_words(given: Mapping[str, Any], needs: str) -> Any:
    """A row for each of those: its first word in the State, that in the View, and how many it has."""
    view, rows = dtype_of(given["View"]), []
    for name, source in _sources(given, needs).items():
        rows.append((word_at(given["State"], source), word_at(given["View"], name), view[name].itemsize // _WORD))
        if view[name].itemsize % _WORD:
            raise InputError(f"a game needs `def {needs}`, as View's {name} is a bool")
    return np.array(rows, np.int64).reshape(-1, 3)


def default_observe(given: Mapping[str, Any]) -> Callable[[Any, int, Any], None]:
    own = _own_words(given, "observe(state, seat, view)")
    state_words, view_words = (dtype_of(given[name]).itemsize // _WORD for name in ("State", "View"))

    def observe(state: Any, seat: int, view: Any) -> None:
        source, target = words_of(state, state_words), words_of(view, view_words)
        for start, end, n in own:
            for word in range(n):
                target[end + word] = source[start + seat * n + word]

    return observe


def _places(given: Mapping[str, Any]) -> Iterator[_Place]:
    state = given["State"]
    own, private = _sources(given, _IMAGINE).values(), _private(given, "State")
    for field in declared(state):
        name, *steps = field.steps
        if name in (*fields_of(Sheet), "rules", "chance") or field.kind == RECORD:
            continue
        is_counts = steps[-1:] == [BY_CARD]
        holds = _COUNTS if is_counts else {"card": _ONE, "set of cards": _SET}.get(field.kind.name)
        if (holds is None and name in private) or (holds is not None and any(isinstance(s, str) for s in steps)):
            raise InputError(
                f"a game needs `def {_IMAGINE}`, as State's {name} is no kit.Card, kit.Cards or kit.Counts"
            )
        if holds is not None:
            who_sees = _OWN if name in own else _HIDDEN if name in private else _PUBLIC
            yield from _items(given, field, holds, who_sees)


def _items(given: Mapping[str, Any], field: Field, holds: int, who_sees: int) -> Iterator[_Place]:
    state, name = given["State"], str(field.steps[0])
    shape = dtype_of(state)[name].shape[: -1 if holds == _COUNTS else None]
    is_list = holds == _ONE and len(shape) == 1 and f"{name}_left" in fields_of(given["Public"])
    for item, place in enumerate(np.ndindex(shape)):
        word = word_at(state, name) + item * (IN_A_SET if holds == _COUNTS else 1)
        in_list = (item, word_at(state, f"{name}_left")) if is_list else (-1, 0)
        yield _Place(holds, word, who_sees, place[0] if _is_by_seat(field) else -1, *in_list)


def _add_cards(state: Any, words: Any, place: Any, counts: Any) -> int:
    """Returns how many there are."""
    holds, word, _, seat, index, length = place
    value = words[word]
    if seat >= state.seats or (index >= 0 and index >= words[length]) or (holds == _ONE and value < 0):
        return 0
    if holds == _COUNTS:
        for card in range(IN_A_SET):
            counts[card] += words[word + card]
        return int(words[word : word + IN_A_SET].sum())
    cards = only(value) if holds == _ONE else value
    n = count(cards)
    while cards:
        counts[lowest(cards)] += 1
        cards = rest(cards)
    return n


def _sees(place: Any, seat: int) -> bool:
    return bool(place[2] == _PUBLIC or (place[2] == _OWN and place[3] == seat))


class Hidden:
    """`pack(state)` gives the cards of a deal."""

    def __init__(self, given: Mapping[str, Any], pack: Callable[[Any], Any]) -> None:
        found = sorted(_places(given), key=lambda place: place.who_sees == _PUBLIC)
        places = np.array(found, np.int64).reshape(-1, len(_Place._fields))
        self.sizes = secret = sum(place.who_sees != _PUBLIC for place in found)
        state_words, view_words = (dtype_of(given[name]).itemsize // _WORD for name in ("State", "View"))
        own = _own_words(given, _IMAGINE)

        def unplaced(state: Any, seat: int) -> Any:
            words, seen, left = words_of(state, state_words), np.zeros(IN_A_SET, np.int64), np.zeros(IN_A_SET, np.int64)
            for place in places:
                if _sees(place, seat):
                    _add_cards(state, words, place, seen)
            for card in pack(state):
                left[card] += 1
            return np.maximum(left - seen, 0)

        def note_sizes(state: Any, seat: int, view: Any) -> None:
            words, hidden = words_of(state, state_words), np.zeros(IN_A_SET, np.int64)
            for i in range(secret):
                view.hidden_sizes[i] = 0 if _sees(places[i], seat) else _add_cards(state, words, places[i], hidden)
            if (hidden > unplaced(state, seat)).any():
                raise ValueError(_UNCLEAR)

        def imagine(view: Any, rng: Any, state: Any) -> None:
            words, shown = words_of(state, state_words), words_of(view, view_words)
            for start, end, n in own:
                for word in range(n):
                    words[start + view.seat * n + word] = shown[end + word]
            cards = np.repeat(np.arange(IN_A_SET), unplaced(state, view.seat))
            shuffle(cards, len(cards), rng)
            dealt = 0
            for i in range(secret):
                if not _sees(places[i], view.seat):
                    _fill(words, places[i], cards[dealt : dealt + view.hidden_sizes[i]])
                    dealt += view.hidden_sizes[i]

        def hidden_from(state: Any, seat: int) -> list[int]:
            return [card for card, n in enumerate(unplaced(state, seat)) for _ in range(n)]

        self.note_sizes, self.imagine, self.hidden_from = note_sizes, imagine, hidden_from


def _fill(words: Any, place: Any, cards: Any) -> None:
    holds, word = place[0], place[1]
    for i in range(IN_A_SET if holds == _COUNTS else 1):
        words[word + i] = -1 if holds == _ONE else 0
    for card in cards:
        if holds == _COUNTS:
            words[word + card] += 1
        elif holds == _SET and words[word] & only(card):
            raise ValueError(_UNCLEAR)
        else:
            words[word] = card if holds == _ONE else words[word] | only(card)
