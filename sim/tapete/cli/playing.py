"""The commands that list, play and replay games."""

from typing import Annotated, Any

import typer

from tapete.cli import flags
from tapete.cli.flags import flag
from tapete.cli.output import Rows, note, print_data, print_section, read_format
from tapete.inputs import assignments
from tapete.limits import DEFAULT_N
from tapete.markup import Section


def games(
    game: Annotated[str | None, typer.Argument(metavar="[GAME]", help="Describe this game.")] = None,
    format: flags.Format = "table",
) -> None:
    """List the games, or describe one.

    A game's description has its options, presets, strategies, knobs and log columns.
    """
    from tapete import catalogue

    if (format := read_format(format)) != "table":
        print_data(catalogue.list_games() if game is None else catalogue.describe_game(game), format)
        return
    for section in catalogue.sections_of(game):
        print_section(section)


def run(
    game: flags.Game,
    n: Annotated[str, flag("-n", "N", f"Matches to play: 1000000, 1e6 or 1M. Default: {DEFAULT_N}.")] = str(DEFAULT_N),
    set: flags.Set = None,
    preset: flags.Preset = None,
    seats: flags.Seats = "expert",
    seed: flags.Seed = "0",
    first: Annotated[str, flag("--first", "N", "The first match number. Default: 0.")] = "0",
    stop_after: flags.StopAfter = None,
    log: Annotated[str, flag("--log", "matches|deals|moves", "The finest table to write. Default: deals.")] = "deals",
    out: Annotated[str | None, flag("--out", "DIR", "Default: a folder under data/runs.")] = None,
    workers: flags.Workers = None,
    scheduler: flags.Scheduler = None,
    format: flags.Format = "table",
) -> None:
    """Play a batch, write Parquet, print win shares.

    The same command resumes a broken run, and a larger -n extends it.
    """
    from tapete.batch.simulate import simulate

    format = read_format(format)
    played = simulate(
        game, n, rules=assignments(set or (), "--set"), preset=preset, seats=seats, seed=seed, first=first,
        stop_after=stop_after, log=log, out=out, workers=workers, scheduler=scheduler, progress=True,
    )  # fmt: skip
    rows = played.summary().to_dicts()
    if format == "table":
        _print_summary(rows, played.info)
    else:
        print_data(rows, format)
    note(f"Logs: {played.path}")


def _print_summary(rows: Rows, info: dict[str, Any]) -> None:
    from tapete.games import find_game

    def interval(low: float | None, high: float | None, style: str) -> str:
        return "n/a" if low is None else f"{low:{style}} to {high:{style}}"

    game, first = find_game(info["game"]), rows[0]
    shown = [
        {
            "seat": str(row["seat"]),
            "strategy": row["strategy"],
            "win share": f"{row['win_share']:.2%}",
            "95% interval": interval(row["low"], row["high"], ".2%"),
            "mean score": f"{row['score']:.2f}",
            "its interval": interval(row["score_low"], row["score_high"], ".2f"),
        }
        for row in rows
    ]
    best = "lowest" if game.lowest_wins else "highest"
    title = f"{game.name}: {first['n']:,} matches, seed {info['seed']}, {best} score wins"
    print_section(Section(title, shown, ("win share", "95% interval", "mean score", "its interval")))
    unfinished = round(first["unfinished"] * first["n"])
    length = f"{'at least ' if unfinished else ''}{first['deals']:.2f} deals and {first['moves']:.1f} moves"
    endings = f"{unfinished:,} hit a cap and are unfinished" if unfinished else "all finished"
    print(f"The mean match has {length}; {endings}.")
    if first["low"] is None:
        wins = ", ".join(f"{row['win_share'] * row['n']:g}" for row in rows)
        print(f"Intervals need 200 matches. Wins by seat: {wins}.")


def replay(
    folder: Annotated[str, typer.Argument(metavar="DIR", help="A run's folder.")],
    match: Annotated[str, typer.Argument(metavar="MATCH", help="A match number in it.")],
) -> None:
    """Show one logged match, move by move.

    The match is played again, with a warning if today's code no longer reproduces what was logged.
    """
    from tapete.batch.run import open_run

    record = open_run(folder).replay(match)
    print(record)
    if not record.reproduced:
        note("Warning: today's code no longer reproduces the logged match.")
