"""Reading a position's fields from plain data, as `Position.to_dict` writes them."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from almanac.rules.cards import DECK, THE_REST, UNKNOWN, Pile, parse_cards
from almanac.rules.deck.census import check_whole
from almanac.rules.errors import AlmanacError
from almanac.rules.games import Game, find_game


class Fields(NamedTuple):
    """A position's fields, in the order in which `Position` takes them."""

    game: Game
    piles: tuple[Pile, ...]
    foundations: tuple[Pile, ...]
    stock: Pile
    waste: Pile
    pass_number: int


def fields_in(data: Mapping[str, Any]) -> Fields:
    """Return the fields in plain data, or raise AlmanacError.

    They must have the game's shape and all its cards. Whether play could lead there is not checked.
    """
    try:
        game = find_game(data["game"])
        piles, foundations = (
            tuple(map(parse_cards, data[key])) for key in ("piles", "foundations")
        )
        stock = parse_cards(data["stock"])
        waste = parse_cards(data.get("waste", ()))
    except KeyError as error:
        raise AlmanacError(f"a position needs {error}") from None
    except TypeError:
        raise AlmanacError(
            "a position is a mapping with lists of cards, as to_dict gives"
        ) from None
    if (len(piles), len(foundations)) != (game.piles, 4 * game.decks):
        raise AlmanacError(f"{game.title} has {game.piles} piles and {4 * game.decks} foundations")
    number = data.get("pass", 1)
    if type(number) is not int or not 1 <= number <= game.passes:
        raise AlmanacError(f"'pass' must be a whole number from 1 to {game.passes}")
    shown = sum((*piles, *foundations, waste), ())
    if UNKNOWN in shown + stock * (number > 1) or THE_REST in shown + stock:
        raise AlmanacError("only a card that has never been seen can be unknown, written ??")
    check_whole(shown + stock, DECK * game.decks)
    return Fields(game, piles, foundations, stock, waste, number)
