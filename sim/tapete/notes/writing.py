"""Writing a seat's notes from a match's history."""

from collections.abc import Iterator

from tapete.engine.contract import DEAL_OVER
from tapete.engine.history import History, Start
from tapete.engine.match import Match
from tapete.engine.settings import assigned
from tapete.jit.records import clone, contents
from tapete.notes.carried import carried_text, resumed
from tapete.notes.seeing import Knowledge, after_silent_passes, in_order
from tapete.notes.text import FORMAT, Entry, entry_lines, spelling


def first_start(history: History, deal: int) -> Start:
    """Of the last deal up to this one that shuffled the cards."""
    return next(start for start in reversed(history.starts) if start.deal <= deal and start.is_shuffled)


def write_notes(history: History, seat: int, deal: int) -> str:
    match, start = history.match, first_start(history, deal)
    rules = {name: value for name, value in match.options.changes(match.game.options()).items() if name != "handicap"}
    totals = [int(total) for total in start.before.totals[: match.state.sides]]
    heading = {
        "notes": FORMAT,
        "game": match.game.id,
        "rules": " ".join(assigned(rules)),
        "seat": seat,
        "deal": start.deal or "",
        "totals": " ".join(map(str, totals)) if any(totals) else "",
        "carried": _carried(history, start, seat),
    }
    lines = [f"{key}: {value}" for key, value in heading.items() if value != ""]
    return "\n".join([*lines, *entry_lines(match.game, entries_of(history, seat, deal))]) + "\n"


def _carried(history: History, start: Start, seat: int) -> str:
    """The fields from the deal before that make a difference to what the seat is first shown."""
    game, deck = history.match.game, history.match.decks[start.deal - history.starts[0].deal]

    def first_view(names: list[str]) -> bytes:
        match = resumed(history.match, start.deal, start.before.totals, {name: start.before[name] for name in names})
        if not game.sight.can_resume(match.state) or match.pack().n != len(deck):
            return b""
        match.start_deal(deck)
        return contents(match.view(seat))

    names = list(game.sight.carried) if start.deal else []
    whole = first_view(names) if names else b""
    for name in list(names):
        if first_view(others := [other for other in names if other != name]) == whole:
            names = others
    return carried_text(game, start.before, names)


def start_of(history: History, deal: int) -> Start:
    return next(start for start in history.starts if start.deal == deal)


def last_position(history: History, deal: int) -> Match:
    """That at which the deal ended, or that it has reached."""
    *_, match = history.positions(start_of(history, deal).turn, history.end_of(deal))
    return match


def visible_turns(history: History, seat: int, first: int, deal: int) -> Iterator[tuple[Match, int | None, bool]]:
    """From a turn to the end of a deal: each position, its move if any, and whether the seat has seen that by then."""
    sight, last, end = history.match.game.sight, history.end_of(deal), last_position(history, deal)
    are_out = sight.reveals and (end.deal_over or not sight.is_secret(end.state))
    for move, match in zip(history.moves[first:last], history.positions(first, last), strict=False):
        is_hidden = move == sight.silent_pass or (sight.is_secret(match.state) and not are_out)
        yield match, move, match.state.seat == seat or not is_hidden
    yield end, None, False


def entries_of(history: History, seat: int, deal: int, alone: bool = False) -> list[Entry]:
    """From the deal that shuffled its cards; or of this deal `alone`, which is good only for its moves."""
    game = history.match.game
    start = start_of(history, deal) if alone else first_start(history, deal)
    known = Knowledge.before_dealing(resumed(history.match, start.deal, start.before.totals, {}, start.before))
    entries, named, again, before, whole = list[Entry](), tuple[int, ...](), None, None, 0
    for match, move, is_visible in visible_turns(history, seat, start.turn, deal):
        if before is not None:
            again, before = game.sight.reshuffle(before, match.state) if before.deal == match.state.deal else None, None
        if move is not None and not is_visible:
            continue
        match = match if is_visible else after_silent_passes(match, seat)
        now = Knowledge.of(match, seat)
        got, up = in_order(match, known, now, *now.new_since(known, named, again))
        changed = {label: now.remarks.get(label, "") for label in known.remarks | now.remarks}
        remarks = {label: text for label, text in changed.items() if text != known.remarks.get(label, "")}
        mover = None if match.state.seat == DEAL_OVER else int(match.state.seat)
        entries.append(Entry(got, up, remarks, mover, "" if move is None else game.text.move_text(move)))
        if mover is None or mover == seat or not game.sight.in_mid_move(match.state):
            whole = len(entries)
        known, named, before = now, spelling(game, entries[-1].move)[1], clone(match.state)
    entries[whole - 1].move = ""  # a rival's move in several steps is written only once it is complete
    return entries[:whole]
