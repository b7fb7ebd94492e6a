"""The sighted network's extra features in an aces game: the rows that are about to be dealt."""

from almanac.kernels.aces import features as aces_features
from almanac.kernels.aces.state import stock_card, top, wanted
from almanac.kernels.features import Rows, row
from almanac.kernels.interface import Rules
from almanac.kernels.machine.jit import Bytes, Ints, kernel, signed
from almanac.rules.cards import KING

_RANKS = KING - 1
_HORIZON = 6

_rows = Rows(aces_features.ROWS)
_COVER = _rows.feature(KING + 1, KING + 1, 2)
_NEXT_TWO = _rows.feature(KING + 1, KING + 1, 2)
_NEXT_ROWS = _rows.feature(_RANKS, 4, 3, 3)
_SOON = _rows.feature(_RANKS, 5, 5)
_LATER = _rows.feature(_RANKS, 5, 8)
ROWS = _rows.total

# Slots: three for each rank, then two for each pile.
_PILE_SLOT = 3 * _RANKS
SLOTS = 64


@kernel
def describe(rules: Rules, state: Bytes, notes: Bytes, slots: Ints) -> None:
    """Fill the slots that show the next rows to the network. They must start as zeros.

    The notes count each rank in each row to come.
    """
    for note in range(16 * _HORIZON):
        notes[note] = 0
    for ahead in range(_HORIZON):
        for pile in range(rules.piles):
            notes[16 * ahead + stock_card(state, ahead * rules.piles + pile)] += 1
    for pile in range(rules.piles):
        cover = stock_card(state, pile)
        second = stock_card(state, rules.piles + pile)
        fits = wanted(state, cover) > 0
        slots[_PILE_SLOT + 2 * pile] = row(_COVER, top(rules, state, pile), cover, fits)
        slots[_PILE_SLOT + 2 * pile + 1] = row(_NEXT_TWO, cover, second, fits)
    for rank in range(2, KING + 1):
        demand = min(wanted(state, rank), 4)
        slot = 3 * (rank - 2)
        first = signed(notes[rank])
        second = signed(notes[16 + rank])
        soon = later = first + second + signed(notes[32 + rank])
        for ahead in range(3, _HORIZON):
            later += signed(notes[16 * ahead + rank])
        slots[slot] = row(_NEXT_ROWS, rank - 2, min(demand, 3), min(first, 2), min(second, 2))
        slots[slot + 1] = row(_SOON, rank - 2, demand, min(soon, 4))
        slots[slot + 2] = row(_LATER, rank - 2, demand, min(later, 7))
