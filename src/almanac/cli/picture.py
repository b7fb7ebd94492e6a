"""A record's table, for a terminal."""

from rich.console import Group
from rich.text import Text

from almanac.languages import t, tn
from almanac.rules import Position, Record


def picture(record: Record) -> Group:
    """Return a heading and the table after the record's moves, for `print_rich`."""
    position = record.position()
    table = Text(position.picture())
    table.highlight_regex(r"(?m)^.{7}", "dim")
    table.highlight_regex(r"\b\w[HD]\b", "red")
    return Group(Text(_heading(record, position), style="bold"), "", table, "")


def _heading(record: Record, position: Position) -> str:
    """Return a line with the game, the deal, the number of moves and the cards home."""
    is_numbered = isinstance(record.deal, int)
    deal = t("deal {number}", number=record.deal) if is_numbered else t("your own deal")
    parts = [record.game.title, deal]
    if record.moves:
        parts.append(tn("after {count} move", "after {count} moves", len(record.moves)))
    home = t("{home} of {size} cards home", home=position.home, size=record.game.size)
    return f"{', '.join(parts)}: {home}"
