"""What a game's survey.py declares: its variants, what runs out in it, and how many matches its studies can afford."""

from collections.abc import Mapping, Sequence
from dataclasses import KW_ONLY, dataclass, field

import polars as pl

from tapete.questions.figures import Figure
from tapete.questions.rows import Rows
from tapete.stats.estimator import LEAST_SUPPORT
from tapete.stats.stopping import DEFAULT_CAP


@dataclass(frozen=True)
class Variant:
    rules: Mapping[str, object]
    about: str
    ruling: str = ""  # set if its figures rest on a ruling of ours, as a sentence that says which
    _: KW_ONLY
    name: str = ""  # a few words for a table or a chart, if `about` has more


@dataclass(frozen=True)
class Resource:
    """Something that may run out in a deal. The expressions are on `rows`: deals, or seats in deals."""

    name: str  # "the stock"
    rows: Rows
    ran_out: pl.Expr  # the turn in which it first did; null if it never did
    ended: pl.Expr  # the deal's last turn
    _: KW_ONLY
    event: str = "runs out"
    counted: str = "deals"
    charted: bool = True  # if not, it is in the tables and curves only
    reshuffles: pl.Expr | None = None  # for a stock that is rebuilt


@dataclass(frozen=True)
class Gauge:
    """A value on the moves table, followed turn by turn."""

    name: str  # an axis label, with its unit
    value: pl.Expr
    _: KW_ONLY
    every_move: bool = False  # by default, only its value as each turn begins
    is_share: bool = False
    final: pl.Expr | None = None  # on the first resource's rows: what an ended deal keeps, to draw the mean of all


@dataclass(frozen=True)
class Packs:
    """How to tell that a table has enough packs. The depletion variants try each number with each player count."""

    option: str
    shortage: str  # the name of the resource that must seldom run out
    tolerated: float  # the share of deals in which it may


@dataclass(frozen=True)
class Ladder:
    """What the skill ladder plays: as many match numbers as cost a minute or two."""

    n: int = LEAST_SUPPORT
    stop_after: int | None = 1


@dataclass(frozen=True, kw_only=True)
class Survey:
    quick: int  # the cap on n that keeps the game's three studies to about a minute or two
    full: int = DEFAULT_CAP  # ours keep `make atlas` to an hour or two on two cores
    close_calls: Mapping[str, int] = field(default_factory=dict)  # another cap at full effort, by claim
    masters: int | None = None  # the cap for a second opinion, if not `quick`
    ladder: Ladder = Ladder()
    expert_microseconds: float = 1  # roughly, for a decision; training with a slow one plays fewer matches

    variants: Sequence[Variant]
    remedies: Sequence[Variant] = ()  # the rulebook's cures for uneven seats, to be tried at each table size
    ignored: Mapping[str, str] = field(default_factory=dict)  # options that the players do not adapt to, and how not
    by_deal: bool = False  # equal players tie by design, so seat measures and luck are taken per deal
    seat_caveat: str = ""  # set if the seat edges say little about the game, as a sentence that says why

    turn: str  # what depletion counts time in: "trick"
    clock: pl.Expr  # on the moves table: the turn, from 1, never falling within a deal; 0 before the first
    by_match: bool = False  # the clock runs through a whole match, which then takes the place of a deal
    resources: Sequence[Resource]  # the first is the headline
    gauges: Sequence[Gauge]
    figures: Mapping[str, Figure] = field(default_factory=dict)
    depletion_variants: Sequence[Mapping[str, object]] = ()
    named_only: Sequence[Variant] = ()  # words for those of them that `variants` does not describe
    packs: Packs | None = None  # where a table chooses how many to use
    about_depletion: str
