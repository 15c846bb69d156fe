"""Hearts: the rulebook's tips, for both players.

Each takes the cards that the player is still considering and narrows them, never to nothing;
the player's own judgement then picks among those left.
"""

from tapete.engine.cards import bottom_card
from tapete.engine.contract import NOBODY
from tapete.engine.kernel import kernel
from tapete.engine.sets import count, has, highest, lowest, only, prefer, spare, without
from tapete.games.common.advice import heed, heed_or_avoid
from tapete.games.common.penalties import HEARTS, PENALTIES, QUEEN, penalty_points
from tapete.games.hearts.options import Knobs
from tapete.games.hearts.reading import (
    LATE_TRICKS,
    LOW_SPADES,
    TOP_SPADES,
    ducks,
    is_discarding,
    is_following,
    is_last,
    is_leading,
    is_master,
    penalties_taken,
    queen_lurks,
    shorter_minor,
    sole_taker,
    yet_to_play,
)
from tapete.games.hearts.rules import CLUBS, DIAMONDS, JACK, PACK, PASSED_CARDS, SPADES, View

HIGH_HEARTS = PACK.set_of("Qh Kh Ah")
JACK_CATCHERS = PACK.set_of("Jd Qd Kd Ad")
EXITS = PACK.set_of("2c 3c 4c 5c 2d 3d 4d 5d")
LONG_SPADES = 4
PLAINLY_SHOOTING = 6  # tricks plus penalty cards, won by a seat that is still on lead


@kernel
def advise_pass(view: View, knobs: Knobs) -> int:
    """The queen comes first, then high hearts, then a short suit if all of it still fits."""
    cards, dealt = view.hand, view.hand | view.given
    if knobs.chase_jack and view.rules.omnibus:
        cards = spare(cards, JACK_CATCHERS)
    if count(dealt & LOW_SPADES) <= knobs.queen_guards:
        cards = heed_or_avoid(knobs.pass_bare_queen, cards, only(QUEEN))
    cards = heed_or_avoid(knobs.pass_high_hearts, cards, HIGH_HEARTS)
    if knobs.pass_short_suit:
        cards = prefer(cards, _short_suit_to_pass(view))
    return cards


@kernel
def _short_suit_to_pass(view: View) -> int:
    dealt = view.hand | view.given
    candidates = 0
    for suit in (CLUBS, DIAMONDS):
        if 2 <= count(dealt & suit) <= PASSED_CARDS:
            candidates |= dealt & suit
    short = shorter_minor(candidates)
    return short if count(short | view.given) <= PASSED_CARDS else 0


@kernel
def advise_play(view: View, cards: int, knobs: Knobs) -> int:
    if knobs.stop_moon:
        cards = _stop_moon(view, cards, knobs.moon_alarm)
    if knobs.chase_jack and view.rules.omnibus:
        cards = _chase_jack(view, cards)
    if queen_lurks(view):
        if is_leading(view):
            cards = _hunt_queen(view, cards, knobs)
        elif knobs.count_spades and (is_last(view) or is_discarding(view)):
            cards = prefer(cards, TOP_SPADES)
    if knobs.keep_low_exits and not is_leading(view):
        cards = heed(knobs.keep_low_exits, cards, _keep_exits(view, cards), _lowest_of(view, cards, CLUBS | DIAMONDS))
    if knobs.lose_late:
        cards = heed(knobs.lose_late, cards, _save_lowest(view, cards), _lowest_of(view, cards, view.in_play))
    if knobs.make_void and is_leading(view):
        cards = prefer(cards, shorter_minor(view.hand))
    return cards


@kernel
def advise_discard(view: View, cards: int, chosen: int, knobs: Knobs) -> int:
    """A second thought: a point-free discard comes from the shorter minor suit."""
    short = cards & shorter_minor(view.hand)
    return short if knobs.make_void and short and not has(PENALTIES, chosen) else only(chosen)


@kernel
def _hunt_queen(view: View, cards: int, knobs: Knobs) -> int:
    if view.hand & LOW_SPADES and count((view.hand | view.played[view.seat]) & LOW_SPADES) >= LONG_SPADES:
        cards = heed(knobs.attack_long_spades, cards, LOW_SPADES, ~SPADES)
    if not view.hand & TOP_SPADES:
        cards = heed_or_avoid(knobs.lead_low_spades, cards, SPADES)
    return cards


@kernel
def _lowest_of(view: View, cards: int, suits: int) -> int:
    """The lowest card, when following one of these suits."""
    return only(lowest(cards)) if is_following(view) and view.trick.led & suits else cards


@kernel
def _keep_back(view: View, cards: int, kept: int) -> int:
    """Do without the kept cards, unless only they can duck a trick that holds points."""
    others = without(cards, kept)
    if is_following(view) and view.trick.cards & PENALTIES and not ducks(view, others):
        return cards
    return spare(cards, kept) if others != only(QUEEN) else cards


@kernel
def _keep_exits(view: View, cards: int) -> int:
    kept = 0
    for suit in (CLUBS, DIAMONDS):
        if view.hand & suit & EXITS:
            kept |= only(lowest(view.hand & suit))
    return _keep_back(view, cards, kept)


@kernel
def _save_lowest(view: View, cards: int) -> int:
    if view.tricks_done >= view.tricks - LATE_TRICKS:
        return cards
    if without(view.hand, PENALTIES):
        cards = _keep_back(view, cards, only(bottom_card(without(view.hand, PENALTIES))))
    if is_following(view) and ducks(view, cards):
        return cards & (only(highest(ducks(view, cards))) | ducks(view, only(QUEEN)))
    return cards


@kernel
def _stop_moon(view: View, cards: int, alarm: int) -> int:
    """Win a trick with a heart in it, and meanwhile give the suspect no points and keep the cards that can stop it."""
    suspect, taken = sole_taker(view), penalties_taken(view)
    if suspect in (NOBODY, view.seat) or taken == PENALTIES or penalty_points(taken) < alarm:
        return cards
    if is_leading(view):
        stopper = highest(view.hand & HEARTS)
        return prefer(cards, only(stopper)) if view.hand & HEARTS and is_master(view, stopper) else cards
    if view.trick.winner != suspect and not yet_to_play(view, suspect):
        return prefer(cards, PENALTIES) if is_discarding(view) else cards
    running = view.trick.leader == suspect and view.tricks_won[suspect] + count(taken) >= PLAINLY_SHOOTING
    if is_discarding(view):
        return only(bottom_card(spare(cards, PENALTIES))) if running else spare(cards, PENALTIES)
    cards = spare(cards, only(QUEEN))
    if ducks(view, cards) == cards:
        return only(lowest(cards)) if running else cards
    worth_winning = running or (view.trick.cards & HEARTS != 0 and not has(view.trick.cards, QUEEN))
    if worth_winning and (not yet_to_play(view, suspect) or is_master(view, highest(cards))):
        return only(highest(cards))
    return cards


@kernel
def _chase_jack(view: View, cards: int) -> int:
    if has(view.trick.cards, JACK):
        can_win = is_following(view) and ducks(view, cards) != cards and not has(view.trick.cards, QUEEN)
        return only(highest(spare(cards, only(QUEEN)))) if can_win else cards
    if has(view.gone, JACK):
        return cards
    if has(cards, JACK) and _jack_would_win(view):
        return only(JACK)
    return _keep_back(view, cards, JACK_CATCHERS)


@kernel
def _jack_would_win(view: View) -> bool:
    if is_leading(view):
        return is_master(view, JACK)
    beats = not ducks(view, only(JACK)) and not has(view.trick.cards, QUEEN)
    return beats and (is_last(view) or is_master(view, JACK))
