"""Sharing one budget of nodes between the beam and the proofs, a slice at a time."""

from typing import NamedTuple

import numpy as np

from almanac.kernels import family
from almanac.kernels.interface import Rules, Tuning
from almanac.kernels.machine.arena import Arena, take
from almanac.kernels.machine.jit import Bytes, Records, inline, signed

BEAM, PROOF, RELAXED_PROOF = range(3)
_NOBODY = -1
_SHORTEST_SLICE, _LONGEST_SLICE = 2_000, 20_000
_HEAD_START = 16_000
_BEAM_SHARE = 2
"""The beam has so many times the nodes of each proof."""
_SEARCH = np.dtype([("nodes", "i8"), ("is_running", "?"), ("is_over", "?")], align=True)
_SLICE = np.dtype([(name, "i8") for name in ("search", "goal", "head_start")])


class Schedule(NamedTuple):
    """The budget, what each search has spent of it, and which search is running."""

    budget: int
    searches: Records
    """For each: the nodes that it has searched, whether it has a workspace, and if it is over."""
    current: Records
    """Whose turn it is, and the count of that search's nodes at which the turn ends."""


@inline
def new_schedule(arena: Arena, rules: Rules, budget: int) -> Schedule:
    """Return a schedule for the beam and for each proof that the game has."""
    last = RELAXED_PROOF if family.has_relaxation(rules) else PROOF
    return Schedule(budget, take(arena, last + 1, _SEARCH), take(arena, 1, _SLICE))


@inline
def give_head_start(rules: Rules, tuning: Tuning, schedule: Schedule, state: Bytes) -> None:
    """Let the beam have the first nodes: most deals fall to it, and need no tables for proofs."""
    if family.stock_size(rules, state) >= tuning.early_stock:
        schedule.current[0].head_start = 7 * min(schedule.budget, tuning.early_nodes) // 8
    else:
        schedule.current[0].head_start = min(_HEAD_START, schedule.budget // 8)


@inline
def spent(schedule: Schedule) -> int:
    """Return the nodes that all the searches together have made."""
    nodes = 0
    for search in range(len(schedule.searches)):
        nodes += schedule.searches[search].nodes
    return nodes


@inline
def nodes_left_in_slice(schedule: Schedule) -> int:
    """Return the nodes left in the running slice, or 0 if no search can go on.

    If the last slice has ended, it first begins the next.
    """
    current = schedule.current[0]
    search = schedule.searches[current.search]
    if search.is_running and search.nodes < current.goal:
        return signed(current.goal - search.nodes)
    chosen = _furthest_behind(schedule)
    left = schedule.budget - spent(schedule)
    if chosen == _NOBODY or left <= 0:
        return 0
    nodes = min(max(spent(schedule) // 8, _SHORTEST_SLICE), _LONGEST_SLICE, left)
    current.search = chosen
    current.goal = schedule.searches[chosen].nodes + nodes
    return nodes


@inline
def _furthest_behind(schedule: Schedule) -> int:
    """Return the search that is most due a slice, or _NOBODY if all are over.

    During the head start that is the first which is not over.
    """
    chosen = _NOBODY
    is_shared = spent(schedule) >= schedule.current[0].head_start
    for search in range(len(schedule.searches)):
        if schedule.searches[search].is_over:
            continue
        if chosen == _NOBODY or (
            is_shared and _weighted_nodes(schedule, search) < _weighted_nodes(schedule, chosen)
        ):
            chosen = search
    return chosen


@inline
def _weighted_nodes(schedule: Schedule, search: int) -> int:
    """Return a search's nodes, weighted so that searches with their due share are equal."""
    return signed(schedule.searches[search].nodes) * (1 if search == BEAM else _BEAM_SHARE)
