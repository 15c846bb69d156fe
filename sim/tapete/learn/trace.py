"""The decisions of one deal, kept until its score is known; and the gradients that they then give.

A move's advantage is how much better things went than the critic expected, by generalised advantage estimation. The
critic sees every card, which takes much of the luck out. A bonus for entropy keeps the actor trying other moves.
"""

import math
from typing import Annotated, Any, NamedTuple

import numpy as np

from tapete.engine.contract import MAX_MOVES, MAX_SEATS, PerSeat
from tapete.engine.net.features import MOST_IN_MOVE, MOST_IN_POSITION
from tapete.engine.net.vectors import NARROW, Vector, add_scaled, sum_rows, zero_rows
from tapete.jit import Array, kernel, large_kernel
from tapete.jit.records import zeros
from tapete.learn.gradient import Gradient, backward, spread

# A decision fills these slots, from its first: the critic's, the position's, and then one for each move.
CRITIC, POSITION, FIRST_MOVE = 0, 1, 2
SLOTS, FEATURES = 20_000, 2_000_000  # when either runs out in mid-deal, what there is is learnt from

SO_FAR = 4  # the critic adds the reward so far, times this and a weight of its own
_NEGLIGIBLE = 1e-3


class Step:
    seat: int
    slot: int
    moves: int
    chosen: int
    so_far: float  # the reward, were the deal to end now


class Lesson:
    """How to learn from the steps so far, and running sums for the trainer."""

    steps: int
    slots: int
    decay: float  # lambda: 1 trusts only the deal's score, 0 only the critic's next value
    entropy: float  # the bonus's weight
    usual_advantage: float
    is_final: bool
    values: PerSeat[float]  # the rewards, if it is final
    later: PerSeat[float]
    has_value: Annotated[Array[int], MAX_SEATS]
    decisions: int
    squares: float  # of advantages


class Trace(NamedTuple):
    steps: Any
    features: Any
    ends: Any  # slot i has the features from ends[i] to ends[i + 1]
    first: Any  # each slot's layers
    second: Any
    scores: Any
    chances: Any
    work: Any


class Student(NamedTuple):
    rows: Any
    gradient: Gradient


def new_trace() -> Trace:
    slots, features = SLOTS + FIRST_MOVE + MAX_MOVES + 1, FEATURES + 2 * MOST_IN_POSITION + MAX_MOVES * MOST_IN_MOVE
    others = (np.zeros(shape, np.float32) for shape in ((slots, NARROW), slots, slots))
    floats = zero_rows(np.float32, slots), *others, zero_rows(np.float32, 3)
    return Trace(zeros(Step, slots), np.zeros(features, np.int32), np.zeros(slots, np.int64), *floats)


@kernel
def add_up(trace: Trace, slot: int, start: Vector, rows: Any) -> None:
    """The slot's first layer: `start`, and the rows of its features."""
    sum_rows(trace.first[slot], start, rows, trace.features[trace.ends[slot] : trace.ends[slot + 1]])


@kernel
def _spread(trace: Trace, slot: int, slope: Vector, gradient: Gradient) -> None:
    spread(slope, gradient, trace.features[trace.ends[slot] : trace.ends[slot + 1]])


@kernel
def set_chances(trace: Trace, first: int, moves: int) -> None:
    """From logits to probabilities, in place."""
    most, total = trace.chances[first], 0.0
    for slot in range(first, first + moves):
        most = max(most, trace.chances[slot])
    for slot in range(first, first + moves):
        trace.chances[slot] = math.exp(max(trace.chances[slot] - most, -30))
        total += trace.chances[slot]
    for slot in range(first, first + moves):
        trace.chances[slot] /= total


@large_kernel
def learn(lesson: Lesson, trace: Trace, actor: Student, critic: Student) -> None:
    """Add the gradients of all the steps, and empty the trace."""
    for seat in range(MAX_SEATS):
        lesson.later[seat], lesson.has_value[seat] = 0, lesson.is_final
    for i in range(lesson.steps - 1, -1, -1):
        step = trace.steps[i]
        seat, slot, value = step.seat, step.slot + CRITIC, trace.scores[step.slot + CRITIC]
        advantage = lesson.values[seat] + lesson.decay * lesson.later[seat] - value if lesson.has_value[seat] else 0.0
        lesson.values[seat], lesson.later[seat], lesson.has_value[seat] = value, advantage, 1
        lesson.squares += advantage * advantage
        backward(critic.rows, trace.first[slot], trace.second[slot], advantage, critic.gradient, trace.work[0])
        _spread(trace, slot, trace.work[0], critic.gradient)
        critic.gradient.slopes[NARROW, NARROW] += advantage * SO_FAR * step.so_far
        teach_actor(trace, step, advantage / lesson.usual_advantage, lesson.entropy, actor)
    lesson.steps = lesson.slots = 0


@kernel
def teach_actor(trace: Trace, step: Step, advantage: float, entropy: float, actor: Student) -> None:
    """The gradient of advantage x log(the chosen move's chance), plus entropy x the chances' entropy."""
    first, mean = step.slot + FIRST_MOVE, 0.0
    for slot in range(first, first + step.moves):
        mean += trace.chances[slot] * trace.scores[slot]
    chosen, others = first + step.chosen, 0.0
    for slot in range(first, first + step.moves):
        error = -trace.chances[slot] * (advantage + entropy * (trace.scores[slot] - mean))
        if slot != chosen and abs(error) > _NEGLIGIBLE:
            others += error
            _teach_move(trace, slot, error, actor)
    # The errors must add up to 0, with some left out too, or Adam drives all the scores up together.
    if others:
        _teach_move(trace, chosen, -others, actor)
    shared = trace.work[1]
    _spread(trace, step.slot + POSITION, shared, actor.gradient)
    add_scaled(shared, shared, np.float32(-1))


@kernel
def _teach_move(trace: Trace, slot: int, error: float, actor: Student) -> None:
    slope, shared = trace.work[0], trace.work[1]
    backward(actor.rows, trace.first[slot], trace.second[slot], error, actor.gradient, slope)
    _spread(trace, slot, slope, actor.gradient)
    add_scaled(shared, slope, np.float32(1))
