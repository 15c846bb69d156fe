"""What tournaments and tuning share: how one strategy is measured against another, and how many matches that gets."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass

from polars import col

from tapete.engine.game import RANDOM, AnyGame
from tapete.engine.players.labels import read_player
from tapete.engine.settings import Options
from tapete.questions import Arm, Figure, wins
from tapete.stats.estimator import LEAST_SUPPORT
from tapete.stats.readings import Reading
from tapete.stats.stopping import Stopping
from tapete.stats.verdicts import Verdict, of_effect
from tapete.studies.core.effort import Effort
from tapete.studies.core.measures import orders, skill
from tapete.studies.core.sampling import Question, Sample, in_arms

_COMPARED = {Verdict.HELPS: "better", Verdict.HURTS: "worse", Verdict.NEGLIGIBLE: "level"}
IN_WORDS = {
    "better": "is clearly better than",
    "worse": "is clearly worse than",
    "level": "is level with",
    "unresolved": "cannot yet be told from",
}

_QUICK_PLAYERS = (RANDOM.name, "novice", "expert")
_SLOW_SHARD = 50
_DEALS_A_MATCH = 5  # roughly
_FULL_EFFORT = 16  # times the quick one


@dataclass(frozen=True)
class Duel:
    """One side of a strategy, taking each position in turn among sides of its rival."""

    edge: Figure  # its mean order against each; in solitaire, the difference in games won
    wins: Figure
    ahead: Figure | None  # its share of the pairings that are not level


def duel(sides: int, player: str, rival: str) -> Duel:
    if sides == 2 and player > rival:  # the very tables of the rival's duel, so they are played once
        met = orders(rival, player)
        ahead = met.where(col("order") != 0).share(col("order") < 0)
        return Duel(-1 * skill(sides, rival, player), met.share("win"), ahead)
    if sides == 1:
        return Duel(skill(sides, player, rival), wins(player, players=player), None)
    ahead = orders(player, rival).where(col("order") != 0).share(col("order") > 0)
    return Duel(skill(sides, player, rival), wins(player, players=rival), ahead)


def compared(edge: Reading) -> str:
    return _COMPARED.get(of_effect(edge), str(Verdict.UNRESOLVED))


class Edge:
    """The question of one player's edge over another. `is_enough` says when to stop short of the cap."""

    def __init__(
        self,
        options: Options,
        player: str,
        rival: str,
        stop_after: int | None,
        is_enough: Callable[[Reading, Stopping], bool],
    ) -> None:
        self._skill, self._arm = skill(options.sides, player, rival), Arm(options.plain(), stop_after=stop_after)
        tallies = in_arms([self._skill], [self._arm])
        self.question = Question(tallies, lambda sample, stopping: is_enough(self.read(sample), stopping))

    def read(self, sample: Sample) -> Reading:
        return sample.read(self._skill, self._arm)


def pace(game: AnyGame, players: Iterable[str], effort: Effort) -> tuple[Stopping, int | None]:
    """When to stop, and the matches in a task. Players that search get the ladder's cap, and small tasks."""
    survey = game.survey
    if all(read_player(game, player).strategy in _QUICK_PLAYERS for player in players):
        return effort.stopping(survey), None
    if effort.n is not None:
        return effort.stopping(survey), _SLOW_SHARD
    ladder = survey.ladder
    cap = ladder.n if ladder.stop_after in (None, effort.stop_after) else max(LEAST_SUPPORT, ladder.n // _DEALS_A_MATCH)
    return Stopping(cap * (1 if effort.effort == "quick" else _FULL_EFFORT), effort.precision), _SLOW_SHARD
