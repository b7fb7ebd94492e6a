"""All that a search needs to know of a state. Only this module tells the families apart."""

from typing import NamedTuple

from almanac.kernels.aces import features as aces_features
from almanac.kernels.aces import foresight as aces_foresight
from almanac.kernels.aces import state as aces
from almanac.kernels.basics import NO_MOVE, card_of, copy_state, source_of
from almanac.kernels.cross import features as cross_features
from almanac.kernels.cross import history as cross_history
from almanac.kernels.cross import moves as cross_moves
from almanac.kernels.cross import state as cross
from almanac.kernels.cross import suitless
from almanac.kernels.interface import MOST_DECKS, Rules
from almanac.kernels.machine.jit import Bytes, Ints, inline, kernel, signed

DECK = 52
MOST_CARDS = DECK * MOST_DECKS


class Inputs(NamedTuple):
    """The sizes of what a family shows to the network."""

    rows: int
    stages: int
    slots: int


@kernel
def inputs_of(rules: Rules, sighted: bool) -> Inputs:
    """Return the sizes of the network's input. A sighted network of the aces games has more."""
    if rules.is_cross:
        return Inputs(
            signed(cross_features.ROWS), signed(cross_features.STAGES), signed(cross_features.SLOTS)
        )
    rows = aces_foresight.ROWS if sighted else aces_features.ROWS
    slots = aces_features.slot_count(rules) + sighted * aces_foresight.SLOTS
    return Inputs(signed(rows), signed(aces_features.STAGES), slots)


@inline
def state_bytes(rules: Rules) -> int:
    """Return the length of this game's packed state."""
    return cross.STATE_BYTES if rules.is_cross else aces.state_bytes(rules)


@inline
def key_bytes(rules: Rules) -> int:
    """Return how many leading bytes of a state identify it."""
    return cross.KEY_BYTES if rules.is_cross else aces.state_bytes(rules)


@kernel
def pack(rules: Rules, position: Bytes, state: Bytes) -> None:
    """Write the packed state of a request's position into `state`."""
    if rules.is_cross:
        cross.pack(position, state)
    else:
        aces.pack(rules, position, state)


@kernel
def list_moves(rules: Rules, state: Bytes, found: Ints) -> int:
    """Write the moves that the pruning rules leave into `found`, and return how many."""
    if rules.ignores_suits:
        return suitless.list_moves(rules, state, found)
    if rules.is_cross:
        return cross_moves.list_moves(rules, state, found)
    return aces.list_moves(rules, state, found)


@inline
def list_moves_like(rules: Rules, state: Bytes, move: int, by_card: bool, found: Ints) -> int:
    """Write at least the moves of the same card as `move`, or from the same source.

    Returns how many. It is quicker than `list_moves`. The move must be no draw, and the rules must
    prune nothing but AUTOMATIC.
    """
    if not rules.is_cross:
        return aces.list_moves(rules, state, found)
    source = cross_moves.source_for(rules, state, card_of(move)) if by_card else source_of(move)
    return (
        0 if source == cross.NO_PILE else cross_moves.list_moves_from(rules, state, source, found)
    )


@kernel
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
    """Return the move that the rules now make by themselves, or NO_MOVE."""
    return cross_moves.automatic_move(state) if rules.is_cross else NO_MOVE


@inline
def has_relaxation(rules: Rules) -> bool:
    """Return whether `ignores_suits` gives easier rules, under which a loss is also a real loss."""
    return rules.is_cross


@inline
def stock_size(rules: Rules, state: Bytes) -> int:
    return cross.stock_size(state) if rules.is_cross else aces.stock_size(state)


@inline
def pass_number(rules: Rules, state: Bytes) -> int:
    return cross.pass_number(state) if rules.is_cross else aces.pass_number(state)


@inline
def unseen(rules: Rules, state: Bytes) -> int:
    """Return how many cards have never been face up."""
    return stock_size(rules, state) if pass_number(rules, state) == 1 else 0


@inline
def can_draw(rules: Rules, state: Bytes) -> bool:
    """Return whether the draw is legal, as a card, a row or a redeal."""
    return cross.can_draw(rules, state) if rules.is_cross else aces.can_draw(rules, state)


@inline
def cards_left(rules: Rules, state: Bytes) -> int:
    """Return how many cards are not yet home."""
    return cross.CARDS - cross.cards_home(state) if rules.is_cross else aces.cards_left(state)


@inline
def backlog(rules: Rules, state: Bytes) -> int:
    """Return the cards in the waste, or in the aces games all that are not home.

    Once the draws are over this never grows, so each fall in it can start a new layer.
    """
    return cross.waste_size(state) if rules.is_cross else aces.cards_left(state)


@inline
def bucket(rules: Rules, state: Bytes) -> int:
    """Return a code that similar states share: those of the cross with the same waste.

    The aces games have no buckets, and give 0.
    """
    return cross.waste_cards(state) << 1 | 1 if rules.is_cross else 0


@inline
def fine_bucket(rules: Rules, state: Bytes) -> int:
    """Return a code like `bucket`'s that also tells which cards have gone home."""
    return cross.waste_and_corners(state) << 1 | 1 if rules.is_cross else 0


@inline
def history_penalty(rules: Rules, state: Bytes, history: Ints) -> float:
    """Return what the state loses for burying cards on which earlier beams were stuck."""
    return cross_history.penalty(state, history) if rules.is_cross else 0.0


@inline
def update_history(
    rules: Rules, dead_ends: Bytes, count: int, weight: float, history: Ints
) -> None:
    """Raise the penalties of the cards that are buried in a failed beam's last states."""
    if rules.is_cross:
        cross_history.update(dead_ends, count, weight, history)


@inline
def sample_count(rules: Rules, state: Bytes, rows: int) -> int:
    """Return how many equally likely next draws to try: each card, or a sample of rows."""
    return cross.stock_size(state) if rules.is_cross else rows * (aces.stock_size(state) > 0)


@inline
def bring_sample_to_front(rules: Rules, state: Bytes, which: int) -> None:
    """Reorder the stock so that one of the `sample_count` draws comes next."""
    if rules.is_cross:
        cross.bring_to_front(state, which)
    else:
        aces.bring_row_to_front(rules, state, which)


@inline
def possible_draws(rules: Rules, state: Bytes) -> int:
    """Return how many equally likely cards, or rows, the next draw may show."""
    return cross.stock_size(state) if rules.is_cross else aces.possible_rows(rules, state)


@inline
def bring_draw_to_front(rules: Rules, state: Bytes, which: int) -> None:
    """Reorder the stock so that one of the `possible_draws` comes next."""
    if rules.is_cross:
        cross.bring_to_front(state, which)
    else:
        aces.bring_possible_row_to_front(rules, state, which)


@kernel
def describe(rules: Rules, state: Bytes, sighted: bool, notes: Bytes, slots: Ints) -> int:
    """Fill the slots that show the state to the network, and return the stage that judges it."""
    for slot in range(len(slots)):
        slots[slot] = 0
    if rules.is_cross:
        cross_features.describe(state, notes, slots)
        return cross_features.stage(state)
    aces_features.describe(rules, state, notes, slots)
    if sighted:
        aces_foresight.describe(rules, state, notes, slots[len(slots) - aces_foresight.SLOTS :])
    return aces_features.stage(rules, state)
