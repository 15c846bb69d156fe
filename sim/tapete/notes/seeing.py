"""What a seat comes to see between one move and the next. The writer and the reader of notes both go by this."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from tapete.engine.match import Match, listed
from tapete.engine.packs import words
from tapete.engine.sight import Reshuffle


@dataclass(frozen=True)
class Knowledge:
    unseen: Counter[int]
    hand: Counter[int]
    remarks: dict[str, str]
    view: Any = None

    @classmethod
    def before_dealing(cls, match: Match) -> "Knowledge":
        return cls(Counter(listed(match.pack())), Counter(), {})

    @classmethod
    def of(cls, match: Match, seat: int) -> "Knowledge":
        view, sight = match.view(seat), match.game.sight
        unseen = Counter(map(int, sight.unseen(match.state, view)))
        hand = hand_of(after_silent_passes(match, seat), seat) if sight.sees_hand else []
        return cls(unseen, Counter(hand), dict(sight.remarks(view)), view)

    def new_since(self, old: "Knowledge", named: Sequence[int], again: Reshuffle | None) -> tuple[Counter[int], ...]:
        """The cards that joined its hand, and the others that it has now seen, less those that the move `named`."""
        seen = old.unseen + Counter(again.cards if again else ()) - self.unseen
        got = seen & (self.hand - old.hand)
        return got, seen - got - Counter(named)


def after_silent_passes(match: Match, seat: int) -> Match:
    """So that the notes do not give away who is being asked in secret."""
    silent = match.game.sight.silent_pass
    while silent is not None and not match.deal_over and match.state.seat != seat and silent in match.legal():
        (match := match.copy()).apply(silent)
    return match


def hand_of(match: Match, seat: int) -> list[int]:
    text = match.game.text
    return [card for card in map(text.PACK.read, text.hand(match.state, seat)) if card is not None]


def in_order(
    match: Match, old: Knowledge, now: Knowledge, got: Counter[int], up: Counter[int]
) -> tuple[list[int], list[int]]:
    """As the hand is listed, and as the position shows the others, which tells where each lies in a layout."""
    before, after = (_layout(match, each.view) if up.total() > 1 else {} for each in (old, now))
    changed = [card for place, card in after.items() if before.get(place) != card]
    return _sorted(got, list(now.hand.elements())), _sorted(up, [*changed, *after.values()])


def _layout(match: Match, view: Any) -> dict[tuple[str, int], int | None]:
    """The cards that a position shows, by row and place."""
    text = match.game.text
    return {
        (label, place): text.PACK.read(word)
        for label, row in (() if view is None else text.position(view))
        for place, word in enumerate(words(" ".join(re.findall("`([^`]*)`", row))))
    }


def _sorted(cards: Counter[int], order: Sequence[int | None]) -> list[int]:
    left, found = Counter(cards), []
    for card in order:
        if card is not None and left[card] > 0:
            left[card] -= 1
            found.append(card)
    return found + sorted(left.elements())
