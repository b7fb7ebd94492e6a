"""A position as text, and as SVG. Neither shows the order of the stock."""

from collections.abc import Iterable
from typing import Protocol

from almanac.rules.cards import RANK_LETTERS, RANKS, SUITS, Card, Pile
from almanac.rules.games import Game
from almanac.rules.places import Place, Want

_EMPTY = "--"
_WIDTH, _HEIGHT, _STEP, _GAP = 46, 62, 19, 8
_PIPS = dict(zip(SUITS, "♣♠♥♦", strict=True))


class Pictured(Protocol):
    """As much of a position as a picture shows. Importing `Position` would be circular."""

    @property
    def game(self) -> Game: ...
    @property
    def piles(self) -> tuple[Pile, ...]: ...
    @property
    def foundations(self) -> tuple[Pile, ...]: ...
    @property
    def stock(self) -> Pile: ...
    @property
    def waste(self) -> Pile: ...
    @property
    def pass_number(self) -> int: ...
    @property
    def places(self) -> list[Place]: ...
    @property
    def is_won(self) -> bool: ...
    def cards_at(self, place: str) -> Pile: ...
    def wanted_cards(self) -> list[Card]: ...


def text(position: Pictured) -> str:
    """Return the table as rows of text, each with its name in the notation, top card last."""
    rows = [
        _row("home", _listed(pile[-1] if pile else _EMPTY for pile in position.foundations)),
        _row("wanted", _listed(_wanted(position))),
        "",
        *(_row(str(number), _listed(pile)) for number, pile in enumerate(position.piles, 1)),
        "",
        *([_row("waste", _listed(position.waste))] if position.waste else []),
        _row("stock", _stock(position)),
    ]
    return "\n".join(rows)


def svg(position: Pictured) -> str:
    """Return the table as SVG: the foundations, and below them each other place under its name."""
    fans = [place.id for place in position.places if place.role != "foundation"]
    columns = len(fans)
    parts = []
    top = _GAP
    for index, pile in enumerate(position.foundations):
        top = _GAP + index // columns * (_HEIGHT + _GAP)
        parts += _fan(pile[-1:], index % columns, top)
    top += _HEIGHT + _STEP + _GAP
    for column, place in enumerate(fans):
        parts += [
            _words(place, _left(column) + 4, top - 5, "#f4ecd6"),
            *_fan(position.cards_at(place), column, top),
        ]
    longest = max(1, *(len(position.cards_at(place)) for place in fans))
    width = _left(columns)
    height = top + _HEIGHT + longest * _STEP + _GAP
    parts.append(_words(f"stock: {_stock(position)}", _GAP, height - _GAP, "#f4ecd6"))
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" '
        f'font-family="sans-serif" font-size="14"><title>{position.game}</title>'
        f'<rect width="100%" height="100%" rx="8" fill="#2f6150"/>{"".join(parts)}</svg>'
    )


def _row(label: str, content: str) -> str:
    """Return a row of the text picture, with its label aligned to the right."""
    return f"{label:>7}  {content}"


def _listed(items: Iterable[object]) -> str:
    """Return the items with spaces between them, or the mark of an empty place."""
    return " ".join(map(str, items)) or _EMPTY


def _wanted(position: Pictured) -> list[Card | Want]:
    """Return the cards that could go home now. A rank alone stands for any suit."""
    wanted: list[Card | Want] = []
    cards = [] if position.is_won else position.wanted_cards()
    for rank in RANKS:
        fitting = [card for card in cards if card.rank == rank]
        wanted += [Want(rank)] if len(fitting) == len(SUITS) else fitting
    return wanted


def _stock(position: Pictured) -> str:
    """Return the size of the stock in words, with the pass in a game that has redeals."""
    size = len(position.stock)
    passes = position.game.passes
    which = f", pass {position.pass_number} of {passes}" if passes > 1 else ""
    return f"{size} card{'s' * (size != 1)}{which}"


def _left(column: int) -> int:
    """Return the x of a column's left edge."""
    return _GAP + column * (_WIDTH + _GAP)


def _fan(pile: Pile, column: int, top: int) -> list[str]:
    """Return the SVG elements for a pile that is fanned downwards, over its outline."""

    def outline(y: int, fill: str) -> str:
        size = f'width="{_WIDTH}" height="{_HEIGHT}" rx="4"'
        return f'<rect x="{_left(column)}" y="{y}" {size} fill="{fill}" stroke="#8b8068"/>'

    parts = [outline(top, "none")]
    for depth, card in enumerate(pile):
        y, ink = top + depth * _STEP, "#bd222d" if card.suit in "HD" else "#1d222d"
        index = RANK_LETTERS[card.rank - 1].replace("T", "10") + _PIPS[card.suit]
        parts += [outline(y, "#fbf8ee"), _words(index, _left(column) + 4, y + 15, ink)]
    return parts


def _words(words: str, x: int, y: int, ink: str) -> str:
    """Return an SVG text element. The words must need no escaping."""
    return f'<text x="{x}" y="{y}" fill="{ink}">{words}</text>'
