"""A kernel that plays a record from a given deck, to see whether the deck fits it. It calls the rules by address."""

from typing import Any

from tapete.engine.contract import DEAL_OVER, Deck, Moves, Scores, is_listed
from tapete.engine.house import rescored, strike_banned
from tapete.jit import kernel
from tapete.jit.intrinsics import checksum
from tapete.jit.pointers import call, words_of

MOVE, CARD_AT, NEXT_DEAL = range(3)
UNCHECKED, TO_BE_NOTED = 0, 1
BEFORE_DEALING, NOW, BEFORE_LAST_MOVE = range(3)


class Step:
    kind: int
    seat: int
    move: int  # for CARD_AT, the place in the deck of the card that is played
    seal: int  # a checksum of the recording seat's view before it


class Write:
    """One word of the state, set to decide a reshuffle."""

    moment: int  # twice the step's number, and one more if it is after the move
    word: int
    value: int


class Following:
    deal: int
    legal: int
    apply: int
    score: int
    settle: int
    observe: int
    state_words: int
    me: int
    has_silent_pass: bool
    silent_pass: int
    deck: Deck
    dealt: Deck
    moves: Moves
    scores: Scores


def follow(job: Following, states: Any, views: Any, steps: Any, writes: Any) -> bool:
    """Whether every step is legal, and shows the recording seat what it saw. The second of `views` stays blank."""
    states[NOW], state, job.dealt = states[BEFORE_DEALING], states[NOW], job.deck
    state.seat = call(job.deal, state, job.dealt)
    for number in range(len(steps)):
        step = steps[number]
        if step.kind == NEXT_DEAL:
            if state.seat != DEAL_OVER:
                return False
            _deal_again(job, state)
            continue
        move = job.deck.at[step.move] if step.kind == CARD_AT else step.move
        if not _reach(job, state, step.seat, move):
            return False
        if step.seal != UNCHECKED:
            views[0] = views[1]
            call(job.observe, state, job.me, views[0])
            step.seal = checksum(views[0]) if step.seal == TO_BE_NOTED else step.seal
            if step.seal != checksum(views[0]):
                return False
        _write(job, state, writes, 2 * number)
        if number == len(steps) - 1:
            states[BEFORE_LAST_MOVE] = states[NOW]
        state.seat = call(job.apply, state, move)
        _write(job, state, writes, 2 * number + 1)
    return True


@kernel
def _reach(job: Following, state: Any, seat: int, move: int) -> bool:
    """Make the other seats' silent passes, until this seat can make this move."""
    while state.seat != DEAL_OVER:
        job.moves.n = 0
        call(job.legal, state, job.moves)
        strike_banned(state, job.moves)
        if state.seat == seat and is_listed(move, job.moves):
            return True
        if state.seat == job.me or not (job.has_silent_pass and is_listed(job.silent_pass, job.moves)):
            break
        state.seat = call(job.apply, state, job.silent_pass)
    return False


@kernel
def _write(job: Following, state: Any, writes: Any, moment: int) -> None:
    for i in range(len(writes)):
        if writes[i].moment == moment:
            words_of(state, job.state_words)[writes[i].word] = writes[i].value


@kernel
def _deal_again(job: Following, state: Any) -> None:
    """A deal that goes on with the same cards."""
    for seat in range(state.seats):
        job.scores.of[seat] = rescored(state, seat, call(job.score, state, seat))
    call(job.settle, state, job.scores)
    state.deal, state.cut_short, job.dealt.n = state.deal + 1, False, 0
    state.seat = call(job.deal, state, job.dealt)
