"""The flags that several commands share. Numbers stay text here: the library reads and checks them."""

from typing import TYPE_CHECKING, Annotated, Any, cast

import typer

if TYPE_CHECKING:
    from tapete.studies.effort import EffortFlags


def flag(name: str, metavar: str, about: str) -> Any:
    return typer.Option(name, metavar=metavar, help=about, show_default=False)


Game = Annotated[str, typer.Argument(metavar="GAME", help="A game that `tapete games` lists.")]
Games = Annotated[list[str] | None, typer.Argument(metavar="[GAME]...", help="Default: every game.")]
Set = Annotated[list[str] | None, flag("--set", "OPT=VALUE", "A rule option; repeat it for more.")]
Preset = Annotated[str | None, flag("--preset", "NAME", "A named set of rule options.")]
Seats = Annotated[
    str | None,
    flag(
        "--seats", "A,B,...", "One strategy for all seats, or one a seat; knobs as expert:knob=value. Default: expert."
    ),
]
_SEED = flag("--seed", "N", "Default: 0.")
Seed = Annotated[str, _SEED]
SeedIfGiven = Annotated[str | None, _SEED]
StopAfter = Annotated[str | None, flag("--stop-after", "N", "End each match after N deals and rank it as it stands.")]
Plugin = Annotated[
    list[str] | None, flag("--plugin", "FILE.py", "Run this file first, for your own strategies, claims or game.")
]
Workers = Annotated[str | None, flag("--workers", "N", "Processes to play in. Default: the usable cores.")]
Scheduler = Annotated[str | None, flag("--scheduler", "ADDRESS", "Play on this Dask cluster instead.")]
_FORMAT = flag("--format", "table|json|csv", "How to print the results. Default: table.")
Format = Annotated[str, _FORMAT]
FormatIfGiven = Annotated[str | None, _FORMAT]
Count = Annotated[
    str | None, flag("-n", "N", "Play exactly this many match numbers, instead of stopping when precise.")
]
Effort = Annotated[str | None, flag("--effort", "quick|full", "The cap on n. Default: quick, a minute or two a game.")]
Precision = Annotated[str | None, flag("--precision", "H", "The half-width to aim for, such as 0.005.")]
Out = Annotated[str | None, flag("--out", "FILE|DIR", "Also save it, with its provenance: .parquet, .csv or .json.")]


def effort_of(*values: str | None) -> "EffortFlags":
    names = ("n", "effort", "precision", "seed", "stop_after", "workers", "scheduler")
    return cast("EffortFlags", dict(zip(names, values, strict=True)) | {"progress": True})
