"""A record's table, for a terminal."""

from rich.console import Group
from rich.text import Text

from almanac.languages import t, tn
from almanac.rules import Position, Record


def picture(record: Record) -> Group:
    """The heading and the table, after the record's moves."""
    position = record.position()
    table = Text(position.picture())
    table.highlight_regex(r"(?m)^.{7}", "dim")
    table.highlight_regex(r"\b\w[HD]\b", "red")
    return Group(Text(_heading(record, position), style="bold"), "", table, "")


def _heading(record: Record, position: Position) -> str:
    parts = [
        record.game.title,
        t("deal {number}", number=record.deal)
        if isinstance(record.deal, int)
        else t("your own deal"),
    ]
    parts += [tn("after {count} move", "after {count} moves", len(record.moves))] * bool(
        record.moves
    )
    home = t("{home} of {size} cards home", home=position.home, size=record.game.size)
    return f"{', '.join(parts)}: {home}"
