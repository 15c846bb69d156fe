"""A beginner's card in a game of the Brisca family. It counts nothing: its clues are signals and shown cards."""

from tapete.engine.cards import top_card
from tapete.engine.sets import above, highest, lowest, without
from tapete.games.common.brisca.cards import ACES, RICH, RICH_TRICK, cheapest, points_in
from tapete.games.common.brisca.clues import Clues, possible
from tapete.games.common.brisca.tricks import Round, partner_of, side_of, yet_to_play
from tapete.games.common.seats import seat_after
from tapete.games.common.tricks import beating
from tapete.jit import kernel, large_kernel


@large_kernel
def novice_card(table: Round, cards: int, clues: Clues) -> int:
    threats = _rivals_may_play(table, clues)
    if table.trick.n == 0:
        return _lead(table, cards, threats)
    if side_of(table.trick.winner) == side_of(table.seat):
        return _add_to_partners_trick(table, cards, threats)
    plain = without(cards, table.trumps)
    if plain & RICH and table.trick.cards & RICH and _partner_will_win(table, clues):
        return top_card(plain)
    overtakers = _overtakers(table, plain, threats)
    return highest(overtakers) if overtakers else _trump_or_throw(table, cards, clues)


@kernel
def _lead(table: Round, cards: int, threats: int) -> int:
    """An ace that no rival can trump; else the cheapest card."""
    safe_aces = without(cards, table.trumps) & ACES if table.trumps and not threats & table.trumps else 0
    return lowest(safe_aces) if safe_aces else cheapest(cards, table.trumps)


@kernel
def _add_to_partners_trick(table: Round, cards: int, threats: int) -> int:
    """The richest plain card if no rival can take the trick; else the cheapest."""
    plain = without(cards, table.trumps)
    is_safe = not threats & beating(table.trick, table.trumps)
    return top_card(plain) if plain and is_safe else cheapest(cards, table.trumps)


@kernel
def _overtakers(table: Round, plain: int, threats: int) -> int:
    """The plain cards that take the trick, but no ace or 3 while a rival may trump it."""
    return without(plain & beating(table.trick, table.trumps), RICH if threats & table.trumps else 0)


@kernel
def _trump_or_throw(table: Round, cards: int, clues: Clues) -> int:
    """A small trump for any points, or for a partner's brisca to come; an ace or a 3 only for a rich trick."""
    trumps, winners = table.trumps, cards & beating(table.trick, table.trumps)
    small_trumps, points = without(winners & trumps, RICH), points_in(table.trick.cards)
    if small_trumps and _partner_has_a_brisca(table, clues):
        return highest(small_trumps)
    if (small_trumps and points) or (winners and points >= RICH_TRICK):
        return lowest(winners & trumps) if winners & trumps else highest(winners)
    return cheapest(cards, trumps)


@kernel
def _rivals_may_play(table: Round, clues: Clues) -> int:
    cards = 0
    for steps in range(1, yet_to_play(table) + 1, 2):
        cards |= possible(clues.hands[seat_after(table, table.seat, steps)])
    return cards


@kernel
def _partner_will_win(table: Round, clues: Clues) -> bool:
    """It has yet to play, and holds a trump that no rival can beat."""
    if yet_to_play(table) < 2:
        return False
    trumps = clues.hands[partner_of(table.seat)].sure & table.trumps & beating(table.trick, table.trumps)
    return trumps != 0 and _rivals_may_play(table, clues) & table.trumps & above(highest(trumps)) == 0


@kernel
def _partner_has_a_brisca(table: Round, clues: Clues) -> bool:
    """It has yet to play, and so can add one."""
    if yet_to_play(table) < 2:
        return False
    partner = clues.hands[partner_of(table.seat)]
    return without(partner.sure | partner.one_of, table.trumps) & RICH != 0
