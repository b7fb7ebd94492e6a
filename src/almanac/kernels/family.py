"""All that a search needs to know of a state. Only this module tells the families apart."""

from typing import NamedTuple

from almanac.kernels import aces, aces_features, cross, cross_features, cross_moves
from almanac.kernels.basics import (
    ALL_PRUNING,
    DRAW,
    HOME,
    Rules,
    copy_state,
    places_of,
)
from almanac.kernels.jit import Bytes, Ints, inline
from almanac.rules import Game, Move, Position, moves
from almanac.rules.cross import CrossPosition

MOST_CARDS = 208


class Inputs(NamedTuple):
    """The sizes of what a family shows to the network."""

    rows: int
    stages: int
    slots: int


def rules_of(game: Game, pruning: int = ALL_PRUNING) -> Rules:
    return Rules(game.family == "cross", game.runs, game.piles, game.passes, pruning)


def inputs_of(rules: Rules, state_bytes: int) -> Inputs:
    if rules.is_cross:
        return Inputs(cross_features.ROWS, cross_features.STAGES, cross_features.SLOTS)
    return Inputs(aces_features.ROWS, aces_features.STAGES, aces_features.slot_count(state_bytes))


def key_bytes(rules: Rules, state_bytes: int) -> int:
    """States that agree in so many leading bytes are the same for all purposes."""
    return cross.KEY_BYTES if rules.is_cross else state_bytes


def pack(position: Position) -> Bytes:
    return cross.pack(position) if isinstance(position, CrossPosition) else aces.pack(position)


def unpack_move(game: Game, move: int) -> Move:
    if move == DRAW:
        return moves.DRAW
    source, target, count = places_of(move)
    return Move(
        moves.WASTE if source == game.piles else str(source + 1),
        moves.HOME if target == HOME else str(target + 1),
        count,
    )


@inline
def list_moves(rules: Rules, state: Bytes, found: Ints) -> int:
    if rules.is_cross:
        return cross_moves.list_moves(rules, state, found)
    return aces.list_moves(rules, state, found)


@inline
def play(rules: Rules, before: Bytes, move: int, after: Bytes) -> None:
    """Write the state after a legal move. The two states must not share memory."""
    copy_state(before, after)
    if rules.is_cross:
        cross.play(rules, after, move)
    else:
        aces.play(rules, before, after, move)


@inline
def can_draw(rules: Rules, state: Bytes) -> bool:
    return cross.stock_size(state) > 0 if rules.is_cross else aces.can_draw(rules, state)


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
def next_cards(rules: Rules, state: Bytes) -> int:
    """How many equally likely draws `suppose_next` can tell apart; 0 if too many to try."""
    return cross.stock_size(state) if rules.is_cross else 0


@inline
def suppose_next(rules: Rules, state: Bytes, which: int) -> None:
    if rules.is_cross:
        cross.bring_to_front(state, which)


@inline
def describe(rules: Rules, state: Bytes, notes: Bytes, slots: Ints) -> int:
    """Fill the slots for the network, and give the stage of the game."""
    for slot in range(len(slots)):
        slots[slot] = 0
    if rules.is_cross:
        cross_features.describe(state, notes, slots)
        return cross_features.stage(state)
    aces_features.describe(rules, state, notes, slots)
    return aces_features.stage(rules, state)
