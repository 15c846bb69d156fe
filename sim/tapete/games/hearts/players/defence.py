"""Hearts: stopping a rival's moon, for both players.

Most moons are made by running a long suit while the others throw away the cards that would win a later trick.
So the defence begins by keeping those, which costs little, and takes points only once the moon is plain to see.
"""

from tapete.engine.cards import SUITS, bottom_card, whole_suit
from tapete.engine.contract import NOBODY
from tapete.engine.sets import above, count, has, highest, lowest, only, prefer, rest, spare, without
from tapete.games.common.penalties import HEARTS, PENALTIES, QUEEN, penalty_points
from tapete.games.common.tricks import is_discarding, is_leading, masters
from tapete.jit import kernel
from ..view import View, unseen
from .reading import ducks, is_last, penalties_taken, queen_lurks, sole_taker, yet_to_play

# The signs of a moon are a seat's tricks, its penalty cards and its being on lead: one each.
PLAINLY_SHOOTING = 6
WORTH_A_TRICK, WORTH_THE_QUEEN = 7, 10  # the signs at which a trick is taken from it, and one that may hold Qs


@kernel
def stop_moon(view: View, cards: int, alarm: int) -> int:
    suspect, taken = sole_taker(view), penalties_taken(view)
    if suspect in (NOBODY, view.seat) or taken == PENALTIES or penalty_points(taken) < alarm:
        return cards
    signs, theirs = view.tricks_won[suspect] + count(taken), without(unseen(view), view.lacks[suspect])
    if is_leading(view):
        return prefer(cards, masters(cards & HEARTS, theirs)) if signs >= WORTH_A_TRICK else cards
    if view.trick.winner != suspect and not yet_to_play(view, suspect):
        return _split_the_points(view, cards)
    signs += 1 if view.trick.leader == suspect else 0
    if is_discarding(view):
        return _keep_stoppers(view, cards, theirs, signs)
    if ducks(view, cards) == cards:
        return only(lowest(cards)) if signs >= PLAINLY_SHOOTING and not has(cards, QUEEN) else cards
    return _take_the_trick(view, cards, theirs if yet_to_play(view, suspect) else 0, signs)


@kernel
def _split_the_points(view: View, cards: int) -> int:
    """Somebody else is taking this trick, and one penalty card in it ends the moon."""
    return prefer(cards, PENALTIES) if is_discarding(view) and not view.trick.cards & PENALTIES else cards


@kernel
def _keep_stoppers(view: View, cards: int, theirs: int, signs: int) -> int:
    """At first only in hearts. Later in each suit that the suspect may hold, with Qs and a last heart to throw."""
    hearts = view.hand & HEARTS
    cards = spare(cards, _stopper(hearts, theirs & HEARTS))
    if signs < PLAINLY_SHOOTING:
        return cards
    cards, kept = spare(spare(cards, only(QUEEN)), 0 if rest(hearts) else hearts), 0
    for suit in range(SUITS):
        kept |= _stopper(view.hand & whole_suit(suit), theirs & whole_suit(suit))
    return without(cards, kept) or only(bottom_card(cards))


@kernel
def _stopper(mine: int, theirs: int) -> int:
    """Of one suit, the top card with a guard for each higher one that is out; nothing if the guards are too few."""
    if not mine or not theirs:
        return 0
    higher, kept = count(theirs & above(highest(mine))), only(highest(mine))
    if higher >= count(mine):
        return 0
    for _ in range(higher):
        kept, mine = kept | only(lowest(mine)), rest(mine)
    return kept


@kernel
def _take_the_trick(view: View, cards: int, still_to_beat: int, signs: int) -> int:
    """With the cheapest card that the suspect cannot beat."""
    queen_may_fall = queen_lurks(view) and not is_last(view) and not view.trick.led & HEARTS
    if signs < (WORTH_THE_QUEEN if queen_may_fall or has(view.trick.cards, QUEEN) else WORTH_A_TRICK):
        return cards
    winners = masters(without(cards, ducks(view, cards) | only(QUEEN)), still_to_beat)
    return only(lowest(winners)) if winners else cards
