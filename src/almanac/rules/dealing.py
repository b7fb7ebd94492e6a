"""Dealing a game, by number or from its cards."""

from collections.abc import Iterable

from almanac.rules.aces import AcesPosition
from almanac.rules.cards import Card, Pile
from almanac.rules.cross import CrossPosition
from almanac.rules.errors import AlmanacError, parse_each
from almanac.rules.games import Family, Game, find_game
from almanac.rules.position import Position
from almanac.rules.shuffle import deal_number, shuffled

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
