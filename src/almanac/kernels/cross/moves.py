"""Which moves a search of the cross family tries, and why it may leave the others out."""

from almanac.kernels.basics import DRAW, NO_MOVE, has_flag, make_move, prunes
from almanac.kernels.cross.state import (
    AT_HOME,
    CARDS,
    FLOOR,
    HEIGHTS,
    NO_PILE,
    PILES,
    WASTE,
    can_draw,
    fits_home,
    height,
    height_above,
    king_height,
    lowest_home,
    safe_pile,
    top,
    under,
)
from almanac.kernels.interface import (
    HOME,
    NEARLY_SAFE,
    NO_WRAP,
    ONE_SPACE,
    RUNS,
    USEFUL_LIFTS,
    WASTE_FILLS_SPACES,
    Rules,
)
from almanac.kernels.machine.jit import Bytes, Ints, inline, kernel, signed


@kernel
def list_moves(rules: Rules, state: Bytes, moves: Ints) -> int:
    """Write the moves to try into `moves`, and return how many there are.

    They come in this order: home, from the waste, within the cross, and the draw.
    """
    count = 0
    for source in range(WASTE + 1):
        card = top(state, source)
        if card < CARDS and fits_home(state, card):
            moves[count] = make_move(source, HOME, 1, card, AT_HOME)
            if prunes(rules, NEARLY_SAFE) and _is_nearly_safe(state, card):
                moves[0] = moves[count]
                return 1
            count += 1
    if top(state, WASTE) < CARDS:
        count = _add_landings(rules, state, WASTE, top(state, WASTE), 1, moves, count)
    for source in range(PILES):
        count = _add_lifts(rules, state, source, moves, count)
    if can_draw(rules, state):
        moves[count] = DRAW
        count += 1
    return count


@inline
def list_moves_from(rules: Rules, state: Bytes, source: int, moves: Ints) -> int:
    """Write the moves from one pile or the waste, and return how many. It ignores NEARLY_SAFE."""
    card = top(state, source)
    count = signed(0)
    if card >= CARDS:
        return 0
    if fits_home(state, card):
        moves[0] = make_move(source, HOME, 1, card, AT_HOME)
        count = 1
    if source == WASTE:
        return _add_landings(rules, state, WASTE, card, 1, moves, count)
    return _add_lifts(rules, state, source, moves, count)


@inline
def source_for(rules: Rules, state: Bytes, wanted: int) -> int:
    """Return the pile, or the waste, from which this card could be lifted. Otherwise NO_PILE."""
    for source in range(WASTE + 1):
        card = top(state, source)
        while has_flag(rules, RUNS) and source != WASTE and card < CARDS and card != wanted:
            card = under(state, card)
        if card == wanted:
            return source
    return NO_PILE


@inline
def automatic_move(state: Bytes) -> int:
    """Return the move that the rules now make by themselves, or NO_MOVE."""
    pile = safe_pile(state)
    return NO_MOVE if pile == NO_PILE else make_move(pile, HOME, 1, top(state, pile), AT_HOME)


@inline
def _is_nearly_safe(state: Bytes, card: int) -> bool:
    """Return whether a card that fits home may be sent there without trying other moves.

    Pruning rule NEARLY_SAFE: if each card that this one could hold fits home, it goes.

    Wherever a win would put such a card on this one, send that card home instead. It is safe there,
    by the argument of AUTOMATIC, provided that it is not a base card. No house rule forbids a move
    home, and the other moves are kept as in that argument, so this too holds under them all.
    """
    return 2 <= height(card) <= lowest_home(state) + 1


@inline
def _add_lifts(rules: Rules, state: Bytes, source: int, moves: Ints, count: int) -> int:
    """Append a pile's moves to other piles after the first `count`, and return the new count."""
    card = top(state, source)
    size = 1
    skips_idle = has_flag(rules, RUNS) and prunes(rules, USEFUL_LIFTS)
    while card < CARDS and (has_flag(rules, RUNS) or size == 1):
        if not (skips_idle and _is_idle_lift(state, source, card)):
            count = _add_landings(rules, state, source, card, size, moves, count)
        card = under(state, card)
        size += 1
    return count


@inline
def _add_landings(
    rules: Rules, state: Bytes, source: int, card: int, size: int, moves: Ints, count: int
) -> int:
    """Append a move to each pile that takes the card or its run, and return the new count.

    Pruning rule ONE_SPACE: try only the first space, and never move a whole pile into one.

    The moves left out give the same piles in another order, and no rule tells piles apart, nor does
    any house rule.
    """
    may_take_space = source == WASTE or not has_flag(rules, WASTE_FILLS_SPACES)
    may_take_space &= not (prunes(rules, ONE_SPACE) and _is_bottom(state, card))
    support_height = _height_to_build_on(rules, state, card)
    for target in range(PILES):
        support = top(state, target)
        if support == FLOOR:
            takes = may_take_space
            may_take_space &= not prunes(rules, ONE_SPACE)
        else:
            takes = height(support) == support_height and target != source
        if takes:
            moves[count] = make_move(source, target, size, card, support)
            count += 1
    return count


@inline
def _is_bottom(state: Bytes, card: int) -> bool:
    """Return whether the card lies at the bottom of a pile of the cross."""
    return under(state, card) == FLOOR


@inline
def _height_to_build_on(rules: Rules, state: Bytes, card: int) -> int:
    """Return the height of the cards that this one may go on, or one that no card has."""
    if has_flag(rules, NO_WRAP) and height(card) == king_height(state):
        return HEIGHTS
    return height_above(height(card))


@inline
def _is_idle_lift(state: Bytes, source: int, card: int) -> bool:
    """Return whether moving the run from this card up would uncover a card that has no use.

    Pruning rule USEFUL_LIFTS: a run leaves a card only if that card can be used at once.

    To use it is to send it home or to put something else on it. Until a win does either, the run
    can stay: whatever was put on it or taken from it still can be, the pile beneath moves as well
    with it as without, and the place it was going to stays free. The one thing that staying forbids
    is to put part of the pile on the run's own top, which needs 13 cards in the pile. So the rule
    spares a pile of that size.

    When the card is used, the run goes to wherever the win has it by then. The win put it on that
    same card or in a space, from a pile, so the house rules allow this move too. Draws and redeals
    touch no pile, and are made as they were.
    """
    if _is_bottom(state, card):
        return False
    uncovered = under(state, card)
    for suit in range(4):  # Any suit will do, so that the rule also holds where suits are ignored.
        if fits_home(state, 4 * height(uncovered) + suit):
            return False
    if height(top(state, WASTE)) == height(card):
        return False
    size = 0
    for pile in range(PILES):
        other = top(state, pile)
        while other < CARDS:
            if other != card and height(other) == height(card):
                return False
            size += pile == source
            other = under(state, other)
    return size < HEIGHTS
