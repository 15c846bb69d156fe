"""Stacked decks for single deals of Continental, and ways to play through them."""

from collections import Counter

from tapete import Table
from tapete.games.continental.holdings import PACK, Holding, gain
from tapete.jit.records import new


def holding(text):
    cards = new(Holding)
    for name in text.split():
        gain(cards, PACK.card(name))
    return cards


def dealt(contract, hands, cut="2c", stock="", **rules):
    """Seat 0 is to draw. `hands` has one hand a seat; short ones, and the stock, are filled from the cards left."""
    rules = {"players": len(hands), "only_contract": contract, **rules}
    fresh, hands = Table("continental", rules), [hand.split() for hand in hands]
    left = Counter(fresh.deck)
    left.subtract([cut, *stock.split(), *(card for hand in hands for card in hand)])
    assert min(left.values()) >= 0
    rest = sorted(left.elements(), key=lambda card: (card == "X", PACK.card(card)))
    each = len(fresh.hand(0))
    for hand in hands:
        hand += [rest.pop(0) for _ in range(each - len(hand))]
    return Table(
        "continental", rules, deck=[cut, *(hand[i] for i in range(each) for hand in hands), *stock.split(), *rest]
    )


def play(table, moves):
    """Moves are separated by commas. After `draw`, every buyer passes."""
    for move in moves.split(", "):
        table.play(move)
        while move == "draw" and "pass" in table.legal():
            table.play("pass")
    return table


def acting(contract, hand, **rules):
    """Seat 0 of two has just drawn the last of these cards."""
    *cards, drawn = hand.split()
    return play(dealt(contract, [" ".join(cards), ""], stock=drawn, **rules), "draw")


def named(table, verb):
    return {move.split()[1] for move in table.legal() if move.split()[0] == verb}


def lay_set(rank, suits):
    return ", ".join([f"rank {rank}", *(f"card {suit}" for suit in suits)])


def lay_run(suit, low, shape="nnnn"):
    return f"suit {suit}, from {low}, shape {shape}"


def with_a_run_down(hand, stock, **rules):
    """Seat 0 of two has laid 4h 5h 6h X (meld 0) and Kc Kd X (meld 1), and holds Qd and Js. Seat 1 is to draw.

    Seat 0 got its spare cards by buying back its own discard.
    """
    table = dealt(2, ["4h 5h 6h X Kc Kd X", hand], stock=f"Qd Js 2d 2s {stock}", buy_own_discard=True, **rules)
    play(table, "draw, discard Qd")
    table.play("draw")
    play(table, "buy, discard 2d, draw, go_down")
    if "no_swap" in table.legal():
        table.play("no_swap")
    return play(table, f"{lay_run('h', 4, 'nnnX')}, {lay_set('K', 'cdX')}, stop, discard 2s")


def also_down(hand, **rules):
    """As `with_a_run_down`, but seat 1 has then laid 8s 9s Ts Js (meld 2) and Ac Ad Ah (meld 3), and holds `hand`."""
    table = with_a_run_down("8s 9s Ts Js Ac Ad Ah", "2d", **rules)
    play(table, f"draw, go_down, {lay_run('s', 8)}, {lay_set('A', 'cdh')}")
    state = table._match.state
    state.hands[1], state.sizes[1] = holding(hand), len(hand.split())
    return table
