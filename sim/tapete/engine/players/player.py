"""A player: a strategy with its knobs."""

from dataclasses import dataclass, replace
from typing import Any

from tapete.engine.agents import Agent
from tapete.engine.contract import Moves
from tapete.engine.game import RANDOM, AnyGame
from tapete.engine.net.weights import Weights
from tapete.engine.players.found import FoundTips
from tapete.engine.players.search import Search
from tapete.engine.settings import Plain, Settings
from tapete.engine.usercode.strategies import UserStrategy

_HEURISTIC, _NET, _PYTHON = 0.4, 8.0, 50.0  # microseconds


class Seating:
    """What the engine adds to a game's knobs, in the record that a strategy gets. Strategies are function pointers."""

    address: int
    search: Search
    rollout_player: int
    checks_rollouts: bool  # that is a user's code, whose moves may be illegal
    expert_player: int  # for a user's strategy to hand a decision to
    net: int  # a trained player's weights,
    net_player: int  # the code that plays by them,
    hint_player: int  # and the strategy whose move it is told, or 0
    found_tips: int  # those that it follows,
    found_follower: int  # and the strategy that chooses among the moves that they leave
    tip_follower: int
    goes_against: bool
    seal: int  # a checksum of the view and of the fields above, as they were lent to a user's code
    offered: Moves  # working space for handing over
    lent: Moves
    wanted_moves: Moves


@dataclass(frozen=True)
class Player:
    """A strategy with every knob resolved. `label` reads back as the same player.

    With `own`, a user's strategy plays, and `strategy` is the player that it hands decisions to. With `net`, that
    plays, and the other fields are the player that gives it a hint.
    """

    strategy: str
    knobs: Settings
    label: str
    search: Search | None = None  # the knobs that only `search` has
    own: UserStrategy | None = None
    tip: UserStrategy | None = None  # a user's tip that it follows,
    goes_against: bool = False  # or does the contrary of
    net: Weights | None = None
    found: FoundTips | None = None  # tips that it follows on top of all the above
    adviser: "Player | None" = None  # the one whose move they may speak of
    agent: Agent | None = None  # an outside object that decides instead; `strategy` then stands in for it in trials
    rollout: "Player | None" = None  # for a `search` that rolls out with a trained player or a user's

    @property
    def name(self) -> str:
        return self.label.partition(":")[0]

    @property
    def digests(self) -> list[str]:
        """Of what plays besides the game's own code."""
        own = [own.digest for own in self.user_code] + ([self.net.digest, self.net.code] if self.net else [])
        own += [self.found.digest] if self.found else []
        return own + (self.rollout.digests if self.rollout else []) + ([self.agent.token] if self.agent else [])

    @property
    def is_trained(self) -> bool:
        return bool(self.net)

    @property
    def user_code(self) -> list[UserStrategy]:
        return [own for own in (self.own, self.tip) if own]

    @property
    def is_random(self) -> bool:
        return self.strategy == RANDOM.name and not (self.user_code or self.net or self.agent or self.found)

    def microseconds(self, game: AnyGame) -> float:
        """For a decision, roughly. Work is counted, as a clock would give another answer each time."""
        if self.own and not self.own.compiled:
            return _PYTHON
        usual = game.survey.expert_microseconds
        own = usual if usual > 1 and self.strategy == "expert" else _HEURISTIC
        return own + _NET * bool(self.net) + _HEURISTIC * bool(self.found)

    def plain_knobs(self) -> dict[str, Plain]:
        if self.is_trained or self.found or (self.strategy == RANDOM.name and not self.own):
            return {}
        rollout = {"rollout": self.rollout.name} if self.rollout else {}
        return (self.search.plain() | rollout if self.search and not self.own else {}) | self.knobs.plain()

    def plain(self) -> dict[str, Any]:
        codes, weights = (
            [*self.user_code, *(self.rollout.user_code if self.rollout else ())],
            (self.rollout or self).net,
        )
        own = {"own_code": [own.digest for own in codes]} if codes else {}
        net = {"weights": weights.digest} if weights else {}
        return {
            "strategy": self.name,
            "knobs": self.plain_knobs(),
            **own,
            **net,
            **({"agent": True} if self.agent else {}),
        }

    def without_search(self) -> "Player":
        """For `search`, its rollout player; for an agent, its stand-in."""
        if self.agent:
            return replace(self, agent=None)
        name = self.search and self.search.rollout.name.lower()
        return self.rollout or (Player(name, self.knobs, name) if name else self)
