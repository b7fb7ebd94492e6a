"""A record as a small text file, which people can read, write and send to one another.

    Almanac record 1
    game: four-seasons
    deal: 617
    moves: d w-3 d

`cards:` may stand in place of `deal:`, and a value may run on over the lines below its name. House
rules are part of the game's name: `game: four-seasons,passes=2`.
"""

import re
import textwrap
from functools import partial
from os import PathLike
from pathlib import Path
from typing import IO

from almanac.languages import t
from almanac.rules import AlmanacError, Game, Move, Record, find_game
from almanac.rules.deck.shuffle import deal_number
from almanac.rules.errors import quoted, speaking_if_given
from almanac.rules.record import parse_moves
from almanac.rules.spelling import tidy
from almanac.text import game_names, remarks
from almanac.text.decks import read_deck, tokenize_deck
from almanac.text.reading import (
    IN_WORD,
    MOST_BYTES,
    MOVE,
    WORD,
    Piece,
    check_length,
    locating_errors,
    reading,
    sort_by_numbering,
)
from almanac.text.vocabulary import FIELD_NAME

VERSION = 1

_FIELD = rf"""(?:^[ \t>*•-]*|[{{,;] *)['"]?(?:{FIELD_NAME})['"]? *[:=]"""
_MOVES = rf"(?P<number>\d{{1,5}}[.):](?!\d))|{MOVE}(?!{IN_WORD})|d(?!{IN_WORD})|(?P<word>{WORD})"

Source = str | bytes | PathLike[str] | IO[str] | IO[bytes]
_is_closing_remark = partial(remarks.is_remark, among_moves=True)


def write_record(record: Record) -> str:
    """Return the record as text, which `read_record` reads back."""
    deal = ["deal:", record.deal] if isinstance(record.deal, int) else ["cards:", *record.deal]
    wrap = textwrap.TextWrapper(width=78, subsequent_indent="  ", break_on_hyphens=False)
    fields = (wrap.fill(" ".join(map(str, each))) for each in (deal, ["moves:", *record.moves]))
    return "\n".join([f"Almanac record {VERSION}", f"game: {record.game}", *fields, ""])


def read_record(source: Source, *, language: str | None = None) -> Record:
    """Read a record from text, bytes, a path or an open file, and replay it to check its moves.

    With a `language`, the cards may also be spelt as they are in it, and a refusal is in it.
    """
    with speaking_if_given(language):
        return read_any(read_source(source), None)


def read_any(source: str | bytes, game: str | Game | None, may_be_undealt: bool = False) -> Record:
    """Return the record in a text, which may be only a deck or a deal number if a game is given.

    A record's own game counts before the given one. With `may_be_undealt`, a record with no moves
    may have too few cards to be dealt.
    """
    with reading(source) as text:
        bare = remarks.without_comments(text)
        title, fields = _split_fields(bare)
        if game is None or "moves" in fields or ("game" in fields and len(fields) > 1):
            return _read_fields(title, fields, None, may_be_undealt)
        game = find_game(game)
        if fields:  # A label may be misspelt, or missing.
            game_names.refuse_other_games(bare, game)
        if "deal" in fields:
            return _read_fields(title, fields, game, may_be_undealt)
        game_names.refuse_stray_rules(remarks.without_signature(bare), game)
        line = bare.text.strip()
        is_short = re.fullmatch(r"(?=.*\d).{1,60}", line)
        if is_short and all(piece.kind != "card" for piece in tokenize_deck(bare)):
            return Record(game, deal_number(line))
        return Record(game, read_deck(game, text))


def read_moves(text: str) -> tuple[Move, ...]:
    """Return the moves in a text of notation, numbered or not, with any likely separator."""
    return _parse_move_tokens(sort_by_numbering(Piece(tidy(text)).find(_MOVES)))


def _parse_move_tokens(pieces: list[Piece]) -> tuple[Move, ...]:
    """Return the move that each piece spells, refusing more moves than the limit."""
    check_length(len(pieces))
    return parse_moves([piece.text.replace(" ", "") for piece in pieces])


def read_source(source: Source) -> str | bytes:
    """Return a text, or a file's contents up to one byte beyond the limit on their size."""
    try:
        if isinstance(source, PathLike):
            with Path(source).open("rb") as file:
                return file.read(MOST_BYTES + 1)
        return source if isinstance(source, str | bytes) else source.read(MOST_BYTES + 1)
    except AttributeError:
        raise AlmanacError(f"{quoted(source)} is not text, a path or an open file") from None
    except (OSError, ValueError) as error:
        raise AlmanacError(f"cannot read the record: {error}") from None


def _split_fields(text: Piece) -> tuple[Piece, dict[str, Piece]]:
    """Return the text above the first field, and each field's value by its lower-case name.

    With no field, that text is empty. A field whose value is JSON's `null` is left out. Raises
    AlmanacError if a field is given twice.
    """
    labels = text.find(_FIELD)
    fields = {}
    starts = [*(label.start for label in labels), text.end]
    for label, end in zip(labels, starts[1:], strict=True):
        if (name := re.sub(r"\W", "", label.text).lower()) in fields:
            raise label.error(t("'{label}:' is given twice", label=name))
        fields[name] = remarks.without_signature(text.cut(label.end, end))
    title = text.cut(0, starts[0] if labels else 0)
    return title, {name: value for name, value in fields.items() if not value.find(r"\A *null\b")}


def _read_fields(
    title: Piece, fields: dict[str, Piece], game: Game | None, may_be_undealt: bool
) -> Record:
    """Return the record that the fields give, checked by replay. `game` is the default game."""
    _check_version(title)
    game = _read_game(title, fields, game)
    # Above a record that has its moves, no line can be the moves without their label.
    _require_remarks(title, remarks.has_no_play if "moves" in fields else remarks.is_remark)
    number = _first_line(fields["deal"]) if "deal" in fields else ""
    if game is None:
        raise AlmanacError(
            t("the record names no game: it needs a line such as 'game: four-seasons'")
        )
    if ("deal" in fields) == ("cards" in fields):
        raise AlmanacError(t("the record needs either a 'deal:' line or a 'cards:' line, not both"))
    moves = fields.get("moves", Piece(""))
    is_dealt = bool(moves.lines()) or not may_be_undealt
    cards = read_deck(game, fields["cards"], is_dealt) if "cards" in fields else None
    record = Record(game, cards or deal_number(number))
    if not is_dealt:
        return record
    read = partial(_with_moves, record, moves)
    return remarks.skipping_remarks(read, _is_closing_remark, lambda each: each.position().is_won)


def _check_version(title: Piece) -> None:
    """Raise AlmanacError if the title gives a later version of the format than this one."""
    version = re.search(r"(?i)almanac record (\d{1,9})", title.text)
    if version and int(version[1]) > VERSION:
        raise AlmanacError(
            t("this is a version {version} record: it needs a newer Almanac", version=version[1])
        )


def _read_game(title: Piece, fields: dict[str, Piece], default: Game | None) -> Game | None:
    """Return the game of the `game` field, or else the default.

    Raises AlmanacError if any other part of the record has a house rule that the game lacks.
    """
    game = default
    below = Piece("")
    if "game" in fields:
        name, below = game_names.split_name(fields["game"])
        game = game_names.read_name(name)
    if game:
        for part in (title, below, *(fields[label] for label in fields if label != "game")):
            game_names.refuse_stray_rules(part, game)
    _require_remarks(below, _is_closing_remark)
    return game


def _first_line(field: Piece) -> str:
    """Return a field's first line without its quotes. Any lines below it must be remarks."""
    first = next(iter(field.lines()), field)
    _require_remarks(field.cut(first.end, field.end), _is_closing_remark)
    return first.text.strip("'\",;>{} \t\n")


def _require_remarks(text: Piece, can_skip: remarks.LineTest) -> None:
    """Raise AlmanacError at the first line of the text that cannot be skipped."""
    for line in text.lines():
        if not can_skip(line):
            fault = t("{text} needs a label, such as 'moves:'", text=quoted(line.text.strip()))
            raise line._replace(kind="word").error(fault)


def _with_moves(record: Record, moves: Piece, can_skip: remarks.LineTest) -> Record:
    """Return the record with the moves in a text. Raises AlmanacError at the first bad move."""
    pieces = sort_by_numbering(remarks.without_closing_lines(moves, can_skip).find(_MOVES))
    with locating_errors(pieces):
        record = Record(record.game, record.deal, _parse_move_tokens(pieces))
        record.position()
    return record
