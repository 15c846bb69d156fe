"""How an entry of the notes fails to fit a world; and, where no world fits, why, in words."""

import functools
from collections import Counter
from dataclasses import dataclass, field
from typing import Any

from tapete.engine.match import Match
from tapete.engine.sets import has
from tapete.engine.sight import Reshuffle
from tapete.engine.spelling import SUIT_NAMES
from tapete.inputs import nearest, quoted
from tapete.jit.records import fields_of
from tapete.notes.seeing import Knowledge, hand_of
from tapete.notes.text import Entry, spelling
from tapete.notes.world import World

_LISTED_MOVES = 15


@dataclass
class Misfit:
    entry: Entry
    match: Match
    now: Knowledge
    got: Counter[int]
    up: Counter[int]
    legal: list[int]
    move: int | None
    again: Reshuffle | None
    missing: Counter[int] = field(default_factory=Counter)  # cards that the notes saw here, and this world hides
    extra: Counter[int] = field(default_factory=Counter)
    remarks: dict[str, tuple[Counter[Any], Counter[Any]]] = field(default_factory=dict)  # likewise, both, by label
    wanted: Counter[int] = field(default_factory=Counter)  # cards that the mover must hold
    is_cut_short: bool = False

    def note_cards(self, is_optional: bool) -> None:
        """Whether a card is `got` or `up` matters only where there are both."""
        got, up = Counter(self.entry.got), Counter(self.entry.up)
        pairs = [(got, self.got), (up, self.up)] if self.got and self.up else [(got + up, self.got + self.up)]
        for said, true in pairs:
            self.missing += said - true
            self.extra += Counter() if is_optional else true - said

    @property
    def actor(self) -> int:
        return int(self.match.state.seat if self.entry.seat is None else self.entry.seat)

    @property
    def is_out_of_turn(self) -> bool:
        return self.entry.seat not in (None, self.match.state.seat)

    @property
    def is_miscounted(self) -> bool:
        return self.missing.total() != self.extra.total()

    @functools.cached_property
    def cost(self) -> float:
        cards = 8 * (self.missing + self.extra).total() + 16 * self.is_cut_short
        remarks = sum((missing + extra).total() for missing, extra in self.remarks.values())
        lacking = self.wanted - Counter(hand_of(self.match, self.actor)) if self.wanted else Counter()
        is_illegal = bool(self.entry.move) and self.move is None
        return cards + remarks + self.is_out_of_turn + is_illegal * (1 + 2 * lacking.total() + len(self.legal) / 1e4)

    @property
    def cards_fit(self) -> bool:
        return not (self.missing or self.extra)

    @property
    def fits(self) -> bool:
        return not self.cost

    @property
    def may_be_mended(self) -> bool:
        """Hidden cards seldom decide how many are seen, or whose turn it is."""
        return bool(self.remarks) or not (
            self.is_miscounted or self.is_cut_short or (self.is_out_of_turn and not self.wanted)
        )


def certain_reason(found: Misfit, me: int, before: Knowledge) -> str | None:
    """One that no swap could mend."""
    match, pack = found.match, found.match.game.text.PACK
    hidden = before.unseen + Counter(found.again.cards if found.again else ())
    for card in Counter(found.entry.got + found.entry.up) - hidden:
        if hidden[card] or card not in before.hand | Counter(match.game.text.PACK.deck) or not before.view:
            return f"there are not so many of {pack.name(card)} to be seen"
        return f"{pack.name(card)} cannot turn up here, as you have already seen it"
    if not found.cards_fit or found.is_out_of_turn or not found.entry.move or not found.legal:
        return None
    if found.move is None and found.actor == me and not found.remarks:
        return _not_legal(found, "you")
    held = found.now.unseen + Counter(hand_of(match, found.actor))
    for card in spelling(match.game, found.entry.move)[1] if found.move is None else ():
        if not held[card] and found.now.hand[card]:
            return f"seat {found.actor} cannot play {pack.name(card)}, which is in your hand"
        if "lacks" in fields_of(match.game.view.View) and not match.game.plugin and has(_lacks(found), card):
            return ""
    return None


def _lacks(found: Misfit) -> int:
    return int(found.now.view.lacks[found.actor])


def reason_for(found: Misfit, me: int, world: World, certain: str | None) -> tuple[int, str]:
    """With its line."""
    entry, match, pack = found.entry, found.match, found.match.game.text.PACK
    seen_at = entry.seen_at or entry.line
    if found.is_cut_short and not found.missing:
        return entry.line, "the deal is over before this; notes hold one deal"
    if not found.cards_fit:
        return seen_at, certain or _other_cards(found)
    if found.remarks and not certain:
        label = min(found.remarks)
        if label not in found.now.remarks and not found.now.remarks:
            return seen_at, f"{quoted(label)} is neither a heading nor anything that is seen here"
        return seen_at, f"no deal fits the line `{label}:`, as it stands here or for want of one"
    if found.is_out_of_turn:
        return entry.line, f"it is seat {match.state.seat}'s turn here, not seat {entry.seat}'s"
    cards, who = spelling(match.game, entry.move)[1], f"seat {found.actor}"
    gone = [card for card in cards if not found.now.unseen[card] and card not in hand_of(match, found.actor)]
    if certain is None and gone:
        return entry.line, f"{who} cannot play {entry.move} here: {pack.name(gone[0])} has been seen elsewhere"
    if certain == "":
        return entry.line, _shown_void(found, world, next(card for card in cards if has(_lacks(found), card)))
    if certain or not cards:
        return entry.line, certain or _not_legal(found, who)
    return entry.line, f"no deal of the unseen cards was found in which {who} may play {entry.move} here"


def _other_cards(found: Misfit) -> str:
    entry, pack = found.entry, found.match.game.text.PACK
    if not found.is_miscounted and (len(entry.got) == found.got.total() or not (found.got and found.up)):
        return f"no deal was found in which you see {' '.join(map(pack.name, found.missing))} here"
    counts = [f"{n} for `{label}:`" for label, n in (("hand", found.got.total()), ("up", found.up.total())) if n]
    counts = counts if found.now.hand == found.got else [each.replace("hand", "got") for each in counts]
    given = len(entry.got) + len(entry.up)
    return f"the notes show {given} new cards by here, and the rules show you {' and '.join(counts) or 'none'}"


def _not_legal(found: Misfit, who: str) -> str:
    """A rival's moves that name a card depend on made-up cards, so they are not listed."""
    game, move = found.match.game, found.entry.move
    texts = [text for text in map(game.text.move_text, found.legal) if who == "you" or not spelling(game, text)[1]]
    if not texts:
        return f"{quoted(move)} is no move that {who} could make here, where it must play a card"
    shown = ", ".join(texts[:_LISTED_MOVES]) + (", ..." if len(texts) > _LISTED_MOVES else "")
    task = "you are to pass cards, so " if game.sight.is_secret(found.match.state) and not game.sight.reveals else ""
    return f"{task}{who} cannot play {quoted(move)} here; the nearest is {nearest(move, texts)!r} (legal: {shown})"


def _shown_void(found: Misfit, world: World, card: int) -> str:
    history, pack, seat = world.history(), found.match.game.text.PACK, found.actor
    trick, lacks = 0, 0
    for match in history.positions(0, len(history.moves)):
        if has(lacks := int(match.state.lacks[seat]), card):
            break
        trick = int(match.state.tricks_done) + 1
    if pack.family and lacks & pack.same_suit(card) == pack.same_suit(card) & pack.cards:
        suit = SUIT_NAMES[pack.family][pack.suits[pack.suit_of(card)]]
        return f"seat {seat} showed no {suit} in trick {trick}, so it cannot play {pack.name(card)}"
    return f"seat {seat} showed by trick {max(trick, 1)} that it does not hold {pack.name(card)}"
