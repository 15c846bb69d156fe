"""The commands for a player with cards in hand."""

from typing import Annotated, Any

import typer

import tapete
from tapete.cli import flags
from tapete.cli.flags import flag, study_flags, takes
from tapete.cli.output import print_result
from tapete.inputs import assignments, read_format

Rollout = Annotated[str | None, flag("--rollout", "PLAYER", "Who plays the imagined deals out. Default: expert.")]


def _amount_flags(
    n: Annotated[str | None, flag("-n", "N", "Imagined deals for each move. Default: about a second's worth.")] = None,
    effort: Annotated[str | None, flag("--effort", "quick|full", "full takes ten times as long.")] = None,
    precision: Annotated[str | None, flag("--precision", "H", "The half-width of each chance, such as 0.01.")] = None,
    seed: Annotated[str | None, flag("--seed", "N", "Default: 0.")] = None,
    workers: Annotated[str | None, typer.Option("--workers", hidden=True)] = None,  # as every study takes it
) -> dict[str, Any]:
    given = locals()
    return {name: value for name, value in given.items() if value is not None} | {"progress": True}


@takes(_amount_flags)
@takes(study_flags)
def advise(
    position: Annotated[str, typer.Argument(metavar="FILE|GAME", help="Your notes, or a game to give a --hand of.")],
    hand: Annotated[str | None, flag("--hand", "CARDS", "Your cards as they were dealt.")] = None,
    up: Annotated[str | None, flag("--up", "CARDS", "Any that were dealt face up.")] = None,
    moves: Annotated[str | None, flag("--moves", "A,B,...", "All moves so far, and draws: 5c, Ko, got 3b")] = None,
    seat: Annotated[str | None, flag("--seat", "N", "Yours. Default: the one to move.")] = None,
    totals: Annotated[str | None, flag("--totals", "A,B,...", "Each side's, before this deal.")] = None,
    rollout: Rollout = None,
    format: flags.Format = "table",
    **study: Any,
) -> None:
    """Value each legal move, from what you have seen."""
    format, parts = read_format(format), dict[str, Any](hand=hand, up=up, moves=moves, seat=seat, totals=totals)
    print_result(tapete.advise(position, rollout=rollout, **parts, **study), format)


@takes(_amount_flags)
def review(
    file: Annotated[str, typer.Argument(metavar="FILE", help="Your notes of a deal.")],
    seat: Annotated[str | None, flag("--seat", "N", "Yours. Default: that of the notes.")] = None,
    deal: Annotated[str | None, flag("--deal", "N", "If they hold several, as Mate's may. Default: the last.")] = None,
    rollout: Rollout = None,
    out: Annotated[str | None, flag("--out", "FILE", "A page to write, as .html; or .parquet, .csv or .json.")] = None,
    format: flags.Format = "table",
    **amount: Any,
) -> None:
    """Say what each of your choices in a deal cost."""
    format = read_format(format)
    print_result(tapete.review(file, seat, deal=deal, rollout=rollout, out=out, **amount), format)


@takes(flags.effort_flags)
@takes(study_flags)
def discover(
    game: flags.Game,
    player: Annotated[str, flag("--for", "novice|expert", "Whom to improve. Default: novice.")] = "novice",
    when: Annotated[bool, typer.Option("--when", help="Instead, find when each of the rulebook's tips pays.")] = False,
    second_opinion: Annotated[
        bool, typer.Option("--second-opinion", help="Drop any tip that does not gain against masters too.")
    ] = False,
    format: flags.Format = "table",
    **study: Any,
) -> None:
    """Find short tips that improve a player; measure them on fresh matches."""
    format = read_format(format)
    print_result(tapete.discover(game, player, when=when, second_opinion=second_opinion, **study), format)


def play(
    game: flags.Game,
    seats: Annotated[
        str, flag("--seats", "A,B,...", "Your rivals: one player for all, or as in you,master,novice. Default: expert.")
    ] = "expert",
    seat: Annotated[str | None, flag("--seat", "N", "Yours. Default: 0.")] = None,
    set: flags.Set = None,
    preset: flags.Preset = None,
    seed: Annotated[str | None, flag("--seed", "N", "To be dealt the same cards again. Default: a new one.")] = None,
    stop_after: flags.StopAfter = None,
) -> None:
    """Play a match against our players, with hints and undo."""
    from tapete.batch.execution.progress import Progress
    from tapete.cli.terminal import Sitting

    with Progress(True):  # to say what is being compiled
        Sitting(game, assignments(set or (), "--set"), preset, seats, seat, seed, stop_after).play()
