"""Tables at the start of any Barbu contract, with chosen hands."""

from tapete import Table
from tapete.games.barbu.view import PACK

SHORT_ONLY = ("no_men", "seventh_last")


def deck_for(pack, hands, players):
    """Deals each place from the declarer `hands[place]` first. Short hands are filled from the rest, in pack order."""
    named, rest = [hands.get(place, "").split() for place in range(players)], list(pack)
    for card in (card for hand in named for card in hand):
        rest.remove(card)
    each = 13 if players == 2 else len(pack) // players
    for hand in named:
        hand += [rest.pop(0) for _ in range(each - len(hand))]
    return [hand[turn] for turn in range(each) for hand in named] + rest


def dealt(contract, hands, **rules):
    """Seat 0 has just declared the contract: it picks one of the usual seven, or is given one of the short version."""
    if contract in SHORT_ONLY:
        table = Table("barbu", {"version": "short", contract: True, **rules})
        table._match.state.deal = 4 if contract == "seventh_last" else 3
    else:
        table = Table("barbu", {"version": "long", **rules})
    match, players = table._match, len(table.totals)
    first = match.state.deal % players
    places = {(seat - first) % players: hand for seat, hand in hands.items()}
    match.start_deal([PACK.card(name) for name in deck_for(sorted(table.deck, key=PACK.card), places, players)])
    if contract not in SHORT_ONLY:
        table.play(f"contract {contract}")
    return table


def play(table, moves):
    """Moves are separated by commas, and plain cards also by spaces."""
    for part in moves.split(","):
        for move in [part] if part.split()[0] in ("trumps", "call") else part.split():
            table.play(move)
    return table


def finish_deal(table, strategy="random"):
    scored = len(table.deal_scores)
    while len(table.deal_scores) == scored:
        table.play(table.suggest(strategy))
    return table.deal_scores[-1]
