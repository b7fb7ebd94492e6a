"""The command that chooses a deal: `almanac deal`."""

from datetime import date
from typing import Annotated

import typer

from almanac.cli import options
from almanac.cli.output import print_json
from almanac.deals.catalogue import Kind, choose_deal, daily_deal, described_deal, read_day
from almanac.rules import AlmanacError, find_game


def deal(
    name: options.RequiredGameName,
    kind: Annotated[Kind, typer.Option(help="What kind of deal to draw at random.")] = "any",
    daily: Annotated[bool, typer.Option("--daily", help="Today's daily deal.")] = False,
    day: Annotated[
        str | None, typer.Option("--date", metavar="YYYY-MM-DD", help="That day's daily deal.")
    ] = None,
    as_json: options.AsJson = False,
) -> None:
    """Print the number of a new deal: any, winnable, graded or daily."""
    game = find_game(name)
    if not daily and day is None:
        number = choose_deal(game, kind)
    elif kind in ("any", "winnable"):
        number = daily_deal(game, date.today() if day is None else read_day(day))
    else:
        raise AlmanacError("a day has one daily deal, so its grade cannot be chosen")
    if as_json:
        print_json(described_deal(game, number))
    else:
        print(number)
