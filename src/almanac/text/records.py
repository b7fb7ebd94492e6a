"""A record as a small text file, which people can read, write and send to one another.

    Almanac record 1
    game: four-seasons
    deal: 617
    moves: d w-3 d

`cards:` may stand in place of `deal:`, and a value may run on over the lines below its name.
"""

import re
import textwrap
from collections.abc import Iterable
from os import PathLike
from pathlib import Path
from typing import IO

from almanac.rules.cards import Pile
from almanac.rules.errors import AlmanacError, quoted
from almanac.rules.games import Game, find_game
from almanac.rules.record import Record
from almanac.text.reading import (
    MOST_BYTES,
    Line,
    has_cards,
    has_moves,
    lines_of,
    read_deck,
    read_moves,
    read_number,
)

VERSION = 1

_NAMES = ("game", "deal", "cards", "moves")
_HEADING = re.compile(r"""['"]?almanac record (\d{1,9})\b""", re.IGNORECASE)
_FIELD = re.compile(r"""['"]?([a-z]+) ?[:=](.*)""", re.IGNORECASE)
_NUMBER_OR_SLIP = re.compile(r"(?=.*\d).{1,60}")

Source = str | bytes | PathLike[str] | IO[str] | IO[bytes]
_Fields = dict[str, list[Line]]


def write_record(record: Record) -> str:
    """The record as text, which `read_record` reads back."""
    if isinstance(record.deal, int):
        deal = f"deal: {record.deal}"
    else:
        deal = _wrapped("cards:", record.deal)
    moves = _wrapped("moves:", record.moves)
    return f"Almanac record {VERSION}\ngame: {record.game}\n{deal}\n{moves}\n"


def read_record(source: Source) -> Record:
    """Read a record from text, bytes, a path or an open file, and replay it to check its moves."""
    return _record(lines_of(_contents(source)))


def read_unfinished(source: Source) -> Record:
    """The same, for a real game that may have stopped before its first cards were all entered."""
    lines = lines_of(_contents(source))
    fields = _fields(lines)
    return _record(lines, is_dealt=any(line.text for line in fields.get("moves", [])))


def read_any(source: str | bytes, game: str | Game | None) -> Record:
    """Read a record, or else a deck or a deal number for the given game."""
    lines = lines_of(source)
    if game is None or _is_record(lines):
        return _record(lines)
    game = find_game(game)
    if (
        len(lines) == 1
        and _NUMBER_OR_SLIP.fullmatch(lines[0].text)
        and not has_cards(lines[0].text)
    ):
        return Record(game, read_number(lines[0].text))
    return Record(game, read_deck(game, lines))


def _contents(source: Source) -> str | bytes:
    """Enough to use it, or to see that it is too long."""
    if isinstance(source, str | bytes):
        return source
    try:
        if isinstance(source, PathLike):
            with Path(source).open("rb") as file:
                return file.read(MOST_BYTES + 1)
        return source.read(MOST_BYTES + 1)
    except AttributeError:
        raise AlmanacError(f"{quoted(source)} is not text, a path or an open file") from None
    except (OSError, ValueError) as error:
        raise AlmanacError(f"cannot read the record: {error}") from None


def _wrapped(label: str, items: Iterable[object]) -> str:
    text = " ".join([label, *map(str, items)])
    return textwrap.fill(text, width=78, subsequent_indent="  ", break_on_hyphens=False)


def _is_record(lines: list[Line]) -> bool:
    names = {match[1].lower() for line in lines if (match := _FIELD.match(line.text))}
    headed = any(_HEADING.match(line.text) for line in lines)
    return headed or "moves" in names or ("game" in names and bool(names & {"deal", "cards"}))


def _record(lines: list[Line], is_dealt: bool = True) -> Record:
    _check_version(lines)
    fields = _fields(lines)
    if "game" not in fields:
        raise AlmanacError("the record names no game: it needs a line such as 'game: four-seasons'")
    game = find_game(_value(fields["game"]))
    moves = read_moves(line.text for line in fields.get("moves", []))
    record = Record(game, _deal(game, fields, is_dealt), moves)
    if is_dealt:
        record.position()
    return record


def _check_version(lines: list[Line]) -> None:
    for line in lines:
        if (heading := _HEADING.match(line.text)) and int(heading[1]) > VERSION:
            raise AlmanacError(f"this is a version {heading[1]} record: it needs a newer Almanac")


def _fields(lines: list[Line]) -> _Fields:
    """The lines of each field's value. Whatever stands above the first field is a title."""
    fields: _Fields = {}
    value: list[Line] = []
    for number, text in lines:
        match = _FIELD.match(text)
        name = match[1].lower() if match else None
        if name in fields:
            raise AlmanacError(f"line {number}: '{name}:' is given twice")
        if match and name in _NAMES:
            value = fields[name] = [Line(number, match[2].strip())]
        elif name and (fields or f"{name}s" in _NAMES):
            known = ", ".join(_NAMES)
            raise AlmanacError(f"line {number}: a record has no {quoted(name)}, only {known}")
        elif not fields and has_moves(text):
            raise AlmanacError(f"line {number}: {quoted(text)} has moves: label them 'moves:'")
        else:
            value.append(Line(number, text))
    return fields


def _deal(game: Game, fields: _Fields, is_dealt: bool) -> int | Pile:
    if ("deal" in fields) == ("cards" in fields):
        raise AlmanacError("the record needs either a 'deal:' line or a 'cards:' line, not both")
    if "cards" in fields:
        return read_deck(game, [line for line in fields["cards"] if line.text], is_dealt)
    return read_number(_value(fields["deal"]))


def _value(lines: list[Line]) -> str:
    """A value of one line. More lines are most likely moves that have lost their label."""
    first, *others = [line for line in lines if line.text] or lines
    if others:
        number, text = others[0]
        raise AlmanacError(f"line {number}: {quoted(text)} needs a label, such as 'moves:'")
    return first.text.strip("'\",; ")
