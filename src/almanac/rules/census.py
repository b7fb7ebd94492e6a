"""The check that a deck given card by card is whole."""

from collections import Counter

from almanac.rules.cards import Pile
from almanac.rules.errors import AlmanacError

_MOST_NAMED = 6


def check_whole(cards: Pile, expected: Pile) -> None:
    """Raise an error that names each surplus card with its places, and each missing card."""
    surplus, missing = Counter(cards) - Counter(expected), Counter(expected) - Counter(cards)
    faults = []
    for card in list(surplus)[:_MOST_NAMED]:
        places = [str(place) for place, other in enumerate(cards, 1) if other == card]
        times = "twice" if len(places) == 2 else f"{len(places)} times"
        faults.append(f"the {card.name} ({card}) appears {times}, as cards {_listed(places)}")
    if missing:
        names = [f"the {card.name} ({card})" for card in missing.elements()]
        faults.append(f"{_listed(names)} {'is' if len(names) == 1 else 'are'} missing")
    if len(cards) != len(expected):
        faults.append(f"there are {len(cards)} cards where {len(expected)} are needed")
    if faults:
        raise AlmanacError("; ".join(faults))


def _listed(words: list[str]) -> str:
    if len(words) > _MOST_NAMED + 1:
        words = [*words[:_MOST_NAMED], f"{len(words) - _MOST_NAMED} more"]
    return words[0] if len(words) == 1 else f"{', '.join(words[:-1])} and {words[-1]}"
