"""`tapete play`: one person's match at the terminal."""

import itertools
import secrets
from collections.abc import Callable, Mapping

import tapete
from tapete.cli.output import print_result, print_section
from tapete.engine.match import Match
from tapete.engine.players.labels import read_seats, who_plays
from tapete.files import read_path, require_writable, write_file
from tapete.games import find_rules
from tapete.inputs import InputError, fold, whole_number
from tapete.limits import read_seed
from tapete.markup import Section
from tapete.notes.text import read_entries
from tapete.notes.writing import entries_of
from tapete.table import Table, drawn_move, drawn_position, opened

_YOU = ("you", "me", "human")
_NEW_SEEDS = 1_000_000
_HINTED, _LISTED = 5, 40  # moves
_HELP = """\
Type a move as it is listed, or one of these:
  hint           the best moves, with their values
  undo           take back your last choice
  moves          list every legal move
  review [FILE]  what your choices cost, in this deal or the last; FILE.html saves a page
  notes [FILE]   what you have seen of this deal, for `tapete advise` and `tapete review`
  quit"""


class Sitting:
    def __init__(
        self,
        game: str,
        rules: Mapping[str, object],
        preset: str | None,
        seats: str,
        seat: str | None,
        seed: str | None,
        stop_after: object,
    ) -> None:
        self._game, options = find_rules(game, rules, preset)
        self._me, labels = _seated(seats.split(","), seat, options.seats)
        self._labels = [player.label for player in read_seats(self._game, labels, options)]
        self._seed = secrets.randbelow(_NEW_SEEDS) if seed is None else read_seed(seed)
        self._table = Table(game, options.plain(), self._seed, stop_after=stop_after)  # type: ignore[arg-type]
        self._earlier: list[Table] = []  # before each of the person's choices
        self._told_deal, self._told = 0, list[str]()  # and its moves, among which secret ones may yet be revealed
        self._has_quit = False

    def play(self) -> None:
        rivals = [f"seat {seat} {who_plays(self._game, label)}" for seat, label in enumerate(self._labels)]
        rivals[self._me] = f"seat {self._me} you"
        best = "lowest" if self._game.lowest_wins else "highest"
        print(f"{self._game.name}, seed {self._seed}: {', '.join(rivals)}. The {best} score wins.\n{_HELP}")
        while not (self._table.over or self._has_quit):
            if self._table.seat == self._me and len(self._table.legal()) > 1:
                self._take_turn()
            else:
                self._table.play(self._table.suggest(self._labels[self._table.seat or 0]))
        self._tell()
        if wins := self._table.wins:
            print("\nYou win." if wins[self._me] == 1 else "\nYou share the win." if wins[self._me] else "\nYou lose.")
        if self._earlier:
            print()
            self._review("")

    def _take_turn(self) -> None:
        self._tell()
        for label, text in drawn_position(self._match()):
            _show(f"  {label}: {text}")
        self._list_moves("", _LISTED)
        before = self._table
        while self._table is before and not self._has_quit:
            try:
                self._obey(input("> ").strip())
            except EOFError:
                self._has_quit = True
            except InputError as error:
                print(f"Error: {error}")

    def _obey(self, line: str) -> None:
        commands: dict[str, Callable[[str], None]] = {
            "hint": self._hint, "undo": self._undo, "moves": self._list_moves, "review": self._review,
            "notes": self._notes, "quit": self._quit, "exit": self._quit,
            **dict.fromkeys(("help", "?", ""), lambda _: print(_HELP)),
        }  # fmt: skip
        word, _, rest = line.partition(" ")
        if fold(word) in commands and line not in self._table.legal():
            commands[fold(word)](rest.strip())
            return
        after = self._table.copy()
        try:
            after.play(line)
        except InputError:
            if len(steps := read_entries(self._game, len(self._labels), [(0, line)])[:-1]) < 2:
                raise
            for step in steps:  # such as the three cards of a pass
                if after.seat != self._me:
                    raise InputError("that is more moves than you can make at this turn") from None
                after.play(step.move)
        self._earlier.append(self._table)
        self._table = after

    def _match(self) -> Match:
        return opened(self._table, self._me)[0].match

    def _tell(self, is_quiet: bool = False) -> None:
        """The moves and scores since the last time, as far as this seat has seen them."""
        history, _, now = opened(self._table, self._me)
        who = {seat: "you" if seat == self._me else f"seat {seat}" for seat in range(len(self._labels))}
        for deal in range(self._told_deal, now + 1):
            entries = entries_of(history, self._me, deal, alone=True)
            moves = [f"{who[each.seat or 0]}: {drawn_move(self._game, each.move)}" for each in entries if each.move]
            old = list(itertools.takewhile(bool, map(str.__eq__, moves, self._told if deal == self._told_deal else [])))
            self._told_deal, self._told = deal, moves
            if is_quiet:
                continue
            _show("\n" * bool(moves[len(old) :]) + ", ".join(moves[len(old) :]))
            if deal < len(self._table.deal_scores):
                scores = zip(who.values(), self._table.deal_scores[deal], strict=True)
                print(f"Deal {deal} is over. Scores: {', '.join(f'{name} {score}' for name, score in scores)}.")
                print(f"Totals: {', '.join(map('{} {}'.format, who.values(), self._table.totals))}.")

    def _list_moves(self, _: str, most: int | None = None) -> None:
        legal = self._table.legal()
        more = f", and {len(legal) - most} more: type moves" if most and len(legal) > most else ""
        _show(f"Your move: {', '.join(drawn_move(self._game, move) for move in legal[:most])}{more}")

    def _hint(self, _: str) -> None:
        advice = tapete.advise(self._table)
        [section] = advice.sections()
        print_section(Section("", section.rows[:_HINTED], section.numbers))
        _show(" ".join(advice.findings()))

    def _undo(self, _: str) -> None:
        if not self._earlier:
            raise InputError("you have made no choice to take back")
        self._table = self._earlier.pop()
        self._told_deal = self._table.deal
        self._tell(is_quiet=True)

    def _review(self, file: str) -> None:
        print_result(tapete.review(self._table, self._me, out=file or None, progress=True), "table")

    def _notes(self, name: str) -> None:
        notes = self._table.notes(self._me)
        if not name:
            print(notes, end="")
            return
        if (file := read_path(name, "the file for the notes")).exists():
            raise InputError(f"{file} exists; choose another name")
        require_writable(file.parent, str(file))
        write_file(file, notes)
        print(f"Saved: {file}")

    def _quit(self, _: str) -> None:
        self._has_quit = True


def _seated(labels: list[str], seat: str | None, seats: int) -> tuple[int, list[str]]:
    """The person's seat, and a player for every seat; theirs makes only the forced moves."""
    marked = [place for place, label in enumerate(labels) if fold(label) in _YOU]
    me = whole_number(next(iter(marked), 0) if seat is None else seat, "seat", 0, seats - 1)
    if marked not in ([], [me]):
        raise InputError("you take one seat: give it by --seat, or as `you` in --seats")
    rivals = [label for place, label in enumerate(labels) if place not in marked]
    rivals = rivals[:me] + rivals[me + 1 :] if len(rivals) == seats > 1 else rivals
    rivals = (rivals or ["expert"]) * (seats - 1) if len(rivals) <= 1 else rivals
    if len(rivals) != seats - 1:
        raise InputError(f"you have {seats - 1} rivals under these rules; give one player for all, or one for each")
    return me, [*rivals[:me], "random", *rivals[me:]]


def _show(text: str) -> None:
    print(text.replace("`", ""))
