"""The commands that list, play and replay games."""

from typing import Annotated, Any

import typer

from tapete.cli import flags
from tapete.cli.flags import flag
from tapete.cli.output import Rows, print_data, print_section
from tapete.inputs import InputError, assignments, note, read_format
from tapete.limits import DEFAULT_N
from tapete.markup import Section


def games(
    game: Annotated[str | None, typer.Argument(metavar="[GAME]", help="Describe this game.")] = None,
    view: Annotated[bool, typer.Option("--view", help="List what a strategy of your own can use instead.")] = False,
    format: flags.Format = "table",
) -> None:
    """List the games, or describe one.

    A game's description has its options, presets, strategies, knobs and log columns.
    """
    from tapete import catalogue

    if view and game is None:
        raise InputError("--view needs a game, as in: tapete games hearts --view")
    if (format := read_format(format)) != "table":
        print_data(catalogue.list_games() if game is None else catalogue.describe_game(game, view=view), format)
        return
    for section in catalogue.view_sections(game) if view and game else catalogue.sections_of(game):
        print_section(section)


def run(
    game: Annotated[str, typer.Argument(metavar="GAME|FILE.toml", help="A game, or an experiment file.")],
    n: Annotated[str | None, flag("-n", "N", f"Matches to play: 1000000, 1e6 or 1M. Default: {DEFAULT_N}.")] = None,
    set: flags.Set = None,
    preset: flags.Preset = None,
    seats: flags.Seats = None,
    seed: flags.Seed = None,
    first: Annotated[str | None, flag("--first", "N", "The first match number. Default: 0.")] = None,
    stop_after: flags.StopAfter = None,
    hand: Annotated[
        list[str] | None, flag("--hand", "SEAT=CARDS", 'Cards that a seat gets in each first deal, as "0=Qs As".')
    ] = None,
    log: Annotated[
        str | None, flag("--log", "matches|deals|moves", "The finest table to write. Default: deals.")
    ] = None,
    out: Annotated[str | None, flag("--out", "DIR", "Default: a folder under data/runs.")] = None,
    workers: flags.Workers = None,
    scheduler: flags.Scheduler = None,
    format: flags.FormatIfGiven = None,
) -> None:
    """Play a batch, write Parquet, print win shares.

    The same command resumes a broken run, and a larger -n extends it. Flags replace an experiment file's keys.
    """
    from tapete.batch.experiment_file import Plan, read_plan

    every = {
        "n": n, "rules": assignments(set or (), "--set"), "preset": preset, "seats": seats, "seed": seed,
        "first": first, "stop_after": stop_after, "log": log, "out": out, "workers": workers, "scheduler": scheduler,
        "hands": assignments(hand, "--hand") if hand else None,
    }  # fmt: skip
    given = {name: value for name, value in every.items() if value is not None}
    is_file = any(sign in game for sign in "./\\")
    plan = read_plan(game, given) if is_file else Plan({"": given | {"game": game}}, None)
    format, rows = read_format(plan.format or "table" if format is None else format), []
    for variant, played in plan.play(progress=True):
        summary = played._summary_rows()
        if format == "table":
            _print_summary(summary, played.info, variant)
        rows += [{"variant": variant, **row, "out": str(played.path)} if variant else row for row in summary]
        note(f"Logs: {played.path}")
    if format != "table":
        print_data(rows, format)


def _print_summary(rows: Rows, info: dict[str, Any], variant: str) -> None:
    from tapete.engine.players.labels import who_plays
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
    title = f"{game.name}{variant and f', {variant}'}: {first['n']:,} matches, seed {info['seed']}, {best} score wins"
    for row in shown:
        row["strategy"] = who_plays(game, row["strategy"])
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


def check(game: flags.Game, format: flags.Format = "table") -> None:
    """Run the conformance suite on a game of your own.

    It exits with 1 if any check fails.
    """
    from tapete.conformance.suite import check_game

    format = read_format(format)
    rows = check_game(game).to_dicts()
    if format == "table":
        print_section(Section("", rows))
    else:
        print_data(rows, format)
    if failed := [row for row in rows if row["result"] == "failed"]:
        raise RuntimeError(f"{len(failed)} of the {len(rows)} checks did not pass")
