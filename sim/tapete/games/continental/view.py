"""Continental: the records of a position, and what a seat can work out about the cards that it cannot see."""

from typing import Annotated

from tapete.engine.cards import JOKER
from tapete.engine.contract import Deck, PerSeat, Sheet, Viewpoint, add, add_each, new_deck, observer
from tapete.engine.fields import Card, Count, Seat, choice
from tapete.engine.rng import Rng, fork, shuffle
from tapete.games.common.piles import Pile, put
from tapete.jit import copier, kernel, large_kernel
from .contracts import CONTRACTS
from .holdings import Holding, copy_holding, gain, intersect, lose, new_holding, size, subtract
from .melds import Board
from .options import Rules

NO_CARD = -1
NOT_BLOCKED, NO_RESHUFFLES_LEFT, NO_CARDS_LEFT, NO_TURNS_LEFT = range(4)


class Public(Sheet):
    rules: Rules
    contract: Annotated[int, choice(len(CONTRACTS))]  # the last deal's, until this one's is known
    is_last: bool
    no_pay: bool
    cut_kept: bool  # the cut was a joker, and the cutter has it
    turns: Annotated[Count, "Turns that are over in this deal, by all seats."]
    discarder: Seat
    just_taken: Card  # the card that the seat on turn may not discard
    stock_left: Annotated[Count, "Cards in the stock."]
    dry_turn: Count  # the turn, from 1, in which a card was first wanted from an empty stock; 0 until then
    reshuffles: Count
    blocked: Annotated[int, choice(4)]
    sizes: Annotated[PerSeat[Count], "How many cards a seat holds."]
    buys: Annotated[PerSeat[Count], "How often a seat has bought in this deal."]
    known: PerSeat[Holding]  # cards seen to enter a hand, less any copies seen to leave it
    hidden: Holding  # the stock, and the cards in hands that are not known
    recycled: Holding  # what the stock was last rebuilt from
    board: Annotated[Board, "The melds on the table."]
    discards: Annotated[Pile, "The discard pile."]


class State(Public):
    hands: PerSeat[Holding]
    redrawn: PerSeat[Holding]  # what each seat has drawn since the stock was last rebuilt
    laid_whole: Holding  # the winner's hand under `no_pay`
    stock: Pile
    chance: Rng


class View(Viewpoint, Public):
    hand: Annotated[Holding, "This seat's cards."]
    redrawn: Holding


_copy_public = copier(Public)
_observe_public = observer(Public)


@kernel
def observe(state: State, seat: int, view: View) -> None:
    _observe_public(state, seat, view)
    copy_holding(state.hands[seat], view.hand)
    copy_holding(state.redrawn[seat], view.redrawn)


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
    deck, unseen, drawable = new_deck(), new_holding(), new_holding()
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
