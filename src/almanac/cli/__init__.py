"""The `almanac` command. Results go to standard output; progress and errors to standard error."""

import os
import sys
from collections.abc import Callable
from contextlib import suppress
from functools import wraps
from importlib.metadata import version
from typing import Annotated

import typer

from almanac import ctrl_c
from almanac.cli.advise import advise
from almanac.cli.analysis import hint, review, solve
from almanac.cli.deals import deal
from almanac.cli.encoding import print_plainer_where_needed
from almanac.cli.games import games
from almanac.cli.serve import serve
from almanac.cli.show import show
from almanac.cli.site import site
from almanac.cli.survey import survey
from almanac.cli.train import train
from almanac.rules import AlmanacError

BAD_INPUT = 2


def _stoppable(command: Callable[..., None]) -> Callable[..., None]:
    """Wrap a command so that Ctrl-C ends it with one line. Typer would end it without a word."""

    @wraps(command)
    def run(*arguments: object, **options: object) -> None:
        ctrl_c.run_interruptibly(lambda: command(*arguments, **options), typer.Exit)

    return run


app = typer.Typer(
    add_completion=False,
    rich_markup_mode=None,
    pretty_exceptions_enable=False,
    context_settings={"help_option_names": ["-h", "--help"]},
)
for command in (serve, site, games, deal, show, solve, hint, advise, review, survey, train):
    app.command()(_stoppable(command))


@app.callback(invoke_without_command=True)
def almanac(
    context: typer.Context,
    show_version: Annotated[bool, typer.Option("--version", help="Print the version.")] = False,
) -> None:
    """Solitaire in the browser, with a solver and a fair player. With no command, play."""
    if show_version:
        print(version("almanac-solitaire"))
    elif context.invoked_subcommand is None:
        _stoppable(serve)()


def main() -> None:
    """Run the command. Bad input ends it with one message, not a traceback."""
    print_plainer_where_needed()
    try:
        try:
            app(prog_name="almanac")
        finally:
            _flush_output()
    except AlmanacError as error:
        _fail(str(error))
    except OSError as error:  # Such as a protected file, or a full disk.
        place = f"{error.filename}: " if error.filename else ""
        _fail(f"{place}{error.strerror or error}")


def _flush_output() -> None:
    """Flush standard output, and raise AlmanacError if that fails, unless the pipe was closed.

    Python would otherwise report the failure at exit, in its own words.
    """
    if sys.stdout is None:
        return
    try:
        sys.stdout.flush()
    except OSError as error:
        with suppress(OSError):
            os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        if not isinstance(error, BrokenPipeError):  # The reader, such as `head`, has enough.
            raise AlmanacError(f"cannot write the output: {error.strerror}") from None


def _fail(message: str) -> None:
    """Print a message on standard error, and exit with the code for bad input."""
    print(f"almanac: {message}", file=sys.stderr)
    sys.exit(BAD_INPUT)
