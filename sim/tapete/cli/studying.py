"""The commands that turn matches into answers."""

from collections.abc import Callable
from typing import TYPE_CHECKING, Annotated, Any

import typer

import tapete
from tapete.cli import flags
from tapete.cli.flags import effort_flags, flag, study_flags, takes
from tapete.cli.output import print_data, print_result, print_section
from tapete.inputs import InputError, assignments, note, read_format
from tapete.markup import Section

if TYPE_CHECKING:
    from tapete.studies.core.grid import Vary
    from tapete.studies.core.result import Result

VaryFlag = Annotated[list[str] | None, flag("--vary", "OPT=A,B", "Values to compare; repeat it for every combination.")]
VariantFlag = Annotated[
    list[str] | None, flag("--variant", "OPT=A,OPT=B", "One set of changes to compare; repeat it for more.")
]
OneStrategy = Annotated[str | None, flag("--seats", "STRATEGY", "Who plays, in every seat. Default: expert.")]
Adapt = Annotated[bool, typer.Option("--adapt", help="First train the player, by default master, on each variant.")]
SecondOpinion = Annotated[bool, typer.Option("--second-opinion", help="Judge with masters too.")]


def _adapt_flag(adapt: Adapt = False) -> dict[str, Any]:
    return {"adapt": adapt}


def _opinion_flag(second_opinion: SecondOpinion = False) -> dict[str, Any]:
    return {"second_opinion": second_opinion}


def _find_flags(
    find: Annotated[bool, typer.Option("--find", help="Find the smallest change that makes the seats fair.")] = False,
    handicap: Annotated[bool, typer.Option("--handicap", help="With --find, try handicaps too.")] = False,
) -> dict[str, Any]:
    return {"find": find, "handicap": handicap}


def _vary(grid: list[str] | None, variants: list[str] | None) -> "Vary | None":
    if grid and variants:
        raise InputError("give either --vary, for every combination of some values, or --variant; not both")
    if variants:
        return [assignments([] if changes == "base" else changes.split(","), "--variant") for changes in variants]
    return assignments(grid, "--vary") if grid else None


def _comparison(name: str, function: str, about: str, *groups: Callable[..., dict[str, Any]]) -> Any:
    """`balance`, `variants` and `depletion` take the same flags, and those of their own `groups`."""

    def command(
        game: flags.Game,
        vary: VaryFlag = None,
        variant: VariantFlag = None,
        seats: OneStrategy = None,
        format: flags.Format = "table",
        **study: Any,
    ) -> None:
        format = read_format(format)
        print_result(getattr(tapete, function)(game, _vary(vary, variant), seats=seats, **study), format)

    command.__name__, command.__doc__ = name, about
    made: Callable[..., None] = command
    for group in groups:
        made = takes(group)(made)
    return takes(effort_flags)(takes(study_flags)(made))


balance = _comparison(
    "balance",
    "balance",
    "Measure each seat's edge: is the game fair?\n\nWith no --vary, each table size, every variant that the game "
    "lists, and the rulebook's remedies. It plays until it keeps --precision.",
    _adapt_flag,
    _opinion_flag,
    _find_flags,
)
variants = _comparison(
    "variants",
    "compare_variants",
    "Compare variants with the base rules.\n\nWith no --vary, every variant that the game lists.",
    _adapt_flag,
)
depletion = _comparison("depletion", "measure_depletion", "Measure when and how the cards run out.")


@takes(effort_flags)
@takes(study_flags)
def cards(game: flags.Game, seats: OneStrategy = None, format: flags.Format = "table", **study: Any) -> None:
    """Measure what being dealt each card is worth."""
    format = read_format(format)
    print_result(tapete.card_values(game, seats="expert" if seats is None else seats, **study), format)


@takes(effort_flags)
@takes(study_flags)
@takes(_opinion_flag)
def claims(
    names: Annotated[
        list[str] | None, typer.Argument(metavar="[GAME | CLAIM_ID]...", help="Default: every claim.")
    ] = None,
    only_list: Annotated[bool, typer.Option("--list", help="List the claims, and play nothing.")] = False,
    format: flags.Format = "table",
    **study: Any,
) -> None:
    """Give verdicts on tips and facts.

    It shows the published answers, unless a flag such as --effort or --set says what to play. Up to three claims are
    shown in full, with their cells and a real position.
    """
    format, named = read_format(format), names or []
    if not only_list:
        print_result(_published(named, study) or tapete.check_claims(*named, **study), format)
    elif format == "table":
        rows = [{name: row[name] for name in ("id", "kind", "says")} for row in tapete.list_claims(*named)]
        print_section(Section("", rows))
    else:
        print_data(tapete.list_claims(*named), format)


def _published(names: list[str], study: dict[str, Any]) -> "Result | None":
    from tapete.report.published import AFRESH, WHAT_TO_PLAY, published_claims

    effort = {name: value for name, value in study.items() if name in ("workers", "scheduler", "progress")}
    asked = study["rules"] or study["second_opinion"] or {study["preset"], study["out"]} != {None}
    if asked or study.keys() & WHAT_TO_PLAY or not (result := published_claims(names, **effort)):
        return None
    note(f"These are the published answers. {AFRESH}")
    return result


@takes(effort_flags)
def report(
    games: flags.Games = None,
    out: Annotated[str | None, flag("--out", "DIR", "Default: reports/local.")] = None,
    save: Annotated[str | None, flag("--save", "DIR", "Keep the result tables in this folder too.")] = None,
    results: Annotated[str | None, flag("--results", "DIR", "Play nothing: use the tables saved there.")] = None,
    lang: Annotated[str, flag("--lang", "en|es", "Write each game's sheet of tips in this language too.")] = "en",
    **effort: Any,
) -> None:
    """Write Markdown and HTML pages with charts.

    It uses the published results, or any in data/results, unless a flag such as --effort says what to play.
    Prints the path of the page to open.
    """
    print(tapete.write_report(*games or (), out=out, save=save, results=results, lang=lang, **effort))
