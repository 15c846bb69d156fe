"""The net's arithmetic: its gradients, its whole-number copy, and the vector code behind both."""

import numba
import numpy as np
import pytest

from tapete.engine.net import vectors
from tapete.engine.net.features import level
from tapete.engine.net.inputs import trumps_first
from tapete.engine.net.network import SCALE, score_of
from tapete.engine.net.vectors import NARROW, WIDE
from tapete.jit.records import zeros
from tapete.kit import FRENCH
from tapete.learn import trace as traces
from tapete.learn.gradient import Gradient
from tapete.learn.trace import CRITIC, FIRST_MOVE, POSITION, Lesson, Student

ROWS, MOVES = 100, 3


@pytest.fixture
def random():
    return np.random.default_rng(5)


def score(rows, features):
    """The net, written afresh."""
    first = np.maximum(rows[features].sum(axis=0), 0)
    return np.maximum(rows[:NARROW] @ first, 0) @ rows[NARROW, :NARROW]


def student(rows):
    return Student(rows, Gradient(np.zeros_like(rows), np.zeros(len(rows), bool)))


def numerical_slopes(rows, objective):
    slopes = np.zeros_like(rows)
    for place in np.ndindex(rows.shape):
        if sum(place) % 7 == 0:
            ends = []
            for change in (1e-6, -2e-6, 1e-6):
                rows[place] += change
                ends.append(objective(rows))
            slopes[place] = (ends[0] - ends[1]) / 2e-6
    return slopes, np.indices(rows.shape).sum(axis=0) % 7 == 0


def test_both_gradients_are_those_found_numerically(random):
    actor, critic = (student(random.normal(0, 0.15, (ROWS, WIDE))) for _ in range(2))
    lists = [random.integers(NARROW + 1, ROWS, 6) for _ in range(FIRST_MOVE + MOVES)]
    reward, entropy, chosen = 0.9, 0.3, 1

    trace, lesson = traces.new_trace(), zeros(Lesson, 1)[0]
    trace.features[:30], trace.ends[:6] = np.concatenate(lists), np.arange(0, 31, 6)
    for slot in range(len(lists)):
        rows = critic.rows if slot == CRITIC else actor.rows
        traces.add_up(trace, slot, trace.first[POSITION] * (slot >= FIRST_MOVE), rows)
        if slot != POSITION:
            trace.scores[slot] = trace.chances[slot] = score_of(rows, trace.first[slot], trace.second[slot])
    traces.set_chances(trace, FIRST_MOVE, MOVES)
    trace.steps[0].moves, trace.steps[0].chosen = MOVES, chosen
    lesson.steps, lesson.is_final, lesson.entropy, lesson.usual_advantage, lesson.values[0] = (
        1,
        True,
        entropy,
        1,
        reward,
    )
    traces.learn(lesson, trace, actor, critic)

    advantage = reward - score(critic.rows, lists[CRITIC])

    def of_actor(rows):
        scores = np.array([score(rows, [*lists[POSITION], *each]) for each in lists[FIRST_MOVE:]])
        logs = scores - np.log(np.exp(scores).sum())
        return advantage * logs[chosen] - entropy * np.exp(logs) @ logs

    for net, objective in ((actor, of_actor), (critic, lambda rows: -((reward - score(rows, lists[CRITIC])) ** 2) / 2)):
        expected, tried = numerical_slopes(net.rows, objective)
        assert np.abs(expected).max() > 0.01
        assert net.gradient.slopes[tried] == pytest.approx(expected[tried], abs=1e-5)


def test_moves_too_unlikely_to_learn_from_do_not_push_every_score_up(random):
    """All the moves look alike, so no change of weights can favour one, and the gradient must be 0."""
    actor, trace, moves = student(random.normal(0, 0.15, (ROWS, WIDE))), traces.new_trace(), 40
    trace.features[:3], trace.ends[POSITION + 1 :] = (50, 60, 70), 3
    for slot in range(FIRST_MOVE, FIRST_MOVE + moves):
        trace.first[slot] = actor.rows[[50, 60, 70]].sum(axis=0)
        score_of(actor.rows, trace.first[slot], trace.second[slot])
    trace.chances[FIRST_MOVE : FIRST_MOVE + moves] = [0.881, 0.1, *[0.0005] * 38]
    trace.steps[0].moves = moves
    traces.teach_actor(trace, trace.steps[0], 1.0, 0.0, actor)
    assert actor.gradient.touched.any()
    assert np.abs(actor.gradient.slopes).max() < 1e-6


def _net(rows, features, first, second):
    vectors.sum_rows(first, first, rows, features)
    return score_of(rows, first, second)


def test_the_whole_number_net_agrees_with_the_floats_compiled_or_not(random):
    floats = random.normal(0, 0.1, (ROWS, WIDE)).astype(np.float32)
    whole, compiled, found = np.rint(floats * SCALE).astype(np.int16), numba.njit(_net), []
    for features in random.integers(NARROW + 1, ROWS, (50, 40), np.int32):
        exact = compiled(whole, features, np.zeros(WIDE, np.int16), np.zeros(NARROW, np.int32))
        assert exact == _net(whole, features, np.zeros(WIDE, np.int16), np.zeros(NARROW, np.int32))
        near = compiled(floats, features, np.zeros(WIDE, np.float32), np.zeros(NARROW, np.float32))
        assert near == pytest.approx(score(floats, features), abs=1e-5)
        found.append((near, exact / SCALE**3))
    near, exact = np.array(found).T
    assert np.abs(near - exact).max() < 0.1 * near.std()


def _backward(rows, features, slope):
    vectors.add_scaled(slope, rows[0], np.float32(0.5))
    vectors.keep_where_positive(slope, rows[1])
    vectors.add_to_rows(slope, rows, features)


def test_the_vector_code_for_gradients_is_its_python(random):
    arguments = (
        random.normal(size=(4, WIDE)).astype(np.float32),
        np.array([2, 3, 2], np.int32),
        np.ones(WIDE, np.float32),
    )
    copies, before = [each.copy() for each in arguments], arguments[0].copy()
    numba.njit(_backward)(*arguments), _backward(*copies)
    assert arguments[0] == pytest.approx(copies[0], abs=1e-5)
    assert arguments[0][2] - before[2] == pytest.approx(2 * arguments[2], abs=1e-5)


def test_levels_rise_with_the_number_and_stay_in_their_rows():
    levels = [level(number) for number in (-(2**62) + 1, *range(-600, 601), 2**62 - 1)]
    assert levels == sorted(levels)
    assert (min(levels), max(levels), len({level(number) for number in range(-31, 32)})) == (1, 127, 63)


def test_trumps_change_places_with_the_first_suit():
    assert trumps_first(FRENCH.set_of("2c Ah Kh 5s"), 2) == FRENCH.set_of("2h Ac Kc 5s")
