"""Table: one match for a person or a script to play by hand."""

from collections.abc import Mapping, Sequence
from typing import Any

from tapete.batch.decks import read_deck
from tapete.batch.hands import Hands, as_text, read_hands
from tapete.engine.contract import FINISHED
from tapete.engine.match import Match, listed
from tapete.engine.packs import words
from tapete.engine.players.labels import read_player
from tapete.games import find_rules
from tapete.inputs import InputError, fold, nearest, quoted, whole_number
from tapete.limits import MAX_MATCH, read_seed, read_stop_after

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
        self._game, options = find_rules(game, rules, preset)
        number = whole_number(match, "match", 0, MAX_MATCH)
        if hands and deck is not None:
            raise InputError("give either a whole deck or some hands; not both")
        placed = read_hands(self._game, options, hands)
        self._match = Match(self._game, options, read_seed(seed), number, read_stop_after(stop_after), placed)
        pack = self._game.text.PACK
        self._match.start_deal(None if deck is None else read_deck(pack, listed(self._match.pack()), deck))
        self._moves: list[str] = []
        self._first_deck = None if deck is None else self.deck
        self._move_on()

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
        """Make a move, written as `legal` lists it. Case and the order of cards do not matter."""
        self._require_play()
        texts = self.legal()
        keys = [self._spelling(text) for text in texts]
        if (key := self._spelling(str(move))) not in keys:
            shown = ", ".join(texts[:_LISTED_MOVES]) + (", ..." if len(texts) > _LISTED_MOVES else "")
            raise InputError(
                f"{quoted(move)} is not a legal move for seat {self.seat}; "
                f"the nearest is {nearest(move, texts)!r} (legal: {shown})"
            )
        self._match.apply(self._match.legal()[keys.index(key)])
        self._moves.append(texts[keys.index(key)])
        self._move_on()

    def suggest(self, strategy: str = "expert") -> str:
        """The move that this strategy would make here in a run with this seed. Nothing is played."""
        player = read_player(self._game, strategy)
        self._require_play()
        return self._game.text.move_text(self._match.choose(player))

    def copy(self) -> "Table":
        twin = object.__new__(type(self))
        vars(twin).update(vars(self), _match=self._match.copy(), _moves=list(self._moves))
        return twin

    def __deepcopy__(self, memo: object) -> "Table":
        return self.copy()

    def __getstate__(self) -> dict[str, Any]:
        """Its arguments and its moves, which hold in any release, as the layout of a state may not."""
        match = self._match
        made = {"game": self._game.id, "rules": match.options.plain(), "seed": match.seed, "match": match.number}
        made |= {"hands": as_text(self._game, match.hands)} if match.hands else {}
        return made | {"deck": self._first_deck, "stop_after": match.stop_after, "moves": self._moves}

    def __setstate__(self, state: dict[str, Any]) -> None:
        Table.__init__(self, **{name: value for name, value in state.items() if name != "moves"})
        for move in state["moves"]:
            self.play(move)

    def __repr__(self) -> str:
        if self.over:
            return f"{self._game.name}: over after deal {self.deal}, totals {self.totals}"
        heading = f"{self._game.name}: deal {self.deal}, seat {self.seat} to move, totals {self.totals}"
        return "\n  ".join([heading, *self._match.position()])

    def _names(self, cards: list[int]) -> list[str]:
        return [self._game.text.PACK.name(card) for card in cards]

    def _require_play(self) -> None:
        if self.over:
            raise InputError("the match is over, so there is no move to make")

    def _move_on(self) -> None:
        while self._match.deal_over and not self.over:
            self._match.end_deal()
            if not self.over:
                self._match.start_deal()

    def _spelling(self, move: str) -> tuple[list[str], list[int]]:
        """A move's words in their order, and its cards in any."""
        read = [(word, self._game.text.PACK.read(word)) for word in words(move)]
        return [fold(word) for word, card in read if card is None], sorted(c for _, c in read if c is not None)
