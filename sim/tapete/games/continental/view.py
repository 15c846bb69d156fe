"""Continental: the records of a position, and what a seat can work out about the cards that it cannot see."""

from typing import Annotated

from tapete.engine.cards import JOKER
from tapete.engine.contract import MAX_SEATS, Deck, PerSeat, Sheet, add, add_each
from tapete.engine.rng import Rng, fork, shuffle
from tapete.games.common.piles import Pile, put
from tapete.games.continental.holdings import Holding, copy_holding, gain, intersect, lose, new_holding, size, subtract
from tapete.games.continental.melds import Board
from tapete.games.continental.options import Rules
from tapete.jit import Array, copier, kernel, large_kernel, maker

NO_CARD = -1
NOT_BLOCKED, NO_RESHUFFLES_LEFT, NO_CARDS_LEFT, NO_TURNS_LEFT = range(4)

Holdings = Annotated[Array[Holding], MAX_SEATS]


class Public(Sheet):
    rules: Rules
    contract: int  # the last deal's, until this one's is known
    is_last: bool
    no_pay: bool
    cut_kept: bool  # the cut was a joker, and the cutter has it
    turns: int  # that are over
    discarder: int
    just_taken: int  # the card that the seat on turn may not discard
    stock_left: int
    dry_turn: int  # the turn, from 1, in which a card was first wanted from an empty stock; 0 until then
    reshuffles: int
    blocked: int
    sizes: PerSeat
    buys: PerSeat
    known: Holdings  # cards seen to enter a hand, less any copies seen to leave it
    hidden: Holding  # the stock, and the cards in hands that are not known
    recycled: Holding  # what the stock was last rebuilt from
    board: Board
    discards: Pile


class State(Public):
    hands: Holdings
    redrawn: Holdings  # what each seat has drawn since the stock was last rebuilt
    laid_whole: Holding  # the winner's hand under `no_pay`
    stock: Pile
    chance: Rng


class Memo:
    """A hand's plan between its turns, with all that it was worked out from."""

    hand: Holding
    goal: int
    dead: int
    need: int
    outs: int


class View(Public):
    hand: Holding
    redrawn: Holding
    memo: Memo  # this seat's scratch: a cache, on which no move depends


_copy_public, _new_deck = copier(Public), maker(Deck)


@kernel
def observe(state: State, view: View) -> None:
    _copy_public(state, view)
    copy_holding(state.hands[state.seat], view.hand)
    copy_holding(state.redrawn[state.seat], view.redrawn)


@large_kernel
def list_unseen(view: View, unseen: Holding) -> None:
    """The stock and the rivals' unknown cards."""
    private = new_holding()
    copy_holding(view.hand, private)
    subtract(private, view.known[view.seat])
    copy_holding(view.hidden, unseen)
    subtract(unseen, private)


@large_kernel
def list_drawable(view: View, cards: Holding) -> None:
    """The cards that may be in the stock. A rebuilt one has only what was seen to go into it."""
    list_unseen(view, cards)
    if view.reshuffles:
        left = new_holding()
        copy_holding(view.recycled, left)
        subtract(left, view.redrawn)
        intersect(cards, left)


@large_kernel
def add_holding(deck: Deck, held: Holding) -> None:
    for layer in (held.once, held.twice, held.thrice, held.four_times):
        add_each(deck, layer)
    for _ in range(held.jokers):
        add(deck, JOKER)


@kernel
def imagine(view: View, rng: Rng, state: State) -> None:
    _copy_public(view, state)
    deck, unseen, drawable = _new_deck(), new_holding(), new_holding()
    list_unseen(view, unseen)
    list_drawable(view, drawable)
    add_holding(deck, drawable)
    shuffle(deck.at, deck.n, rng)
    state.stock.n = 0
    for i in range(view.stock_left):
        put(state.stock, deck.at[i])
        lose(unseen, deck.at[i])
    deck.n = 0
    add_holding(deck, unseen)
    shuffle(deck.at, deck.n, rng)
    for seat in range(view.seats):
        copy_holding(view.hand if seat == view.seat else view.known[seat], state.hands[seat])
        for _ in range(view.sizes[seat] - size(state.hands[seat])):
            deck.n -= 1
            gain(state.hands[seat], deck.at[deck.n])
    copy_holding(view.redrawn, state.redrawn[view.seat])
    fork(rng, state.chance)
