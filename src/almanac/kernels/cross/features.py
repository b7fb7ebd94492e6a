"""What the network sees of a cross game. Suits are interchangeable, and the stock is a set.

A card is *gated* while an earlier card of its suit is in the waste: it cannot go home until the
waste has been dug down to there.
"""

from typing import Any

import numpy as np

from almanac.kernels.cross import card_sets
from almanac.kernels.cross.state import (
    AT_HOME,
    CARDS,
    HEIGHTS,
    IN_STOCK,
    PILES,
    WASTE,
    height,
    height_above,
    stock_size,
    top,
    under,
    waste_size,
)
from almanac.kernels.features import Rows, bins, bins_of, row
from almanac.kernels.machine.jit import Bytes, Ints, inline, kernel, signed
from almanac.kernels.machine.simd import (
    at_least,
    below,
    greater_of,
    load,
    positives,
    shifted,
    store,
    where_positive,
    widened,
)

# Where a card is: in the stock, which is 0, in the cross by depth, or in the waste by depth.
_ON_TOP, _IN_WASTE, _PLACES = 1, 5, 12
_CROSS_DEPTH, _WASTE_DEPTH = bins(1, 2, 4), bins(1, 2, 3, 5, 8, 12)
_ZONES = _ON_TOP, _ON_TOP + 1, _IN_WASTE
_ROUGH_PLACES = *_ZONES, _IN_WASTE + 2
_ROUGHLY_HOME, _HIGHER_IN_WASTE = 5, 6
_GATES = 1, 2, 4, 7, 12
_GATE = bins(*_GATES)
_STAGE = bins(1, 5, 11, 19, 27, 36)
STAGES = 7

_rows = Rows()
_PLACE_AFTER_PREDECESSOR = _rows.feature(HEIGHTS, _PLACES, 7)
_WAY_HOME = _rows.feature(HEIGHTS, 4, 6, 3)
_WASTE_NEIGHBOURS = _rows.feature(HEIGHTS, HEIGHTS + 2, 2)
_PARKING = _rows.feature(HEIGHTS, 3, 3, 4)
_PRESSURE = _rows.feature(10, 6, STAGES)
_PEAK_PRESSURE = _rows.feature(10, 6, STAGES)
_PILE_SHAPE = _rows.feature(HEIGHTS, 15)
_PILE_WAIT = _rows.feature(HEIGHTS, 6, 4)
_RANK_CENSUS = _rows.feature(HEIGHTS, 5, 5)
_RANK_PROSPECTS = _rows.feature(HEIGHTS, 3, 5, 3)
_STOCK_SIZE = _rows.feature(47)
_WASTE_SIZE = _rows.feature(25, STAGES)
_SPACES = _rows.feature(PILES + 1, STAGES)
_OUTS = _rows.feature(11, STAGES)
ROWS = _rows.total

# Slots: two for each card, height and pile, three for each waste card, and five for the table.
_PLACE_SLOT, _WAY_SLOT, _NEIGHBOUR_SLOT, _PARKING_SLOT, _PRESSURE_SLOT = 0, 52, 104, 150, 196
_RANK_SLOT, _PILE_SLOT, _TABLE_SLOT = 242, 268, 278
SLOTS = 288

# Notes, for each card: its place; how many cards must leave the waste before it is out, its
# "dig"; and the greatest dig of an earlier card of its suit, its "gate".
_DIG_NOTE, _GATE_NOTE = CARDS, 2 * CARDS

_LANES = 64
"""A vector of cards has some lanes to spare, which give row 0 to slots that are filled later."""
_HEIGHTS = np.arange(_LANES, dtype=np.uint8) // 4


@inline
def stage(state: Bytes) -> int:
    """Return which of the network's output stages judges the state, by the size of the stock."""
    return signed(_STAGE[stock_size(state)])


@kernel
def describe(state: Bytes, notes: Bytes, slots: Ints) -> None:
    """Fill the slots that show the state to the network. They must start as zeros."""
    waste = _note_waste(state, notes)
    cross, tops = _note_cross(state, notes)
    stock = _describe_cards(state, notes, slots)
    _describe_waste(state, cross, tops, stock, waste, notes, slots)
    _describe_piles(state, stock, notes, slots)
    _describe_ranks(state, cross, tops, stock, waste, slots)


@inline
def _note_waste(state: Bytes, notes: Bytes) -> int:
    """Note each waste card's place and dig, and return the set of those cards."""
    cards = 0
    card = top(state, WASTE)
    for depth in range(waste_size(state)):
        notes[card] = _IN_WASTE + _WASTE_DEPTH[depth]
        notes[_DIG_NOTE + card] = depth + 1
        cards |= 1 << card
        card = under(state, card)
    return cards


@inline
def _note_cross(state: Bytes, notes: Bytes) -> tuple[int, int]:
    """Note each cross card's place, and return the set of those cards and the set of the tops."""
    cards = tops = 0
    for pile in range(PILES):
        card = top(state, pile)
        depth = 0
        tops |= 1 << card
        while card < CARDS:
            notes[card] = _ON_TOP + _CROSS_DEPTH[depth]
            notes[_DIG_NOTE + card] = 0
            cards |= 1 << card
            card = under(state, card)
            depth += 1
    return cards, tops & card_sets.ALL


@inline
def _describe_cards(state: Bytes, notes: Bytes, slots: Ints) -> int:
    """Fill each card's slots, with a vector lane for each, and return the set of unseen cards."""
    lies_on = load(state, 0, _LANES)
    heights = load(_HEIGHTS, 0, _LANES)
    is_shown = below(lies_on, AT_HOME)
    is_unseen = at_least(lies_on, IN_STOCK)
    is_away = where_positive(below(heights, HEIGHTS), is_shown + is_unseen)
    place = where_positive(is_shown, load(notes, 0, _LANES))
    dig = where_positive(is_shown, load(notes, _DIG_NOTE, _LANES))
    gate = _greatest_earlier(dig)
    levels = widened(heights)
    before = _predecessors(is_away, place, dig)
    places = row(_PLACE_AFTER_PREDECESSOR, levels, widened(place), widened(before))
    zone = bins_of(place, _ZONES)
    wait = bins_of(gate - dig, _GATES)
    unseen = bins_of(_total_earlier(is_unseen), (1, 2))
    ways = row(_WAY_HOME, levels, widened(zone), widened(wait), widened(unseen))
    store(slots, _PLACE_SLOT, where_positive(is_away, places))
    store(slots, _WAY_SLOT, where_positive(is_away, ways))
    store(notes, _GATE_NOTE, gate)
    stock: int = positives(is_unseen) & card_sets.ALL
    return stock


@inline
def _predecessors(is_away: Any, place: Any, dig: Any) -> Any:
    """Return roughly where the card before each in its suit is. A base card's counts as at home."""
    last_dig = shifted(dig, 4)
    last_is_away = shifted(is_away, 4)
    rough = bins_of(shifted(place, 4), _ROUGH_PLACES)
    is_higher = where_positive(last_dig, below(last_dig, dig))
    rough = greater_of(rough, below(last_is_away, 1) * _ROUGHLY_HOME)
    return greater_of(rough, is_higher * _HIGHER_IN_WASTE)


@inline
def _greatest_earlier(numbers: Any) -> Any:
    """Return, in each card's lane, the greatest number of the earlier cards of its suit."""
    numbers = shifted(numbers, 4)
    numbers = greater_of(numbers, shifted(numbers, 4))
    numbers = greater_of(numbers, shifted(numbers, 8))
    numbers = greater_of(numbers, shifted(numbers, 16))
    return greater_of(numbers, shifted(numbers, 32))


@inline
def _total_earlier(numbers: Any) -> Any:
    """Return, in each card's lane, the sum of the numbers of the earlier cards of its suit."""
    numbers = shifted(numbers, 4)
    numbers = numbers + shifted(numbers, 4)
    numbers = numbers + shifted(numbers, 8)
    numbers = numbers + shifted(numbers, 16)
    return numbers + shifted(numbers, 32)


@inline
def _describe_waste(
    state: Bytes, cross: int, tops: int, stock: int, waste: int, notes: Bytes, slots: Ints
) -> None:
    """Fill the waste's slots: its neighbours, and where each gated card could be parked."""
    card = top(state, WASTE)
    dug = 0
    peak = 0
    peak_lack = 0
    for depth in range(waste_size(state)):
        beneath = waste_size(state) - 1 - depth
        is_gated = signed(notes[_GATE_NOTE + card]) > depth + 1
        slots[_NEIGHBOUR_SLOT + beneath] = row(
            _WASTE_NEIGHBOURS, height(card), height(under(state, card)), is_gated
        )
        waste ^= 1 << card
        if is_gated:
            parked = (cross | dug | 1 << card) & card_sets.later_in_suit(waste)
            piles = min(card_sets.unsupported(parked, parked), 9)
            lack = min(card_sets.unsupported(parked, parked | cross | stock), 5)
            slots[_PARKING_SLOT + beneath] = _parking(
                height(card), cross, tops, stock, dug & parked
            )
            slots[_PRESSURE_SLOT + beneath] = row(_PRESSURE, piles, lack, stage(state))
            peak = max(peak, piles)
            peak_lack = max(peak_lack, lack)
        dug |= 1 << card
        card = under(state, card)
    slots[_TABLE_SLOT] = row(_PEAK_PRESSURE, peak, peak_lack, stage(state))


@inline
def _parking(level: int, cross: int, tops: int, stock: int, parked: int) -> int:
    """Return the row that says where a card of this height could be parked.

    It tells where the cards are that could hold it, and whether another wants the same place.
    """
    above = height_above(level)
    in_cross = signed(card_sets.count(cross, above) > 0) + signed(card_sets.count(tops, above) > 0)
    company = 2 * signed(card_sets.count(parked, above) > 0) + signed(
        card_sets.count(parked, level) > 0
    )
    return signed(row(_PARKING, level, in_cross, min(card_sets.count(stock, above), 2), company))


@inline
def _describe_piles(state: Bytes, stock: int, notes: Bytes, slots: Ints) -> None:
    """Fill each pile's slots, with its shape and how long it must wait, and count the spaces."""
    spaces = 0
    for pile in range(PILES):
        card = top(state, pile)
        cards = 0
        size = 0
        gate = 0
        while card < CARDS:
            gate = max(gate, signed(notes[_GATE_NOTE + card]))
            cards |= 1 << card
            size += 1
            card = under(state, card)
        if size:
            level = height(top(state, pile))
            unseen = min(card_sets.size(stock & card_sets.earlier_in_suit(cards)) + 1 >> 1, 3)
            slots[_PILE_SLOT + 2 * pile] = row(_PILE_SHAPE, level, min(size, 15) - 1)
            slots[_PILE_SLOT + 2 * pile + 1] = row(_PILE_WAIT, level, signed(_GATE[gate]), unseen)
        spaces += size == 0
    slots[_TABLE_SLOT + 1] = row(_SPACES, spaces, stage(state))


@inline
def _describe_ranks(
    state: Bytes, cross: int, tops: int, stock: int, waste: int, slots: Ints
) -> None:
    """Fill each height's slots, with where its cards are, and those of the whole table."""
    outs = 0
    for level in range(HEIGHTS):
        unseen = card_sets.count(stock, level)
        holders = card_sets.count(tops, height_above(level))
        buried = min(card_sets.count(waste, level), 2)
        slots[_RANK_SLOT + 2 * level] = row(
            _RANK_CENSUS, level, unseen, card_sets.count(cross, level)
        )
        slots[_RANK_SLOT + 2 * level + 1] = row(
            _RANK_PROSPECTS, level, min(holders, 2), unseen, buried
        )
        outs += unseen if holders else 0
    slots[_TABLE_SLOT + 2] = row(_OUTS, 10 * outs // max(stock_size(state), 1), stage(state))
    slots[_TABLE_SLOT + 3] = row(_WASTE_SIZE, min(waste_size(state), 24), stage(state))
    slots[_TABLE_SLOT + 4] = row(_STOCK_SIZE, stock_size(state))
