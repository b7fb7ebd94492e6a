"""The check that a deck given card by card is whole, and what its unknown cards may be."""

from collections import Counter

from almanac.rules.cards import THE_REST, UNKNOWN, Pile
from almanac.rules.errors import AlmanacError

_MOST_NAMED = 6


def padded(cards: Pile, size: int) -> Pile:
    """With `...` at the end spelled out as unknown cards."""
    if THE_REST in cards[:-1]:
        place = cards.index(THE_REST) + 1
        fault = f"'...' is card {place}, but can only come last: write ?? for one card"
        raise AlmanacError(fault).at(place)
    return (*cards[:-1], *[UNKNOWN] * (size - len(cards) + 1)) if THE_REST in cards else cards


def abridged(cards: Pile) -> Pile:
    """With the unknown cards at the end written as `...`."""
    known = len(cards)
    while known and cards[known - 1] in (UNKNOWN, THE_REST):
        known -= 1
    return cards if known == len(cards) else (*cards[:known], THE_REST)


def unaccounted(cards: Pile, expected: Pile) -> Pile:
    """The cards that are expected and not among these, in order of rank."""
    return tuple(sorted((Counter(expected) - Counter(cards)).elements()))


def check_face_up(cards: Pile, places: list[int]) -> None:
    """`places` are the indices of the cards that the deal shows."""
    for index in places:
        if cards[index] == UNKNOWN:
            fault = f"card {index + 1} is face up, so it cannot be unknown (??)"
            raise AlmanacError(fault).at(index + 1)


def check_whole(cards: Pile, expected: Pile) -> None:
    """Raise an error that names each surplus card with its places, and each missing card."""
    surplus = Counter(card for card in cards if card != UNKNOWN) - Counter(expected)
    missing = () if UNKNOWN in cards else unaccounted(cards, expected)
    faults, blamed = [], None
    for card in list(surplus)[:_MOST_NAMED]:
        places = [str(place) for place, other in enumerate(cards, 1) if other == card]
        blamed = blamed or int(places[-1])
        times = "twice" if len(places) == 2 else f"{len(places)} times"
        fault = (
            f"appears {times}, as cards"
            if card in expected
            else "is astray in a deck without aces, as card"
        )
        faults.append(f"the {card.name} ({card}) {fault} {_listed(places)}")
    if missing:
        names = [f"the {card.name} ({card})" for card in missing]
        faults.append(f"{_listed(names)} {'is' if len(names) == 1 else 'are'} missing")
    if len(cards) != len(expected):
        faults.append(f"there are {len(cards)} cards where {len(expected)} are needed")
    if faults:
        raise AlmanacError("; ".join(faults)).at(blamed)


def _listed(words: list[str]) -> str:
    if len(words) > _MOST_NAMED + 1:
        words = [*words[:_MOST_NAMED], f"{len(words) - _MOST_NAMED} more"]
    return words[0] if len(words) == 1 else f"{', '.join(words[:-1])} and {words[-1]}"
