"""The command line: parse, call the library, print. Commands import what they need, so that --help is instant."""

import functools
import gc
import itertools
import os
import sys
from collections.abc import Callable
from typing import Any, NoReturn, cast

import typer
from typer.core import TyperGroup

import tapete
from tapete import plugins
from tapete.cli import advising, flags, playing, ranking, studying, timing
from tapete.inputs import InputError
from tapete.limits import OBJECTS_BETWEEN_COLLECTIONS

BAD_INPUT, FAILED, INTERRUPTED = 2, 1, 130


def _plugin_flags(plugin: flags.Plugin = None) -> dict[str, Any]:
    for path in plugin or ():
        tapete.load_plugin(path)
    return {}


def _with_messages(command: Callable[..., None]) -> Callable[..., None]:
    """What users can cause or cure gets one message; only a bug gets a traceback."""

    @functools.wraps(command)
    def run(**arguments: Any) -> None:
        try:
            command(**arguments)
        except InputError as error:
            _exit(BAD_INPUT, f"Error: {error}", error)
        except KeyboardInterrupt as stop:
            _exit(INTERRUPTED, "Stopped.", stop)
        except BrokenPipeError:
            os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())  # as after `| head`
        except (OSError, RuntimeError, MemoryError) as error:
            _exit(FAILED, f"Failed: {str(error) or 'out of memory'}", error)
        except Exception as error:
            if message := plugins.fault_in_a_plugin(error):
                _exit(FAILED, f"Failed: {message}", error)
            raise

    return run


def _exit(status: int, message: str, cause: BaseException) -> NoReturn:
    print(message, *getattr(cause, "__notes__", ()), file=sys.stderr)
    raise SystemExit(status)


_GROUPS: dict[str, tuple[Callable[..., None], ...]] = {
    "Get an answer": (playing.games, studying.report, studying.claims),
    "Play better": (advising.advise, advising.review, advising.play, advising.discover),
    "Change or design a game": (studying.balance, studying.variants, studying.depletion, studying.cards, playing.check),
    "Study matches and players": (
        playing.run, playing.replay, ranking.tournament, ranking.tune, ranking.train, ranking.solve, timing.bench,
    ),
}  # fmt: skip


class _InGroups(TyperGroup):
    def format_commands(self, ctx: Any, formatter: Any) -> None:
        """By what the reader wants to do, as the docs are."""
        longest = max(map(len, self.commands))
        for title, commands in _GROUPS.items():
            names = (command.__name__ for command in commands)
            with formatter.section(title):
                formatter.write_dl(
                    [(name.ljust(longest), self.commands[name].get_short_help_str(80)) for name in names]
                )


app = typer.Typer(
    cls=_InGroups,
    help="Answers questions about card games by playing millions of them. Start with: tapete report hearts",
    add_completion=False,
    no_args_is_help=True,
    pretty_exceptions_enable=False,
    rich_markup_mode=None,
    context_settings={"help_option_names": ["-h", "--help"]},
)
for _command in itertools.chain(*_GROUPS.values()):
    app.command()(_with_messages(flags.takes(_plugin_flags)(_command)))


def main() -> None:
    cast(Any, sys.stdout).reconfigure(encoding="utf-8", errors="backslashreplace")  # on Windows too, into a file
    gc.set_threshold(OBJECTS_BETWEEN_COLLECTIONS)
    try:
        app(prog_name="tapete")
    finally:
        gc.freeze()  # or Python would go through every object once more as it exits
