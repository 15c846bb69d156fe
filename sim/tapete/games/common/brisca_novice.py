"""A beginner's card in a game of the Brisca family. It counts nothing: its clues are signals and shown cards."""

from tapete.engine.cards import top_card
from tapete.engine.kernel import kernel, large_kernel
from tapete.engine.sets import above, highest, lowest, without
from tapete.games.common.brisca_cards import ACES, RICH, cheapest, points_in
from tapete.games.common.brisca_clues import Clues, possible
from tapete.games.common.brisca_tricks import Round, partner_of, side_of, yet_to_play
from tapete.games.common.seats import seat_after
from tapete.games.common.tricks import beating

RICH_TRICK = 10


@large_kernel
def novice_card(table: Round, cards: int, clues: Clues) -> int:
    trick, trumps = table.trick, table.trumps
    plain, threats = without(cards, trumps), _rivals_may_play(table, clues)
    if trick.n == 0:
        safe_aces = plain & ACES if trumps and not threats & trumps else 0
        return lowest(safe_aces) if safe_aces else cheapest(cards, trumps)
    winners = cards & beating(trick, trumps)
    if side_of(trick.winner) == side_of(table.seat):
        if plain and not threats & beating(trick, trumps):
            return top_card(plain)
        return cheapest(cards, trumps)
    if plain & RICH and trick.cards & RICH and _partner_will_win(table, clues):
        return top_card(plain)
    overtakers = winners & plain
    if threats & trumps:
        overtakers = without(overtakers, RICH)
    if overtakers:
        return highest(overtakers)
    small_trumps, points = without(winners & trumps, RICH), points_in(trick.cards)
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
