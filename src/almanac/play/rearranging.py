"""Rearranging the cross one card at a time, to move a run or to dig a card out.

Only moves from pile to pile are made. Where a space takes any card, each of them can be taken back
by another, so a run's search starts from both ends. Where a space takes only the waste's card,
emptying a pile cannot be taken back, so the search only goes forward.
"""

from collections.abc import Callable, Iterator
from functools import cache, lru_cache
from itertools import pairwise
from typing import NamedTuple

from almanac.rules import Game, Move, Position, deal
from almanac.rules.cards import DECK
from almanac.rules.families.cross import CrossPosition

Cross = tuple[bytes, ...]
"""The piles. Each card is its index in the deck, since bytes are quick to sort and to hash."""
_Parents = dict[Cross, Cross | None]

_MOST_ARRANGEMENTS = 20_000


class TooTangledError(Exception):
    """There are too many arrangements to try, so whether it can be done is not known."""


class _Rules(NamedTuple):
    """A game's rules for moves from pile to pile."""

    fitting: tuple[frozenset[int], ...]
    """For each card, the cards that may go on it."""
    fills_spaces: bool
    """Whether a pile's card may go into a space."""


def can_use_spaces(position: Position) -> bool:
    """Return whether a card of the cross may be put into a space."""
    return _rules_of(position.game).fills_spaces


def run_moves(position: Position, run: Move, spaces: int = 0) -> list[Move] | None:
    """Return single moves that have the same result as the run's move, or None if none do.

    `spaces` more empty piles are lent to the cross. Raises TooTangledError if the search gives up.
    """
    rules = _rules_of(position.game)
    start = _cross_of(position, spaces)
    goal = _moved(start, int(run.source) - 1, int(run.target) - 1, run.cards)
    if not rules.fills_spaces:
        return _moves_until(start, lambda cross: cross == goal, rules)
    shortest = _path_in_any_order(_in_any_order(start), _in_any_order(goal), rules)
    if shortest is None:
        return None
    # Seldom, the piles cannot all come back to their own places along the shortest way.
    path = _path_in_place(shortest, start, goal, rules) or _path_between(start, goal, tuple, rules)
    return _moves_along(path) if path else None


def digging_moves(
    position: Position, source: str, count: int, spaces: int = 0
) -> list[Move] | None:
    """Return the fewest single moves that uncover the pile's `count`th card from the top, or None.

    `spaces` more empty piles are lent to the cross. Raises TooTangledError if the search gives up.
    """
    card = DECK.index(position.cards_at(source)[-count])

    def is_uncovered(cross: Cross) -> bool:
        return any(pile and pile[-1] == card for pile in cross)

    return _moves_until(_cross_of(position, spaces), is_uncovered, _rules_of(position.game))


@cache
def _rules_of(game: Game) -> _Rules:
    """Return the rules of a game of the cross, in the form that the searches use."""
    position = deal(game, 1)
    assert isinstance(position, CrossPosition), "only the cross is rearranged"
    fitting = tuple(
        frozenset(index for index, card in enumerate(DECK) if position.takes((top,), card))
        for top in DECK
    )
    return _Rules(fitting, position.spaces_take_from("1"))


def _cross_of(position: Position, spaces: int) -> Cross:
    """Return the position's piles, followed by so many more empty ones."""
    return (*(bytes(map(DECK.index, pile)) for pile in position.piles), *[b""] * spaces)


def _moved(cross: Cross, source: int, target: int, count: int = 1) -> Cross:
    """Return the cross with the top `count` cards of one pile on another. Nothing is checked."""
    piles = list(cross)
    piles[source] = cross[source][:-count]
    piles[target] = cross[target] + cross[source][-count:]
    return tuple(piles)


def _in_any_order(cross: Cross) -> Cross:
    """Return the piles sorted, so that crosses that differ only in where they lie are equal."""
    return tuple(sorted(cross))


def _neighbours(cross: Cross, rules: _Rules) -> Iterator[Cross]:
    """Yield the cross after each legal move of one card from pile to pile."""
    fitting, fills_spaces = rules
    for source, pile in enumerate(cross):
        for target, other in enumerate(cross if pile else ()):
            if pile[-1] in fitting[other[-1]] if other else fills_spaces:
                yield _moved(cross, source, target)


def _moves_until(
    start: Cross, is_goal: Callable[[Cross], bool], rules: _Rules
) -> list[Move] | None:
    """Return the fewest moves that reach a goal, by breadth-first search, or None if none do."""
    parents: _Parents = {start: None}
    waiting = [start]
    seen = {_in_any_order(start)}
    for cross in waiting:
        if is_goal(cross):
            return _moves_along(_path_back(cross, parents)[::-1])
        _check_size(len(seen))
        for after in _neighbours(cross, rules):
            if (key := _in_any_order(after)) not in seen:
                seen.add(key)
                parents[after] = cross
                waiting.append(after)
    return None


@lru_cache(maxsize=16)
def _path_in_any_order(start: Cross, goal: Cross, rules: _Rules) -> list[Cross] | None:
    """Return a shortest path between sorted crosses. It is cached, since it serves every space."""
    return _path_between(start, goal, _in_any_order, rules)


def _path_between(
    start: Cross, goal: Cross, key: Callable[[Cross], Cross], rules: _Rules
) -> list[Cross] | None:
    """Return a shortest path of crosses, each as `key` gives it, or None if there is none.

    The search is breadth-first from both ends, and always widens the smaller frontier.
    """
    parents: list[_Parents] = [{key(start): None}, {key(goal): None}]
    frontiers = [[key(start)], [key(goal)]]
    while not (met := next((cross for cross in frontiers[0] if cross in parents[1]), None)):
        side = int(len(frontiers[1]) < len(frontiers[0]))
        frontier = frontiers[side]
        if not frontier:
            return None
        frontiers[side] = []
        for cross in frontier:
            _check_size(len(parents[0]) + len(parents[1]))
            for after in map(key, _neighbours(cross, rules)):
                if after not in parents[side]:
                    parents[side][after] = cross
                    frontiers[side].append(after)
    return _path_back(met, parents[0])[::-1] + _path_back(met, parents[1])[1:]


def _path_back(cross: Cross, parents: _Parents) -> list[Cross]:
    """Return the path from a cross back to where its search began."""
    path = [cross]
    while parent := parents[path[-1]]:
        path.append(parent)
    return path


def _path_in_place(
    path: list[Cross], start: Cross, goal: Cross, rules: _Rules
) -> list[Cross] | None:
    """Return the real crosses along a path of sorted ones, choosing spaces to end in `goal`.

    Returns None if no choice of spaces leaves every pile in its own place.
    """
    ways = {start: [start]}
    for wanted in path[1:]:
        ways = {
            after: [*way, after]
            for cross, way in ways.items()
            for after in _neighbours(cross, rules)
            if _in_any_order(after) == wanted
        }
    return ways.get(goal)


def _moves_along(path: list[Cross]) -> list[Move]:
    """Return the move from each cross of a path to the next."""
    moves = []
    for before, after in pairwise(path):
        gains = [len(new) - len(old) for old, new in zip(before, after, strict=True)]
        moves.append(Move(str(gains.index(-1) + 1), str(gains.index(1) + 1)))
    return moves


def _check_size(arrangements: int) -> None:
    """Raise TooTangledError if a search has seen too many arrangements."""
    if arrangements > _MOST_ARRANGEMENTS:
        raise TooTangledError
