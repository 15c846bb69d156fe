"""A player: a strategy with its knobs."""

from dataclasses import dataclass
from typing import Any

from tapete.engine.contract import Moves
from tapete.engine.game import RANDOM
from tapete.engine.players.search import Search
from tapete.engine.settings import Plain, Settings
from tapete.engine.usercode.strategies import UserStrategy


class Seating:
    """What the engine adds to a game's knobs, in the record that a strategy gets. Strategies are function pointers."""

    address: int
    search: Search
    rollout_player: int
    expert_player: int  # for a user's strategy to hand a decision to
    tip_follower: int
    goes_against: bool
    seal: int  # a checksum of the view and of the fields above, as they were lent to a user's code
    offered: Moves  # working space for handing over
    lent: Moves


@dataclass(frozen=True)
class Player:
    """A strategy with every knob resolved. `label` reads back as the same player.

    With `own`, a user's strategy plays, and `strategy` is the player that it hands decisions to.
    """

    strategy: str
    knobs: Settings
    label: str
    search: Search | None = None  # the knobs that only `search` has
    own: UserStrategy | None = None
    tip: UserStrategy | None = None  # a user's tip that it follows,
    goes_against: bool = False  # or does the contrary of

    @property
    def user_code(self) -> list[UserStrategy]:
        return [own for own in (self.own, self.tip) if own]

    @property
    def is_random(self) -> bool:
        return self.strategy == RANDOM.name and not self.user_code

    def plain_knobs(self) -> dict[str, Plain]:
        if self.strategy == RANDOM.name:
            return {}
        return (self.search.plain() if self.search else {}) | self.knobs.plain()

    def plain(self) -> dict[str, Any]:
        own = {"own_code": [own.digest for own in self.user_code]} if self.user_code else {}
        return {"strategy": self.label.partition(":")[0], "knobs": self.plain_knobs(), **own}

    def without_search(self) -> "Player":
        """For `search`, its rollout player."""
        name = self.search and self.search.rollout.name.lower()
        return Player(name, self.knobs, name) if name else self
