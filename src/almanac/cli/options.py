"""The arguments that the commands share, and the record that they describe."""

import sys
from dataclasses import replace
from math import inf
from pathlib import Path
from typing import Annotated

import typer

from almanac.rules import AlmanacError, Record, find_game
from almanac.rules.deck.shuffle import deal_number
from almanac.text.reading import MOST_BYTES
from almanac.text.records import read_any, read_moves, read_record


def _require_positive(seconds: float | None) -> float | None:
    """Return an option's seconds, refusing any that are not a finite number above 0."""
    if seconds is not None and not 0 < seconds < inf:
        raise typer.BadParameter("give a number above 0")
    return seconds


_GAME = typer.Argument(
    metavar="GAME",
    help="A game's name, title or alias, and any house rules: four-seasons,passes=2.",
)

GameName = Annotated[str | None, _GAME]
RequiredGameName = Annotated[str, _GAME]
DealNumber = Annotated[str | None, typer.Argument(metavar="DEAL", help="A deal number.")]
Moves = Annotated[
    str, typer.Option("--moves", metavar="MOVES", help='Moves to play first, as in "d w-3".')
]
CardsFile = Annotated[
    Path | None,
    typer.Option("--cards", metavar="FILE", help="A deck in dealing order; - is standard input."),
]
RecordFile = Annotated[
    Path | None,
    typer.Option("--record", metavar="FILE", help="A saved record; - is standard input."),
]
Nodes = Annotated[
    int | None, typer.Option(min=1, metavar="N", help="The most positions to search.")
]
Seconds = Annotated[
    float | None,
    typer.Option(callback=_require_positive, metavar="S", help="The longest time to search."),
]
Language = Annotated[
    str | None,
    typer.Option(metavar="CODE", help="The language of typed cards and advice, such as de."),
]
AsJson = Annotated[bool, typer.Option("--json", help="Print JSON.")]


def record_from(
    game: str | None, deal: str | None, moves: str, cards: Path | None, saved: Path | None
) -> Record:
    """Return the record that the arguments describe. `moves` follow any that a file holds."""
    if [deal, cards, saved].count(None) != 2 or not (game or saved):
        raise AlmanacError("give one of GAME DEAL, GAME --cards FILE and --record FILE")
    if game and deal is not None:
        record = Record(find_game(game), deal_number(deal))
    else:
        record = _read_file(game, cards, saved)
    return replace(record, moves=record.moves + read_moves(moves))


def _read_file(name: str | None, cards: Path | None, saved: Path | None) -> Record:
    """Return the record in a `--record` or `--cards` file. Errors name the file."""
    game = find_game(name) if name else None
    path = cards or saved
    assert path is not None
    label = "standard input" if str(path) == "-" else path
    try:
        record = read_record(_read_bytes(path)) if saved else read_any(_read_bytes(path), game)
    except AlmanacError as error:
        raise AlmanacError(f"{label}: {error}") from None
    except OSError as error:
        raise AlmanacError(f"cannot read {label}: {error.strerror}") from None
    if game and not game.has_rules_of(record.game):
        raise AlmanacError(f"{label} is a record of {record.game}, not of {game}")
    return record


def _read_bytes(path: Path) -> bytes:
    """Return a file's bytes, or with `-` standard input's, up to one beyond the size limit."""
    if str(path) == "-":
        if sys.stdin is None or sys.stdin.closed:
            raise AlmanacError("it is closed, so there is nothing to read")
        return sys.stdin.buffer.read(MOST_BYTES + 1)
    with path.open("rb") as file:
        return file.read(MOST_BYTES + 1)
