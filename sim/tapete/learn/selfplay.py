"""Playing deals to learn from. It calls a game's rules by address, and holds its records as plain words."""

import math
from typing import Any

from tapete.engine.contract import DEAL_OVER, Deck, Moves, Scores, Sheet
from tapete.engine.house import strike_banned
from tapete.engine.loop import deal_by_address, settle_by_address
from tapete.engine.net.features import (
    NO_HINT,
    Decision,
    Reader,
    begin,
    copy_words,
    hint_of,
    read_move,
    read_position,
    scores_of,
    sheets_at,
)
from tapete.engine.net.network import lean, score_of
from tapete.engine.net.vectors import NARROW
from tapete.engine.rng import Rng, deal_key, draw, key_for_move
from tapete.engine.sets import below, has, only
from tapete.jit import kernel, large_kernel
from tapete.jit.pointers import call, call_for_float, words_of
from tapete.learn.trace import (
    CRITIC,
    FEATURES,
    FIRST_MOVE,
    POSITION,
    SLOTS,
    SO_FAR,
    Lesson,
    Student,
    Trace,
    add_up,
    learn,
    set_chances,
)

_LONGEST_DEAL = 20_000  # moves; a longer one is scored as it stands, and ends its match
_IDLE_DEALS = 10_000  # with no choice to make, after which a batch ends regardless
_WILD = 5  # usual rewards
_REWARDS_AVERAGED = 5000
_ILLEGAL = "the player that it starts from chose an illegal move"


class Table:
    """One set of rules to train under."""

    blank: int  # the address of the State from which its matches start
    rewards: int
    mean_square: float  # of its rewards, which are scaled by it


class Job:
    """One thread's work. Records and rules are given by their addresses."""

    view_reader: Reader
    state_reader: Reader
    pack: int
    deal: int
    legal: int
    settle: int
    worth: int  # 0 if a deal is worth its lead in score
    sign: int
    hint_player: int  # or 0
    knobs: int
    state: int
    world: int
    trial: int
    before: int  # two Views
    after: int

    seed: int
    stop_after: int
    match: int
    in_match: bool
    table: int
    usual_reward: float  # at that table
    learners: int  # a set of sides; the hint's player has the others

    lesson: Lesson
    decision: Decision
    scores: Scores
    rng: Rng
    moves: Moves
    lent: Moves
    deck: Deck


@kernel
def _at(address: int) -> Sheet:
    return sheets_at(address, 1)[0]  # type: ignore[no-any-return]


def play_batch(job: Job, tables: Any, trace: Trace, actor: Student, critic: Student, decisions: int) -> None:
    """Whole deals, until the net has made this many decisions. A match goes on from one batch to the next."""
    state, lesson = _at(job.state), job.lesson
    lesson.decisions, lesson.squares = 0, 0.0
    for _ in range(_IDLE_DEALS):
        if not job.in_match:
            _start_match(job, tables)
        table = tables[job.table]
        job.usual_reward = math.sqrt(table.mean_square) or math.inf
        is_over = _play_deal(job, trace, actor, critic)
        state.cut_short |= not is_over
        _reward(job, table)
        learn(lesson, trace, actor, critic)
        job.in_match = settle_by_address(job.view_reader.score, job.settle, state, job.scores, job.stop_after)
        if lesson.decisions >= decisions:
            return


@kernel
def _start_match(job: Job, tables: Any) -> None:
    """Two in three are under the first rules. About half of all decisions are against the hint's player, if any."""
    job.match += 1
    key_for_move(job.rng, deal_key(job.seed, job.match, 0), -2)
    job.table = 1 + draw(job.rng, len(tables) - 1) if len(tables) > 1 and not draw(job.rng, 3) else 0
    copy_words(tables[job.table].blank, job.state, job.view_reader.state_words)
    sides = _at(job.state).sides
    side = draw(job.rng, sides + 1)
    job.learners = only(side) if job.hint_player and side < sides else below(sides)


@kernel
def _play_deal(job: Job, trace: Trace, actor: Student, critic: Student) -> bool:
    state, moves, lesson = _at(job.state), job.moves, job.lesson
    key = deal_key(job.seed, job.match, state.deal)
    deal_by_address(job.pack, job.deal, state, job.deck, key)
    for turn in range(_LONGEST_DEAL):
        if state.seat == DEAL_OVER:
            return True
        moves.n = 0
        call(job.legal, state, moves)
        strike_banned(state, moves)
        move = moves.at[0]
        if moves.n > 1:
            key_for_move(job.rng, key, turn)
            call(job.view_reader.observe, state, state.seat, job.before)
            move = job.decision.hint = hint_of(job.hint_player, job.before, moves, job.lent, job.knobs, job.rng)
            if job.hint_player and move == NO_HINT:
                raise ValueError(_ILLEGAL)
            if has(job.learners, state.seat % state.sides):
                move = moves.at[_decide(job, trace, actor, critic)]
        if lesson.slots > SLOTS or trace.ends[lesson.slots] > FEATURES:
            lesson.is_final = False
            learn(lesson, trace, actor, critic)
        state.seat = call(job.view_reader.apply, state, move)
    return False


@large_kernel
def _decide(job: Job, trace: Trace, actor: Student, critic: Student) -> int:
    """Which of the moves, drawn by the actor's chances. All that its gradient needs goes in the trace."""
    view, world, trial, after = _at(job.before), _at(job.world), _at(job.trial), _at(job.after)
    moves, lesson, reader = job.moves, job.lesson, job.view_reader
    start, nothing, features, ends = lesson.slots, trace.work[2], trace.features, trace.ends

    slot = start + CRITIC
    ends[slot + 1] = read_position(job.state_reader, _at(job.state), job.decision, features, ends[slot])
    add_up(trace, slot, nothing, critic.rows)
    step = trace.steps[lesson.steps]
    copy_words(job.state, trial, reader.state_words)  # a plugin's `score` may keep a note in the state
    so_far = _worth(job, trial, view.seat) / job.usual_reward if reader.scores_early else 0
    step.so_far = min(max(so_far, -_WILD), _WILD)
    trace.scores[slot] = score_of(critic.rows, trace.first[slot], trace.second[slot])
    trace.scores[slot] += SO_FAR * critic.rows[NARROW, NARROW] * step.so_far

    words = words_of(world, reader.state_words)
    for word in range(len(words)):
        words[word] = 0
    slot = start + POSITION
    ends[slot + 1] = begin(reader, view, job.rng, world, job.decision, features, ends[slot])
    add_up(trace, slot, nothing, actor.rows)

    for i in range(moves.n):
        slot, move = start + FIRST_MOVE + i, moves.at[i]
        ends[slot + 1] = read_move(reader, view, move, world, trial, after, job.decision, features, ends[slot])
        add_up(trace, slot, trace.first[start + POSITION], actor.rows)
        score = score_of(actor.rows, trace.first[slot], trace.second[slot])
        trace.chances[slot] = trace.scores[slot] = score + (lean(moves.n) / 2 if move == job.decision.hint else 0)
    set_chances(trace, start + FIRST_MOVE, moves.n)

    left = draw(job.rng, 1 << 24) / (1 << 24)
    step.seat, step.slot, step.moves, step.chosen = view.seat, start, moves.n, 0
    while step.chosen < moves.n - 1 and left >= trace.chances[start + FIRST_MOVE + step.chosen]:
        left -= trace.chances[start + FIRST_MOVE + step.chosen]
        step.chosen += 1
    lesson.steps, lesson.slots = lesson.steps + 1, start + FIRST_MOVE + moves.n
    lesson.decisions += 1
    return step.chosen  # type: ignore[no-any-return]


@large_kernel
def _worth(job: Job, state: Sheet, seat: int) -> float:
    """What the deal is worth to a seat, as for `search`."""
    own, rivals = scores_of(job.view_reader, state, seat)
    for side in range(state.sides if job.worth else 0):
        usual = call(job.view_reader.score, state, side)
        own, rivals = (own - usual, rivals) if side == seat % state.sides else (own, rivals - usual)
    lead = job.sign * (own - rivals / max(state.sides - 1, 1))
    return lead + call_for_float(job.worth, state, seat) if job.worth else lead


@kernel
def _reward(job: Job, table: Table) -> None:
    """In units of the table's usual reward."""
    state, values = _at(job.state), job.lesson.values
    for seat in range(state.seats):
        values[seat] = _worth(job, state, seat)
        table.rewards = min(table.rewards + 1, _REWARDS_AVERAGED)
        table.mean_square += (values[seat] ** 2 - table.mean_square) / table.rewards
    for seat in range(state.seats):
        values[seat] /= math.sqrt(table.mean_square) + 1e-9
    job.lesson.is_final = True
