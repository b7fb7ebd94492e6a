"""The check that a deck given card by card is whole, and what its unknown cards may be."""

from collections import Counter

from almanac.languages import listed, t, tn
from almanac.rules.cards import THE_REST, UNKNOWN, Card, Pile
from almanac.rules.errors import AlmanacError

_MOST_NAMED = 6


def padded(cards: Pile, size: int) -> Pile:
    """Return the cards with a final `...` spelled out as unknown cards, up to this size."""
    if THE_REST in cards[:-1]:
        place = cards.index(THE_REST) + 1
        fault = t(
            "'...' is card {number}, but can only come last: write ?? for one card", number=place
        )
        raise AlmanacError(fault).at(place)
    return (*cards[:-1], *[UNKNOWN] * (size - len(cards) + 1)) if THE_REST in cards else cards


def abridged(cards: Pile) -> Pile:
    """Return the cards with the unknown ones at the end written as `...`."""
    known = len(cards)
    while known and cards[known - 1] in (UNKNOWN, THE_REST):
        known -= 1
    return cards if known == len(cards) else (*cards[:known], THE_REST)


def unaccounted(cards: Pile, expected: Pile) -> Pile:
    """Return the cards that are expected and not among these, in order of rank."""
    return tuple(sorted((Counter(expected) - Counter(cards)).elements()))


def check_face_up(cards: Pile, places: list[int]) -> None:
    """Raise AlmanacError if a card at one of these indices, which the deal shows, is unknown."""
    for index in places:
        if cards[index] == UNKNOWN:
            fault = t("card {number} is face up, so it cannot be unknown (??)", number=index + 1)
            raise AlmanacError(fault).at(index + 1)


def check_whole(cards: Pile, expected: Pile) -> None:
    """Raise an error that names each surplus card with its places, and each missing card."""
    surplus = Counter(card for card in cards if card != UNKNOWN) - Counter(expected)
    missing = () if UNKNOWN in cards else unaccounted(cards, expected)
    faults = []
    blamed = None
    for card in list(surplus)[:_MOST_NAMED]:
        places = [str(place) for place, other in enumerate(cards, 1) if other == card]
        blamed = blamed or int(places[-1])
        faults.append(_surplus(card, places, card in expected))
    if missing:
        names = _listed([*map(_named, missing)])
        faults.append(tn("{cards} is missing", "{cards} are missing", len(missing), cards=names))
    if len(cards) != len(expected):
        faults.append(
            tn(
                "there is {count} card where {needed} are needed",
                "there are {count} cards where {needed} are needed",
                len(cards),
                needed=len(expected),
            )
        )
    if faults:
        raise AlmanacError("; ".join(faults)).at(blamed)


def _surplus(card: Card, places: list[str], is_expected: bool) -> str:
    """Return the words for a card that appears too often, or does not belong, at these places."""
    parts = {"card": _named(card), "places": _listed(places)}
    if not is_expected:
        return tn(
            "{card} is astray in a deck without aces, as card {places}",
            "{card} is astray in a deck without aces, as cards {places}",
            len(places),
            **parts,
        )
    if len(places) == 2:
        return t("{card} appears twice, as cards {places}", **parts)
    return tn(
        "{card} appears {count} time, as card {places}",
        "{card} appears {count} times, as cards {places}",
        len(places),
        **parts,
    )


def _named(card: Card) -> str:
    """Return a card's name with its notation, such as `the 7 of hearts (7H)`."""
    return t("the {card} ({notation})", card=card.name, notation=card)


def _listed(words: list[str]) -> str:
    """Return the words as a list in a sentence, cut short with a count if there are many."""
    more = len(words) - _MOST_NAMED
    return listed(
        [*words[:_MOST_NAMED], tn("{count} more", "{count} more", more)] if more > 1 else words
    )
