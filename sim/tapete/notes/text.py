"""The text of notes (format 1): reading it into entries, and writing entries as lines. docs/advice.md describes it."""

import functools
import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field

from tapete.engine.game import AnyGame
from tapete.engine.match import Match
from tapete.engine.packs import words
from tapete.engine.players.labels import read_seats
from tapete.engine.spelling import in_short
from tapete.inputs import InputError, fold, nearest, quoted, whole_number

FORMAT = 1
MAX_MOVES_IN_NOTES = 50_000
NONE = "none"

HEADINGS = {
    **{key: key for key in ("notes", "game", "preset", "rules", "seat", "deal", "totals", "carried")},
    **{"juego": "game", "reglas": "rules", "asiento": "seat", "totales": "totals"},
}
_GOT = ("hand", "got", "draw", "drew", "drawn", "received", "mano", "robo")
_UP = ("up", "see", "saw", "flip", "table", "pinta", "mesa")
_LABEL = re.compile(r"([^\W\d][\w -]*?) ?[:=] ?(.*)")
_SEAT = re.compile(r"(?:seat ?)?(\d+) ?: ?(.*)", re.IGNORECASE)
_SAMPLED_MOVES = 200
_LINE = 100  # characters


class NotesError(InputError):
    def __init__(self, line: int, reason: str) -> None:
        super().__init__(f"line {line}: {reason}" if line else reason)
        self.line, self.reason = line, reason


@dataclass
class Entry:
    """What the seat came to see, and then a move. The last has no move, and its `seat` is who is to move."""

    got: list[int] = field(default_factory=list)  # cards that joined its hand
    up: list[int] = field(default_factory=list)  # any others
    remarks: dict[str, str] = field(default_factory=dict)  # those that changed
    seat: int | None = None
    move: str = ""
    line: int = 0  # of the move
    seen_at: int = 0  # the line of the first of the others, if any


def lines_of(text: str) -> Iterator[tuple[int, str]]:
    """Without comments, and what editors and spreadsheets add."""
    for number, line in enumerate(text.splitlines(), 1):
        line = re.sub(r"(^|\s)#(\s.*|$)|^\s*#.*|[\"“”\u200b\ufeff\x1a]|^\s*[-*•]\s", "", line).replace("：", ":")
        if line := " ".join(line.split()).strip(" ,;"):
            yield number, line


def heading_of(line: str) -> tuple[str, str] | None:
    found = _LABEL.fullmatch(line)
    return (HEADINGS[fold(found[1])], found[2].strip(" ,;")) if found and fold(found[1]) in HEADINGS else None


def spelling(game: AnyGame, move: str) -> tuple[tuple[str, ...], tuple[int, ...]]:
    """A move's words in their order, and its cards in any."""
    pack = game.text.PACK
    read = [(word, pack.read(word)) for word in words(in_short(pack, move))]
    said = "_".join(fold(word) for word, card in read if card is None)
    return tuple(filter(None, said.split("_"))), tuple(sorted(card for _, card in read if card is not None))


@functools.cache
def moves_are_single_cards(game: AnyGame) -> bool:
    """No move is written as several cards, to judge by some random play."""
    if game.move_numbers or not game.plugin:
        return bool(game.move_numbers)
    options = game.read_rules()
    turns = Match(game, options, 0, 0).played_by(read_seats(game, "random", options))
    moves = {move for match, _ in zip(turns, range(_SAMPLED_MOVES), strict=False) for move in match.legal()}
    return all(len(spelling(game, game.text.move_text(move))[1]) < 2 for move in moves)


class _Reader:
    def __init__(self, game: AnyGame, seats: int) -> None:
        self._game, self._pack, self._seats = game, game.text.PACK, seats
        self._verbs = [] if game.plugin else [verb.name.lower() for verb in game.rules.Verb]
        self.entries = [Entry()]

    def read_line(self, number: int, line: str) -> None:
        """One that begins with a label such as `hand:` may have commas between its cards."""
        self._line, self._moves_before, self._is_list = number, len(self.entries), False
        self._role: str | None = None
        for item in re.split("[,;]", in_short(self._pack, line)):
            if item := item.strip():
                self._read_item(item)
        if len(self.entries) > MAX_MOVES_IN_NOTES:
            raise InputError(f"notes may have up to {MAX_MOVES_IN_NOTES:,} moves")

    def _read_item(self, item: str) -> None:
        entry, seated = self.entries[-1], _SEAT.fullmatch(item)
        if seated:
            entry.seat, item, self._role = self._seat(seated[1]), seated[2], None
        labelled = None if seated else _LABEL.fullmatch(item)
        word, rest = (labelled[1], labelled[2]) if labelled else item.partition(" ")[::2]
        word, cards = fold(word), self._cards(rest)
        if cards and word in (*_GOT, *_UP) and not (seated and self._game.plugin):
            if word in self._verbs and not labelled:  # as in `draw 7h`, where to draw is a move
                self._add_move(word)
            elif seated:
                entry.seat = None
            self._role = "got" if word in _GOT else "up"
            self._is_list = bool(labelled) and self._moves_before == len(self.entries)
            self._see(cards)
        elif labelled and word in ("moves", "plays", "jugadas"):
            self._role = None
            self._read_item(rest)
        elif labelled:
            self._read_labelled(word, rest)
        elif self._is_list and self._role and self._cards(item):
            self._see(self._cards(item))
        elif item:
            self._read_moves(rest if cards and word in ("play", "pass") and not self._game.plugin else item)

    def _read_labelled(self, label: str, text: str) -> None:
        entry = self.entries[-1]
        if label == "next":
            entry.seat, entry.line = self._seat(text), self._line
        elif label in (*_GOT, *_UP):
            wrong = next((word for word in words(text) if self._pack.read(word) is None), None)
            if wrong and fold(wrong) != NONE:
                closest = nearest(wrong, self._pack.names(self._pack.cards))
                raise InputError(f"{quoted(wrong)} is no card of this game; the nearest is {closest!r}")
        else:
            entry.remarks[label.replace("_", " ")], entry.seen_at = text, entry.seen_at or self._line

    def _read_moves(self, text: str) -> None:
        self._role = None
        is_several = self._cards(text) and moves_are_single_cards(self._game)
        for move in words(text) if is_several else [text]:
            self._add_move(move)

    def _add_move(self, text: str) -> None:
        self.entries[-1].move, self.entries[-1].line = text, self._line
        self.entries.append(Entry())

    def _see(self, cards: Iterable[int]) -> None:
        entry = self.entries[-1]
        (entry.got if self._role == "got" else entry.up).extend(cards)
        entry.seen_at = entry.seen_at or self._line

    def _cards(self, text: str) -> list[int]:
        """Empty unless every word is a card."""
        cards = [self._pack.read(word) for word in words(text)]
        return [] if None in cards else cards  # type: ignore[return-value]

    def _seat(self, text: str) -> int:
        return whole_number(text, "a seat", 0, self._seats - 1)


def read_entries(game: AnyGame, seats: int, lines: Iterable[tuple[int, str]]) -> list[Entry]:
    reader = _Reader(game, seats)
    for number, line in lines:
        try:
            reader.read_line(number, line)
        except InputError as error:
            raise NotesError(number, str(error)) from None
    return reader.entries


def entry_lines(game: AnyGame, entries: Sequence[Entry]) -> Iterator[str]:
    """A line of moves ends before a seat moves a second time, unless it goes straight on with the same turn."""
    items, movers, dealt = list[str](), list[int | None](), False
    for entry in entries:
        roles = {"got" if dealt else "hand": entry.got, "up": entry.up}
        seen = {label: " ".join(map(game.text.PACK.name, cards)) for label, cards in roles.items() if cards}
        dealt |= bool(seen)
        if len(seen) == 1 and items and items[-1].partition(": ")[2] in ("draw", "flip") and not game.plugin:
            items[-1] += f" {seen.popitem()[1]}"
        seen |= {label: text or NONE for label, text in entry.remarks.items()}
        leads_again = len(set(movers)) > 1 and not spelling(game, f"{items[-1].partition(': ')[2]} {entry.move}")[0]
        comes_round = entry.seat in movers and (entry.seat != movers[-1] or leads_again)
        if items and (seen or comes_round or not entry.move or len(", ".join(items)) > _LINE):
            yield ", ".join(items)
            items, movers = [], []
        yield from (f"{label}: {text}" for label, text in seen.items())
        if entry.move:
            items, movers = [*items, f"{entry.seat}: {' '.join(words(entry.move))}"], [*movers, entry.seat]
        elif entry.seat is not None:
            yield f"next: {entry.seat}"
