"""A game's sheet: one printed page with the five tips that gain most, and the fairest way to play."""

import json
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from tapete.report.drawing import drawn_move, drawn_position
from tapete.report.pages import templates
from tapete.report.results import GameResults
from tapete.studies.core.grid import BASE
from tapete.studies.core.seats import Fairness
from tapete.studies.core.wording import Row, in_100, nth
from tapete.tips.vocabulary import sentence

_TIPS = 5


@dataclass(frozen=True)
class Sheet:
    results: GameResults
    language: str
    _: Callable[[str], str]

    def html(self) -> str:
        values = {"name": self._(self.results.name), "language": self.language, "_": self._}
        values |= {"tips": list(map(self._drawn, self._chosen())), "fairness": self._fairness()}
        return templates.get_template("sheet.html").render(values)

    def _chosen(self) -> list[Row]:
        """Ours are cut from the end, as each gain assumes those above it. They come last, and override the others."""
        found = self.results.tips
        ours = found.table.to_dicts() if found else []
        written = sorted(found.provenance.get("written", ()) if found else (), key=lambda row: -row["estimate"])
        while len(ours) + len(written) > _TIPS:
            min(filter(None, (written, ours)), key=lambda rows: rows[-1]["estimate"]).pop()
        return [*written, *ours]

    def _drawn(self, row: Row) -> dict[str, Any]:
        _, example = self._, row["example"]
        return {
            "says": sentence(json.loads(row["phrases"]), _) if "phrases" in row else _(row["says"]),
            "gain": self._number(in_100(row["estimate"])),
            "is_the_rulebook_s": row.get("kind") == "tip",
            "position": drawn_position(example, _) if example else [],
            "moves": [drawn_move(example[name], _) for name in ("on", "off")] if example else [],
        }

    def _number(self, text: str) -> str:
        return text.replace(".", self._("{whole}.{decimals}").format(whole="", decimals=""))

    def _fairness(self) -> list[str]:
        _, balance = self._, self.results.balance
        if not balance.tables:
            return []
        seats = balance.tables[BASE]
        if seats.is_even:
            even = _("Play by the usual rules: every seat is within {n} wins in 100 of an even share.")
            return [even.format(n=self._number(seats.within))]
        if seats.fairness is Fairness.DEPENDS:
            return [_("Which seat is better depends on the players."), _("Change seats after each match.")]
        if seats.clearest is None:
            return [_("We cannot tell yet whether the seats are fair.")]
        gains = _("The {nth} player wins about {n} more matches in 100 than an even share.")
        loses = _("The {nth} player wins about {n} fewer matches in 100 than an even share.")
        edge = (gains if seats.edge > 0 else loses).format(
            nth=_(nth(seats.clearest)), n=self._number(in_100(seats.edge))
        )
        fairer = self.results.fairer_variants
        if not fairer:
            return [edge, _("Change seats after each match.")]
        fairest = min(fairer, key=lambda variant: balance.tables[variant].widest)
        return [edge, _("For fairer seats, play this variant: {name}.").format(name=_(balance.name_of(fairest)))]
