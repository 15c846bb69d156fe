"""The commands that list, play, replay and time games."""

from typing import Annotated, Any

import typer

from tapete.cli import flags
from tapete.cli.flags import flag
from tapete.cli.output import Rows, note, print_data, print_section, read_format
from tapete.inputs import assignments
from tapete.limits import DEFAULT_N, read_n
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
    format: flags.Format = "table",
) -> None:
    """Play a batch, write Parquet, print win shares.

    The same command resumes a broken run, and a larger -n extends it.
    """
    from tapete.batch.simulate import simulate

    format = read_format(format)
    played = simulate(
        game, n, rules=assignments(set or (), "--set"), preset=preset, seats=seats, seed=seed, first=first,
        stop_after=stop_after, log=log, out=out, workers=workers, progress=True,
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


def bench(
    games: flags.Games = None,
    n: Annotated[
        str | None, flag("-n", "N", "Deals for each row. Default: about ten seconds' worth; 6M for random Hearts.")
    ] = None,
    seats: Annotated[
        str, flag("--seats", "A,B,...", "The strategies to time, each alone. Default: random,expert.")
    ] = "random,expert",
    workers: Annotated[str, flag("--workers", "N", "Default: 1.")] = "1",
    startup: Annotated[bool, typer.Option("--startup", help="Time compiling and starting instead.")] = False,
    format: flags.Format = "table",
) -> None:
    """Measure speed, beside OpenSpiel if installed."""
    from tapete import bench as timing
    from tapete.batch.pool import read_workers
    from tapete.games import all_games, find_game

    format, chosen = read_format(format), [find_game(name) for name in games] if games else all_games()
    strategies, deals, processes = seats.split(","), None if n is None else read_n(n), read_workers(workers)
    for game in chosen:
        for strategy in strategies:
            game.read_player(strategy)
    rows = list(timing.startup(chosen) if startup else timing.speed(chosen, strategies, deals, processes, note))
    if format != "table":
        print_data(rows, format)
        return
    styles = {"seconds": ".2f", "deals_ratio": ".2f", "moves_ratio": ".2f"}
    shown = [
        {
            name.replace("_per_second", "/s").replace("_", " "): (
                value if isinstance(value, str) else "n/a" if value is None else f"{value:{styles.get(name, ',.0f')}}"
            )
            for name, value in row.items()
        }
        for row in rows
    ]
    title = (
        "" if startup else "Single deals; ours are whole processes that write match logs. Ratios are to the first row."
    )
    print_section(Section(title, shown, [name for name in shown[0] if name not in ("game", "players", "what")]))
