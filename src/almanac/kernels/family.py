"""All that a search needs to know of a state. Only this module tells the families apart."""

from typing import NamedTuple

from almanac.kernels.aces import features as aces_features
from almanac.kernels.aces import foresight as aces_foresight
from almanac.kernels.aces import state as aces
from almanac.kernels.basics import NO_MOVE, card_of, copy_state, source_of
from almanac.kernels.cross import blame as cross_blame
from almanac.kernels.cross import features as cross_features
from almanac.kernels.cross import moves as cross_moves
from almanac.kernels.cross import state as cross
from almanac.kernels.cross import suitless
from almanac.kernels.interface import MOST_DECKS, Rules
from almanac.kernels.machine.jit import Bytes, Ints, inline, signed, step

DECK = 52
MOST_CARDS = DECK * MOST_DECKS


class Inputs(NamedTuple):
    """The sizes of what a family shows to the network."""

    rows: int
    stages: int
    slots: int


@step
def inputs_of(rules: Rules, sighted: bool) -> Inputs:
    """In the aces family a sighted network has more rows and slots, after the fair ones."""
    if rules.is_cross:
        return Inputs(
            signed(cross_features.ROWS), signed(cross_features.STAGES), signed(cross_features.SLOTS)
        )
    rows = aces_foresight.ROWS if sighted else aces_features.ROWS
    slots = aces_features.slot_count(rules) + sighted * aces_foresight.SLOTS
    return Inputs(signed(rows), signed(aces_features.STAGES), slots)


@inline
def state_bytes(rules: Rules) -> int:
    return cross.STATE_BYTES if rules.is_cross else aces.state_bytes(rules)


@inline
def key_bytes(rules: Rules) -> int:
    """States that agree in so many leading bytes are the same for all purposes."""
    return cross.KEY_BYTES if rules.is_cross else aces.state_bytes(rules)


@step
def pack(rules: Rules, position: Bytes, state: Bytes) -> None:
    if rules.is_cross:
        cross.pack(position, state)
    else:
        aces.pack(rules, position, state)


@step
def list_moves(rules: Rules, state: Bytes, found: Ints) -> int:
    if rules.ignores_suits:
        return suitless.list_moves(rules, state, found)
    if rules.is_cross:
        return cross_moves.list_moves(rules, state, found)
    return aces.list_moves(rules, state, found)


@inline
def list_moves_like(rules: Rules, state: Bytes, move: int, by_card: bool, found: Ints) -> int:
    """As `list_moves`, but quicker: it may leave out those of another card, or another source.

    The move is no draw, and the rules prune nothing but AUTOMATIC.
    """
    if not rules.is_cross:
        return aces.list_moves(rules, state, found)
    source = cross_moves.source_for(rules, state, card_of(move)) if by_card else source_of(move)
    return (
        0 if source == cross.NO_PILE else cross_moves.list_moves_from(rules, state, source, found)
    )


@step
def play(rules: Rules, before: Bytes, move: int, after: Bytes) -> None:
    """Write the state after a legal move. The two states must not share memory."""
    copy_state(before, after)
    if rules.ignores_suits:
        suitless.play(rules, after, move)
    elif rules.is_cross:
        cross.play(rules, after, move)
    else:
        aces.play(rules, before, after, move)


@inline
def automatic_move(rules: Rules, state: Bytes) -> int:
    """The move that the rules now make by themselves, or NO_MOVE."""
    return cross_moves.automatic_move(state) if rules.is_cross else NO_MOVE


@inline
def has_relaxation(rules: Rules) -> bool:
    """Whether `ignores_suits` gives easier rules, under which a loss is also a real loss."""
    return rules.is_cross


@inline
def stock_size(rules: Rules, state: Bytes) -> int:
    return cross.stock_size(state) if rules.is_cross else aces.stock_size(state)


@inline
def pass_number(rules: Rules, state: Bytes) -> int:
    return cross.pass_number(state) if rules.is_cross else aces.pass_number(state)


@inline
def unseen(rules: Rules, state: Bytes) -> int:
    """How many cards have never been face up."""
    return stock_size(rules, state) if pass_number(rules, state) == 1 else 0


@inline
def can_draw(rules: Rules, state: Bytes) -> bool:
    return cross.can_draw(rules, state) if rules.is_cross else aces.can_draw(rules, state)


@inline
def cards_left(rules: Rules, state: Bytes) -> int:
    """How many cards are not yet home."""
    return cross.CARDS - cross.cards_home(state) if rules.is_cross else aces.cards_left(state)


@inline
def backlog(rules: Rules, state: Bytes) -> int:
    """A count that never grows once the draws are over, and so can mark layers in their place."""
    return cross.waste_size(state) if rules.is_cross else aces.cards_left(state)


@inline
def idea(rules: Rules, state: Bytes) -> int:
    """States with the same idea are much alike: the cross rearranged over one waste. 0 is none."""
    return cross.waste_cards(state) << 1 | 1 if rules.is_cross else 0


@inline
def commitment(rules: Rules, state: Bytes) -> int:
    """As `idea`, but it also tells which cards have gone home."""
    return cross.waste_and_corners(state) << 1 | 1 if rules.is_cross else 0


@inline
def blame_of(rules: Rules, state: Bytes, blame: Ints) -> float:
    """How much the state has in common with those at which earlier beams were stuck."""
    return cross_blame.of_waste(state, blame) if rules.is_cross else 0.0


@inline
def assign_blame(rules: Rules, dead_ends: Bytes, count: int, weight: float, blame: Ints) -> None:
    if rules.is_cross:
        cross_blame.assign(dead_ends, count, weight, blame)


@inline
def next_cards(rules: Rules, state: Bytes, rows: int) -> int:
    """How many equally likely draws `suppose_next` is to try: each card, or a sample of rows."""
    return cross.stock_size(state) if rules.is_cross else rows * (aces.stock_size(state) > 0)


@inline
def suppose_next(rules: Rules, state: Bytes, which: int) -> None:
    if rules.is_cross:
        cross.bring_to_front(state, which)
    else:
        aces.bring_row_to_front(rules, state, which)


@inline
def possible_draws(rules: Rules, state: Bytes) -> int:
    """Return how many equally likely cards, or rows, the next draw may show."""
    return cross.stock_size(state) if rules.is_cross else aces.possible_rows(rules, state)


@inline
def suppose_draw(rules: Rules, state: Bytes, which: int) -> None:
    """Reorder the stock so that one of the `possible_draws` comes next."""
    if rules.is_cross:
        cross.bring_to_front(state, which)
    else:
        aces.bring_possible_row_to_front(rules, state, which)


@step
def describe(rules: Rules, state: Bytes, sighted: bool, notes: Bytes, slots: Ints) -> int:
    """Fill the slots for the network, and give the stage of the game."""
    for slot in range(len(slots)):
        slots[slot] = 0
    if rules.is_cross:
        cross_features.describe(state, notes, slots)
        return cross_features.stage(state)
    aces_features.describe(rules, state, notes, slots)
    if sighted:
        aces_foresight.describe(rules, state, notes, slots[len(slots) - aces_foresight.SLOTS :])
    return aces_features.stage(rules, state)
