"""Continental as text. A move is a word and what it names, as `discard 7c`, `shape nXnn` or `swap 2`."""

from collections.abc import Iterator, Sequence

from tapete.engine.cards import SUITS, card_of
from tapete.engine.contract import Step
from tapete.engine.sets import has
from tapete.games.common.counts import held
from tapete.jit.records import clone
from . import holdings, rules
from . import moves as m
from .contracts import CONTRACTS, SHAPES
from .holdings import Holding, names, subtract
from .melds import Meld, is_down
from .moves import named_by, verb_of
from .runs import along
from .view import Public, State, View

PACK = holdings.PACK
_SPELLINGS: dict[int, Sequence[str]] = {
    m.SUIT: PACK.suits,
    m.FROM: PACK.ranks,
    m.RANK: PACK.ranks,
    m.SHAPE: SHAPES,
    m.CARD: f"{PACK.suits}X",
}
_STEPS = (
    "pick the contract",
    "pick the mode",
    "take the discard or draw",
    "buy the discard or pass",
    "lay the contract or discard",
    "discard",
    "swap before going down, or not",
    "swap the card picked",
    "name a run's suit",
    "name its lowest rank",
    "name its shape",
    "name a set's rank",
    "name its next card",
    "pick a card to lay off or swap, or stop",
    "place the card picked",
)
_CAUSES = ("", "no reshuffle is left", "there is no card to reshuffle", "no turn is left")


def move_text(move: int) -> str:
    verb, named = verb_of(int(move)), named_by(int(move))
    word = m.Verb(verb).name.lower()
    if verb < m.CONTRACT:
        return f"mode {word}" if verb in (m.PAY, m.NO_PAY) else word
    if verb in (m.DISCARD, m.PICK):
        return f"{word} {PACK.name(named)}"
    return f"{word} {_SPELLINGS[verb][named] if verb in _SPELLINGS else named}"


def hand(state: State, seat: int) -> list[str]:
    return names(state.hands[seat])


def meld_cards(meld: Meld) -> list[str]:
    if meld.is_run:
        cards = [along(meld.first, place) for place in range(meld.length)]
        return ["X" if has(meld.wild, card) else PACK.name(card) for card in cards]
    naturals = [PACK.name(card_of(suit, meld.first)) for suit in range(SUITS) for _ in range(held(meld.suits, suit))]
    return naturals + ["X"] * int(meld.jokers)


def position(view: View) -> list[tuple[str, str]]:
    board = view.board
    if board.step < m.DRAWING:
        return [("To do", _STEPS[board.step])]
    picked = f", `{PACK.name(board.named)}`" if board.step in (m.PLACING, m.OPENING_SWAP) else ""
    rows = [("Hand", f"`{_cards(view.hand)}`"), ("Contract", _contract(view)), ("To do", _STEPS[board.step] + picked)]
    top = f"`{PACK.name(view.discards.at[view.discards.n - 1])}` on top of" if view.discards.n else "empty:"
    rows += [("Pile", f"{top} {view.discards.n} in all"), ("Stock", f"{view.stock_left} cards")]
    for seat in range(view.seats):
        known = f", among them `{_cards(view.known[seat])}`" if names(view.known[seat]) else ""
        if seat != view.seat:
            rows.append((f"Seat {seat}", f"{'down, ' if is_down(board, seat) else ''}{view.sizes[seat]} cards{known}"))
    melds = [(i, board.melds[i]) for i in range(board.n) if board.melds[i].length]
    return rows + [(f"Meld {i}", f"`{' '.join(meld_cards(meld))}` of seat {meld.owner}") for i, meld in melds]


def narrate(dealt: State, steps: Sequence[Step[State]]) -> Iterator[str]:
    picks = [step for step in steps if step.before.board.step < m.DRAWING]
    yield from (f"Seat {step.before.seat} leads, and picks {move_text(step.move)}." for step in picks)
    start = picks[-1].after if picks else dealt
    yield f"Contract {_contract(start)}."
    if start.cut_kept:
        yield f"Seat {rules.cutter(start)} cuts a joker and keeps it."
    yield from (f"Seat {seat} holds {_cards(start.hands[seat])}" for seat in range(start.seats))
    yield f"The pile opens with {PACK.name(start.discards.at[0])}."
    events: list[str] = []
    for step in steps[len(picks) :]:
        events += _events(step)
        if verb_of(step.move) == m.DISCARD or step is steps[-1]:
            yield f"Turn {step.before.turns + 1:2}, seat {step.before.board.on_turn}: {', '.join(events)}"
            events = []
    end = steps[-1].after
    yield f"The deal is blocked: {_CAUSES[end.blocked]}." if end.blocked else f"Seat {end.board.on_turn} is out."
    yield from (f"Seat {seat} is left with {_cards(end.hands[seat])}" for seat in range(end.seats) if end.sizes[seat])


def _events(step: Step[State]) -> Iterator[str]:
    before, after, verb = step.before, step.after, verb_of(step.move)
    seat, on_turn, board = before.seat, before.board.on_turn, after.board
    if after.reshuffles > before.reshuffles:
        yield "the stock is rebuilt"
    if verb == m.BUY:
        bought, penalty = PACK.name(before.discards.at[before.discards.n - 1]), _gained(step, seat)
        penalty.remove(bought)
        yield " with ".join([f"seat {seat} buys {bought}", *penalty])
    if verb in (m.TAKE, m.DRAW, m.BUY, m.PASS):
        who = f"seat {on_turn} " if verb == m.BUY else ""
        yield from (f"{who}{'takes' if verb == m.TAKE else 'draws'} {card}" for card in _gained(step, on_turn))
    elif verb == m.DISCARD:
        yield f"discards {PACK.name(named_by(step.move))}"
    elif verb == m.GO_OUT:
        yield f"goes out with {_cards(after.laid_whole)}"
    elif verb == m.SHAPE or (verb == m.CARD and board.step != m.SET_CARD):
        yield f"lays meld {board.n - 1} ({' '.join(meld_cards(board.melds[board.n - 1]))})"
    elif verb == m.SWAP:
        yield f"swaps {PACK.name(board.named)} for a joker of meld {named_by(step.move)}"
    elif verb in (m.ADD, m.LOW, m.HIGH):
        end = "" if verb == m.ADD else f" {m.Verb(verb).name.lower()}"
        yield f"puts {PACK.name(board.named)}{end} on meld {named_by(step.move)}"


def _gained(step: Step[State], seat: int) -> list[str]:
    cards = clone(step.after.hands[seat])
    subtract(cards, step.before.hands[seat])
    return names(cards)


def _cards(cards: Holding) -> str:
    return " ".join(names(cards))


def _contract(table: Public) -> str:
    melds = CONTRACTS[table.contract]
    counts = ((melds.count("R"), "run"), (melds.count("S"), "set"))
    words = " and ".join(f"{n} {name}{'s' if n > 1 else ''}" for n, name in counts if n)
    return f"{table.contract}: {words}{', without paying' if table.no_pay else ''}"
