"""A relaxation of the cross games: within the cross, cards of one height are interchangeable.

A top card may go home as any card of its height that lies in the cross. Every real win is a win
here too, so a position that is lost here is really lost; a win here proves nothing. It pays
because arrangements that differ only in their suits become one state: after each move the suits
are dealt out afresh, in a fixed order. The house rules ask only for a card's height and place, so
they apply here unchanged.

AUTOMATIC stays sound, though it sends a card home as whichever suit it was last dealt. It moves a
card only when all those of the height below are home, and only such a card could cover one of its
own height. So every card of that height in the cross lies on top, all of them go home in the same
sweep, and it makes no difference which was taken for which. NEARLY_SAFE has no such argument: a
twin of its card may be buried. It is off here.
"""

from almanac.kernels.basics import card_of, make_move, source_of, target_of, with_pruning
from almanac.kernels.cross import card_sets
from almanac.kernels.cross import moves as cross_moves
from almanac.kernels.cross import state as cross
from almanac.kernels.cross.state import AT_HOME, CARDS, FLOOR, HEIGHTS, PILES, height, top, under
from almanac.kernels.interface import HOME, NEARLY_SAFE, Rules
from almanac.kernels.machine.jit import Bytes, Ints, inline, kernel
from almanac.kernels.machine.simd import lowest_bit

_SHAPE_BITS, _HEIGHT_BITS = 10, 4


@kernel
def list_moves(rules: Rules, state: Bytes, moves: Ints) -> int:
    """Write the relaxed moves into `moves`, and return how many there are.

    First each top card may go home as another card of its height. The real moves follow.
    """
    in_cross = _cross_cards(state)
    count = 0
    for suit in range(4):
        card = 4 * cross.home_count(state, suit) + suit
        for pile in range(PILES if in_cross >> card & 1 else 0):
            if top(state, pile) != card and height(top(state, pile)) == height(card):
                moves[count] = make_move(pile, HOME, 1, card, AT_HOME)
                count += 1
    sound = with_pruning(rules, rules.pruning & ~NEARLY_SAFE)
    return count + cross_moves.list_moves(sound, state, moves[count:])


@kernel
def play(rules: Rules, state: Bytes, move: int) -> None:
    """Make a relaxed move, and then give the cross's cards their suits in the fixed order."""
    if target_of(move) == HOME and card_of(move) != top(state, source_of(move)):
        cross.exchange(state, card_of(move), top(state, source_of(move)))
    cross.play(rules, state, move)
    _deal_suits_afresh(state)


@inline
def _cross_cards(state: Bytes) -> int:
    """Return the set of the cards that lie in the cross."""
    cards = 0
    for pile in range(PILES):
        card = top(state, pile)
        while card < CARDS:
            cards |= 1 << card
            card = under(state, card)
    return cards


@inline
def _deal_suits_afresh(state: Bytes) -> None:
    """Rewrite the cross in its canonical form: piles sorted by shape, and suits in order."""
    cards = _cross_cards(state)
    shapes = _sorted_shapes(state)
    for pile in range(PILES):
        shape = _shape_at(shapes, pile)
        cross.set_top(state, pile, FLOOR)
        for level in range(_bottom_of(shape), _bottom_of(shape) - _size_of(shape), -1):
            card = lowest_bit(cards & card_sets.of_height(level % HEIGHTS))
            cross.put_on(state, pile, card)
            cards ^= 1 << card


@inline
def _sorted_shapes(state: Bytes) -> int:
    """Return the shapes of the piles, greatest first, as a list that is packed into one integer."""
    shapes = 0
    for pile in range(PILES):
        shape = _shape_of(state, pile)
        place = 0
        while _shape_at(shapes, place) > shape:
            place += 1
        shapes = _inserted(shapes, place, shape)
    return shapes


@inline
def _shape_of(state: Bytes, pile: int) -> int:
    """Return a pile's size and its bottom card's height, which determine all but its suits."""
    card = top(state, pile)
    size = 0
    bottom = 0
    while card < CARDS:
        card, size, bottom = under(state, card), size + 1, height(card)
    return size << _HEIGHT_BITS | bottom


@inline
def _size_of(shape: int) -> int:
    """Return the number of cards in a pile of this shape."""
    return shape >> _HEIGHT_BITS


@inline
def _bottom_of(shape: int) -> int:
    """Return the height of the bottom card in a pile of this shape."""
    return shape & (1 << _HEIGHT_BITS) - 1


@inline
def _shape_at(shapes: int, place: int) -> int:
    """Return one shape from a packed list of them."""
    return shapes >> place * _SHAPE_BITS & (1 << _SHAPE_BITS) - 1


@inline
def _inserted(shapes: int, place: int, shape: int) -> int:
    """Return the packed list of shapes with one more inserted at this place."""
    earlier = shapes & (1 << place * _SHAPE_BITS) - 1
    later = shapes - earlier
    return earlier | shape << place * _SHAPE_BITS | later << _SHAPE_BITS
