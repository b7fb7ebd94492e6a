"""A record's table, for a terminal."""

from rich.console import Group
from rich.text import Text

from almanac.cli.output import counted
from almanac.rules import Position, Record


def picture(record: Record) -> Group:
    """The heading and the table, after the record's moves."""
    position = record.position()
    table = Text(position.picture())
    table.highlight_regex(r"(?m)^.{7}", "dim")
    table.highlight_regex(r"\b\w[HD]\b", "red")
    return Group(Text(_heading(record, position), style="bold"), "", table, "")


def _heading(record: Record, position: Position) -> str:
    deal = f"deal {record.deal}" if isinstance(record.deal, int) else "your own deal"
    played = f", after {counted(len(record.moves), 'move')}" if record.moves else ""
    return f"{record.game.title}, {deal}{played}: {position.home} of {record.game.size} cards home"
