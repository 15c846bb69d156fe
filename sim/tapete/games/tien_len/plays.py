"""Tien Len: the combinations, and which beats which. A play is a set of cards.

Its shape is `width` cards of each of `length` consecutive ranks: a straight has width 1, and a pair run width 2.
"""

from tapete.engine.cards import RANKS, SUITS, card_of, rank_of, ranks_in, suit_of, top_card, whole_rank
from tapete.engine.contract import Moves, add
from tapete.engine.packs import Pack
from tapete.engine.sets import below, count, highest, lowest, rest, without
from tapete.games.common.climbing import COPIES, SHORTEST_RUN, longest_from
from tapete.games.common.counts import held, holding_of, low_rank
from tapete.jit import kernel, large_kernel
from .options import ChopTable, Rules

PACK = Pack("3456789TJQKA2", "scdh")
TWO = PACK.ranks.index("2")  # and so the number of ranks that join straights and pair runs
TWOS = whole_rank(TWO)
"""The set of 2s."""
PASS = 0
"""The move."""
SHORTEST_PAIR_RUN, LONGEST_PAIR_RUN = 3, 6
ANY_HEIGHT = -1


@kernel
def height_of(card: int) -> int:
    """From 0 for 3s to 51 for 2h."""
    return rank_of(card) * SUITS + suit_of(card)


@kernel
def card_at(height: int) -> int:
    return card_of(height % SUITS, height // SUITS)


@kernel
def top_height(play: int) -> int:
    """The height of a set's best card."""
    return height_of(top_card(play))


@kernel
def shape_of(play: int) -> tuple[int, int]:
    """A play's cards of each rank, and its number of ranks."""
    ranks = ranks_in(play)
    return count(play & whole_rank(lowest(ranks))), count(ranks)


@kernel
def is_twos(play: int) -> bool:
    return play & TWOS != 0


@kernel
def tier_of(width: int, length: int) -> int:
    """Among chops, from 1: three pairs, a quad, then four, five and six pairs. 0 for any other shape."""
    if width == COPIES:
        return 2
    if width == 2 and length >= SHORTEST_PAIR_RUN:
        return 1 if length == SHORTEST_PAIR_RUN else length - 1
    return 0


@kernel
def chops_twos(rules: Rules, twos: int, width: int, length: int) -> bool:
    """This shape may be played on that many 2s."""
    tier = tier_of(width, length)
    if rules.chop_table == ChopTable.SOUTHERN:
        return twos <= 2 and tier >= twos
    return twos == 1 if width == COPIES else tier > 0 and twos < COPIES and length == twos + 2


@kernel
def height_to_beat(rules: Rules, width: int, length: int, height: int) -> int:
    """What the top card of an answer must exceed."""
    return height | (SUITS - 1) if rules.strict_straights and width == 1 and length > 1 else height


@kernel
def add_leads(moves: Moves, hand: int) -> None:
    holding = holding_of(hand)
    for low in range(low_rank(holding), RANKS):
        for width in range(1, held(holding, low) + 1):
            _add_suitings(moves, hand, width, 1, low, ANY_HEIGHT)
            for length in range(SHORTEST_RUN, longest_from(holding, low, width, TWO) + 1 if width <= 2 else 0):
                _add_suitings(moves, hand, width, length, low, ANY_HEIGHT)


@kernel
def add_higher(moves: Moves, rules: Rules, hand: int, top: int) -> None:
    width, length = shape_of(top)
    _add_shape(moves, hand, width, length, height_to_beat(rules, width, length, top_height(top)))


@kernel
def add_chops(moves: Moves, rules: Rules, hand: int, top: int) -> None:
    """On 2s, the chops that the table allows. On a chop, those of a higher tier."""
    if not chop_ranks(hand):
        return
    top_width, top_length = shape_of(top)
    for width, length in ((2, 3), (COPIES, 1), (2, 4), (2, 5), (2, LONGEST_PAIR_RUN)):
        if is_twos(top):
            allowed = chops_twos(rules, top_width, width, length)
        else:
            allowed = rules.chop_table == ChopTable.SOUTHERN and tier_of(width, length) > tier_of(top_width, top_length)
        if allowed:
            _add_shape(moves, hand, width, length, ANY_HEIGHT)


@kernel
def starts_of(hand: int, width: int, length: int) -> int:
    """The set of ranks at which the hand can start this shape."""
    for _ in range(width - 1):
        hand &= _under_in_rank(hand)
    starts = ranks = ranks_in(hand)
    for step in range(1, length):
        starts &= (ranks & below(TWO)) >> step
    return starts


@kernel
def chop_ranks(hand: int) -> int:
    """The set of ranks below the 2 at which the hand holds a quad or starts a pair run."""
    return (starts_of(hand, COPIES, 1) | starts_of(hand, 2, SHORTEST_PAIR_RUN)) & below(TWO)


@kernel
def _under_in_rank(cards: int) -> int:
    """Every card that has one of these over it in its own rank."""
    return cards >> card_of(1, 0) | cards >> card_of(2, 0) | cards >> card_of(3, 0)


@kernel
def wastes_a_suit(hand: int, play: int) -> bool:
    """Below its top rank, the play spends a card and keeps a lower one of the same rank."""
    return hand & ~play & _under_in_rank(play) & ~whole_rank(highest(ranks_in(play))) != 0


@large_kernel
def _add_shape(moves: Moves, hand: int, width: int, length: int, over: int) -> None:
    starts = without(starts_of(hand, width, length), below(max(0, over // SUITS - length + 1)))
    while starts:
        _add_suitings(moves, hand, width, length, lowest(starts), over)
        starts = rest(starts)


@large_kernel
def _add_suitings(moves: Moves, hand: int, width: int, length: int, low: int, over: int) -> None:
    """Every way to make one shape with a top card over that height: the top rank first, then times each lower one."""
    start, cards = moves.n, hand & whole_rank(low + length - 1)
    part = _next_part(cards, 0, width)
    while part:
        if height_of(highest(part)) > over:
            add(moves, part)
        part = _next_part(cards, part, width)
    for rank in range(low, low + length - 1):
        stop, cards = moves.n, hand & whole_rank(rank)
        first = _next_part(cards, 0, width)
        part = _next_part(cards, first, width)
        while part:
            for i in range(start, stop):
                add(moves, moves.at[i] | part)
            part = _next_part(cards, part, width)
        for i in range(start, stop):
            moves.at[i] |= first


@kernel
def _next_part(cards: int, last: int, width: int) -> int:
    """Walks the subsets of `width` cards, from none and back to none."""
    while True:
        last = (last - cards) & cards
        if not last or count(last) == width:
            return last
