"""The commands that ask how good a player is, and how good one can be."""

from typing import Annotated, Any

import typer

import tapete
from tapete.cli import flags
from tapete.cli.flags import effort_flags, flag, study_flags, takes
from tapete.cli.output import print_result
from tapete.inputs import read_format


@takes(effort_flags)
@takes(study_flags)
def tournament(
    game: flags.Game,
    players: Annotated[
        str | None, flag("--players", "A,B,...", "The strategies to rank. Default: the game's skill ladder.")
    ] = None,
    against: Annotated[
        str | None, flag("--against", "STRATEGY", "Each player meets only this one, instead of every other.")
    ] = None,
    format: flags.Format = "table",
    **study: Any,
) -> None:
    """Rank strategies on the same cards, seats rotated."""
    format = read_format(format)
    print_result(tapete.tournament(game, players, against=against, **study), format)


@takes(effort_flags)
@takes(study_flags)
def tune(
    game: flags.Game,
    strategy: Annotated[str, typer.Argument(metavar="STRATEGY", help="The incumbent.")] = "expert",
    knobs: Annotated[str | None, flag("--knobs", "A,B,...", "The knobs to try. Default: all.")] = None,
    against: Annotated[str | None, flag("--against", "STRATEGY", "The fixed rivals. Default: the incumbent.")] = None,
    format: flags.Format = "table",
    **study: Any,
) -> None:
    """Search a strategy's knobs; confirm on a fresh seed.

    It tunes on --seed, and confirms on the next.
    """
    format = read_format(format)
    print_result(tapete.tune(game, strategy, knobs=knobs, against=against, **study), format)


@takes(effort_flags)
@takes(study_flags)
def train(
    game: flags.Game,
    name: Annotated[str, flag("--name", "NAME", "What to call it, in any later --seats or --players.")],
    start: Annotated[str | None, flag("--start", "PLAYER", "Learn on from this player. Default: from nothing.")] = None,
    variants: Annotated[
        bool, typer.Option("--variants", help="Also learn the game's presets, table sizes and variants.")
    ] = False,
    format: flags.Format = "table",
    **study: Any,
) -> None:
    """Train a player by self-play; measure it on fresh matches.

    It takes a few minutes, or eight times as long at full effort. With -n it learns from about that many matches.
    """
    format = read_format(format)
    print_result(tapete.train(game, name, start=start, variants=variants, **study), format)


@takes(study_flags)
def solve(
    game: flags.Game,
    decks: Annotated[str | None, flag("--decks", "FILE", "One deal a line, cards in dealing order.")] = None,
    n: Annotated[str | None, flag("-n", "N", "Instead, the first deals of this many seeded matches.")] = None,
    line: Annotated[bool, typer.Option("--line", help="Also give the winning line, or the best play.")] = False,
    limit: Annotated[str, flag("--limit", "N", "Positions after which a Pyramid deal is unknown. Default: 5M.")] = "5M",
    seed: flags.Seed = None,
    first: Annotated[str, flag("--first", "N", "The first match number. Default: 0.")] = "0",
    workers: flags.Workers = None,
    scheduler: flags.Scheduler = None,
    format: flags.Format = "table",
    **study: Any,
) -> None:
    """Solve deals of Mate or Pyramid exactly.

    Pyramid's solver is clairvoyant: it knows the order of the stock, as no player does.
    """
    format = read_format(format)
    study |= {"workers": workers, "scheduler": scheduler, "progress": True, "seed": "0" if seed is None else seed}
    print_result(tapete.solve(game, decks, n=n, first=first, line=line, limit=limit, **study), format)
