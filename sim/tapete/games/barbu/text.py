"""Barbu as text. A move is a card, `pass`, `contract no_tricks`, `trumps c` or `call Ah`."""

from collections.abc import Iterator, Sequence

from tapete.engine.cards import SUITS, suit_of, whole_suit
from tapete.engine.contract import NOBODY, Step
from tapete.engine.sets import lowest, members, only
from . import rules
from .contracts import DOMINO, NAMES
from .players.reading import known_partner
from .rows import in_row_order
from .view import (
    CALL,
    CHOOSE,
    CHOOSING,
    NAME_TRUMPS,
    NONE,
    PASS,
    PLAYING,
    TWO_HANDED,
    Public,
    State,
    View,
    unseen,
    unseen_twice,
)
from .view import PACK as PACK


def move_text(move: int) -> str:
    if move >= CALL:
        return f"call {PACK.name(move - CALL)}"
    if move >= CHOOSE:
        return f"contract {NAMES[move - CHOOSE]}"
    if move >= NAME_TRUMPS:
        return f"trumps {PACK.suits[move - NAME_TRUMPS]}"
    return "pass" if move == PASS else PACK.name(move)


def hand(state: State, seat: int) -> list[str]:
    return _names(state.hands[seat], state.pairs[seat])


def position(view: View) -> list[tuple[str, str]]:
    rows = [("Hand", _shown(view.hand, view.pairs))]
    if view.phase == CHOOSING:
        return [*rows, ("Contracts left", ", ".join(NAMES[left] for left in members(rules.contracts_left(view))))]
    rows.append(("Contract", f"{NAMES[view.contract]}, declared by seat {view.declarer}"))
    if view.trumps:
        rows.append(("Trumps", PACK.suits[suit_of(lowest(view.trumps))]))
    if view.called != NONE:
        rows.append(("Called", f"`{PACK.name(view.called)}`, {_partnership(view)}"))
    if view.phase != PLAYING:
        return rows
    if view.undealt:
        rows.append(("Undealt", f"{view.undealt} cards"))
    if view.contract == DOMINO:
        return [*rows, ("Rows", _rows(view)), ("Cards held", _by_seat(view, [view.sizes[i] for i in _seats(view)]))]
    rows.append((f"Trick {view.tricks_done + 1}", _trick_so_far(view)))
    rows.append(("Points", _by_seat(view, [view.points[seat] for seat in _seats(view)])))
    if view.tricks_done and unseen(view):
        rows.append(("Still out", _shown(unseen(view), unseen_twice(view))))
    return rows


def narrate(dealt: State, steps: Sequence[Step[State]]) -> Iterator[str]:
    plays = [step for step in steps if step.before.phase == PLAYING]
    start, end = plays[0].before, steps[-1].after
    yield f"Seat {start.declarer} declares {NAMES[start.contract]}"
    if dealt.sizes[dealt.declarer] < start.sizes[dealt.declarer]:
        yield f"It decides on {' '.join(hand(dealt, dealt.declarer))}"
    for seat in _seats(start):
        yield f"Seat {seat} holds {' '.join(hand(start, seat))}"
    for step in steps[: len(steps) - len(plays)]:
        yield f"Seat {start.declarer}: {move_text(step.move)}"
    if start.contract == DOMINO:
        yield from _domino_lines(plays)
    else:
        for first in range(0, len(plays), start.seats):
            yield _trick_line(plays[first : first + start.seats])
    if end.undealt and end.seats != TWO_HANDED and end.tricks_done == end.tricks:
        leftover = " ".join(PACK.name(end.stock.at[i]) for i in range(end.stock.n))
        yield f"Seat {end.last_winner} also takes the leftover, {leftover}"
    if (partner := rules.partner_of_declarer(end)) != NOBODY:
        yield f"Seats {end.declarer} and {partner} share {end.points[end.declarer] + end.points[partner]} points"


def _seats(table: Public) -> range:
    return range(table.seats)


def _names(once: int, twice: int) -> list[str]:
    return [PACK.name(card) for card in sorted(members(once) + members(twice))]


def _shown(once: int, twice: int) -> str:
    return f"`{' '.join(_names(once, twice))}`"


def _by_seat(table: Public, numbers: Sequence[int]) -> str:
    return ", ".join(f"seat {seat}: {numbers[seat]}" for seat in _seats(table))


def _partnership(view: View) -> str:
    if view.partner != NOBODY:
        return f"shown by seat {view.partner}"
    return "not yet shown" if known_partner(view) == NOBODY else "which makes this seat the partner"


def _rows(view: View) -> str:
    rows = [members(laid & whole_suit(suit)) for suit in range(SUITS) for laid in (view.gone, view.gone_twice)]
    ordered = [sorted(row, key=lambda card: in_row_order(view, only(card))) for row in rows if row]
    texts = [f"`{' '.join(map(PACK.name, row))}`" for row in ordered]
    return f"{', '.join(texts)}; a row opens with {PACK.ranks[view.start_rank]}" if texts else "none yet"


def _trick_so_far(view: View) -> str:
    seats = [(view.trick.leader + i) % view.seats for i in range(view.trick.n)]
    return ", ".join(f"seat {seat} `{PACK.name(view.last_played[seat])}`" for seat in seats) or "to lead"


def _drawn(step: Step[State]) -> str:
    stock = step.before.stock
    return " ".join(PACK.name(stock.at[i]) for i in range(stock.n - 1, step.after.stock.n - 1, -1))


def _trick_line(steps: Sequence[Step[State]]) -> str:
    before, after = steps[0].before, steps[-1].after
    winner, drawn = after.last_winner, _drawn(steps[-1])
    points = after.points[winner] - before.points[winner]
    cards = " ".join(PACK.name(step.move) for step in steps)
    line = f"Trick {after.tricks_done:2}: seat {before.seat} leads  {cards}  seat {winner} takes it"
    return line + (f" for {points:+}" if points else "") + (f"; drawn, winner first: {drawn}" if drawn else "")


def _domino_lines(steps: Sequence[Step[State]]) -> Iterator[str]:
    """One line for each time round the table."""
    turns: list[str] = []
    declarer, seats = steps[0].before.declarer, steps[0].before.seats
    for step in steps:
        seat, drawn = step.before.seat, _drawn(step)
        ending = f" (draws {drawn})" if drawn else "" if step.after.sizes[seat] else " (out)"
        turns.append(f"seat {seat} {move_text(step.move)}{ending}")
        if step is steps[-1] or (step.after.seat - declarer) % seats <= (seat - declarer) % seats:
            yield ", ".join(turns).replace("s", "S", 1)
            turns = []
