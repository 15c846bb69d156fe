"""Crisps: the rulebook's tips, for both players.

Each narrows the list of moves, never to nothing; the player's own judgement then picks among those left.
"""

from tapete.engine.contract import Moves
from tapete.engine.settings import Advice
from tapete.games.common.advice import keep_only, keep_promoted, promote
from tapete.games.common.climbing import width_of
from tapete.games.common.counts import contains, held, one, size, top_rank
from tapete.games.common.seats import rival_of
from tapete.jit import kernel, large_kernel
from ..options import Knobs
from ..rules import PASS, QUEEN, is_dry, is_special
from ..view import View
from .odds import holds_lead, new_rival, size_up
from .plan import fewest_plays, longest_play

LONG_PLAY = 4  # cards
_FEW_PLAYS, _FEW_CARDS = 2, 3  # in its own hand, and in the rival's: the deal is about to end
_SAFE = 0.8  # the chance of going unanswered from which counting calls a play safe


@kernel
def advise(view: View, moves: Moves, knobs: Knobs) -> None:
    opening = view.to_beat == PASS
    if is_dry(view):
        if knobs.count_cards and opening:
            _open_safely(view, moves)
        return
    if knobs.save_queens == Advice.ON:
        _save(view, moves, held(view.hand, QUEEN) * one(QUEEN))
    if knobs.save_long_play:
        _mind_long_play(view, moves, knobs.save_long_play)
    if opening:
        return
    if knobs.save_queens == Advice.CONTRARY and _needs_queen(moves):
        keep_only(moves, cheapest(moves))
    if knobs.win_early_rounds == Advice.ON:
        _never_pass(view, moves)
    elif knobs.win_early_rounds == Advice.CONTRARY:
        _answer_only_as_planned(view, moves)


@kernel
def expense(play: int) -> int:
    """Orders answers: by rank, with triples above every standard and quads above those."""
    return top_rank(play) + (width_of(play) * QUEEN if is_special(play) else 0)


@kernel
def cheapest(moves: Moves) -> int:
    """The cheapest play in the list; a pass if there is none."""
    best = PASS
    for i in range(moves.n):
        if moves.at[i] != PASS and (best == PASS or expense(moves.at[i]) < expense(best)):
            best = moves.at[i]
    return best


@kernel
def _needs_queen(moves: Moves) -> bool:
    return held(cheapest(moves), QUEEN) > 0


@kernel
def _is_plain(play: int) -> bool:
    return play != PASS and not held(play, QUEEN) and not is_special(play)


@kernel
def _never_pass(view: View, moves: Moves) -> None:
    """Except to a rival with one card, whom a pass forces to draw a second."""
    if view.sizes[rival_of(view.seat)] == 1:
        return
    promoted = 0
    for i in range(moves.n):
        if moves.at[i] != PASS:
            promoted = promote(moves, i, promoted)
    keep_promoted(moves, promoted)


@kernel
def _is_nearly_over(view: View) -> bool:
    return view.sizes[rival_of(view.seat)] <= _FEW_CARDS or fewest_plays(view.rules, view.hand) <= _FEW_PLAYS


@large_kernel
def _save(view: View, moves: Moves, kept: int) -> None:
    """Keep these cards for the dry phase, unless the deal is about to end without one."""
    if not kept or _is_nearly_over(view):
        return
    promoted = 0
    for i in range(moves.n):
        if contains(view.hand - moves.at[i], kept):
            promoted = promote(moves, i, promoted)
    keep_promoted(moves, promoted)


@kernel
def _mind_long_play(view: View, moves: Moves, advice: Advice) -> None:
    long_play = longest_play(view.rules, view.hand)
    if size(long_play) < LONG_PLAY:
        return
    if advice == Advice.ON:
        _save(view, moves, long_play)
    elif view.to_beat == PASS:
        keep_only(moves, long_play)


@kernel
def _answer_only_as_planned(view: View, moves: Moves) -> None:
    plays, promoted = fewest_plays(view.rules, view.hand), 0
    for i in range(moves.n):
        if _is_plain(moves.at[i]) and fewest_plays(view.rules, view.hand - moves.at[i]) < plays:
            promoted = promote(moves, i, promoted)
    keep_promoted(moves, promoted)
    keep_only(moves, cheapest(moves) if promoted else PASS)


@kernel
def _open_safely(view: View, moves: Moves) -> None:
    """The planned plays that the rival is least likely to answer, if they are safe. Queens and specials can wait."""
    guess = new_rival()
    size_up(view, True, guess)
    plays, safest, promoted = fewest_plays(view.rules, view.hand), _SAFE, 0
    for i in range(moves.n):
        play = moves.at[i]
        chance = holds_lead(view, guess, play)
        if chance >= safest and _is_plain(play) and fewest_plays(view.rules, view.hand - play) < plays:
            promoted = promote(moves, i, promoted if chance == safest else 0)
            safest = chance
    keep_promoted(moves, promoted)
