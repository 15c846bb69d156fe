"""The flags that several commands share. Numbers stay text here: the library reads and checks them."""

import functools
import inspect
from collections.abc import Callable
from typing import Annotated, Any

import typer

from tapete.inputs import assignments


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
Seed = Annotated[str | None, flag("--seed", "N", "Default: 0, and 1 for tune and train.")]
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


def effort_flags(
    n: Count = None,
    effort: Effort = None,
    precision: Precision = None,
    seed: Seed = None,
    stop_after: StopAfter = None,
    workers: Workers = None,
    scheduler: Scheduler = None,
) -> dict[str, Any]:
    given = locals()
    return {name: value for name, value in given.items() if value is not None} | {"progress": True}


def study_flags(set: Set = None, preset: Preset = None, out: Out = None) -> dict[str, Any]:
    return {"rules": assignments(set or (), "--set"), "preset": preset, "out": out}


def takes(group: Callable[..., dict[str, Any]]) -> Callable[[Callable[..., None]], Callable[..., None]]:
    """Gives a command a group's flags. It gets what the group makes of them, in its `**` argument."""

    def decorate(command: Callable[..., None]) -> Callable[..., None]:
        own, added = inspect.signature(command).parameters, inspect.signature(group).parameters

        @functools.wraps(command)
        def run(**arguments: Any) -> None:
            made = group(**{name: arguments.pop(name) for name in added})
            command(**arguments, **made)

        parameters = [each for each in (*own.values(), *added.values()) if each.kind is not each.VAR_KEYWORD]
        run.__signature__ = inspect.Signature(parameters)  # type: ignore[attr-defined]
        run.__annotations__ = {each.name: each.annotation for each in parameters}
        return run

    return decorate
