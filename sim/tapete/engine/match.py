"""One match, a move at a time, on the same compiled rules and random streams as the loop."""

import copy
from collections.abc import Callable, Iterator, Sequence
from typing import Any, Self

import numpy as np

from tapete.engine import compiled
from tapete.engine.compiled import AnyGame
from tapete.engine.contract import CAPPED, DEAL_OVER, GOES_ON, Deck, Moves
from tapete.engine.game import Player
from tapete.engine.loop import shuffle_deck
from tapete.engine.records import clone, new
from tapete.engine.rng import Rng, deal_key, key_for_move
from tapete.engine.scoring import MOVE_CAP, match_status, place_of, win_share
from tapete.engine.sets import has
from tapete.engine.settings import Options


class Match:
    """Moves and cards are numbers here, and nothing is validated: `Table` does both for users.

    Call `start_deal`, `apply` until `deal_over`, then `end_deal`; again until `over`.
    """

    def __init__(self, game: AnyGame, options: Options, seed: int, number: int, stop_after: int | None = None) -> None:
        self.game, self.seed, self.number, self.stop_after = game, seed, number, stop_after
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

    def start_deal(self, order: Sequence[int] | None = None) -> None:
        deck = self.pack()
        shuffle_deck(deck, self._key())
        for place, card in enumerate(order or ()):
            deck.at[place] = card
        self.decks, self.turn = [*self.decks, listed(deck)], 0
        self.state.seat = self._rule("deal")(self.state, deck)

    def legal(self) -> list[int]:
        return listed(self._moves())

    def view(self) -> Any:
        view = new(self.game.rules.View)
        self._rule("observe")(self.state, view)
        return view

    def choose(self, player: Player) -> int:
        moves, rng = self._moves(), new(Rng)
        if moves.n == 1:
            return int(moves.at[0])
        key_for_move(rng, self._key(), self.turn)
        choose = compiled.strategy(self.game, player.strategy)
        return int(choose(self.view(), moves, compiled.knobs(self.game, player), rng))

    def apply(self, move: int) -> None:
        self.state.seat = self._rule("apply")(self.state, move)
        self.turn += 1

    def end_deal(self) -> None:
        state = self.state
        endless = state.seat != DEAL_OVER
        state.cut_short |= endless
        scores = [int(self._rule("score")(state, seat)) for seat in range(state.seats)]
        self.deal_scores.append([None if has(state.absent, seat) else score for seat, score in enumerate(scores)])
        settled = self._rule("settle")(state)
        self.status = CAPPED if endless else match_status(state, settled, self.stop_after or 0)
        if not self.over:
            state.deal += 1
            state.cut_short = False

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

    def _rule(self, name: str) -> Callable[..., Any]:
        return compiled.rule(self.game, name)

    def _key(self) -> int:
        return deal_key(self.seed, self.number, self.state.deal)

    def _moves(self) -> Moves:
        moves = new(Moves)
        self._rule("legal")(self.state, moves)
        return moves


def listed(items: Moves | Deck) -> list[int]:
    return list(np.asarray(items.at)[: items.n].tolist())
