"""The command that measures speed and memory."""

from typing import Annotated

import typer

from tapete.cli import flags
from tapete.cli.flags import flag
from tapete.cli.output import Rows, print_data, print_section
from tapete.inputs import InputError, note, read_format
from tapete.limits import read_n
from tapete.markup import Section

_TITLES = {
    "speed": "Single deals; ours are whole processes that write match logs. Ratios are to the first row.",
    "memory": "Peak memory of a whole process that plays, logs and summarises.",
    "own": "Single Hearts deals a second, with no logs.",
    "scale": "Whole matches with match logs. The speed ratio is to the game's first row.",
}


def bench(
    games: flags.Games = None,
    n: Annotated[
        str | None, flag("-n", "N", "Deals for each row. Default: about five seconds' worth; 10M for Hearts.")
    ] = None,
    seats: Annotated[
        str | None, flag("--seats", "A,B,...", "The strategies to time, each alone. Default: random,expert.")
    ] = None,
    workers: Annotated[str, flag("--workers", "N,...", "One count, or several to compare. Default: 1.")] = "1",
    startup: Annotated[bool, typer.Option("--startup", help="Time compiling and starting instead.")] = False,
    memory: Annotated[
        bool, typer.Option("--memory", help="Compare peak memory at -n and at ten times -n matches instead.")
    ] = False,
    scale: Annotated[
        bool, typer.Option("--scale", help="Play one long run instead; by default 100M random Hearts matches.")
    ] = False,
    own: Annotated[bool, typer.Option("--own", help="Time a user's strategy beside the same code built in.")] = False,
    format: flags.Format = "table",
) -> None:
    """Measure speed, beside OpenSpiel if installed, or memory."""
    from tapete.batch.execution.pool import read_workers
    from tapete.bench import scale as growth
    from tapete.bench import speed
    from tapete.bench.own import own_strategies
    from tapete.engine.players.labels import read_player
    from tapete.games import all_games, find_game

    format, named = read_format(format), games or (["hearts"] if scale else [])
    chosen, count = list(map(find_game, named)) or all_games(), None if n is None else read_n(n)
    strategies = (seats or ("random" if memory or scale else "random,expert")).split(",")
    processes = list(map(read_workers, workers.split(",")))
    if startup + memory + scale + own > 1:
        raise InputError("give at most one of --startup, --memory, --scale and --own")
    if (memory or scale) and len(strategies) > 1:
        raise InputError(f"--{'memory' if memory else 'scale'} measures one strategy, not {len(strategies)}")
    for game in chosen:
        for strategy in strategies:
            read_player(game, strategy)
    if startup:
        _print(list(speed.startup(chosen)), "", format)
    elif own:
        _print(list(own_strategies(count)), _TITLES["own"], format)
    elif memory:
        _print(list(growth.memory(chosen, strategies[0], count, note)), _TITLES["memory"], format)
    elif scale:
        _print(list(growth.long_run(chosen, strategies[0], count, processes, note)), _TITLES["scale"], format)
    else:
        _print(list(speed.speed(chosen, strategies, count, processes, note)), _TITLES["speed"], format)


def _print(rows: Rows, title: str, format: str) -> None:
    if format != "table":
        print_data(rows, format)
        return
    shown = [
        {
            name.replace("_per_second", "/s").replace("_mb", " MB").replace("_", " "): _cell(name, value)
            for name, value in row.items()
        }
        for row in rows
    ]
    print_section(Section(title, shown, [name for name in shown[0] if name not in ("game", "players", "log", "what")]))


def _cell(name: str, value: object) -> str:
    if value is None or isinstance(value, str):
        return value or "n/a"
    return f"{value:,.2f}" if name.endswith(("seconds", "ratio")) else f"{value:,.0f}"
