"""Tables of Bravado whose stacks begin with chosen cards."""

from tapete import Table


def stacked(*tops, **rules):
    """`tops` are the first cards of each seat's stack; the rest of the pack fills in below them."""
    tops = [top.split() for top in tops]
    pack = [rank + suit for suit in "cdhs" for rank in "A23456789TJQK"] + ["X"] * rules.get("jokers", 0)
    rest, seats = [card for card in pack if not any(card in top for top in tops)], len(tops)
    deck = [tops[i % seats][i // seats] if i // seats < len(tops[i % seats]) else rest.pop() for i in range(len(pack))]
    return Table("bravado", {"players": seats, **rules}, deck=deck)


def after(table, moves):
    for move in moves.split():
        table.play(move)
    return table
