"""The pictures in the rules. They are plain HTML, so they need no script, and they print."""

from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple

from markupsafe import Markup

from almanac.languages import t
from almanac.rules import Card, Game, Pile, Position, deal
from almanac.rules.cards import corner_letter, parse_cards
from almanac.rules.games import Family
from almanac.rules.moves import is_foundation

_PIPS = dict(zip("CSHD", "♣♠♥♦", strict=True))
_PICTURED_DEAL = 617


class _Grid(NamedTuple):
    """How a family's table is drawn."""

    css_class: str
    places: Sequence[str]
    """The place in each cell, row by row."""
    description: str
    """The picture in words, for a screen reader."""


def _cross_grid(_: Position) -> _Grid:
    """Return the grid of three by three, with the cross in it and a foundation in each corner."""
    return _Grid(
        css_class="cross",
        places=("f1", "1", "f2", "2", "3", "4", "f4", "5", "f3"),
        description=t("Five cards in a cross, and a foundation in each of its corners"),
    )


def _aces_grid(position: Position) -> _Grid:
    """Return the grid that has the foundations first, and then the row of piles."""
    places = [place.id for place in position.places]
    return _Grid(
        css_class=f"rows-of-{position.game.piles}",
        places=sorted(places, key=lambda place: not is_foundation(place)),
        description=t(
            "The {aces} aces, and beneath them a row of {piles} cards",
            aces=len(position.foundations),
            piles=position.game.piles,
        ),
    )


_GRIDS: Mapping[Family, Callable[[Position], _Grid]] = {"cross": _cross_grid, "aces": _aces_grid}


def layout(game: Game) -> Markup:
    """Return a picture of the game's foundations and piles at the start of a deal."""
    position = deal(game, _PICTURED_DEAL)
    grid = _GRIDS[game.family](position)
    names = {place.id: place.name for place in position.places}
    cells = (
        Markup('<span class="{}">{}</span>').format(
            "foundation" if is_foundation(place) else "reserve",
            _draw_cards(position.cards_at(place)) or names[place],
        )
        for place in grid.places
    )
    picture = Markup('<div class="layout {}" role="img" aria-label="{}">{}</div>')
    return picture.format(grid.css_class, grid.description, Markup().join(cells))


def moves(to: str, *examples: str) -> Markup:
    """Return pictures of allowed and refused moves, onto a `pile` or a `foundation`.

    Each example is such as `8H 7S on 9C`, or `8C not on 7D`. A test plays every one through the
    rules.
    """
    pictures = Markup().join(_draw_example(to, example) for example in examples)
    return Markup('<div class="examples">{}</div>').format(pictures)


def _draw_example(to: str, example: str) -> Markup:
    """Return the picture of one of the examples that `moves` takes, with a tick or a cross."""
    is_allowed = " not " not in example
    moved, under = map(parse_cards, example.replace(" not ", " ").split(" on "))
    return Markup(
        '<div class="example {}" role="img" aria-label="{}" data-to="{}">'
        "<span>{}</span><span>{}</span><b>{}</b></div>"
    ).format(
        "allowed" if is_allowed else "refused",
        _describe_example(moved, under[-1], is_allowed),
        to,
        _draw_cards(under),
        _draw_cards(moved),
        "✓" if is_allowed else "✕",
    )


def _describe_example(moved: Pile, under: Card, is_allowed: bool) -> str:
    """Return a sentence that says whether the moved cards go on the other card."""
    parts = {"card": moved[0].name, "top": moved[-1].name, "other": under.name}
    if len(moved) > 1 and is_allowed:
        return t("The {card} with the {top} goes on the {other}", **parts)
    if len(moved) > 1:
        return t("The {card} with the {top} does not go on the {other}", **parts)
    if is_allowed:
        return t("The {card} goes on the {other}", **parts)
    return t("The {card} does not go on the {other}", **parts)


def _draw_cards(cards: Pile) -> Markup:
    """Return HTML that shows each card as its rank and its suit's sign."""
    picture = Markup(
        '<span class="plain-card suit-{}" data-face="{}" translate="no">{}{}\ufe0e</span>'
    )
    return Markup().join(
        picture.format(card.suit, str(card), corner_letter(card.rank), _PIPS[card.suit])
        for card in cards
    )
