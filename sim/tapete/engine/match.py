"""One match, a move at a time, on the same compiled rules and random streams as the loop."""

import copy
import functools
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from typing import Any, Self

import numpy as np

from tapete.engine import compiled
from tapete.engine.asking import ask_among, instead_of_banned
from tapete.engine.contract import CAPPED, DEAL_OVER, GOES_ON, Choose, Deck, Moves, Scores
from tapete.engine.game import AnyGame
from tapete.engine.hands import MOST_SHUFFLES, Placed, Wanted, stack, were_dealt, write_wanted
from tapete.engine.house import rescored, strike_banned
from tapete.engine.interrupt import interruptibly
from tapete.engine.loop import shuffle_deck
from tapete.engine.players.player import Player
from tapete.engine.rng import Rng, deal_key, draw, key_for_move
from tapete.engine.scoring import MOVE_CAP, match_status, place_of, win_share
from tapete.engine.sets import has, members
from tapete.engine.settings import Options
from tapete.engine.usercode import house_rules, strategies
from tapete.engine.usercode.compiler import PlayError, raised
from tapete.inputs import InputError
from tapete.jit.records import clone, new, zeros

_PLAUSIBLE = 1 << 62  # no move is larger
_IMAGINED_DEALS = 200


class Match:
    """Moves and cards are numbers here, and nothing is validated: `Table` does both for users.

    Call `start_deal`, `apply` until `deal_over`, then `end_deal`; again until `over`.
    """

    def __init__(
        self,
        game: AnyGame,
        options: Options,
        seed: int,
        number: int,
        stop_after: int | None = None,
        hands: tuple[Placed, ...] = (),
    ) -> None:
        self.hands = hands
        self.game, self.options, self.seed, self.number, self.stop_after = game, options, seed, number, stop_after
        self.state: Any = game.blank_state(options)
        self.status = GOES_ON
        self.turn = 0
        self.decks: list[list[int]] = []
        self.deal_scores: list[list[int | None]] = []  # None for a seat that sat the deal out

    @property
    def over(self) -> bool:
        return self.status != GOES_ON

    @property
    def deal_over(self) -> bool:
        return bool(self.state.seat == DEAL_OVER or self.turn == MOVE_CAP)

    def pack(self) -> Deck:
        deck = new(Deck)
        self._rule("pack")(self.state, deck)
        return deck

    def shuffled_deck(self, shuffles: int = 0) -> Deck:
        shuffle_deck(deck := self.pack(), self._key() - shuffles)
        return deck

    def start_deal(self, order: Sequence[int] | None = None) -> None:
        wanted, blank = new(Wanted), self.state
        write_wanted(self.hands if self.state.deal == 0 else (), wanted)
        for shuffles in range(MOST_SHUFFLES + 1):
            self.state = clone(blank) if wanted.n else blank
            stack(wanted, deck := self.shuffled_deck(shuffles))
            for place, card in enumerate(order or ()):
                deck.at[place] = card
            shuffled = listed(deck)
            self.state.seat = self._rule("deal")(self.state, deck)
            if not wanted.n or were_dealt(wanted, compiled.hand_address(self.game), self.state, new(Deck)):
                self.decks, self.turn = [*self.decks, shuffled], 0
                return
        raise InputError(f"{self.game.id} did not deal those hands in {MOST_SHUFFLES:,} tries, so its rules forbid it")

    def hand(self, seat: int) -> list[int]:
        cards = new(Deck)
        self._rule("list_hand")(self.state, seat, cards)
        return listed(cards)

    def legal(self) -> list[int]:
        return listed(self._moves())

    def legal_now(self) -> list[int]:
        """None, once the deal is over."""
        return [] if self.deal_over else self.legal()

    def view(self, seat: int | None = None) -> Any:
        """By default, that of the seat to move."""
        view = new(self.game.view.View)
        self._rule("observe")(self.state, self.state.seat if seat is None else seat, view)
        return view

    def describe(self, move: int) -> tuple[str, list[int], int | None]:
        """A legal move's verb, its cards, and its slot if it has one."""
        verb, cards, slot = self._rule("describe_move")(self.view(), move)
        packed = self.game.moved_cards.packed
        copies = packed and (each for each in range(packed.by.length) for _ in range(packed.unpack(cards, each)))
        return self.game.rules.Verb(verb).name.lower(), list(copies or members(cards)), None if slot < 0 else int(slot)

    def choose(self, player: Player) -> int:
        moves = self._moves()
        legal = listed(moves)
        if len(legal) == 1:
            return legal[0]
        knobs = clone(_knobs(self.game, player))
        if player.tip or (player.own and not (player.net or player.found)):
            return self._ask_users_code(player, knobs)
        if player.own:  # it is asked by our code, and any fault of its own is told as such
            self.choose(replace(player, net=None, found=None))
        try:
            move = int(ask_among(knobs.address, self.view(), moves, new(Moves), knobs, self._rng()))
        except Exception as error:
            self._look_for_fault(player)
            if not (self.game.plugin or self.options.added_options.house_rules or player.rollout):
                raise
            raise self._fault(f"in a deal that {player.label!r} imagined, your code raised {error!r}") from None
        return self._if_legal(player, move, legal)

    def _look_for_fault(self, player: Player) -> None:
        """Play out some imagined deals a move at a time, so that a fault which `search` met is told with its line."""
        rng, quick = self._rng(), player.without_search()
        for _ in range(_IMAGINED_DEALS if quick is not player else 1):
            twin = self.imagined(rng)
            for turn in range(MOVE_CAP if quick is not player else 0):
                legal = twin.legal()
                twin.apply(twin.choose(quick) if turn else legal[draw(rng, len(legal))])
                if twin.deal_over:
                    twin.end_deal()
                    break

    def _ask_users_code(self, player: Player, knobs: Any) -> int:
        own = player.user_code[-1]
        if player.own and player.tip:  # so that a fault of the strategy is not laid on the tip
            self.choose(replace(player, tip=None))

        moves, rng = self._moves(), self._rng()

        def answer(choose: Choose[Any], view: Any) -> int:
            rng.counter = self._rng().counter
            return instead_of_banned(choose(view, clone(moves), clone(knobs), rng), moves, rng)

        choose, view = strategies.strategy(own, compiled.choose_signature(self.game)), self.view()
        try:
            move = interruptibly(lambda: answer(choose, view))
        except (Exception, SystemExit) as error:
            cause = raised(own.snapshot, error, lambda: answer(strategies.as_python(own), self.view()))
            raise self._fault(f"{own.what} raised {cause}") from None
        return self._if_legal(player, move, self.legal())

    def _if_legal(self, player: Player, move: int, legal: list[int]) -> int:
        if move in legal:
            return move
        chosen = "returned no move" if move == strategies.NO_MOVE else f"chose an illegal move, {self._named(move)}"
        raise self._fault(f"the strategy {player.label!r} {chosen}")

    def _named(self, move: int) -> str:
        try:
            return f"{self.game.text.move_text(move)} (number {move})" if abs(move) < _PLAUSIBLE else f"number {move}"
        except (LookupError, ValueError, PlayError):
            return f"number {move}"

    def place(self) -> str:
        return f"In match {self.number} of seed {self.seed}, deal {self.state.deal}, turn {self.turn}"

    def _fault(self, what: str, legal: Sequence[int] = ()) -> PlayError:
        seen = "".join(f"\n  {line}" for line in self.position(legal))
        return PlayError(f"{what}\n{self.place()}, seat {self.state.seat} saw:{seen}")

    def position(self, moves: Sequence[int] = ()) -> list[str]:
        """What the seat to move is looking at, and its moves."""
        legal = ", ".join(map(self.game.text.move_text, moves or self.legal()))
        return [
            f"{label}: {text.replace('`', '')}"
            for label, text in (*self.game.text.position(self.view()), ("Legal", legal))
        ]

    def apply(self, move: int) -> None:
        self.state.seat = self._rule("apply")(self.state, move)
        self.turn += 1

    def end_deal(self) -> None:
        state = self.state
        endless = state.seat != DEAL_OVER
        state.cut_short |= endless
        scores, seats = new(Scores), range(state.seats)
        for seat in seats:
            scores.of[seat] = self.score(seat)
        self.deal_scores.append([None if has(state.absent, seat) else int(scores.of[seat]) for seat in seats])
        settled = self._rule("settle")(state, scores)
        self.status = CAPPED if endless else match_status(state, settled, self.stop_after or 0)
        if not self.over:
            state.deal += 1
            state.cut_short = False

    def score(self, seat: int) -> int:
        usual, before = int(self._rule("score")(self.state, seat)), clone(self.state)
        try:
            return int(rescored(self.state, seat, usual))
        except Exception as error:
            cause = self._cause(self.options.added_options.scoring, house_rules.as_scoring, error, before, seat, usual)
            raise PlayError(f"{cause}\n{self.place()}, scoring seat {seat}.") from None

    def _cause(self, code: Any, role: house_rules.Rule, error: Exception, *arguments: Any) -> str:
        """Of a house rule's fault. It is called again, as Python, for the line."""
        again = functools.partial(house_rules.as_python(code, role, self.game.view), *arguments)
        return f"{code.what} raised {raised(code.snapshot, error, again)}"

    def played_by(self, players: Sequence[Player]) -> Iterator[Self]:
        """Play a new match to its end, pausing before each move."""
        while not self.over:
            self.start_deal()
            while not self.deal_over:
                yield self
                self.apply(self.choose(players[self.state.seat]))
            self.end_deal()

    def totals(self) -> list[int]:
        return [int(total) for total in self.state.totals[: self.state.seats]]

    def results(self) -> list[tuple[int, float]]:
        """Each seat's rank and win share, as the match stands after its last deal."""
        sides = int(self.state.sides)
        standings = [self._rule("standing")(self.state, side) for side in range(sides)]
        by_side = [(place_of(standings, sides, side), win_share(standings, sides, side)) for side in range(sides)]
        return [by_side[seat % sides] for seat in range(self.state.seats)]

    def copy(self) -> Self:
        twin = copy.copy(self)
        twin.state, twin.deal_scores = clone(self.state), list(self.deal_scores)
        return twin

    def imagined(self, rng: Rng) -> Self:
        """A copy in a random state that the seat to move could not tell from this one."""
        twin = self.copy()
        twin.state = new(self.game.view.State)
        self._rule("imagine")(self.view(), rng, twin.state)
        return twin

    def _rule(self, name: str) -> Callable[..., Any]:
        rule = compiled.rule(self.game, name)
        return functools.partial(self._ask_plugin, name, rule) if self.game.plugin else rule

    def _ask_plugin(self, name: str, rule: Callable[..., Any], *arguments: Any) -> Any:
        before = [clone(each) if isinstance(each, np.void | np.ndarray) else each for each in arguments]
        try:
            return rule(*arguments)
        except Exception as error:
            raise self._fault_of_rules(error, name, *before) from None

    def _fault_of_rules(self, error: Exception, name: str, *arguments: Any) -> PlayError:
        """The plugin's rule of this name is called again, as Python, for the line."""
        plugin = self.game.plugin
        assert plugin
        rule = self.game.rules.list_hand if name == "list_hand" else plugin.rebuilt()[name]
        cause = raised(plugin, error, lambda: getattr(rule, "py_func", rule)(*arguments))
        return PlayError(f"the rules of {self.game.id} raised {cause}\n{self.place()}.")

    def _rng(self) -> Rng:
        rng = new(Rng)
        key_for_move(rng, self._key(), self.turn)
        return rng

    def _key(self) -> int:
        return deal_key(self.seed, self.number, self.state.deal)

    def _moves(self) -> Moves:
        moves = new(Moves)
        self._rule("legal")(self.state, moves)
        if ban := self.options.added_options.ban:
            every = clone(moves)
            try:
                strike_banned(self.state, moves)
            except Exception as error:
                cause = self._cause(ban, house_rules.as_ban, error, self.state, clone(every))
                raise self._fault(cause, listed(every)) from None
        return moves


class MeasuredMatch(Match):
    """It also runs a plugin's measures, as the loop does, to find a fault in them."""

    def start_deal(self, order: Sequence[int] | None = None) -> None:
        super().start_deal(order)
        self._stats = zeros(self.game.measures.Stats, self.state.seats)

    def apply(self, move: int) -> None:
        self._ask_plugin("before_move", self.game.measures.before_move, self.state, move, self._stats)
        super().apply(move)

    def end_deal(self) -> None:
        self._ask_plugin("after_deal", self.game.measures.after_deal, self.state, self._stats)
        super().end_deal()


_knobs = functools.lru_cache(64)(compiled.knobs)


def listed(items: Moves | Deck) -> list[int]:
    return list(np.asarray(items.at)[: items.n].tolist())
