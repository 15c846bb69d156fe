"""A game as a PettingZoo environment, in which agents act in turn."""

from typing import Any

import numpy as np
from gymnasium import spaces
from pettingzoo import AECEnv

from tapete.batch.encoding import Encoder
from tapete.engine.contract import FINISHED
from tapete.engine.game import AnyGame
from tapete.engine.history import History
from tapete.engine.match import Match
from tapete.engine.settings import Options
from tapete.inputs import InputError, quoted, unboxed
from tapete.limits import read_seed

_LARGEST = float(2**63)


class CardGameEnv(AECEnv):  # type: ignore[misc]
    """`reset(seed)` deals match 0 of that seed, and each later `reset()` the next. The reward is the share of the win.

    `observation_names` says what each number is. The mover's `infos` has `legal`, each legal action's move as text.
    """

    def __init__(self, game: AnyGame, options: Options, stop_after: int | None, render_mode: str | None) -> None:
        super().__init__()
        self._game, self._options, self._stop_after, self.render_mode = game, options, stop_after, render_mode
        self._encoder, self._seed, self._next_match = Encoder(game, options.seats), 0, 0
        self.metadata = {"name": game.id, "render_modes": ["ansi", "human"], "is_parallelizable": False}
        self.possible_agents = [f"player_{seat}" for seat in range(options.seats)]
        self.observation_names, actions = self._encoder.names, self._encoder.actions
        self.action_spaces = {agent: spaces.Discrete(actions) for agent in self.possible_agents}
        self.observation_spaces = {
            agent: spaces.Dict(
                observation=spaces.Box(-_LARGEST, _LARGEST, (len(self.observation_names),), np.float32),
                action_mask=spaces.Box(0, 1, (actions,), np.int8),
            )
            for agent in self.possible_agents
        }

    def observation_space(self, agent: str) -> Any:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> Any:
        return self.action_spaces[agent]

    def reset(self, seed: int | None = None, options: object = None) -> None:
        if seed is not None:
            self._seed, self._next_match = read_seed(seed), 0
        self._history = History(Match(self._game, self._options, self._seed, self._next_match, self._stop_after))
        self._next_match += 1
        self.agents = list(self.possible_agents)
        self._cumulative_rewards = dict.fromkeys(self.agents, 0.0)
        self.agent_selection = self.agents[0]
        self._take_stock()

    def step(self, action: Any) -> None:
        if self._history.match.over:
            self._was_dead_step(action)
            return
        if not isinstance(action := unboxed(action), int) or action not in self._legal:
            raise InputError(f"{quoted(action)} is no legal action for {self.agent_selection}; see its action_mask")
        self._history.play(self._legal[action])
        self._take_stock()
        if self.render_mode == "human":
            self.render()

    def _take_stock(self) -> None:
        match = self._history.match
        legal = [] if match.over else match.legal()
        self._legal = dict(zip(self._encoder.actions_of(legal), legal, strict=True))
        wins = [float(win) for _, win in match.results()] if match.over else [0.0] * len(self.agents)
        self.rewards = dict(zip(self.agents, wins, strict=True))
        self.terminations = dict.fromkeys(self.agents, bool(match.status == FINISHED))
        self.truncations = dict.fromkeys(self.agents, bool(match.over and match.status != FINISHED))
        self.infos: dict[str, dict[str, Any]] = {agent: {"totals": match.totals()} for agent in self.agents}
        if not match.over:
            self.agent_selection = self.possible_agents[match.state.seat]
            texts = {action: self._game.text.move_text(move) for action, move in self._legal.items()}
            self.infos[self.agent_selection]["legal"] = texts
        self._accumulate_rewards()

    def observe(self, agent: str) -> dict[str, Any]:
        mask = np.zeros(self._encoder.actions, np.int8)
        mask[list(self._legal)] = agent == self.agent_selection
        view = self._history.match.view(self.possible_agents.index(agent))
        return {"observation": self._encoder.row(view), "action_mask": mask}

    def render(self) -> str | None:
        """What the seat to move is looking at."""
        match = self._history.match
        text = f"Totals: {match.totals()}" if match.over else "\n".join([self.agent_selection, *match.position()])
        if self.render_mode == "human":
            print(text)
        return text if self.render_mode == "ansi" else None

    def close(self) -> None:
        """It holds nothing that needs closing."""
