"""What the network sees of a cross game. Suits are interchangeable, and the stock is a set.

A card is *gated* while an earlier card of its suit is in the waste: it cannot go home until the
waste has been dug down to there.
"""

from almanac.kernels.cross import card_sets
from almanac.kernels.cross.state import (
    CARDS,
    HEIGHTS,
    IN_STOCK,
    PILES,
    WASTE,
    height,
    height_above,
    home_count,
    stock_size,
    top,
    under,
    waste_size,
)
from almanac.kernels.features import Rows, buckets, row
from almanac.kernels.machine.jit import Bytes, Ints, inline, signed, step

# Where a card is: in the stock, in the cross by depth, in the waste by depth, or home.
_IN_STOCK, _ON_TOP, _IN_WASTE, _AT_HOME = 0, 1, 5, 12
_CROSS_DEPTH, _WASTE_DEPTH = buckets(1, 2, 4), buckets(1, 2, 3, 5, 8, 12)
_ZONE = buckets(_ON_TOP, _ON_TOP + 1, _IN_WASTE)
_ROUGH_PLACE = buckets(_ON_TOP, _ON_TOP + 1, _IN_WASTE, _IN_WASTE + 2, _AT_HOME)
_HIGHER_IN_WASTE = 6
_GATE = buckets(1, 2, 4, 7, 12)
_STAGE = buckets(1, 5, 11, 19, 27, 36)
STAGES = 7

_rows = Rows()
_PLACE_AFTER_PREDECESSOR = _rows.feature(HEIGHTS, _AT_HOME, 7)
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


@inline
def stage(state: Bytes) -> int:
    return signed(_STAGE[stock_size(state)])


@step
def describe(state: Bytes, notes: Bytes, slots: Ints) -> None:
    """Fill the slots, which start as zeros."""
    waste = _note_waste(state, notes)
    cross, tops = _note_cross(state, notes)
    stock = 0
    for of_suit in range(4):
        stock |= _describe_suit(state, of_suit, notes, slots)
    _describe_waste(state, cross, tops, stock, waste, notes, slots)
    _describe_piles(state, stock, notes, slots)
    _describe_ranks(state, cross, tops, stock, waste, slots)


@inline
def _note_waste(state: Bytes, notes: Bytes) -> int:
    cards, card = 0, top(state, WASTE)
    for depth in range(waste_size(state)):
        notes[card] = _IN_WASTE + _WASTE_DEPTH[depth]
        notes[_DIG_NOTE + card] = depth + 1
        cards, card = cards | 1 << card, under(state, card)
    return cards


@inline
def _note_cross(state: Bytes, notes: Bytes) -> tuple[int, int]:
    cards = tops = 0
    for pile in range(PILES):
        card, depth = top(state, pile), 0
        tops |= 1 << card
        while card < CARDS:
            notes[card] = _ON_TOP + _CROSS_DEPTH[depth]
            notes[_DIG_NOTE + card] = 0
            cards, card, depth = cards | 1 << card, under(state, card), depth + 1
    return cards, tops & card_sets.ALL


@inline
def _describe_suit(state: Bytes, of_suit: int, notes: Bytes, slots: Ints) -> int:
    """Follow a suit upward from its corner. Returns those of its cards that are unseen."""
    stock = gate = unseen = last_dig = 0
    last_place = _AT_HOME
    for card in range(4 * home_count(state, of_suit) + of_suit, CARDS, 4):
        is_unseen = under(state, card) >= IN_STOCK
        place = _IN_STOCK if is_unseen else signed(notes[card])
        dig = 0 if is_unseen else signed(notes[_DIG_NOTE + card])
        before = _HIGHER_IN_WASTE if 0 < last_dig < dig else signed(_ROUGH_PLACE[last_place])
        wait = signed(_GATE[max(gate - dig, 0)])
        slots[_PLACE_SLOT + card] = row(_PLACE_AFTER_PREDECESSOR, height(card), place, before)
        slots[_WAY_SLOT + card] = row(
            _WAY_HOME, height(card), signed(_ZONE[place]), wait, min(unseen, 2)
        )
        notes[_GATE_NOTE + card] = gate
        stock |= signed(is_unseen) << card
        gate, unseen = max(gate, dig), unseen + is_unseen
        last_place, last_dig = place, dig
    return stock


@inline
def _describe_waste(
    state: Bytes, cross: int, tops: int, stock: int, waste: int, notes: Bytes, slots: Ints
) -> None:
    """Dig out the waste in imagination, and see where its gated cards could be parked."""
    card, dug, peak, peak_lack = top(state, WASTE), 0, 0, 0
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
            peak, peak_lack = max(peak, piles), max(peak_lack, lack)
        dug, card = dug | 1 << card, under(state, card)
    slots[_TABLE_SLOT] = row(_PEAK_PRESSURE, peak, peak_lack, stage(state))


@inline
def _parking(level: int, cross: int, tops: int, stock: int, parked: int) -> int:
    """Where the cards are that could hold one of this height, and whether it has a rival."""
    above = height_above(level)
    in_cross = signed(card_sets.count(cross, above) > 0) + signed(card_sets.count(tops, above) > 0)
    company = 2 * signed(card_sets.count(parked, above) > 0) + signed(
        card_sets.count(parked, level) > 0
    )
    return row(_PARKING, level, in_cross, min(card_sets.count(stock, above), 2), company)


@inline
def _describe_piles(state: Bytes, stock: int, notes: Bytes, slots: Ints) -> None:
    spaces = 0
    for pile in range(PILES):
        card, cards, size, gate = top(state, pile), 0, 0, 0
        while card < CARDS:
            gate = max(gate, signed(notes[_GATE_NOTE + card]))
            cards, size, card = cards | 1 << card, size + 1, under(state, card)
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
    outs = 0
    for level in range(HEIGHTS):
        unseen, holders = card_sets.count(stock, level), card_sets.count(tops, height_above(level))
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
