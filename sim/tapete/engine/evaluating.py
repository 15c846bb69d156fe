"""Kernels that value each move of a position: by playing it out on imagined deals, or by minimax.

They call the rules by address. A value is what the finished deal is worth to the mover, as for `search`.
"""

import math
from typing import Any

from tapete.engine.asking import ask_for_listed
from tapete.engine.contract import CANNOT_WIN, DEAL_OVER, Moves, Scores, Sheet
from tapete.engine.house import rescored, strike_banned
from tapete.engine.rng import Rng, deal_key, key_for_cards, key_for_move
from tapete.engine.scoring import MOVE_CAP
from tapete.jit import kernel, large_kernel
from tapete.jit.pointers import call, call_for_float

BLANK, WORLD, TRIAL = range(3)
MOVE_MICROSECONDS = 0.06  # to list the moves and make one, for counting work


class Evaluating:
    legal: int
    apply: int
    score: int
    settle: int
    standing: int
    observe: int
    imagine: int
    worth: int  # 0 if a deal is worth its lead in score
    sign: int

    seed: int
    decisions: int  # counts of the work done
    moves_made: int
    ahead: float  # of the last deal valued: 1 if the mover's side ended ahead, and 0.5 if level

    rng: Rng
    choices: Moves
    moves: Moves
    lent: Moves
    scores: Scores


@large_kernel
def value_of(job: Evaluating, state: Sheet, seat: int) -> float:
    """Of a finished deal, which it may settle."""
    lead = usual_lead = 0.0
    for side in range(state.sides):
        weight = job.sign * (1 if side == seat % state.sides else -1 / (state.sides - 1))
        usual = call(job.score, state, side)
        job.scores.of[side] = rescored(state, side, usual)
        lead, usual_lead = lead + weight * job.scores.of[side], usual_lead + weight * usual
    value = call_for_float(job.worth, state, seat) + lead - usual_lead if job.worth else lead
    job.ahead = 0.5 if abs(lead) < 1e-9 else 1.0 if lead > 0 else 0.0
    if state.seats == 1:
        call(job.settle, state, job.scores)
        job.ahead = 0.0 if call(job.standing, state, seat) == CANNOT_WIN else 1.0
    return value


@kernel
def list_moves(job: Evaluating, state: Sheet, moves: Moves) -> None:
    moves.n = 0
    call(job.legal, state, moves)
    strike_banned(state, moves)


@large_kernel
def play_out(job: Evaluating, state: Sheet, move: int, view: Sheet, knobs: Any, key: int) -> float:
    """With the player of these knobs in every seat. Moves of one `key` meet the same random streams."""
    seat = state.seat
    for turn in range(MOVE_CAP):
        state.seat = call(job.apply, state, move)
        job.moves_made += 1
        if state.seat == DEAL_OVER:
            break
        list_moves(job, state, job.moves)
        move = job.moves.at[0]
        if job.moves.n > 1:
            key_for_move(job.rng, key, turn)
            call(job.observe, state, state.seat, view)
            move = ask_for_listed(knobs.address, view, job.moves, job.lent, knobs, job.rng)
            job.decisions += 1
    return value_of(job, state, seat)


def roll_out(job: Evaluating, states: Any, views: Any, knobs: Any, first: int, values: Any, ahead: Any) -> None:
    """Fill a row of each array for each imagined deal from number `first`, with a column for each of `choices`.

    The first of `views` is the mover's, and the other is working space.
    """
    for row in range(len(values)):
        key = deal_key(job.seed, first + row, -1)
        key_for_cards(job.rng, key)
        states[WORLD] = states[BLANK]
        call(job.imagine, views[0], job.rng, states[WORLD])
        for i in range(job.choices.n):
            states[TRIAL] = states[WORLD]
            values[row, i] = play_out(job, states[TRIAL], job.choices.at[i], views[1], knobs[0], key)
            ahead[row, i] = job.ahead


class Node:
    moves: Moves
    tried: int
    floor: float
    ceiling: float


def minimax(job: Evaluating, states: Any, nodes: Any, move: int, most_moves: int) -> float:
    """The value of a move in the first of `states`, if both sides play their best with every card known.

    It is alpha-beta, with a stack in place of recursion. NaN if it would go deeper than the arrays, or past so many
    moves in all.
    """
    me, depth, root = states[0].seat, 0, nodes[0]
    root.moves.n, root.moves.at[0], root.tried, root.floor, root.ceiling = 1, move, 0, -math.inf, math.inf
    while True:
        node = nodes[depth]
        if node.tried < node.moves.n and node.floor < node.ceiling:
            if depth + 1 == len(nodes) or job.moves_made >= most_moves:
                return math.nan
            states[depth + 1], after = states[depth], states[depth + 1]
            after.seat = call(job.apply, after, node.moves.at[node.tried])
            node.tried, job.moves_made = node.tried + 1, job.moves_made + 1
            if after.seat != DEAL_OVER:
                depth += 1
                list_moves(job, after, nodes[depth].moves)
                nodes[depth].tried, nodes[depth].floor, nodes[depth].ceiling = 0, node.floor, node.ceiling
                continue
            found = value_of(job, after, me)
        else:
            found = node.floor if states[depth].seat == me else node.ceiling
            if depth == 0:
                return float(found)
            depth -= 1
        if states[depth].seat == me:
            nodes[depth].floor = max(nodes[depth].floor, found)
        else:
            nodes[depth].ceiling = min(nodes[depth].ceiling, found)
