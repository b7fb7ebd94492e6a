"""A record as a small text file, which people can read, write and send to one another.

    Almanac record 1
    game: four-seasons
    deal: 617
    moves: d w-3 d

`cards:` may stand in place of `deal:`, and a value may run on over the lines below its name.
"""

import re
import textwrap
from itertools import zip_longest
from os import PathLike
from pathlib import Path
from typing import IO

from almanac.languages import t
from almanac.rules import AlmanacError, Game, Move, Record, find_game
from almanac.rules.deck.shuffle import deal_number
from almanac.rules.errors import quoted
from almanac.rules.record import parse_moves
from almanac.text.decks import PIECES, read_deck
from almanac.text.reading import (
    IN_WORD,
    MOST_BYTES,
    MOVE,
    WORD,
    Piece,
    blaming,
    check_length,
    in_order,
    reading,
)

VERSION = 1

_FIELD = r"""(?:^[ \t>*•-]*|[{,;] *)['"]?(?:game|deal|cards|moves)['"]? *[:=]"""
_MOVES = rf"(?P<number>\d{{1,5}}[.):](?!\d))|{MOVE}(?!{IN_WORD})|{WORD}"

Source = str | bytes | PathLike[str] | IO[str] | IO[bytes]


def write_record(record: Record) -> str:
    """The record as text, which `read_record` reads back."""
    deal = ["deal:", record.deal] if isinstance(record.deal, int) else ["cards:", *record.deal]
    wrap = textwrap.TextWrapper(width=78, subsequent_indent="  ", break_on_hyphens=False)
    fields = (wrap.fill(" ".join(map(str, each))) for each in (deal, ["moves:", *record.moves]))
    return "\n".join([f"Almanac record {VERSION}", f"game: {record.game}", *fields, ""])


def read_record(source: Source) -> Record:
    """Read a record from text, bytes, a path or an open file, and replay it to check its moves."""
    return read_any(contents(source), None)


def read_any(source: str | bytes, game: str | Game | None, may_be_undealt: bool = False) -> Record:
    """Read a record, or else a deck or a deal number for the given game."""
    with reading(source) as text:
        title, fields = _fields(bare := text.uncommented())
        if game is None or fields.keys() & {"moves", "deal"} or fields.keys() >= {"game", "cards"}:
            return _record(title, fields, None if "moves" in fields else game, may_be_undealt)
        game, line = find_game(game), bare.text.strip()
        is_number = re.fullmatch(r"(?=.*\d).{1,60}", line)
        if is_number and all(piece.kind != "card" for piece in bare.find(PIECES)):
            return Record(game, deal_number(line))
        return Record(game, read_deck(game, text))


def moves_in(text: Piece) -> tuple[list[Piece], tuple[Move, ...]]:
    """Moves in notation, numbered or not, with any likely separator; and the piece for each."""
    check_length(len(pieces := in_order(text.find(_MOVES))))
    with blaming(pieces):
        return pieces, parse_moves([piece.text.replace(" ", "") for piece in pieces])


def contents(source: Source) -> str | bytes:
    """Enough to use it, or to see that it is too long."""
    try:
        if isinstance(source, PathLike):
            with Path(source).open("rb") as file:
                return file.read(MOST_BYTES + 1)
        return source if isinstance(source, str | bytes) else source.read(MOST_BYTES + 1)
    except AttributeError:
        raise AlmanacError(f"{quoted(source)} is not text, a path or an open file") from None
    except (OSError, ValueError) as error:
        raise AlmanacError(f"cannot read the record: {error}") from None


def _fields(text: Piece) -> tuple[Piece, dict[str, Piece]]:
    """What stands above the first field, and each field's value. JSON's null is no value."""
    labels, fields = text.find(_FIELD), {}
    for label, following in zip_longest(labels, labels[1:]):
        if (name := re.sub(r"\W", "", label.text).lower()) in fields:
            raise label.fault(t("'{label}:' is given twice", label=name))
        fields[name] = text.cut(
            label.start + len(label.text), following and following.start
        ).unsigned()
    title = Piece(text.text[: labels[0].start] if labels else "")
    return title, {name: value for name, value in fields.items() if not value.find(r"\A *null\b")}


def _record(
    title: Piece, fields: dict[str, Piece], game: str | Game | None, undealt: bool
) -> Record:
    if (found := re.search(r"(?i)almanac record (\d{1,9})", title.text)) and int(
        found[1]
    ) > VERSION:
        raise AlmanacError(
            t("this is a version {version} record: it needs a newer Almanac", version=found[1])
        )
    lines = {name: fields[name].lines() for name in ("game", "deal") if name in fields}
    astray = [line for line in title.lines() if not line.is_prose()]
    for line in astray + [line for each in lines.values() for line in each[1:]]:
        raise line.fault(
            t("{text} needs a label, such as 'moves:'", text=quoted(line.text.strip()))
        )
    values = {name: "".join(one.text for one in lines[name]).strip("'\",;>{} \t") for name in lines}
    if (game := values.get("game", game)) is None:
        raise AlmanacError(
            t("the record names no game: it needs a line such as 'game: four-seasons'")
        )
    if ("deal" in fields) == ("cards" in fields):
        raise AlmanacError(t("the record needs either a 'deal:' line or a 'cards:' line, not both"))
    game, (pieces, moves) = find_game(game), moves_in(fields.get("moves", Piece("")))
    is_dealt = bool(moves) or not undealt
    cards = read_deck(game, fields["cards"], is_dealt) if "cards" in fields else None
    record = Record(game, cards or deal_number(values["deal"]), moves)
    with blaming(pieces):
        if is_dealt:
            record.position()
    return record
