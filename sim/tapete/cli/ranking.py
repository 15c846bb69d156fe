"""The commands that ask how good a player is, and how good one can be."""

from typing import Annotated

import typer

import tapete
from tapete.cli import flags
from tapete.cli.flags import effort_of, flag
from tapete.cli.output import print_result
from tapete.inputs import assignments, read_format


def tournament(
    game: flags.Game,
    players: Annotated[
        str | None, flag("--players", "A,B,...", "The strategies to rank. Default: the game's skill ladder.")
    ] = None,
    against: Annotated[
        str | None, flag("--against", "STRATEGY", "Each player meets only this one, instead of every other.")
    ] = None,
    set: flags.Set = None,
    preset: flags.Preset = None,
    n: flags.Count = None,
    effort: flags.Effort = None,
    precision: flags.Precision = None,
    seed: flags.Seed = "0",
    stop_after: flags.StopAfter = None,
    workers: flags.Workers = None,
    scheduler: flags.Scheduler = None,
    out: flags.Out = None,
    format: flags.Format = "table",
) -> None:
    """Rank strategies on the same cards, seats rotated."""
    format, rules = read_format(format), assignments(set or (), "--set")
    amount = effort_of(n, effort, precision, seed, stop_after, workers, scheduler)
    print_result(
        tapete.tournament(game, players, against=against, rules=rules, preset=preset, out=out, **amount), format
    )


def tune(
    game: flags.Game,
    strategy: Annotated[str, typer.Argument(metavar="STRATEGY", help="The incumbent.")] = "expert",
    knobs: Annotated[str | None, flag("--knobs", "A,B,...", "The knobs to try. Default: all.")] = None,
    against: Annotated[str | None, flag("--against", "STRATEGY", "The fixed rivals. Default: the incumbent.")] = None,
    set: flags.Set = None,
    preset: flags.Preset = None,
    n: flags.Count = None,
    effort: flags.Effort = None,
    precision: flags.Precision = None,
    seed: Annotated[str, flag("--seed", "N", "The tuning seed; the next one confirms. Default: 1.")] = "1",
    stop_after: flags.StopAfter = None,
    workers: flags.Workers = None,
    scheduler: flags.Scheduler = None,
    out: flags.Out = None,
    format: flags.Format = "table",
) -> None:
    """Search a strategy's knobs; confirm on a fresh seed."""
    format, rules = read_format(format), assignments(set or (), "--set")
    amount = effort_of(n, effort, precision, seed, stop_after, workers, scheduler)
    result = tapete.tune(game, strategy, knobs=knobs, against=against, rules=rules, preset=preset, out=out, **amount)
    print_result(result, format)


def solve(
    game: flags.Game,
    decks: Annotated[str | None, flag("--decks", "FILE", "One deal a line, cards in dealing order.")] = None,
    n: Annotated[str | None, flag("-n", "N", "Instead, the first deals of this many seeded matches.")] = None,
    line: Annotated[bool, typer.Option("--line", help="Also give the winning line, or the best play.")] = False,
    limit: Annotated[str, flag("--limit", "N", "Positions after which a Pyramid deal is unknown. Default: 5M.")] = "5M",
    set: flags.Set = None,
    preset: flags.Preset = None,
    seed: flags.Seed = "0",
    first: Annotated[str, flag("--first", "N", "The first match number. Default: 0.")] = "0",
    workers: flags.Workers = None,
    scheduler: flags.Scheduler = None,
    out: flags.Out = None,
    format: flags.Format = "table",
) -> None:
    """Solve deals of Mate or Pyramid exactly.

    Pyramid's solver is clairvoyant: it knows the order of the stock, as no player does.
    """
    format, rules = read_format(format), assignments(set or (), "--set")
    result = tapete.solve(
        game, decks, n=n, seed=seed, first=first, rules=rules, preset=preset, line=line, limit=limit,
        workers=workers, scheduler=scheduler, progress=True, out=out,
    )  # fmt: skip
    print_result(result, format)
