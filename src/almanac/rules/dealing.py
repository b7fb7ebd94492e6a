"""Dealing a game, by number or from its cards."""

from collections.abc import Iterable, Mapping
from typing import Any

from almanac.rules.cards import DECK, THE_REST, UNKNOWN, Card, Pile
from almanac.rules.deck.census import check_whole
from almanac.rules.deck.shuffle import deal_number, shuffled
from almanac.rules.errors import AlmanacError, parse_each, quoted
from almanac.rules.families.aces import AcesPosition
from almanac.rules.families.cross import CrossPosition
from almanac.rules.games import Family, Game, find_game
from almanac.rules.position import Position

_FAMILIES: dict[Family, type[Position]] = {"cross": CrossPosition, "aces": AcesPosition}


def deal(
    game: str | Game, number: int | str | None = None, *, cards: Iterable[str | Card] | None = None
) -> Position:
    """The opening position of a numbered deal, or of the given cards in dealing order."""
    game = find_game(game)
    if number is not None and cards is None:
        order = shuffled(deal_number(number), game.decks)
    elif cards is not None and number is None:
        order = parse_cards(cards)
    else:
        raise AlmanacError("give either a deal number or the cards, and not both")
    return _FAMILIES[game.family].opening(game, order)


def parse_cards(cards: Iterable[str | Card]) -> Pile:
    """Read cards in notation, and name the place of one that is unreadable."""
    return parse_each(cards, Card.parse, "card")


def position_from(data: Mapping[str, Any]) -> Position:
    """See `Position.from_dict`."""
    try:
        game = find_game(data["game"])
        piles, foundations = (
            tuple(map(parse_cards, data[key])) for key in ("piles", "foundations")
        )
        stock, waste = parse_cards(data["stock"]), parse_cards(data.get("waste", ()))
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
    position = _FAMILIES[game.family](game, piles, foundations, stock, waste, number)
    if fault := position._fault():
        raise AlmanacError(fault)
    if data.get("home", position.home) != position.home:
        raise AlmanacError(f"'home' is {quoted(data['home'])}, but {position.home} cards are home")
    return position
