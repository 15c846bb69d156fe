"""The command line: parse, call the library, print. Commands import what they need, so that --help is instant."""

import functools
import inspect
import os
import sys
from collections.abc import Callable
from typing import Any, NoReturn

import typer

import tapete
from tapete.cli import flags, playing, ranking, studying, timing
from tapete.inputs import InputError

BAD_INPUT, FAILED, INTERRUPTED = 2, 1, 130


def _as_command(command: Callable[..., None]) -> Callable[..., None]:
    """Adds --plugin. What users can cause or cure gets one message; only a bug gets a traceback."""

    @functools.wraps(command)
    def run(plugin: list[str] | None = None, **arguments: Any) -> None:
        try:
            for path in plugin or ():
                tapete.load_plugin(path)
            command(**arguments)
        except InputError as error:
            _leave(BAD_INPUT, f"Error: {error}", error)
        except KeyboardInterrupt as stop:
            _leave(INTERRUPTED, "Stopped.", stop)
        except BrokenPipeError:
            os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())  # as after `| head`
        except (OSError, RuntimeError) as error:
            _leave(FAILED, f"Failed: {error}", error)

    own = inspect.signature(command)
    shared = inspect.Parameter("plugin", inspect.Parameter.KEYWORD_ONLY, default=None, annotation=flags.Plugin)
    run.__signature__ = own.replace(parameters=[*own.parameters.values(), shared])  # type: ignore[attr-defined]
    run.__annotations__ = command.__annotations__ | {"plugin": flags.Plugin}
    return run


def _leave(status: int, message: str, cause: BaseException) -> NoReturn:
    print(message, *getattr(cause, "__notes__", ()), file=sys.stderr)
    raise SystemExit(status)


app = typer.Typer(
    help="Answers questions about card games by playing millions of them.",
    add_completion=False,
    no_args_is_help=True,
    pretty_exceptions_enable=False,
    rich_markup_mode=None,
    context_settings={"help_option_names": ["-h", "--help"]},
)
for _command in (
    playing.games,
    playing.run,
    playing.replay,
    playing.check,
    studying.variants,
    studying.depletion,
    studying.claims,
    ranking.tournament,
    ranking.tune,
    ranking.solve,
    studying.report,
    timing.bench,
):
    app.command()(_as_command(_command))


def main() -> None:
    app(prog_name="tapete")
