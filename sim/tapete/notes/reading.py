"""Reading notes: their headings, and then a history that fits their entries."""

import contextlib
import itertools
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace

from tapete.engine.history import History
from tapete.engine.match import Match
from tapete.engine.packs import words
from tapete.engine.scoring import DEAL_CAP
from tapete.games import find_rules
from tapete.inputs import InputError, assignments, note, quoted, whole_number
from tapete.notes.carried import read_carried, require_resumable, resumed
from tapete.notes.fitting import Fitter, MisfitError
from tapete.notes.text import FORMAT, Entry, NotesError, heading_of, lines_of, read_entries

_LARGEST_TOTAL = 10**9
_MOST_TRIES, _MOST_SWAPS = 24, 9000  # for each seat that it may be; and in all


@dataclass(frozen=True)
class Read:
    history: History  # its hidden cards are made up
    seat: int


class _Headings:
    def __init__(self) -> None:
        self._given: dict[str, tuple[int, str]] = {}

    @property
    def has_any(self) -> bool:
        return bool(self._given)

    def add(self, number: int, key: str, value: str) -> None:
        if key in self._given:
            raise NotesError(number, f"{key} is given twice; notes hold one deal")
        self._given[key] = number, value

    @contextlib.contextmanager
    def reading(self, *keys: str) -> Iterator[str]:
        """The value of the first key, or nothing. An error is laid on the first of them that the notes have."""
        try:
            yield self._given.get(keys[0], (0, ""))[1]
        except InputError as error:
            raise NotesError(next((self._given[key][0] for key in keys if key in self._given), 0), str(error)) from None


def read_notes(text: str) -> Read:
    headings, body = _Headings(), []
    for number, line in lines_of(text):
        if heading := heading_of(line):
            headings.add(number, *heading)
        elif headings.has_any or ":" in line:
            body.append((number, line))
        else:
            note(f"line {number}: skipped {quoted(line)} as a title. Begin a line with # to say that it is one.")
    with headings.reading("notes") as version:
        if version and whole_number(version, "the format of notes", 1, 10**6) > FORMAT:
            raise InputError(f"these notes are of format {version}; upgrade tapete to read them")
    start = _start(headings, {})
    game = start.game
    entries = read_entries(game, start.options.seats, body)
    if game.sight.without_remarks and not any(entry.remarks for entry in entries) and _has_remarks(start):
        start = _start(headings, game.sight.without_remarks)
        note(f"The notes have no signals, so they are read under {' '.join(start.options.as_text())}.")
    with headings.reading("seat") as seat:
        seats = [whole_number(seat, "seat", 0, start.options.seats - 1)] if seat else range(start.options.seats)
    return _fit(start, seats, entries)


def _start(headings: _Headings, more_rules: Mapping[str, object]) -> Match:
    with headings.reading("game") as name:
        if not name:
            raise InputError("the notes name no game; begin them with a line such as `game: hearts`")
        find_rules(name, None, None)
    with headings.reading("preset") as preset:
        find_rules(name, None, preset or None)
    with headings.reading("rules") as text:
        rules = assignments(words(text.replace(" =", "=").replace("= ", "=")), "rules")
        game, options = find_rules(name, rules, preset or None)
        match = Match(game, game.read_rules(options.plain() | dict(more_rules)), 0, 0)
    with headings.reading("deal") as text:
        deal = whole_number(text or 0, "deal", 0, DEAL_CAP - 1)
    with headings.reading("totals") as text:
        given = words(text.replace("−", "-").replace("/", " "))
        totals = [whole_number(each, "a total", -_LARGEST_TOTAL, _LARGEST_TOTAL) for each in given]
        if totals and (len(totals) not in (options.sides, options.seats) or not game.has_totals):
            raise InputError(f"totals takes {options.sides * game.has_totals} numbers here, not {len(totals)}")
    with headings.reading("carried", "deal") as text:
        match = resumed(match, deal, totals or match.state.totals, read_carried(game, text))
        require_resumable(match)
    return match


def _has_remarks(start: Match) -> bool:
    (match := start.copy()).start_deal()
    return bool(match.game.sight.remarks(match.view(0)))


def _fit(start: Match, seats: Sequence[int], entries: Sequence[Entry]) -> Read:
    """Where the notes leave seats out, who began may be open, so it tries again with other cards.

    A deal in which it is then the seat's own turn is preferred.
    """
    is_open = any(entry.move and entry.seat is None for entry in entries)
    errors, found, swaps = list[MisfitError](), None, 0
    for seed, seat in itertools.product(range(_MOST_TRIES if is_open else 3), seats):
        fitter = Fitter(start, seat, entries, seed)
        try:
            read = Read(fitter.fit(), seat)
            match = read.history.match
            if match.deal_over or entries[-1].seat is not None or match.state.seat == seat:
                return read
            found = found or read
            return Read(fitter.end_with(replace(entries[-1], seat=seat)), seat)
        except MisfitError as error:
            errors.append(error)
        if (swaps := swaps + fitter.swaps + len(entries)) > _MOST_SWAPS:
            break
    if found:
        return found
    raise max(errors, key=lambda error: error.entry)
