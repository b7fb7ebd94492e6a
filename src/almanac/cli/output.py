"""What the commands print with: JSON, plain tables and wrapped moves."""

import json
import textwrap
from collections.abc import Iterable, Sequence

from rich.console import Console, RenderableType
from rich.table import Table


def print_json(result: object) -> None:
    print(json.dumps(result))


def print_rich(*parts: RenderableType) -> None:
    """Print in colour to a terminal, and as plain text to anything else."""
    console = Console(highlight=False, markup=False)
    for part in parts:
        console.print(part, soft_wrap=not console.is_terminal, crop=False)


def print_table(headings: Sequence[str], rows: Iterable[Sequence[object]]) -> None:
    """Print rows in aligned columns beneath their headings, with no borders."""
    table = Table(*headings, box=None, pad_edge=False)
    for column in table.columns:
        column.overflow = "fold"
    for row in rows:
        table.add_row(*map(str, row))
    print_rich(table)


def print_moves(moves: Iterable[object]) -> None:
    """Print moves as `--moves` reads them."""
    print(textwrap.fill(" ".join(map(str, moves)), width=78, break_on_hyphens=False))


def counted(number: int, noun: str) -> str:
    """Return a number with its English noun, such as `1 move` or `1,200 moves`."""
    return f"{number:,} {noun}{'' if number == 1 else 's'}"
