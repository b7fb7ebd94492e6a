"""From a deal number to its cards. The numbers are those of PySolFC."""

import random
from collections.abc import Callable

from almanac import languages
from almanac.languages import t
from almanac.rules.cards import DECK, RANKS, Card, Pile
from almanac.rules.errors import AlmanacError, quoted
from almanac.rules.spelling import FIRST_TWISTER_DEAL, plain_number

LAST_DEAL = 10**20 - 1


def deal_number(number: int | str) -> int:
    """Return a deal number that is given as an integer or as text, such as `#617`.

    Raises AlmanacError if it is no whole number, or is out of range.
    """
    if isinstance(number, str):
        digits = plain_number(number) or number.strip()
        if not (digits.isascii() and digits.isdigit()):
            raise AlmanacError(
                t("{text} is not a deal number: write one such as 617", text=quoted(number))
            )
        number = int(digits.lstrip("0")[:21] or 0)
    if type(number) is bool or not hasattr(number, "__index__"):
        raise AlmanacError(f"{quoted(number)} is not a deal number: give a whole number")
    if not 1 <= number <= LAST_DEAL:
        raise AlmanacError(
            t(
                "there is no such deal: numbers run from 1 to {last}",
                last=languages.number(LAST_DEAL),
            )
        )
    return int(number)


def shuffled(number: int, decks: int) -> Pile:
    """Return the cards of a deal, in dealing order."""
    low = number < FIRST_TWISTER_DEAL
    by_rank = [Card(rank, suit) for rank in RANKS for suit in "CDHS"]
    cards = by_rank if low and decks == 1 else list(DECK * decks)
    below = _congruential(number) if low else _twister(number)
    for i in range(len(cards) - 1, 0, -1):
        j = below(i + 1)
        cards[i], cards[j] = cards[j], cards[i]
    return tuple(reversed(cards))


def _congruential(state: int) -> Callable[[int], int]:
    """Return Microsoft's generator from this seed, as a function from a bound to an index."""

    def below(bound: int) -> int:
        nonlocal state
        state = (state * 214_013 + 2_531_011) % 2**31
        return (state >> 16) % bound

    return below


def _twister(seed: int) -> Callable[[int], int]:
    """Return the Mersenne Twister from this seed, as a function from a bound to an index."""
    generator = random.Random(seed)
    return lambda bound: int(generator.random() * bound)
