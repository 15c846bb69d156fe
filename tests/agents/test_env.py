"""The PettingZoo environment, and a run's decisions."""

import numpy as np
import pytest
from pettingzoo.test import api_test, seed_test

import tapete
from tapete import InputError


@pytest.mark.compiled
@pytest.mark.filterwarnings("ignore::UserWarning")  # it advises against observations that are dictionaries
def test_pettingzoo_s_own_tests_pass(game):
    api_test(tapete.env(game.id, stop_after=1, render_mode="ansi"), num_cycles=20)
    seed_test(lambda: tapete.env(game.id, stop_after=1), num_cycles=20)
    env = tapete.env(game.id)
    env.reset()
    assert len(set(env.observation_names)) == len(env.last()[0]["observation"])


def test_decisions_are_what_the_environment_shows_in_the_same_match():
    run = tapete.simulate("hearts", 3, seed=7, log="moves", stop_after=2, workers=1)
    env, rows = tapete.env("hearts", stop_after=2), run.decisions(first=1, n=1).iter_rows(named=True)
    env.reset(seed=7)
    env.reset()
    rewards = {}
    for agent in env.agent_iter():
        seen, rewards[agent], is_over, _, info = env.last()
        legal = np.flatnonzero(seen["action_mask"]).tolist()
        row = next(rows) if len(legal) > 1 else {"action": None if is_over else legal[0]}
        if len(legal) > 1:
            assert (f"player_{row['seat']}", sorted(row["legal_actions"])) == (agent, legal)
            assert (row["observation"], row["move"]) == (seen["observation"].tolist(), info["legal"][row["action"]])
        env.step(row["action"])
    assert next(rows, None) is None
    assert [rewards[agent] for agent in sorted(rewards)] == run.matches.filter(match=1).collect()["win"].to_list()


def test_an_observation_has_the_seat_s_own_hand():
    env = tapete.env("hearts")
    env.reset(seed=2)
    seen = env.observe("player_1")
    numbers = dict(zip(env.observation_names, seen["observation"], strict=True))
    held = [name.removeprefix("hand:") for name in numbers if name.startswith("hand:") and numbers[name]]
    assert held == tapete.Table("hearts", seed=2).hand(1) and not seen["action_mask"].any()
    with pytest.raises(InputError, match="no legal action for player_0"):
        env.step(0)
