"""The `almanac` command. Results go to standard output; progress and errors to standard error."""

import sys
from importlib.metadata import version
from typing import Annotated

import typer

from almanac.cli.advise import advise
from almanac.cli.analysis import hint, review, solve
from almanac.cli.deals import deal
from almanac.cli.encoding import print_plainer_where_needed
from almanac.cli.serve import serve
from almanac.cli.site import site
from almanac.cli.survey import survey
from almanac.cli.tables import games, show
from almanac.cli.train import train
from almanac.rules import AlmanacError

BAD_INPUT = 2

app = typer.Typer(
    add_completion=False,
    rich_markup_mode=None,
    pretty_exceptions_enable=False,
    context_settings={"help_option_names": ["-h", "--help"]},
)
for command in (serve, site, games, deal, show, solve, hint, advise, review, survey, train):
    app.command()(command)


@app.callback(invoke_without_command=True)
def almanac(
    context: typer.Context,
    show_version: Annotated[bool, typer.Option("--version", help="Print the version.")] = False,
) -> None:
    """Solitaire in the browser, with a solver and a fair player. With no command, play."""
    if show_version:
        print(version("almanac-solitaire"))
    elif context.invoked_subcommand is None:
        serve()


def main() -> None:
    """Run the command. Bad input ends it with one message, not a traceback."""
    print_plainer_where_needed()
    try:
        app(prog_name="almanac")
    except (AlmanacError, OSError) as error:  # The latter: a file that is protected, a full disk.
        print(f"almanac: {error}", file=sys.stderr)
        sys.exit(BAD_INPUT)
