"""What the network sees of an aces game. Of the stock it sees only how many of each rank remain."""

from almanac.kernels.aces.state import (
    card_at,
    cards_left,
    cell_count,
    pass_number,
    pile_size,
    stock_size,
    top,
    wanted,
)
from almanac.kernels.basics import rounded_up
from almanac.kernels.features import SLOT_LANES, Rows, bins, row
from almanac.kernels.interface import MOST_ACES_PILES, Rules
from almanac.kernels.machine.jit import Bytes, Ints, inline, kernel, signed
from almanac.rules.cards import KING

_RANKS = KING - 1
_DEPTH = bins(1, 2, 3, 5, 8)
_FEW = bins(1, 2, 3, 4, 6, 9)
_ROWS_TO_COME = bins(1, 3, 6, 10, 16)
STAGES = 8

_rows = Rows()
_OVER = _rows.feature(_RANKS, _RANKS + 1, 2)
_UNDER = _rows.feature(_RANKS, _RANKS + 1, 3)
_PILE = _rows.feature(_RANKS + 1, 7)
_RANK_PROGRESS = _rows.feature(_RANKS, 17)
_RANK_DEMAND = _rows.feature(_RANKS, 7, 7)
_RANK_SUPPLY = _rows.feature(_RANKS, 7, 3)
_CLOCK = _rows.feature(3, 25)
_LEFT_OVER = _rows.feature(3, MOST_ACES_PILES)
ROWS = _rows.total

# Slots: three for each rank, one for each pile, two for the table, and then two for each cell.
_RANK_SLOT, _PILE_SLOT, _TABLE_SLOT, _CELL_SLOT = 0, 36, 44, 46
_TOPS_NOTE = 16


@inline
def slot_count(rules: Rules) -> int:
    """Return how many slots describe a state of this game to the fair network."""
    return rounded_up(_CELL_SLOT + 2 * cell_count(rules), SLOT_LANES)


@inline
def _rows_to_come(rules: Rules, state: Bytes) -> int:
    """Return how many rows are still to be dealt in this pass, up to 24."""
    return min((stock_size(state) + rules.piles - 1) // rules.piles, 24)


@inline
def _learned_pass(rules: Rules, state: Bytes) -> int:
    """Return the pass that has as many redeals left in the network's own game, or else 1."""
    return max(rules.learned_passes - (rules.passes - pass_number(state)), 1)


@inline
def stage(rules: Rules, state: Bytes) -> int:
    """Return which of the network's output stages judges the state.

    The last pass has a stage for each range of rows to come, and each earlier pass has one.
    """
    if _learned_pass(rules, state) < rules.learned_passes:
        return 5 + min(_learned_pass(rules, state), 2)
    return signed(_ROWS_TO_COME[_rows_to_come(rules, state)])


@kernel
def describe(rules: Rules, state: Bytes, notes: Bytes, slots: Ints) -> None:
    """Fill the slots that show the state to the fair network. They must start as zeros.

    The notes count each rank: in the piles, and on top.
    """
    for note in range(2 * _TOPS_NOTE):
        notes[note] = 0
    for pile in range(rules.piles):
        _describe_pile(rules, state, pile, notes, slots)
    _describe_ranks(state, notes, slots)
    this_pass = min(_learned_pass(rules, state), 3) - 1
    slots[_TABLE_SLOT] = row(_CLOCK, this_pass, _rows_to_come(rules, state))
    slots[_TABLE_SLOT + 1] = row(_LEFT_OVER, this_pass, cards_left(state) % rules.piles)


@inline
def _describe_pile(rules: Rules, state: Bytes, pile: int, notes: Bytes, slots: Ints) -> None:
    """Fill a pile's slots: each card with the lowest rank under it and the highest over it."""
    size = pile_size(state, pile)
    lowest = last = KING + 1
    for level in range(size):
        card = card_at(rules, state, pile, level)
        slot = _CELL_SLOT + 2 * (level * rules.piles + pile)
        slots[slot] = row(_OVER, card - 2, lowest - 2, card <= last)
        notes[card] += 1
        lowest = min(lowest, card)
        last = card
    highest = 1
    for level in range(size - 1, -1, -1):
        card = card_at(rules, state, pile, level)
        slot = _CELL_SLOT + 2 * (level * rules.piles + pile) + 1
        slots[slot] = row(_UNDER, card - 2, highest - 1, signed(_DEPTH[size - 1 - level]) >> 1)
        highest = max(highest, card)
    notes[_TOPS_NOTE + top(rules, state, pile)] += 1
    slots[_PILE_SLOT + pile] = row(_PILE, lowest - 2, signed(_FEW[size]))


@inline
def _describe_ranks(state: Bytes, notes: Bytes, slots: Ints) -> None:
    """Fill each rank's slots: how many are not home, are wanted, and lie in the piles."""
    away = 0
    for rank in range(2, KING + 1):
        away += wanted(state, rank)
        in_piles = signed(notes[rank])
        on_top = min(signed(notes[_TOPS_NOTE + rank]), 2)
        demand = signed(_FEW[wanted(state, rank)])
        to_come = signed(_FEW[away - in_piles])
        slot = _RANK_SLOT + 3 * (rank - 2)
        slots[slot] = row(_RANK_PROGRESS, rank - 2, away)
        slots[slot + 1] = row(_RANK_DEMAND, rank - 2, demand, to_come)
        slots[slot + 2] = row(_RANK_SUPPLY, rank - 2, signed(_FEW[in_piles]), on_top)
