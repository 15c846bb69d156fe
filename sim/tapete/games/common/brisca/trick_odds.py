"""How a trick of the Brisca family is likely to end, if each seat still to play makes the best of what it may hold.

Values are in card points, for the mover's side less its rivals. The other seats' cards are told apart only by kind.
"""

from collections.abc import Callable
from typing import Annotated

from tapete.engine.cards import same_suit
from tapete.engine.sets import above, count, has, highest, lowest, without
from tapete.games.common.brisca.cards import BLANKS, COURTS, RICH, points_in
from tapete.games.common.brisca.clues import Clues, Hand, hands_without, possible
from tapete.games.common.brisca.tricks import Round
from tapete.jit import Array, kernel, large_kernel, maker

BLANK, COURT, BRISCA, SMALL_TRUMP, BIG_TRUMP = range(5)
_KINDS = 5
_TOO_UNLIKELY = 0.04  # the share of a seat's possible hands that is not worth another reply
_TRIED = -1e9  # below any reply's worth

_ByKind = Annotated[Array[float], _KINDS]
_ByReply = Annotated[Array[float], 2 * _KINDS]


class Stakes:
    """What winning the trick is worth to a side, beyond the points in it."""

    always: float
    needs: int  # with this many points in the trick, or more...
    clinch: float  # ...it is worth this too


class Outlook:
    clues: Clues
    ours: Stakes
    theirs: Stakes
    cost: _ByKind  # what another seat gives up by parting with such a card
    cards: Annotated[Array[int], _KINDS]  # the unseen ones of each kind
    points: _ByKind  # their mean
    trumps: int
    last_seat: int  # counted on from the leader, so it may be past the end of the table
    seats_mask: int  # which brings such a number back round
    mover: int


class _Replies:
    n: int
    cards: Annotated[Array[int], 2 * _KINDS]
    worth: _ByReply  # to the seat that plays it
    wins: _ByReply  # the chance that the mover's side then takes the trick


new_outlook = maker(Outlook)
_new_replies = maker(_Replies)

Forecast = tuple[float, float]  # the value, and the chance that the mover's side takes the trick


@kernel
def sort_unseen(table: Round, outlook: Outlook) -> None:
    """Call this once the clues are in, and before any forecast."""
    trumps, unseen, cards = table.trumps, outlook.clues.unseen, outlook.cards
    outlook.trumps, outlook.mover, outlook.seats_mask = trumps, table.seat, table.seats - 1
    outlook.last_seat = table.leader + table.seats - 1
    plain = without(unseen, trumps)
    cards[BLANK], cards[COURT], cards[BRISCA] = plain & BLANKS, plain & COURTS, plain & RICH
    cards[SMALL_TRUMP], cards[BIG_TRUMP] = without(unseen & trumps, RICH), unseen & trumps & RICH
    for kind in range(_KINDS):
        outlook.points[kind] = points_in(cards[kind]) / max(count(cards[kind]), 1)


@kernel
def forecast(outlook: Outlook, to_play: int, best: int, ours: bool, points: float) -> float:
    """The value of a trick that holds these points, which `best` is winning, with that many seats still to play."""
    if to_play == 0:
        return _all_played(outlook, best, ours, points)[0]
    if to_play == 1:
        return _one_to_play(outlook, best, ours, points)[0]
    if to_play == 2:
        return _two_to_play(outlook, best, ours, points)[0]
    return _three_to_play(outlook, best, ours, points)[0]


@kernel
def _all_played(outlook: Outlook, best: int, ours: bool, points: float) -> Forecast:
    stakes = outlook.ours if ours else outlook.theirs
    value = points + stakes.always + (stakes.clinch if points >= stakes.needs else 0.0)
    return (value, 1.0) if ours else (-value, 0.0)


@large_kernel
def _one_to_play(outlook: Outlook, best: int, ours: bool, points: float) -> Forecast:
    return _turn(outlook, outlook.last_seat, best, ours, points, _all_played)


@large_kernel
def _two_to_play(outlook: Outlook, best: int, ours: bool, points: float) -> Forecast:
    return _turn(outlook, outlook.last_seat - 1, best, ours, points, _one_to_play)


@large_kernel
def _three_to_play(outlook: Outlook, best: int, ours: bool, points: float) -> Forecast:
    return _turn(outlook, outlook.last_seat - 2, best, ours, points, _two_to_play)


@kernel
def _turn(
    outlook: Outlook, seat: int, best: int, ours: bool, points: float,
    onward: Callable[[Outlook, int, bool, float], Forecast],
) -> Forecast:  # fmt: skip
    """One seat's reply. A losing card only adds its points to the trick, so all those share one forecast."""
    hand, ally = outlook.clues.hands[seat & outlook.seats_mask], (seat ^ outlook.mover) & 1 == 0
    sign, replies = 1.0 if ally else -1.0, _new_replies()
    beats = same_suit(best) & above(best) | (0 if has(outlook.trumps, best) else outlook.trumps)
    unchanged, still_wins = onward(outlook, best, ours, points)
    for kind in range(_KINDS):
        cards, added = possible(hand) & outlook.cards[kind], outlook.points[kind]
        losers, winners = without(cards, beats), cards & beats
        if losers:
            value = unchanged + (2 * still_wins - 1) * added
            _add(replies, losers, sign * value - outlook.cost[kind], still_wins)
        if winners:
            value, wins = onward(outlook, (lowest(winners) + highest(winners)) >> 1, ally, points + added)
            _add(replies, winners, sign * value - outlook.cost[kind], wins)
    worth, wins = _best_held(hand, replies)
    return sign * worth, wins


@kernel
def _add(replies: _Replies, cards: int, worth: float, wins: float) -> None:
    n = replies.n
    replies.cards[n], replies.worth[n], replies.wins[n], replies.n = cards, worth, wins, n + 1


@kernel
def _best_held(hand: Hand, replies: _Replies) -> Forecast:
    """The mean, over the hands that fit the clues, of the best reply in each."""
    worth = wins = 0.0
    left = hands = hands_without(hand, 0)
    tried, each = 0, 1 / hands
    while left > 0:
        top, most = 0, _TRIED
        for i in range(replies.n):
            top, most = (i, replies.worth[i]) if replies.worth[i] > most else (top, most)
        tried |= replies.cards[top]
        lacking = hands_without(hand, tried)
        lacking = lacking if lacking > _TOO_UNLIKELY * hands else 0.0
        chance = each * (left - lacking)
        worth, wins, left = worth + chance * most, wins + chance * replies.wins[top], lacking
        replies.worth[top] = _TRIED
    return worth, wins
