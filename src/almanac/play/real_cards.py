"""A game with real cards, whose record learns each card as it is turned up."""

from collections.abc import Iterable
from dataclasses import replace
from functools import lru_cache

from almanac.languages import t
from almanac.play.families import family_of
from almanac.rules import AlmanacError, Card, Game, Move, Pile, Position, Record, deal
from almanac.rules.cards import THE_REST, UNKNOWN
from almanac.rules.deck.census import unaccounted


def known_cards(record: Record) -> Pile:
    """Return the cards that have been entered, in dealing order. A numbered deal is refused."""
    if isinstance(record.deal, int):
        raise AlmanacError("a numbered deal has no cards to enter: they are all known")
    return tuple(card for card in record.deal if card != THE_REST)


def cards_left(record: Record) -> Pile:
    """Return the cards that may yet come up."""
    return unaccounted(known_cards(record), _dealt_cards(record.game))


def opening_places(record: Record) -> list[str]:
    """Return the names of the places whose cards must still be entered before play can start."""
    sample = deal(record.game, 1)
    fed = [
        place
        for place in sample.places
        if set(sample.cards_at(place.id)) & set(_dealt_cards(record.game))
    ]
    names = [place.name for place in sorted(fed, key=lambda place: place.role != "foundation")]
    return names[len(known_cards(record)) :]


def drawing_places(record: Record) -> list[str]:
    """Return the names of the places whose cards must be entered before the next draw."""
    position = record.position()
    coming = zip(position.dealt_to, position.stock, strict=False)
    return [_place_name(place, position) for place, card in coming if card == UNKNOWN]


def with_card(record: Record, card: Card) -> Record:
    """Return the record with this as its first unknown card. Raises AlmanacError if it is used."""
    if card not in cards_left(record):
        if card in known_cards(record):
            raise AlmanacError(t("the {card} has come up already", card=card.name))
        raise AlmanacError(t("the {card} is not among the cards that are dealt", card=card.name))
    cards = [*known_cards(record), UNKNOWN]
    cards[cards.index(UNKNOWN)] = card
    return _with_cards(record, cards)


def undone(record: Record) -> Record:
    """Return the record without its last move, or if it has none, without its last opening card.

    The cards of a draw that is taken back become unknown again, since one may have been mistyped.
    A record with no moves that also knows cards of the stock is returned unchanged.
    """
    if not record.moves:
        shorter = _with_cards(record, list(known_cards(record)[:-1]))
        return shorter if opening_places(shorter) else record
    earlier = replace(record, moves=record.moves[:-1])
    return without_next_draw(earlier) if record.moves[-1].is_draw else earlier


def without_next_draw(record: Record) -> Record:
    """Return the record with the new cards of its next draw unknown. Later cards stay."""
    position = record.position()
    if not position.unseen:
        return record
    dealt = _dealt_cards(record.game)
    cards = [card for card in known_cards(record) if card == UNKNOWN or card in dealt]
    first = len(dealt) - position.unseen
    for index in range(first, min(first + len(position.dealt_to), len(cards))):
        cards[index] = UNKNOWN
    while cards[-1] == UNKNOWN:
        cards.pop()
    return _with_cards(record, cards)


def has_redeal(position: Position, moves: Iterable[Move]) -> bool:
    """Return whether the moves reach a redeal before any of them is refused."""
    for move in moves:
        if position.refusal(move):
            return False
        if move.is_draw and not position.stock:
            return True
        position = position.play(move)
    return False


def gathering_words(game: Game) -> str:
    """Return how to gather real cards so that the redeal comes out as the rules have it."""
    return family_of(game).gathering_words()


def corrected(record: Record, place: int, card: Card) -> tuple[Record, list[str]]:
    """Return the record with another card at a place of its deck, and the moves that it loses.

    Places count from 1. The lost moves are those that have become illegal, in words.
    If that card was entered elsewhere and none like it is left, the two change places.
    """
    cards = list(known_cards(record))
    if not 1 <= place <= len(cards) or card not in _dealt_cards(record.game):
        raise AlmanacError(
            t("give a place from 1 to {last}, and a card that is dealt", last=len(cards))
        )
    if card not in cards_left(record):
        cards[cards.index(card)] = cards[place - 1]
    cards[place - 1] = card
    wrong = record
    record = _with_cards(wrong, cards)
    if opening_places(record):
        return record, []
    position = record.opening()
    kept = []
    dropped = []
    for move, before in zip(wrong.moves, wrong.positions(), strict=False):
        if position.refusal(move):
            dropped.append(_in_words(move, before))
        else:
            kept.append(move)
            position = position.play(move)
    return replace(record, moves=tuple(kept)), dropped


def _in_words(move: Move, before: Position) -> str:
    """Return a move in a few words, such as "the 7 of hearts home"."""
    if move.is_draw:
        return t("a draw")
    card = before.cards_at(move.source)[-move.cards].name
    if move.goes_home:
        return t("the {card} home", card=card)
    return t("the {card} to {place}", card=card, place=_place_name(move.target, before))


def _place_name(place_id: str, position: Position) -> str:
    """Return the name by which players know a place, such as "North" for pile 1."""
    return next(place.name for place in position.places if place.id == place_id)


def _with_cards(record: Record, cards: list[Card]) -> Record:
    """Return the record with these cards as its deck, and `...` after them unless it is whole."""
    is_whole = len(cards) - cards.count(UNKNOWN) >= len(_dealt_cards(record.game))
    known = [card for card in cards if card != UNKNOWN]
    return replace(record, deal=tuple(known) if is_whole else (*cards, THE_REST))


@lru_cache(maxsize=16)
def _dealt_cards(game: Game) -> Pile:
    """Return the cards that a deal consists of: all but the aces, where those start at home."""
    sample = deal(game, 1)
    at_home = sum(sample.foundations, ()) if family_of(game).deals_to_foundations else ()
    return (*at_home, *sum(sample.piles, ()), *sample.stock)
