"""The pictures in the rules. They are plain HTML, so they need no script, and they print."""

from markupsafe import Markup

from almanac.languages import t
from almanac.rules import Card, Game, Pile, deal
from almanac.rules.cards import corner_letter, parse_cards

_PIPS = dict(zip("CSHD", "♣♠♥♦", strict=True))
_CROSS = ("f1", "1", "f2", "2", "3", "4", "f4", "5", "f3")
_DEAL = 617


def moves(to: str, *examples: str) -> Markup:
    """Each is such as `8H 7S on 9C`, or `8C not on 7D`. `to` is `pile` or `foundation`.

    A test plays every one through the rules.
    """
    return Markup('<div class="examples">{}</div>').format(
        Markup().join(_example(to, example) for example in examples)
    )


def layout(game: Game) -> Markup:
    """The foundations and the piles, as one deal opens."""
    position = deal(game, _DEAL)
    names = {place.id: place.name for place in position.places}
    if position.only_goes_home:
        places = sorted(names, key=lambda place: not place.startswith("f"))
        words = t(
            "The {aces} aces, and beneath them a row of {piles} cards",
            aces=len(position.foundations),
            piles=game.piles,
        )
    else:
        places, words = (
            [*_CROSS],
            t("Five cards in a cross, and a foundation in each of its corners"),
        )
    cells = (
        Markup('<span class="{}">{}</span>').format(
            "foundation" if place.startswith("f") else "reserve",
            Markup().join(map(_card, position.cards_at(place))) or names[place],
        )
        for place in places
    )
    shape = f"rows-of-{game.piles}" if position.only_goes_home else "cross"
    picture = Markup('<div class="layout {}" role="img" aria-label="{}">{}</div>')
    return picture.format(shape, words, Markup().join(cells))


def _example(to: str, example: str) -> Markup:
    is_allowed = " not " not in example
    moved, under = map(parse_cards, example.replace(" not ", " ").split(" on "))
    return Markup(
        '<div class="example {}" role="img" aria-label="{}" data-to="{}">'
        "<span>{}</span><span>{}</span><b>{}</b></div>"
    ).format(
        "allowed" if is_allowed else "refused",
        _in_words(moved, under[-1], is_allowed),
        to,
        *(Markup().join(map(_card, cards)) for cards in (under, moved)),
        "✓" if is_allowed else "✕",
    )


def _in_words(moved: Pile, under: Card, is_allowed: bool) -> str:
    parts = {"card": moved[0].name, "top": moved[-1].name, "other": under.name}
    if len(moved) > 1 and is_allowed:
        return t("The {card} with the {top} goes on the {other}", **parts)
    if len(moved) > 1:
        return t("The {card} with the {top} does not go on the {other}", **parts)
    return (
        t("The {card} goes on the {other}", **parts)
        if is_allowed
        else t("The {card} does not go on the {other}", **parts)
    )


def _card(card: Card) -> Markup:
    index = corner_letter(card.rank) + _PIPS[card.suit] + "\ufe0e"
    picture = Markup('<span class="plain-card suit-{}" data-face="{}" translate="no">{}</span>')
    return picture.format(card.suit, str(card), index)
