"""Barbu: the nine contracts, the order in which they come, and what they score."""

from tapete.engine.cards import whole_rank, whole_suit
from tapete.engine.sets import has, only
from tapete.jit import kernel
from .options import Version
from .view import PACK, TWO_HANDED, TWO_PACKS, Public

NAMES = ("no_tricks", "no_hearts", "no_queens", "no_king", "last_two", "trumps", "domino", "no_men", "seventh_last")
NO_TRICKS, NO_HEARTS, NO_QUEENS, NO_KING, LAST_TWO, TRUMPS, DOMINO, NO_MEN, SEVENTH_LAST = range(len(NAMES))
"""The contracts."""
SERIES = 7  # the first seven are the usual ones, in their usual order

HEARTS = whole_suit(PACK.suits.index("h"))
JACKS, QUEENS, KINGS, ACES = (whole_rank(PACK.ranks.index(rank)) for rank in "JQKA")
BARBU, ACE_OF_HEARTS = PACK.card("Kh"), PACK.card("Ah")

_PENALTY_CARDS = (0, HEARTS, QUEENS, only(BARBU), 0, 0, 0, JACKS | KINGS, 0)
_MAN_COST, _HEARTS_IN_THE_ACE = 20, 3
_TRICK_COST, _EARLIER_TRICK_COST, _LAST_TRICK_COST, _TRUMPS_TRICK = 2, 10, 20, 5
_SEVENTH = 7
_DOMINO_PLACES, _DOMINO_LAST = (45, 20, 5, 0, 0), -5


@kernel
def _trump_deals(table: Public) -> int:
    """Outside `long`, how many times in a row trumps are played."""
    return table.seats if table.rules.version == Version.SHORT or table.seats == TWO_HANDED else 1


@kernel
def deals_in_match(table: Public) -> int:
    if table.rules.version == Version.LONG:
        return SERIES * table.seats
    return SERIES - 1 + _trump_deals(table) + (1 if table.rules.no_men else 0)


@kernel
def declarer_of_deal(table: Public) -> int:
    if table.rules.version == Version.LONG:
        return table.deal // SERIES
    if table.rules.rotate_declarer:
        return table.deal % table.seats
    return 1 if table.seats == TWO_HANDED and table.deal == TRUMPS + 1 else 0


@kernel
def contract_of_deal(table: Public) -> int:
    """Where the declarer has no choice."""
    if table.rules.version == Version.LONG:
        return table.deal % SERIES
    place = table.deal
    if table.rules.no_men and place > NO_QUEENS:
        if place == NO_QUEENS + 1:
            return NO_MEN
        place -= 1
    if place >= TRUMPS:
        return TRUMPS if place < TRUMPS + _trump_deals(table) else DOMINO
    return SEVENTH_LAST if place == LAST_TWO and table.rules.seventh_last else place


@kernel
def penalty_cards(contract: int) -> int:
    return _PENALTY_CARDS[contract]


@kernel
def stops_early(table: Public) -> bool:
    """Play ends with the trick that holds the last penalty card."""
    return table.penalties != 0 and table.contract != NO_HEARTS


@kernel
def scale(table: Public) -> int:
    return 2 if table.seats == TWO_PACKS else 1


@kernel
def usual_card_cost(table: Public) -> int:
    rules = table.rules
    costs = (0, rules.heart_points, rules.queen_points, rules.king_points, 0, 0, 0, _MAN_COST, 0)
    return costs[table.contract] * (scale(table) if rules.double_card_values else 1)


@kernel
def card_cost(table: Public, card: int) -> int:
    if not has(table.penalties, card):
        return 0
    return usual_card_cost(table) * (_HEARTS_IN_THE_ACE if card == ACE_OF_HEARTS else 1)


@kernel
def trick_score(table: Public, number: int) -> int:
    """What the trick with this number, from 1, scores apart from its cards."""
    points = 0
    if table.contract == NO_TRICKS:
        points = -_TRICK_COST
    elif table.contract == TRUMPS:
        points = _TRUMPS_TRICK
    elif is_about_the_end(table):
        earlier = table.tricks - 1 if table.contract == LAST_TWO else _SEVENTH
        points = -_LAST_TRICK_COST if number == table.tricks else -_EARLIER_TRICK_COST if number == earlier else 0
    return points * scale(table)


@kernel
def is_about_the_end(table: Public) -> bool:
    return table.contract in (LAST_TWO, SEVENTH_LAST)


@kernel
def domino_score(table: Public, place: int) -> int:
    """For going out in this place, from 0."""
    return scale(table) * (_DOMINO_LAST if place == table.seats - 1 else _DOMINO_PLACES[place])
