"""The Brisca family as text: the parts of a position and of a record that its games share."""

from collections.abc import Iterator

from tapete.engine.cards import suit_of
from tapete.engine.sets import lowest
from tapete.games.common.brisca.cards import PACK, SUIT_NAMES, points_in
from tapete.games.common.brisca.tricks import SIDES, Round, card_points
from tapete.games.common.seats import seat_after
from tapete.games.common.tricks import Trick
from tapete.jit import Array


def suit_name(cards: int) -> str:
    return SUIT_NAMES[suit_of(lowest(cards))] if cards else "none"


def side_name(table: Round, side: int) -> str:
    return f"seat {side}" if table.seats == SIDES else f"side {side}"


def points_taken(table: Round) -> str:
    return ", ".join(f"{side_name(table, side)}: {card_points(table, side)}" for side in range(SIDES))


def table_rows(table: Round, known: Array[int]) -> Iterator[tuple[str, str]]:
    played = (seat_after(table, table.leader, place) for place in range(table.trick.n))
    so_far = ", ".join(f"seat {seat} `{PACK.text(table.laid[seat])}`" for seat in played)
    yield "Trumps", suit_name(table.trumps)
    yield f"Trick {table.tricks_done + 1}", so_far or f"seat {table.leader} to lead"
    yield "Stock", f"{table.stock_left} cards"
    yield "Card points", points_taken(table)
    for seat in range(table.seats):
        if seat != table.seat and known[seat]:
            yield f"Seat {seat} holds", f"`{PACK.text(known[seat])}`"


def hand_lines(table: Round, hands: Array[int]) -> Iterator[str]:
    return (f"Seat {seat} holds {PACK.text(hands[seat])}" for seat in range(table.seats))


def trick_line(before: Round, last_card: int, trick: Trick) -> str:
    """From the position before its last card."""
    earlier = (PACK.text(before.laid[seat_after(before, before.leader, place)]) for place in range(before.trick.n))
    cards, points = " ".join([*earlier, PACK.name(last_card)]), points_in(trick.cards)
    worth = f"{points} points" if points else "it"
    return f"Trick {before.tricks_done + 1:2}: seat {trick.leader} leads  {cards}  seat {trick.winner} takes {worth}"


def draw_line(before: Round, after: Round, stock: Array[int]) -> str:
    """The draws between two positions, from the stock as it was drawn."""
    seats = (seat_after(after, after.leader, place) for place in range(after.seats))
    draws = (f"seat {seat} {PACK.name(stock[before.stock_left - 1 - place])}" for place, seat in enumerate(seats))
    return f"  draws: {', '.join(draws)}"
