"""One way that the hidden cards may have lain: a deck, the order of each reshuffle, and the steps accepted so far.

Every position comes from playing those by the rules, so no record can lead the rules where no real deal would.
"""

import random
from collections.abc import Sequence
from typing import Any

import numpy as np

from tapete.engine import compiled, following
from tapete.engine.following import BEFORE_DEALING, BEFORE_LAST_MOVE, CARD_AT, NEXT_DEAL, NOW, Following, Step, Write
from tapete.engine.history import History
from tapete.engine.match import Match, listed
from tapete.engine.sight import Reshuffle
from tapete.jit.pointers import words_of
from tapete.jit.records import clone, dtype_of, zeros

Swap = tuple[Any, int, int]  # an array of cards, and two places in it


class World:
    def __init__(self, start: Match, me: int, chance: random.Random) -> None:
        """`start` is about to be dealt."""
        game, self._start, self._chance = start.game, start, chance
        self._follow, self._job = compiled.follower(game), compiled.job_for(game, Following)
        job: Any = self._job
        job.me, job.state_words, job.deck = me, dtype_of(game.view.State).itemsize // 8, start.shuffled_deck()
        job.has_silent_pass, job.silent_pass = game.sight.silent_pass is not None, game.sight.silent_pass or 0
        self._deck = job.deck.at[: job.deck.n]
        self._deck[:] = chance.sample(listed(job.deck), job.deck.n)
        self._states, self._views = zeros(game.view.State, 3), zeros(game.view.View, 2)
        self._states[BEFORE_DEALING] = start.state
        self._steps, self._writes = zeros(Step, 0), zeros(Write, 0)
        self._piles: list[int] = []  # the moments of the writes that hold a reshuffle's cards

    def position(self) -> Match | None:
        """After the steps; None if this world does not fit them."""
        if not self._follow(self._job, self._states, self._views, self._steps, self._writes):
            return None
        match = self._start.copy()
        match.state = clone(self._states[NOW])
        return match

    def last_reshuffle(self) -> Reshuffle | None:
        """By the last step, as `position` last played it."""
        if not len(self._steps) or self._steps[-1].kind == NEXT_DEAL:
            return None
        return self._start.game.sight.reshuffle(self._states[BEFORE_LAST_MOVE], self._states[NOW])

    def add_step(self, kind: int, seat: int = 0, move: int = 0, is_seen: bool = False) -> None:
        seal = following.TO_BE_NOTED if is_seen else following.UNCHECKED
        self._steps = _with_rows(self._steps, [(kind, seat, move, seal)])

    def add_secret(self, seat: int, move: int) -> None:
        """One that is a card goes by its place in the deck, and so follows a swap."""
        game, places = self._start.game, np.flatnonzero(self._deck == move)
        if len(places) == 1 and game.text.move_text(move) == game.text.PACK.name(move):
            self.add_step(CARD_AT, seat, int(places[0]))
        else:
            self.add_step(following.MOVE, seat, move)

    def add_reshuffle(self, again: Reshuffle) -> None:
        """Of the last step. A pile that it empties is left as it is now, as a view shows even its unused places."""
        moment = 2 * (len(self._steps) - 1) + (not again.is_before)
        rows = [(moment, *each) for each in zip(again.words, again.cards, strict=True)]
        left = words_of(self._states[NOW], self._job.state_words)
        rows += [(moment + 1, word, int(left[word])) for word in again.words if again.is_before]
        self._writes, self._piles = _with_rows(self._writes, rows), [*self._piles, moment]

    def swaps(self, first: int, second: int) -> list[Swap]:
        """Every way to make two cards change places, in random order."""
        values, moments = self._writes["value"], self._writes["moment"]
        piles = [(self._deck, np.ones(len(self._deck), bool)), *((values, moments == each) for each in self._piles)]
        found = [
            (cards, int(i), int(j))
            for cards, within in piles
            for i in np.flatnonzero(within & (cards == first))
            for j in np.flatnonzero(within & (cards == second))
        ]
        self._chance.shuffle(found)
        return found if first != second else []

    @staticmethod
    def swap(swap: Swap) -> None:
        cards, i, j = swap
        cards[i], cards[j] = cards[j], cards[i]

    def history(self) -> History:
        """Up to the last step, with the silent passes that this world has."""
        history, silent = History(self._start.copy(), self._deck.tolist(), goes_on=False), self._job.silent_pass
        for number, step in enumerate(self._steps):
            if step.kind == NEXT_DEAL:
                history.move_on()
                continue
            move = int(self._deck[step.move] if step.kind == CARD_AT else step.move)
            while history.match.state.seat != step.seat or move not in history.match.legal():
                history.play(int(silent), goes_on=False)
            self._write(history, 2 * number)
            history.play(move, goes_on=False)
            self._write(history, 2 * number + 1)
        return history

    def _write(self, history: History, moment: int) -> None:
        writes = self._writes[self._writes["moment"] == moment]
        if len(writes) and not history.match.deal_over:
            words_of(history.match.state, self._job.state_words)[writes["word"]] = writes["value"]
            history.keep()


def _with_rows(array: Any, rows: Sequence[tuple[int, ...]]) -> Any:
    longer = np.zeros(len(array) + len(rows), array.dtype)
    longer[: len(array)], longer[len(array) :] = array, rows
    return longer
