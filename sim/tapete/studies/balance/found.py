"""What `balance --find` tried, and what it chose."""

import functools
from collections.abc import Callable, Mapping
from typing import TYPE_CHECKING, Any, ClassVar

import polars as pl

from tapete.engine.settings import HANDICAP
from tapete.markup import Section
from tapete.studies.balance.result import BalanceResult
from tapete.studies.core.grid import BASE, label_of
from tapete.studies.core.result import FIGURE_SCHEMA
from tapete.studies.core.seats import Seats
from tapete.studies.core.wording import DECIDING, in_100, listing, plain_players, players_called, rounded, with_interval

if TYPE_CHECKING:
    from tapete.studies.core.charts import Chart

FAIR_WITHIN = 0.01  # of an even share of wins, for every seat's whole interval
SCREENED, CONFIRMED = "screened", "confirmed"


class FoundResult(BalanceResult):
    """A row for each seat under each set of rules tried, the smallest change first.

    `chosen` marks the answer: the smallest change that `is_fair`, or else the nearest. `rules` lists its changes as
    `--set` takes them. Rows at the stage `confirmed` are from fresh matches, and have the second kind of player in
    `others`.
    """

    study = "find"
    schema: ClassVar[Mapping[str, Any]] = {
        **{name: kind for name, kind in BalanceResult.schema.items() if name not in ("again", "masters")},
        "stage": pl.String,
        "chosen": pl.Boolean,
        "rules": pl.List(pl.String),
        "others": pl.Struct({**FIGURE_SCHEMA, "verdict": pl.String, "n": pl.Int64}),
    }

    @property
    def _chosen(self) -> str:
        return str(self.table.filter("chosen")["variant"][0])

    @property
    def rules(self) -> dict[str, Any]:
        """The chosen rules, base and changes together, for the `rules` of any other call."""
        base = next(iter(self.provenance["games"].values()))["rules"]
        return dict(base | self.provenance["variants"][self._chosen]["changes"])

    @property
    def is_fair(self) -> bool:
        """Fresh matches put every seat within one point of an even share, among the first kind of player."""
        return self.tables[self._chosen].widest <= FAIR_WITHIN

    def _others(self, variant: str) -> Seats:
        return self._seats_of(variant, [row["others"] for row in self.tables[variant].edges])

    def _findings(self) -> list[str]:
        chosen, seats = self._chosen, self.tables[self._chosen]
        flags = " ".join(f"--set {change}" for change in seats.edges[0]["rules"])
        if seats.edges[0]["low"] is None:
            return ["Too few matches to tell which rules are fair: leave out `-n`."]
        change = "the base rules" if chosen == BASE else f"`{flags}`"
        if self.is_fair:
            lead = "The base rules are already fair." if chosen == BASE else f"The smallest fair change is {change}."
        else:
            lead = f"No fair rules were found among the {len(self.tables):,} tried. The nearest: {change}."
        about = self.provenance["variants"][chosen]
        is_told = not about["name"].startswith("`") or all(value is True for value in about["changes"].values())
        lead = " ".join(filter(None, [lead, about["about"] if is_told else "", about["caveat"]]))
        first = f"On fresh matches among {players_called(self.provenance['first'])}, {_in_words(seats)}."
        second = f"Among {players_called(self.provenance['others'])}, {_in_words(self._others(chosen))}."
        if self.is_fair and self._others(chosen).clearest is not None:
            second += " So it depends on the players, and no rules were found that are fair for both."
        return [lead, f"{first} {second}", *self._costs(), *self._unfinished()]

    @property
    def advice(self) -> str:
        """For card players, who would rather change one thing than two, even if only the first players find it fair."""
        fair = [
            label for label, seats in self.tables.items() if seats.edges[0]["others"] and seats.widest <= FAIR_WITHIN
        ]
        if not fair:
            return "No change that we tried makes the seats fair, so change seats between matches."
        fix = min(fair, key=lambda label: (len(self.tables[label].edges[0]["rules"]), label != self._chosen))
        if fix == BASE:
            return "On fresh matches that edge was too small to need a fix."
        rules = dict(self.provenance["variants"][fix]["changes"])
        totals = str(rules.pop(HANDICAP, "")).replace("-", "−")
        changes = [f"“{name[0].lower()}{name[1:]}”" for name in [self.name_of(label_of(rules))] if rules]
        changes += [f"a handicap: start the scores at {listing(totals.split('/'))}, in order of play"] * bool(totals)
        others = plain_players(players_called(self.provenance["others"]))
        but = "" if self._others(fix).clearest is None else f", though not among {others}"
        within = f"Each seat is then within {self.tables[fix].within} of an even share{but}."
        return f"The smallest fix that we found is {', with '.join(changes)}. {within}"

    def _costs(self) -> list[str]:
        if not (effects := self.provenance["effects"]):
            return []
        before, after = effects[BASE], effects[self._chosen]
        pair = f"`{self.provenance['first']}` over `{self.provenance['others']}`"
        return [
            f"A match has about {rounded(after['moves'])} moves, against {rounded(before['moves'])} before.",
            f"Skill, as the edge of {pair}, is {with_interval(after['skill'], signed=True)}, against "
            f"{with_interval(before['skill'], signed=True)} before.",
        ]

    def sections(self) -> list[Section]:
        rows = [
            {"rules": f"`{variant}`" + (" (chosen)" if variant == self._chosen else "")}
            | {"stage": seats.edges[0]["stage"], "each seat's edge, in order of play": seats.figures}
            | {"n": f"{seats.edges[0]['n']:,}"}
            for variant, seats in self.tables.items()
        ]
        note = (
            f"An edge is a seat's wins in 100, less an even share, with its {DECIDING} interval. Fair means that every "
            f"interval lies within {in_100(FAIR_WITHIN)} of 0. Quote only the confirmed figures."
        )
        return [Section("The rules tried, the smallest change first", rows, ("n",), note)]

    def _charts(self) -> dict[str, Callable[[], "Chart"]]:
        from tapete.studies.core import seat_charts

        chosen, name = self._chosen, self.name_of(self._chosen)
        tables = {"Before": self.tables[BASE]} if chosen != BASE else {}
        tables |= {f"With {name}" if name.startswith("`") else name: self.tables[chosen]}
        outcome = "no change tried makes the seats fair" if not self.is_fair else "the seats are fair"
        outcome += " after a change of rules" if self.is_fair and chosen != BASE else ""
        return {"seats": functools.partial(seat_charts.panels, f"{self.game_name}: {outcome}", tables)}


def _in_words(seats: Seats) -> str:
    if (side := seats.clearest) is None:
        return f"every seat is within {seats.within} of an even share, in wins out of 100"
    edge = seats.edges[side]["estimate"]
    return f"{seats.who(side)} wins about {in_100(edge)} {'more' if edge > 0 else 'fewer'} in 100 than an even share"
