"""Finding a world that fits the notes, an entry at a time.

Where the next entry does not fit, two hidden cards change places. The swap stays if all that went before still fits,
and the entry fits no worse. Most swaps are aimed: at a card that was seen or played, or at one that stands in the way.
"""

import random
from collections import Counter
from collections.abc import Callable, Sequence
from operator import attrgetter

from tapete.engine import following
from tapete.engine.history import History
from tapete.engine.match import Match
from tapete.notes.reasons import Misfit, certain_reason, reason_for
from tapete.notes.seeing import Knowledge, hand_of, in_order
from tapete.notes.text import NONE, Entry, NotesError, spelling
from tapete.notes.world import Swap, World

_PATIENCE, _LITTLE_PATIENCE, _SINGLE_SWAPS = 3000, 120, 40  # tries with no gain
_AIMED = 0.8


class MisfitError(NotesError):
    """`entry` is the first that no world was found for."""

    def __init__(self, entry: int, line: int, reason: str) -> None:
        super().__init__(line, reason)
        self.entry = entry


class Fitter:
    def __init__(self, start: Match, me: int, entries: Sequence[Entry], seed: int) -> None:
        self._game, self._me, self._entries = start.game, me, entries
        self._chance = random.Random(seed)
        self._world, self._known = World(start, me, self._chance), Knowledge.before_dealing(start)
        self._named: Sequence[int] = ()
        self._remarks: dict[str, str] = {}  # as the notes have them so far
        self._spellings: dict[int, object] = {}
        self.swaps = 0

    def fit(self) -> History:
        for number, entry in enumerate(self._entries):
            self._number, self._entry = number, entry
            self._remarks |= entry.remarks
            if entry.move:
                self._pass_unseen_steps()
                self._accept(self._fit_entry())
        return self.end_with(self._entry)

    def end_with(self, last: Entry) -> History:
        self._entry = last
        self._pass_unseen_steps()
        found, history = self._fit_entry(), self._world.history()
        while history.match.state.seat != found.match.state.seat or history.match.legal_now() != found.legal:
            history.play(self._game.sight.silent_pass or 0, goes_on=False)
        return history

    def _position(self) -> Match:
        match = self._world.position()
        assert match
        return match

    def _pass_unseen_steps(self) -> None:
        """Rivals' secret moves, and the start of a deal that goes on with the same cards."""
        sight, entry = self._game.sight, self._entry
        while True:
            seat = int((match := self._position()).state.seat)
            if (
                match.deal_over
                and (entry.move or entry.got or entry.up or entry.seat is not None)
                and _goes_on_unshuffled(match)
            ):
                self._world.add_step(following.NEXT_DEAL)
            elif (
                match.deal_over
                or seat == self._me
                or not sight.is_secret(match.state)
                or (entry.seat == seat and not entry.move)
                or (sight.reveals and entry.move and self._tells_secrets())
            ):
                return
            else:
                self._world.add_secret(seat, match.legal()[0])

    def _tells_secrets(self) -> bool:
        """They are written only once all are made."""
        return sum(bool(entry.move) for entry in self._entries) > 1

    def _look(self) -> Misfit | None:
        """How the entry fits the world as it is; None if what went before does not."""
        if (match := self._world.position()) is None:
            return None
        entry, again = self._entry, self._world.last_reshuffle()
        legal, move = self._reach_move(match)
        now = Knowledge.of(match, self._me)
        got, up = now.new_since(self._known, self._named, again)
        found = Misfit(entry, match, now, got, up, legal, move, again)
        found.note_cards(is_optional=match.deal_over and not entry.move and self._number > 0)
        for label in self._remarks.keys() | now.remarks.keys():
            said, true = (self._tokens(each.get(label, NONE)) for each in (self._remarks, now.remarks))
            found.remarks |= {label: (said - true, true - said)} if said != true else {}
        if entry.move and move is None and not match.deal_over:
            found.wanted = self._cards_to_come(found.actor) & now.unseen
        found.is_cut_short = match.deal_over and (bool(entry.move) or entry.seat is not None or not self._number)
        return found

    def _reach_move(self, match: Match) -> tuple[list[int], int | None]:
        """Make the rivals' silent passes. Returns the legal moves, and the entry's if it is among them."""
        entry, silent = self._entry, self._game.sight.silent_pass
        wanted = spelling(self._game, entry.move)
        while legal := match.legal_now():
            if entry.move and entry.seat in (None, match.state.seat):
                for move in legal:
                    if move not in self._spellings:
                        self._spellings[move] = spelling(self._game, self._game.text.move_text(move))
                    if self._spellings[move] == wanted:
                        return legal, move
            if match.state.seat == self._me or silent not in legal:
                break
            match.apply(silent or 0)
        return legal, None

    def _tokens(self, text: str) -> Counter[str | int]:
        said, cards = spelling(self._game, text)
        return Counter([*(word for word in said if word != NONE), *cards])

    def _cards_to_come(self, seat: int) -> Counter[int]:
        """Those that the move names; or if none, those that its seat goes on to show."""
        cards = Counter(spelling(self._game, self._entry.move)[1])
        for number in range(self._number + 1, len(self._entries) * (not cards)):
            later = self._entries[number]
            cards += Counter(later.up)
            if later.seat != seat:
                break
            cards += Counter(spelling(self._game, later.move)[1])
        return cards

    def _fit_entry(self) -> Misfit:
        """First the cards that it sees, and where they lie, as that may decide which moves are legal."""
        found = self._look()
        assert found
        for is_done in (attrgetter("cards_fit"), attrgetter("fits")):
            found = self._put_in_order(self._solve(found, is_done), is_done)
        return found

    def _solve(self, best: Misfit, is_done: Callable[[Misfit], bool]) -> Misfit:
        idle = 0
        while not is_done(best):
            reason = None if idle else certain_reason(best, self._me, self._known)
            if reason is not None or idle > (_PATIENCE if best.may_be_mended else _LITTLE_PATIENCE):
                line, reason = reason_for(best, self._me, self._world, reason)
                raise MisfitError(self._number, line or self._entries[self._number - 1].line, reason)
            idle, self.swaps = idle + 1, self.swaps + 1
            made = self._swap_some(best, self._chance.choice((1, 1, 2, 2, 3)) if idle > _SINGLE_SWAPS else 1)
            if made and (trial := self._look()) and trial.cost <= best.cost:
                best, idle = trial, idle * (trial.cost == best.cost)
                continue
            for swap in reversed(made):
                self._world.swap(swap)
        return best

    def _swap_some(self, found: Misfit, count: int) -> list[Swap]:
        """Several pass cards round a ring, as when each of three seats has shown that it lacks a suit."""
        pair, made = self._pair(found), []
        for _ in range(count):
            for swap in self._world.swaps(*pair)[:1]:
                self._world.swap(swap)
                made.append(swap)
            pair = self._chance.choice(pair), self._chance.choice(list(found.now.unseen) or [0])
        return made

    def _pair(self, found: Misfit) -> tuple[int, int]:
        """Two cards to swap."""
        pick, match = self._chance.choice, found.match
        just_seen = Counter[int]() if found.cards_fit else found.got + found.up
        unseen = list(found.now.unseen + just_seen + Counter(self._named)) or [0]
        if self._chance.random() > _AIMED or (match.deal_over and not found.missing):
            return pick(unseen), pick(unseen)
        if found.missing:
            return pick(list(found.missing)), pick(list(found.extra) or unseen)
        if found.remarks and (found.move is not None or pick((True, False))):
            label, (missing, _) = pick(sorted(found.remarks.items(), key=lambda item: item[0]))
            seat, cards = label.rpartition(" ")[2], [token for token in missing if isinstance(token, int)]
            is_seat = seat.isdecimal() and int(seat) < match.state.seats
            return pick(cards or unseen), pick((hand_of(match, int(seat)) if is_seat else []) or unseen)
        hand = Counter(hand_of(match, found.actor))
        if found.wanted and (found.wanted - hand or not pick(range(4))):
            return pick(list(found.wanted - hand or found.wanted)), pick(list(hand - found.wanted) or unseen)
        in_the_way = [card for card in match.describe(pick(found.legal))[1] if card in found.now.unseen]
        return pick(in_the_way or list(hand) or unseen), pick(unseen)

    def _put_in_order(self, found: Misfit, is_done: Callable[[Misfit], bool]) -> Misfit:
        """Where the order of the cards seen tells how they lie, make it that of the notes."""

        def orders(look: Misfit) -> list[int]:
            got, up = in_order(look.match, self._known, look.now, look.got, look.up)
            return got + up

        said = self._entry.got + self._entry.up
        lying = orders(found) if len(said) > 1 and len(said) == found.got.total() + found.up.total() else []
        for place in range(len(lying)):
            for swap in self._world.swaps(lying[place], said[place]):
                self._world.swap(swap)
                trial = self._look()
                if trial and is_done(trial) and orders(trial)[: place + 1] == said[: place + 1]:
                    found, lying = trial, orders(trial)
                    break
                self._world.swap(swap)
            if lying[place] != said[place] and place < len(self._entry.got):  # a hand that is shown sorted
                said = lying[: len(self._entry.got)] + self._entry.up
        return found

    def _accept(self, found: Misfit) -> None:
        assert found.move is not None
        if found.again and found.again.words and not found.again.is_before:
            self._world.add_reshuffle(found.again)
        self._world.add_step(following.MOVE, int(found.match.state.seat), found.move, is_seen=True)
        self._position()
        if (again := self._world.last_reshuffle()) and again.is_before:
            self._world.add_reshuffle(again)
        self._known, self._named = found.now, spelling(self._game, self._entry.move)[1]


def _goes_on_unshuffled(match: Match) -> bool:
    (match := match.copy()).end_deal()
    return not match.over and not match.pack().n
