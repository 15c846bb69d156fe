"""Hearts: the rulebook's tips, for both players.

Each takes the cards that the player is still considering and narrows them, never to nothing;
the player's own judgement then picks among those left.
"""

from tapete.engine.cards import bottom_card, same_suit
from tapete.engine.sets import count, has, highest, lowest, only, prefer, spare, without
from tapete.games.common.advice import heed, heed_or_avoid
from tapete.games.common.penalties import HEARTS, PENALTIES, QUEEN
from tapete.games.common.tricks import is_discarding, is_following, is_leading, masters
from tapete.jit import kernel
from ..options import Knobs
from ..rules import CLUBS, DIAMONDS, JACK, SPADES
from ..view import PACK, PASSED_CARDS, View, unseen
from .defence import stop_moon
from .reading import (
    LATE_TRICKS,
    LOW_SPADES,
    TOP_SPADES,
    ducks,
    is_last,
    is_master,
    queen_lurks,
    rivals_to_play,
    rivals_who_may_hold,
    shorter_minor,
)

HIGH_HEARTS = PACK.set_of("Qh Kh Ah")
DANGERS = HIGH_HEARTS | PACK.set_of("Kc Ac Kd Ad")
JACK_CATCHERS = PACK.set_of("Jd Qd Kd Ad")
LOW_CARDS = PACK.set_of("2c 3c 4c 5c 2d 3d 4d 5d 2s 3s 4s 5s")  # low enough to be worth saving; hearts aside
LONG_SPADES = 4
ENOUGH_GUARDS = 3  # low spades: the queen seldom outlasts as many rounds
SHORT_SUIT = 3  # the most cards that are worth playing off for a void


@kernel
def advise_pass(view: View, knobs: Knobs) -> int:
    """The queen comes first, then high hearts, then a short suit. Neither of those crowds out a bare high spade."""
    cards, dealt, bare = view.hand, view.hand | view.given, 0
    if knobs.chase_jack and view.rules.omnibus:
        cards = spare(cards, JACK_CATCHERS)
    if count(dealt & LOW_SPADES) <= knobs.queen_guards:
        cards = heed_or_avoid(knobs.pass_bare_queen, cards, only(QUEEN))
        bare = cards & (TOP_SPADES | only(QUEEN))
    if cards & HIGH_HEARTS:
        cards = heed(knobs.pass_high_hearts, cards, _high_hearts_to_pass(view, cards, bare), ~HIGH_HEARTS)
    if knobs.pass_short_suit:
        dangers = bare | (view.hand & DANGERS if knobs.pass_suit_last else 0)
        cards = prefer(cards, _short_suit_to_pass(view, dangers))
    return cards


@kernel
def _high_hearts_to_pass(view: View, cards: int, bare: int) -> int:
    return HIGH_HEARTS if count(cards & HIGH_HEARTS | bare | view.given) <= PASSED_CARDS else bare or HIGH_HEARTS


@kernel
def _short_suit_to_pass(view: View, dangers: int) -> int:
    """Nothing, unless all of it fits beside the dangerous cards."""
    dealt, candidates = view.hand | view.given, 0
    for suit in (CLUBS, DIAMONDS):
        if 2 <= count(dealt & suit) <= PASSED_CARDS:
            candidates |= dealt & suit
    short = shorter_minor(candidates)
    return short if count(short | dangers | view.given) <= PASSED_CARDS else 0


@kernel
def advise_play(view: View, cards: int, knobs: Knobs) -> int:
    if knobs.stop_moon:
        cards = stop_moon(view, cards, knobs.moon_alarm)
    if knobs.chase_jack and view.rules.omnibus:
        cards = _chase_jack(view, cards)
    if queen_lurks(view):
        if is_leading(view):
            cards = _hunt_queen(view, cards, knobs)
        elif knobs.count_spades:
            cards = _shed_top_spades(view, cards)
    if knobs.keep_low_exits and not is_leading(view):
        cards = heed(knobs.keep_low_exits, cards, _keep_exits(view, cards), _lowest_of(view, cards, CLUBS | DIAMONDS))
    if knobs.lose_late:
        cards = heed(knobs.lose_late, cards, _save_lowest(view, cards), _lowest_of(view, cards, view.in_play))
    if knobs.make_void and is_leading(view):
        cards = prefer(cards, _safe_leads(view, _suit_to_void(view)))
    return cards


@kernel
def advise_discard(view: View, cards: int, chosen: int, knobs: Knobs) -> int:
    """A second thought: a discard that sheds no danger comes from the suit to be emptied."""
    dangers = PENALTIES | (TOP_SPADES if queen_lurks(view) else 0)
    if not knobs.make_void or has(dangers, chosen):
        return only(chosen)
    return cards & _suit_to_void(view) or only(chosen)


@kernel
def _suit_to_void(view: View) -> int:
    """The shorter holding of clubs and diamonds, if it is short, neither is void yet, and rivals can still lead it."""
    short = shorter_minor(view.hand)
    if not view.hand & CLUBS or not view.hand & DIAMONDS or count(short) > SHORT_SUIT:
        return 0
    return short if unseen(view) & same_suit(lowest(short)) else 0


@kernel
def _safe_leads(view: View, cards: int) -> int:
    """Of cards of one suit, those that do not ask for a rival's Qs or its discards."""
    if not cards or _meets_a_void(view, same_suit(lowest(cards))):
        return 0
    return without(cards, masters(cards, unseen(view))) if queen_lurks(view) else cards


@kernel
def _meets_a_void(view: View, suit: int) -> bool:
    """A rival who has yet to play to this trick is known to have none of the suit."""
    return without(rivals_to_play(view), rivals_who_may_hold(view, unseen(view) & suit)) != 0


@kernel
def _hunt_queen(view: View, cards: int, knobs: Knobs) -> int:
    if view.hand & LOW_SPADES and count((view.hand | view.played[view.seat]) & LOW_SPADES) >= LONG_SPADES:
        cards = heed(knobs.attack_long_spades, cards, LOW_SPADES, ~SPADES)
    if not view.hand & TOP_SPADES:
        cards = heed_or_avoid(knobs.lead_low_spades, cards, SPADES)
    return cards


@kernel
def _shed_top_spades(view: View, cards: int) -> int:
    """When that takes no points, unless the low spades are enough to duck with."""
    is_free = is_discarding(view) or (is_last(view) and not view.trick.cards & HEARTS)
    return prefer(cards, TOP_SPADES) if is_free and count(view.hand & LOW_SPADES) < ENOUGH_GUARDS else cards


@kernel
def _lowest_of(view: View, cards: int, suits: int) -> int:
    """The lowest card, when following one of these suits."""
    return only(lowest(cards)) if is_following(view) and view.trick.led & suits else cards


@kernel
def _keep_back(view: View, cards: int, kept: int) -> int:
    """Do without the kept cards, unless the others would all win a trick that is likely to cost."""
    others = without(cards, kept)
    if others in (cards, 0, only(QUEEN)):
        return cards
    if is_leading(view):
        return others if without(others, masters(others, unseen(view)) | TOP_SPADES | only(QUEEN)) else cards
    return cards if not ducks(view, others) and _is_costly(view, others) else others


@kernel
def _is_costly(view: View, winners: int) -> bool:
    """The trick holds points, or they may well fall on it if one of these cards is played."""
    if view.trick.cards & PENALTIES:
        return True
    draws_the_queen = queen_lurks(view) and not is_last(view) and not without(winners, TOP_SPADES)
    return draws_the_queen or _meets_a_void(view, view.trick.led)


@kernel
def _keep_exits(view: View, cards: int) -> int:
    kept = 0
    for suit in (CLUBS, DIAMONDS):
        if view.hand & suit & LOW_CARDS:
            kept |= only(lowest(view.hand & suit))
    return _keep_back(view, cards, kept)


@kernel
def _save_lowest(view: View, cards: int) -> int:
    low = view.hand & LOW_CARDS
    if not low or view.tricks_done >= view.tricks - LATE_TRICKS:
        return cards
    return _keep_back(view, cards, only(bottom_card(low)))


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
