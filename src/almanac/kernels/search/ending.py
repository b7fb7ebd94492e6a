"""Exact endings: with few cards unseen, how many of their orders the best blind play wins.

This is expectimax. A state's *wins* are the most that any move gives, and a draw gives the sum over
all that may come. Moves within the cross can be taken back, so the graph has cycles. Tarjan's
algorithm finds the states that reach each other, and they share one count.

The pruning rules hold here too, since none of their arguments uses the order of the stock.
"""

from typing import NamedTuple

import numpy as np

from almanac.kernels import family
from almanac.kernels.basics import DRAW, copy_state, notation_of, reverse
from almanac.kernels.interface import MOST_MOVES, Rules
from almanac.kernels.machine.arena import Arena, take, take_uncleared
from almanac.kernels.machine.jit import Bytes, Ints, Records, inline, kernel, signed
from almanac.kernels.search import table
from almanac.kernels.search.table import ABSENT

_STATES, _STATES_WITH_REDEALS = 100_000, 550_000
"""The room that an ending is given. The larger takes most of a hint's memory."""
_ONE_DECK_BYTES = 96
"""The most that a state of one deck takes."""
UNKNOWN = -1
"""In place of a count of wins, when the table has filled up."""
_TRACED = -1
"""In place of a node's `choice`, once the search for the shortest line has reached it."""
_NODE = np.dtype(
    [
        ("parent", "i4"),
        ("low_link", "i4"),
        ("next_waiting", "i4"),
        ("move", "i4"),
        ("choice", "i2"),
        ("draws_tried", "i2"),
        ("wins_by_drawing", "i2"),
        ("wins", "i1"),
        ("is_settled", "?"),
    ],
    align=True,
)


class Ending(NamedTuple):
    """The workspace of an exact ending, which remembers the wins of each state that it has met."""

    table: table.Table
    nodes: Records
    waiting: Ints
    """The top of Tarjan's stack of nodes that are not yet settled."""
    moves: Ints
    supposed: Bytes
    drawn: Bytes


@inline
def capacity_in(rules: Rules, unseen: int) -> int:
    """Return the states that an ending may visit. With redeals, each order has passes to search.

    With one card unseen the solver may follow, and needs the memory. A game with larger states
    gets fewer of them.
    """
    states = _STATES_WITH_REDEALS if rules.passes > 1 and unseen != 1 else _STATES
    return states * _ONE_DECK_BYTES // max(family.state_bytes(rules), _ONE_DECK_BYTES)


@inline
def new_ending(arena: Arena, rules: Rules, capacity: int) -> Ending:
    """Return a search with room for so many states. It remembers them from call to call."""
    return Ending(
        table.new_table(arena, rules, capacity),
        take_uncleared(arena, capacity, _NODE),
        take(arena, 1, np.int64),
        take(arena, MOST_MOVES, np.int64),
        take(arena, family.state_bytes(rules), np.uint8),
        take(arena, family.state_bytes(rules), np.uint8),
    )


@inline
def orders(rules: Rules, state: Bytes) -> int:
    """Return the number of orders in which the unseen cards may lie."""
    count = 1
    for cards in range(2, family.unseen(rules, state) + 1):
        count *= cards
    return count


@kernel
def wins_by_drawing(rules: Rules, search: Ending, state: Bytes) -> int:
    """Return how many orders are won by drawing now and then playing best, or UNKNOWN."""
    total = 0
    for which in range(family.possible_draws(rules, state)):
        _draw(rules, search, state, which, search.drawn)
        count = wins(rules, search, search.drawn)
        if count == UNKNOWN:
            return UNKNOWN
        total += count
    return total


@kernel
def wins(rules: Rules, search: Ending, state: Bytes) -> int:
    """Return how many orders the best play wins, or UNKNOWN. After UNKNOWN the search is spent."""
    if not table.room(search.table):
        return UNKNOWN
    copy_state(state, table.spare(search.table))
    root = table.size(search.table)
    if not table.add(search.table):
        return signed(search.nodes[table.find(search.table, state)].wins)
    node = _enter(rules, search, signed(ABSENT))
    while node != ABSENT:
        if not table.room(search.table):
            return UNKNOWN
        if _reaches_new_state(rules, search, node):
            node = _enter(rules, search, node)
        else:
            node = _leave(rules, search, node)
    return signed(search.nodes[root].wins)


@kernel
def trace_best(rules: Rules, search: Ending, state: Bytes, line: Ints) -> int:
    """Write the fewest moves to a best draw from a state that has wins. Returns how many.

    It searches breadth first among the known states, and uses their links as its queue. It returns
    UNKNOWN if the line has no room for the moves.
    """
    nodes = search.nodes
    root = table.find(search.table, state)
    nodes[root].choice = _TRACED
    node = last = root
    copy_state(state, search.table.states[root])
    while nodes[node].wins_by_drawing != nodes[root].wins:
        last = _enqueue_children(rules, search, node, last)
        if node == last:
            return UNKNOWN
        node = signed(nodes[node].next_waiting)
    moves = 0
    while node != root and moves < len(line):
        line[moves] = nodes[node].move
        moves += 1
        node = signed(nodes[node].parent)
    return reverse(line, moves) if node == root else UNKNOWN


@inline
def _enqueue_children(rules: Rules, search: Ending, node: int, last: int) -> int:
    """Queue the known states that are one move away. Returns the last node of the queue."""
    state = search.table.states[node]
    for choice in range(family.list_moves(rules, state, search.moves)):
        move = search.moves[choice]
        family.play(rules, state, move, search.drawn)
        child = ABSENT if move == DRAW else table.find(search.table, search.drawn)
        if child != ABSENT and search.nodes[child].choice != _TRACED:
            # The known state may have the same piles in another order, and notation names piles.
            copy_state(search.drawn, search.table.states[child])
            entry = search.nodes[child]
            entry.choice = _TRACED
            entry.parent = node
            entry.move = notation_of(move)
            search.nodes[last].next_waiting = child
            last = child
    return last


@inline
def _enter(rules: Rules, search: Ending, parent: int) -> int:
    """Start on the state that was last added to the table. Returns its node."""
    node = table.size(search.table) - 1
    entry = search.nodes[node]
    entry.parent = parent
    entry.low_link = node
    entry.is_settled = False
    entry.choice = entry.draws_tried = entry.wins_by_drawing = 0
    entry.wins = not family.cards_left(rules, search.table.states[node])
    entry.next_waiting = search.waiting[0]
    search.waiting[0] = node
    return node


@inline
def _reaches_new_state(rules: Rules, search: Ending, node: int) -> bool:
    """Credit the node with its known children until one is new. Add that, or return False."""
    state = search.table.states[node]
    entry = search.nodes[node]
    choices = family.list_moves(rules, state, search.moves)
    most = orders(rules, state)
    while entry.choice < choices and entry.wins < most:
        move = search.moves[entry.choice]
        child = table.spare(search.table)
        is_chance = move == DRAW and family.unseen(rules, state) > 0
        if is_chance:
            _draw(rules, search, state, signed(entry.draws_tried), child)
        else:
            family.play(rules, state, move, child)
        known = table.find(search.table, child)
        if known == ABSENT:
            return table.add(search.table)
        _count(rules, search, node, known)
    return False


@inline
def _leave(rules: Rules, search: Ending, node: int) -> int:
    """Finish the node, and settle its component if it is the root of one. Returns its parent."""
    entry = search.nodes[node]
    while entry.low_link == node and not entry.is_settled:
        member = search.nodes[search.waiting[0]]
        member.wins = entry.wins
        member.is_settled = True
        search.waiting[0] = member.next_waiting
    if entry.parent != ABSENT:
        _count(rules, search, signed(entry.parent), node)
    return signed(entry.parent)


@inline
def _count(rules: Rules, search: Ending, node: int, child: int) -> None:
    """Credit the node with what its child wins, and go on to its next child."""
    state = search.table.states[node]
    entry = search.nodes[node]
    reached = search.nodes[child]
    if family.unseen(rules, search.table.states[child]) == family.unseen(rules, state):
        entry.wins = max(entry.wins, reached.wins)
        entry.choice += 1
        if not reached.is_settled:
            entry.low_link = min(entry.low_link, reached.low_link)
        return
    entry.wins_by_drawing += reached.wins
    entry.draws_tried += 1
    if entry.draws_tried == family.possible_draws(rules, state):
        entry.wins = max(entry.wins, entry.wins_by_drawing)
        entry.choice += 1


@inline
def _draw(rules: Rules, search: Ending, state: Bytes, which: int, after: Bytes) -> None:
    """Write into `after` the state that follows one of the possible draws."""
    copy_state(state, search.supposed)
    family.bring_draw_to_front(rules, search.supposed, which)
    family.play(rules, search.supposed, DRAW, after)
