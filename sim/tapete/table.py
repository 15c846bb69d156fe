"""Table: one match for a person or a script to play by hand."""

import itertools
import os
from collections.abc import Mapping, Sequence
from typing import Any

from tapete import markup
from tapete.batch.decks import read_deck
from tapete.batch.hands import Hands, as_text, read_hands
from tapete.engine.contract import FINISHED
from tapete.engine.fields import RECORD, declared
from tapete.engine.game import AnyGame
from tapete.engine.history import History
from tapete.engine.match import Match, listed
from tapete.engine.players.labels import read_player
from tapete.files import read_path, read_text
from tapete.games import find_rules
from tapete.inputs import InputError, nearest, quoted, whole_number
from tapete.limits import MAX_MATCH, MAX_NOTES_FILE, read_seed, read_stop_after
from tapete.notes.reading import read_notes
from tapete.notes.text import NotesError, spelling
from tapete.notes.writing import last_position, write_notes

_LISTED_MOVES = 20


class Table:
    """One match, a move at a time. It waits at every move, forced ones too, and starts each deal by itself.

    `seed` and `match` give the cards of that match in a run. `deck` replaces the first deal's cards:
    all of them in dealing order, top first, as a list or one string. Or `hands`, as `{1: "Qs As"}`, gives some seats
    those cards in it, and the rest is dealt at random.
    """

    def __init__(
        self,
        game: str,
        rules: Mapping[str, object] | None = None,
        seed: int = 0,
        match: int = 0,
        deck: str | Sequence[str] | None = None,
        *,
        preset: str | None = None,
        stop_after: int | None = None,
        hands: Hands | None = None,
    ) -> None:
        found, options = find_rules(game, rules, preset)
        number = whole_number(match, "match", 0, MAX_MATCH)
        if hands and deck is not None:
            raise InputError("give either a whole deck or some hands; not both")
        first = Match(
            found, options, read_seed(seed), number, read_stop_after(stop_after), read_hands(found, options, hands)
        )
        order = None if deck is None else read_deck(found.text.PACK, listed(first.pack()), deck)
        self._game, self._history = found, History(first, order)
        self._noted_by: int | None = None
        self._made: dict[str, Any] = {"game": found.id, "rules": options.plain(), "seed": first.seed, "match": number}
        self._made |= {"deck": order and self._names(order), "stop_after": first.stop_after}
        self._made |= {"hands": as_text(found, first.hands)} if first.hands else {}

    @classmethod
    def from_notes(cls, notes: str | os.PathLike[str]) -> "Table":
        """The position at the end of some notes, as text or a file. The cards that they do not show are made up."""
        is_text = isinstance(notes, str) and "\n" in notes
        text = str(notes) if is_text else read_text(read_path(notes, "notes"), "notes", MAX_NOTES_FILE)
        try:
            read = read_notes(text)
        except NotesError as error:
            raise error if is_text else InputError(f"{os.fspath(notes)}{', ' if error.line else ': '}{error}") from None
        table = object.__new__(cls)
        table._game, table._history, table._noted_by = read.history.match.game, read.history, read.seat
        table._made = {"notes": text}
        if read.history.match.deal_over:
            read.history.match.stop_after = table.deal + 1
            read.history.move_on()
        return table

    @property
    def _match(self) -> Match:
        return self._history.match

    @property
    def seat(self) -> int | None:
        """Who decides now; None once the match is over."""
        return None if self.over else int(self._match.state.seat)

    @property
    def deal(self) -> int:
        """The deal being played, from 0; the last one once the match is over."""
        return int(self._match.state.deal)

    @property
    def deck(self) -> list[str]:
        """The cards shuffled for this deal, in dealing order."""
        return self._names(self._match.decks[-1])

    @property
    def decks(self) -> list[list[str]]:
        """The same for every deal so far."""
        return [self._names(deck) for deck in self._match.decks]

    @property
    def deal_scores(self) -> list[list[int]]:
        """Each finished deal's scores by seat. A seat that sat a deal out shows 0."""
        return [[score or 0 for score in scores] for scores in self._match.deal_scores]

    @property
    def totals(self) -> list[int]:
        return self._match.totals()

    @property
    def over(self) -> bool:
        return self._match.over

    @property
    def finished(self) -> bool:
        """The match is over, and it was not a cap that ended it."""
        return self._match.status == FINISHED

    @property
    def wins(self) -> list[float] | None:
        """Each seat's win share; None until the match is over."""
        return [win for _, win in self._match.results()] if self.over else None

    def hand(self, seat: int) -> list[str]:
        return self._game.text.hand(self._match.state, whole_number(seat, "seat", 0, len(self.totals) - 1))

    def legal(self) -> list[str]:
        return [] if self.over else [self._game.text.move_text(move) for move in self._match.legal()]

    def play(self, move: str) -> None:
        """Make a move, written as `legal` lists it. Its cards may be in any order or case, or spelt out."""
        self._require_play()
        self._history.play(read_move(self._match, move))

    def undo(self) -> None:
        """Take back the last move, whoever made it, even one that ended a deal."""
        if not self._history.moves:
            raise InputError("there is no move to take back")
        self._history.undo()

    def suggest(self, strategy: str = "expert") -> str:
        """The move that this strategy would make here in a run with this seed. Nothing is played."""
        player = read_player(self._game, strategy)
        self._require_play()
        asks_agent = player.agent and len(self._match.legal()) > 1
        move = player.agent.decide(self._history) if player.agent and asks_agent else self._match.choose(player)
        return self._game.text.move_text(move)

    def notes(self, seat: int | None = None, deal: int | None = None) -> str:
        """What a seat has seen of this deal, or an earlier one, as the text that `advise` and `review` read.

        The seat is by default the one to move.
        """
        seat, deal = self._read_seat(seat), self._read_deal(deal)
        text = write_notes(self._history, seat, deal)
        if self._game.plugin:
            self._require_round_trip(text, seat, deal)
        return text

    def _require_round_trip(self, text: str, seat: int, deal: int) -> None:
        """Our games' tests show that. A plugin may show a seat what notes cannot say."""
        true, fields = last_position(self._history, deal).view(seat), list(declared(self._game.view.View))
        try:
            read = read_notes(text).history.match.view(seat)
            if all(field.values(read) == field.values(true) for field in fields if field.kind is not RECORD):
                return
        except NotesError:
            pass
        raise InputError(f"notes cannot hold all that a seat sees in {self._game.id}; see docs/own-game.md, Notes")

    def _read_seat(self, seat: object) -> int:
        usual = self.seat if self._noted_by is None else self._noted_by
        if seat is None and usual is None and len(self.totals) > 1:
            raise InputError("the match is over, so say which seat you mean")
        seat = whole_number((usual or 0) if seat is None else seat, "seat", 0, len(self.totals) - 1)
        if self._noted_by not in (None, seat):
            raise InputError(f"these are the notes of seat {self._noted_by}; the other seats' cards are made up")
        return seat

    def _read_deal(self, deal: object) -> int:
        return self.deal if deal is None else whole_number(deal, "deal", self._history.starts[0].deal, self.deal)

    def copy(self) -> "Table":
        twin = object.__new__(type(self))
        vars(twin).update(vars(self), _history=self._history.copy())
        return twin

    def __deepcopy__(self, memo: object) -> "Table":
        return self.copy()

    def __getstate__(self) -> dict[str, Any]:
        """Its arguments and its moves, which hold in any release, as the layout of a state may not."""
        return self._made | {"moves": list(map(self._game.text.move_text, self._history.moves))}

    def __setstate__(self, state: dict[str, Any]) -> None:
        made = {name: value for name, value in state.items() if name != "moves"}
        vars(self).update(vars(Table.from_notes(**made) if "notes" in made else Table(**made)))
        noted = list(map(self._game.text.move_text, self._history.moves))
        while noted != state["moves"][: len(noted)]:
            self.undo()
            noted.pop()
        for move in state["moves"][len(noted) :]:
            self.play(move)

    def _heading(self) -> str:
        if self.over:
            return f"{self._game.name}: over after deal {self.deal}, totals {self.totals}"
        return f"{self._game.name}: deal {self.deal}, seat {self.seat} to move, totals {self.totals}"

    def __repr__(self) -> str:
        return "\n  ".join([self._heading(), *([] if self.over else self._match.position())])

    def _repr_html_(self) -> str:
        rows = [] if self.over else drawn_position(self._match)
        return markup.for_notebook(f"**{markup.escaped(self._heading())}**\n\n{markup.labelled(rows)}")

    def _names(self, cards: list[int]) -> list[str]:
        return [self._game.text.PACK.name(card) for card in cards]

    def _require_play(self) -> None:
        if self.over:
            raise InputError("the match is over, so there is no move to make")


def opened(table: Table, seat: object, deal: object = None) -> tuple[History, int, int]:
    """For the studies of a table: a copy of its history, and the seat and deal that a user means."""
    return table._history.copy(), table._read_seat(seat), table._read_deal(deal)


def read_move(match: Match, move: object) -> int:
    game, legal = match.game, match.legal()
    texts, wanted = list(map(game.text.move_text, legal)), spelling(game, str(move))
    for number, text in sorted(zip(legal, texts, strict=True), key=lambda each: each[1] != move):
        if text == move or spelling(game, text) == wanted:
            return number
    shown = ", ".join(texts[:_LISTED_MOVES]) + (", ..." if len(texts) > _LISTED_MOVES else "")
    raise InputError(
        f"{quoted(move)} is not a legal move for seat {match.state.seat}; "
        f"the nearest is {nearest(move, texts)!r} (legal: {shown})"
    )


def drawn_move(game: AnyGame, text: str) -> str:
    """With each run of cards in backticks, for markup.py to draw."""
    pack = game.text.PACK
    runs = itertools.groupby(
        text.split(), lambda word: (card := pack.read(word)) is not None and pack.name(card) == word
    )
    return " ".join(f"`{pack.pictured(' '.join(run))}`" if are_cards else " ".join(run) for are_cards, run in runs)


def drawn_position(match: Match) -> list[tuple[str, str]]:
    """What the seat to move is looking at."""
    return [(label, match.game.text.PACK.pictured(text)) for label, text in match.game.text.position(match.view())]
