"""Bugami: what a player reads from the table."""

from tapete.engine.cards import JOKER, whole_rank
from tapete.engine.sets import only
from tapete.games.common.beaten import Odds, weigh_hands
from tapete.games.common.tricks import is_following
from tapete.jit import kernel
from ..rules import bug_suit, scores_with
from ..view import MISERE, PACK, Public, View, leftover_size, unseen

HONOURS = sum(whole_rank(PACK.ranks.index(rank)) for rank in "JQKA")


@kernel
def count_cards(view: View, odds: Odds) -> None:
    odds.out = unseen(view)
    weigh_hands(odds, view, view.sizes, view.lacks, leftover_size(view))


@kernel
def is_discarding(view: View) -> bool:
    return view.trick.n > 0 and not is_following(view)


@kernel
def on_misere(table: Public, seat: int) -> bool:
    """The seat bid misère and has not failed yet."""
    return table.bids[seat] == MISERE and table.tricks_won[seat] == 0


@kernel
def winners_bugs(view: View) -> int:
    """The cards that would be bugs for the seat that is winning the trick."""
    winner = view.trick.winner
    return 0 if view.bids[winner] == MISERE else bug_suit(view, winner) | only(JOKER)


@kernel
def spouse_is_winning(view: View) -> bool:
    return view.trick.n > 0 and scores_with(view, view.seat, view.trick.winner)
