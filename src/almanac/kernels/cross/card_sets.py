"""Sets of cross cards as integers: bit `4 * height + suit`, so a hex digit for each height."""

from almanac.kernels.machine.jit import inline

ALL = (1 << 52) - 1
ONE_SUIT = ALL // 15


@inline
def _counts(cards: int) -> int:
    """Return the set with each hex digit replaced by the number of cards of that height."""
    pairs = cards - (cards >> 1 & 5 * ONE_SUIT)
    return (pairs & 3 * ONE_SUIT) + (pairs >> 2 & 3 * ONE_SUIT)


@inline
def _digit_sum(digits: int) -> int:
    """Return the sum of thirteen hex digits, each of which is at most 4."""
    pairs = (digits + (digits >> 4)) & 0x0F0F0F0F0F0F0F
    return pairs * 0x01010101010101 >> 48 & 0xFF


@inline
def of_height(height: int) -> int:
    """Return the set of the four cards that have this height."""
    return 15 << 4 * height


@inline
def size(cards: int) -> int:
    """Return how many cards the set has."""
    return _digit_sum(_counts(cards))


@inline
def count(cards: int, height: int) -> int:
    """Return how many of the cards have this height."""
    return _counts(cards) >> 4 * height & 15


@inline
def later_in_suit(cards: int) -> int:
    """Return every card that goes home after one of these, on the same corner."""
    cards <<= 4
    for shift in (4, 8, 16, 32):
        cards |= cards << shift
    return cards & ALL


@inline
def earlier_in_suit(cards: int) -> int:
    """Return every card that goes home before one of these, on the same corner."""
    cards >>= 4
    for shift in (4, 8, 16, 32):
        cards |= cards >> shift
    return cards


@inline
def unsupported(cards: int, supports: int) -> int:
    """Return how many cards are left over when each support holds one of the height below."""
    places = _counts(supports >> 4 | (supports & 15) << 48)
    excess = (_counts(cards) | 8 * ONE_SUIT) - places  # A digit keeps its 8 unless it goes under.
    return _digit_sum(excess & (excess >> 3 & ONE_SUIT) * 7)
