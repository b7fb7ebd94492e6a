"""Making a line shorter while it still ends in the same state.

Two steps take turns until neither gains. *Shortcuts* look a little way around the states of the
line for a cheaper route to a later one. *Omissions* leave out one move, along with whatever that
makes impossible, and see whether the rest still arrives. Moves home are free: every line that
ends in the same state has the same number.
"""

from typing import NamedTuple

import numpy as np

from almanac.kernels import family
from almanac.kernels.basics import (
    DRAW,
    NO_MOVE,
    card_of,
    copy_state,
    notation_of,
    support_of,
    target_of,
    with_pruning,
)
from almanac.kernels.interface import AUTOMATIC, HOME, MOST_MOVES, Rules
from almanac.kernels.machine.arena import Arena, take, take_uncleared
from almanac.kernels.machine.jit import Bytes, Ints, Records, inline, kernel, signed
from almanac.kernels.search import table
from almanac.kernels.search.table import ABSENT

_NEIGHBOURHOOD = 20
"""How many states are searched around each move that might be saved."""
_MOST_BEHIND = 1
"""A line with an omission that has fallen further behind has all but surely gone astray."""
_NODE = np.dtype([("move", "i8"), ("parent", "i4"), ("cost", "i4")])
_BY_CARD, _BY_PLACE = 0, 1


class Shortener(NamedTuple):
    """The workspace for `shorten`."""

    line: Ints
    draft: Ints
    states: Bytes
    """The state before each move of the line, and after the last."""
    costs: Ints
    """The cost of the line up to each state."""
    on_line: table.Table
    last_visits: Ints
    """For each node of `on_line`, the last time that the line is there."""
    nearby: table.Table
    routes: Records
    moves: Ints
    scratch: Bytes


@inline
def longest_line(length: int) -> int:
    """Return the room that a line of this length needs while it is shortened.

    A move home may stop being automatic, and so join the line.
    """
    return length + family.MOST_CARDS + 1


@inline
def new_shortener(arena: Arena, rules: Rules, length: int) -> Shortener:
    """Return a workspace for a line of this length, with its arrays from the arena."""
    size = longest_line(length)
    nearby = signed(_NEIGHBOURHOOD + MOST_MOVES)
    return Shortener(
        take(arena, size, np.int64),
        take(arena, size, np.int64),
        take_uncleared(arena, (size, family.state_bytes(rules)), np.uint8),
        take(arena, size, np.int64),
        table.new_table(arena, rules, size),
        take(arena, size, np.int64),
        table.new_table(arena, rules, nearby),
        take(arena, nearby, _NODE),
        take(arena, MOST_MOVES, np.int64),
        take(arena, (2, family.state_bytes(rules)), np.uint8),
    )


@kernel
def shorten(rules: Rules, work: Shortener, state: Bytes, line: Ints, length: int) -> int:
    """Shorten a line in place, and return its new length.

    The line leaves out its automatic moves, and starts from a state in which none is due.
    Afterwards it has the same end, no state twice, and no move that can simply be left out.
    """
    copy_state(state, work.states[0])
    for index in range(length):
        work.line[index] = line[index]
    length = _shorten(with_pruning(rules, AUTOMATIC), work, length)
    for index in range(length):
        line[index] = notation_of(work.line[index])
    return length


@inline
def _shorten(rules: Rules, work: Shortener, length: int) -> int:
    """Take shortcuts and omit moves until neither gains, and return the line's new length."""
    length = _replay(rules, work, work.line, length, signed(_BY_PLACE))
    while True:
        cost = work.costs[length]
        length = _take_shortcuts(rules, work, length)
        for match in (_BY_CARD, _BY_PLACE):
            length = _omit_moves(rules, work, length, match)
        if work.costs[length] >= cost:
            return length


@inline
def _cost(move: int) -> int:
    """Return what a move adds to the length that matters: 0 if it goes home, and otherwise 1."""
    return 0 if target_of(move) == HOME else 1


@kernel
def _counterpart(rules: Rules, state: Bytes, wanted: int, match: int, moves: Ints) -> int:
    """Return the legal move most like the one wanted, or NO_MOVE."""
    if wanted == DRAW:
        return DRAW if family.can_draw(rules, state) else NO_MOVE
    best = NO_MOVE
    for choice in range(family.list_moves_like(rules, state, wanted, match == _BY_CARD, moves)):
        move = signed(moves[choice])
        if match == _BY_PLACE or move == DRAW:
            if notation_of(move) == notation_of(wanted):
                return move
        elif card_of(move) == card_of(wanted) and _cost(move) == _cost(wanted):
            if support_of(move) == support_of(wanted):
                return move
            if best == NO_MOVE or support_of(move) < support_of(best):  # A card before a space.
                best = move
    return best


@kernel
def _replay(rules: Rules, work: Shortener, moves: Ints, length: int, match: int) -> int:
    """Make these moves the line, less any that cannot be played. Returns its length."""
    kept = 0
    for index in range(length):
        move = _counterpart(rules, work.states[kept], moves[index], match, work.moves)
        if move != NO_MOVE:
            family.play(rules, work.states[kept], move, work.states[kept + 1])
            work.costs[kept + 1] = work.costs[kept] + _cost(move)
            work.line[kept] = move
            kept += 1
    return kept


@inline
def _omit_moves(rules: Rules, work: Shortener, length: int, match: int) -> int:
    """Drop each move without which the line still arrives, and return its new length."""
    index = 0
    while index < length:
        is_optional = _is_optional(rules, work.line[index])
        if is_optional and _arrives_without(rules, work, length, index, match):
            for later in range(index, length - 1):
                work.line[later] = work.line[later + 1]
            length = _replay(rules, work, work.line, length - 1, match)
        else:
            index += 1
    return length


@inline
def _is_optional(rules: Rules, move: int) -> bool:
    """Return whether a line with the same end might do without this move.

    All such lines make the same moves home and, with no redeal, the same draws.
    """
    return rules.passes > 1 if move == DRAW else target_of(move) != HOME


@inline
def _arrives_without(rules: Rules, work: Shortener, length: int, omitted: int, match: int) -> bool:
    """Return whether the line still reaches its end when one move is left out."""
    state = work.scratch[0]
    after = work.scratch[1]
    has_missed = False
    copy_state(work.states[omitted], state)
    for index in range(omitted + 1, length):
        move = _counterpart(rules, state, work.line[index], match, work.moves)
        if move != NO_MOVE:
            family.play(rules, state, move, after)
            copy_state(after, state)
        has_missed |= move == NO_MOVE
        behind = _work_left(rules, state) - _work_left(rules, work.states[index + 1])
        if has_missed and behind > _MOST_BEHIND:
            return False
    return table.same(work.on_line, state, work.states[length])


@inline
def _work_left(rules: Rules, state: Bytes) -> int:
    """Return a rough count of the moves still to make: the cards not home, and the backlog."""
    return family.cards_left(rules, state) + family.backlog(rules, state)


@inline
def _take_shortcuts(rules: Rules, work: Shortener, length: int) -> int:
    """Replace stretches of the line by cheaper routes, and return its new length."""
    _index_line(work, length)
    index = drafted = 0
    while index < length:
        node = ABSENT
        arrival = index
        if _is_optional(rules, work.line[index]):
            node, arrival = _best_shortcut(rules, work, index)
        if node == ABSENT:
            work.draft[drafted] = work.line[index]
            index += 1
            drafted += 1
        else:
            index = arrival
            drafted = _draft_route(work, node, drafted)
    return _replay(rules, work, work.draft, drafted, signed(_BY_CARD))


@inline
def _index_line(work: Shortener, length: int) -> None:
    """Put the line's states in a table, with the last time that the line is at each."""
    table.clear(work.on_line)
    for index in range(length + 1):
        copy_state(work.states[index], table.spare(work.on_line))
        table.add(work.on_line)
        work.last_visits[table.find(work.on_line, work.states[index])] = index


@inline
def _best_shortcut(rules: Rules, work: Shortener, index: int) -> tuple[int, int]:
    """Return the nearby node that saves most, or ABSENT, and where it lies on the line."""
    _search_nearby(rules, work, work.states[index])
    best = ABSENT
    best_arrival = index
    best_saving = 0
    for node in range(table.size(work.nearby)):
        visited = table.find(work.on_line, work.nearby.states[node])
        if visited != ABSENT:
            arrival = work.last_visits[visited]
            saving = work.costs[arrival] - work.costs[index] - work.routes[node].cost
            if saving > best_saving:
                best = node
                best_arrival = arrival
                best_saving = saving
    return best, best_arrival


@inline
def _search_nearby(rules: Rules, work: Shortener, start: Bytes) -> None:
    """Search a few states breadth first from this one, and note the route to each."""
    nearby = work.nearby
    node = 0
    table.clear(nearby)
    copy_state(start, table.spare(nearby))
    table.add(nearby)
    while node < table.size(nearby) < _NEIGHBOURHOOD:
        for choice in range(family.list_moves(rules, nearby.states[node], work.moves)):
            move = work.moves[choice]
            route = work.routes[table.size(nearby)]
            family.play(rules, nearby.states[node], move, table.spare(nearby))
            if table.add(nearby):
                route.move = move
                route.parent = node
                route.cost = work.routes[node].cost + _cost(move)
        node += 1


@inline
def _draft_route(work: Shortener, leaf: int, drafted: int) -> int:
    """Append the route to a nearby node to the draft, and return the draft's new length."""
    node = leaf
    end = drafted
    while node:
        node = work.routes[node].parent
        end += 1
    node = leaf
    for index in range(end - 1, drafted - 1, -1):
        work.draft[index], node = work.routes[node].move, work.routes[node].parent
    return end
