"""A position as text. Each row bears the name that the notation gives it, top card last."""

from collections.abc import Iterable

from rich.console import Group
from rich.text import Text

from almanac.cli.output import counted
from almanac.rules import Card, Pile, Position, Record
from almanac.rules.cards import RANKS, SUITS
from almanac.rules.places import Want

_EMPTY = "--"


def picture(record: Record) -> Group:
    """The heading and the table, after the record's moves."""
    position = record.position()
    return Group(
        Text(_heading(record, position), style="bold"),
        "",
        _row("home", _cards(pile[-1] if pile else None for pile in position.foundations)),
        _row("wanted", _wanted(position)),
        "",
        *(_row(str(number), _pile(pile)) for number, pile in enumerate(position.piles, 1)),
        "",
        *([_row("waste", _pile(position.waste))] if position.waste else []),
        _row("stock", _stock(position)),
        "",
    )


def _row(label: str, content: Text | str) -> Text:
    return Text.assemble((f"{label:>7}  ", "dim"), content)


def _heading(record: Record, position: Position) -> str:
    deal = f"deal {record.deal}" if isinstance(record.deal, int) else "your own deal"
    played = f", after {counted(len(record.moves), 'move')}" if record.moves else ""
    return f"{record.game.title}, {deal}{played}: {position.home} of {record.game.size} cards home"


def _pile(pile: Pile) -> Text:
    return _cards(pile or [None])


def _cards(cards: Iterable[Card | None]) -> Text:
    return Text(" ").join(
        Text(str(card or _EMPTY), style="red" if card and card.suit in "HD" else "")
        for card in cards
    )


def _wanted(position: Position) -> str:
    """The cards that could go home now. A rank alone stands for any suit."""
    wanted: list[str] = []
    cards = [] if position.is_won else position.wanted_cards()
    for rank in RANKS:
        fitting = [str(card) for card in cards if card.rank == rank]
        wanted += [str(Want(rank))] if len(fitting) == len(SUITS) else fitting
    return " ".join(wanted) or _EMPTY


def _stock(position: Position) -> str:
    passes = position.game.passes
    which = f", pass {position.pass_number} of {passes}" if passes > 1 else ""
    return counted(len(position.stock), "card") + which
