"""Dealing a game, by number or from its cards."""

from collections.abc import Iterable

from almanac.rules.cards import Card, parse_cards
from almanac.rules.deck.shuffle import deal_number, shuffled
from almanac.rules.errors import AlmanacError, speaking_if_given
from almanac.rules.games import Game, find_game
from almanac.rules.position import Position


def deal(
    game: str | Game,
    number: int | str | None = None,
    *,
    cards: Iterable[str | Card] | None = None,
    language: str | None = None,
) -> Position:
    """Return the opening position of a numbered deal, or of the given cards in dealing order.

    With a `language`, the cards may also be spelt as they are in it, such as `D♦` in German.
    """
    game = find_game(game)
    if number is not None and cards is None:
        order = shuffled(deal_number(number), game.decks)
    elif cards is not None and number is None:
        with speaking_if_given(language):
            order = parse_cards(cards)
    else:
        raise AlmanacError("give either a deal number or the cards, and not both")
    return Position.of_family(game).opening(game, order)
