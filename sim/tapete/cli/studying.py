"""The commands that turn matches into answers."""

from typing import TYPE_CHECKING, Annotated, Any

import typer

from tapete.cli import flags
from tapete.cli.flags import flag
from tapete.cli.output import note, print_data, print_section, read_format
from tapete.inputs import InputError, assignments
from tapete.markup import Section

if TYPE_CHECKING:
    from tapete.studies.effort import Effort, Study
    from tapete.studies.grid import Vary
    from tapete.studies.result import Result

VaryFlag = Annotated[list[str] | None, flag("--vary", "OPT=A,B", "Values to compare; repeat it for every combination.")]
VariantFlag = Annotated[
    list[str] | None, flag("--variant", "OPT=A,OPT=B", "One set of changes to compare; repeat it for more.")
]
OneStrategy = Annotated[str, flag("--seats", "STRATEGY", "Who plays, in every seat. Default: expert.")]
Out = Annotated[str | None, flag("--out", "FILE|DIR", "Also save it, with its provenance: .parquet, .csv or .json.")]


def _effort(n: str | None, effort: str | None, precision: str | None, seed: str, workers: str | None) -> "Effort":
    from tapete.studies.effort import read_effort

    return read_effort(
        {"n": n, "effort": effort, "precision": precision, "seed": seed, "workers": workers, "progress": True}
    )


def _vary(grid: list[str] | None, variants: list[str] | None) -> "Vary | None":
    if grid and variants:
        raise InputError("give either --vary, for every combination of some values, or --variant; not both")
    if variants:
        return [assignments([] if changes == "base" else changes.split(","), "--variant") for changes in variants]
    return assignments(grid, "--vary") if grid else None


def _answer(study: "Study[Result]", name: str, format: str, out: str | None) -> None:
    from tapete.batch.folder import read_path
    from tapete.studies.result import require_free

    format, file = read_format(format), None if out is None else read_path(out, "--out")
    if file is not None:
        file = require_free(file / f"{name}.parquet" if file.is_dir() or not file.suffix else file, study.command)
    result = study.run_alone()
    if file is not None:
        note(f"Saved: {result.save(file)}")
    if format != "table":
        print_data(result.table.to_dicts(), format)
        return
    for section in result.sections():
        print_section(section)
    if name != "claims":
        print("\n".join(result.findings()).replace("`", ""))


def _comparison(name: str, about: str) -> Any:
    """`variants` and `depletion` take the same flags."""

    def command(
        game: flags.Game,
        vary: VaryFlag = None,
        variant: VariantFlag = None,
        set: flags.Set = None,
        preset: flags.Preset = None,
        seats: OneStrategy = "expert",
        n: flags.Count = None,
        effort: flags.Effort = None,
        precision: flags.Precision = None,
        seed: flags.Seed = "0",
        workers: flags.Workers = None,
        out: Out = None,
        format: flags.Format = "table",
    ) -> None:
        from tapete.games import find_game
        from tapete.studies.depletion import DepletionStudy
        from tapete.studies.variants import VariantsStudy

        kind = VariantsStudy if name == "variants" else DepletionStudy
        rules, amount = assignments(set or (), "--set"), _effort(n, effort, precision, seed, workers)
        _answer(kind(find_game(game), _vary(vary, variant), rules, preset, seats, amount), name, format, out)

    command.__name__, command.__doc__ = name, about
    return command


variants = _comparison(
    "variants", "Compare variants with the base rules.\n\nWith no --vary, every variant that the game lists."
)
depletion = _comparison("depletion", "Measure when and how the cards run out.")


def claims(
    names: Annotated[
        list[str] | None, typer.Argument(metavar="[GAME | CLAIM_ID]...", help="Default: every claim.")
    ] = None,
    only_list: Annotated[bool, typer.Option("--list", help="List the claims, and play nothing.")] = False,
    set: flags.Set = None,
    preset: flags.Preset = None,
    n: flags.Count = None,
    effort: flags.Effort = None,
    precision: flags.Precision = None,
    seed: flags.Seed = "0",
    workers: flags.Workers = None,
    out: Out = None,
    format: flags.Format = "table",
) -> None:
    """Give verdicts on tips and facts.

    Up to three claims are shown in full, with their cells and a real position.
    """
    from tapete.studies.claims import ClaimsStudy, find_claims, list_claims

    if not only_list:
        amount = _effort(n, effort, precision, seed, workers)
        _answer(
            ClaimsStudy(find_claims(names or ()), assignments(set or (), "--set"), preset, amount),
            "claims",
            format,
            out,
        )
    elif read_format(format) == "table":
        rows = list_claims(*names or ())
        print_section(Section("", [{name: row[name] for name in ("id", "kind", "says")} for row in rows]))
    else:
        print_data(list_claims(*names or ()), read_format(format))


def report(
    games: flags.Games = None,
    out: Annotated[str | None, flag("--out", "DIR", "Default: reports/local.")] = None,
    n: flags.Count = None,
    effort: flags.Effort = None,
    precision: flags.Precision = None,
    seed: flags.Seed = "0",
    workers: flags.Workers = None,
) -> None:
    """Write Markdown and HTML pages with charts.

    Prints the path of the page to open.
    """
    from tapete.report.folder import write_report

    print(
        write_report(
            *games or (), out=out, n=n, effort=effort, precision=precision, seed=seed, workers=workers, progress=True
        )
    )
