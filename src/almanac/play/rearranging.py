"""Shuffling within the cross, one card at a time: to move a run, or to dig a card out.

Only moves from pile to pile are made, and each can be taken back by another. So nothing is decided
for the player, and a search may as well start from both ends.
"""

from collections.abc import Callable, Iterator
from functools import lru_cache
from itertools import pairwise

from almanac.rules import Move, Position
from almanac.rules.cards import DECK
from almanac.rules.families.cross import takes

Cross = tuple[bytes, ...]
"""Each card is its place in the deck, since bytes are quick to sort and to hash."""
_Parents = dict[Cross, Cross | None]

_MOST_ARRANGEMENTS = 20_000
_HELD_BY = [{n for n, card in enumerate(DECK) if takes((top,), card)} for top in DECK]


class TooTangledError(Exception):
    """There are too many arrangements to try, so whether it can be done is not known."""


def run_moves(position: Position, run: Move, spaces: int = 0) -> list[Move] | None:
    """Single moves that end as the run's move would, with so many spaces lent. None if none do."""
    start = _cross(position, spaces)
    goal = _moved(start, int(run.source) - 1, int(run.target) - 1, run.cards)
    if (path := _path_in_any_order(_in_any_order(start), _in_any_order(goal))) is None:
        return None
    # Seldom, the piles cannot all come back to their own places along the shortest way.
    path = _in_places(path, start, goal) or _path(start, goal, tuple)
    return _moves_along(path) if path else None


def digging_moves(
    position: Position, source: str, count: int, spaces: int = 0
) -> list[Move] | None:
    """The fewest single moves that uncover the card so far down the pile. None if none do."""
    card, start = DECK.index(position.cards_at(source)[-count]), _cross(position, spaces)
    parents: _Parents = {start: None}
    waiting, seen = [start], {_in_any_order(start)}
    for cross in waiting:
        if any(pile and pile[-1] == card for pile in cross):
            return _moves_along(_back_from(cross, parents)[::-1])
        _check_size(len(seen))
        for after in _neighbours(cross):
            if (key := _in_any_order(after)) not in seen:
                seen.add(key)
                parents[after] = cross
                waiting.append(after)
    return None


def _cross(position: Position, spaces: int) -> Cross:
    return (*(bytes(map(DECK.index, pile)) for pile in position.piles), *[b""] * spaces)


def _moved(cross: Cross, source: int, target: int, count: int = 1) -> Cross:
    piles = list(cross)
    piles[source], piles[target] = cross[source][:-count], cross[target] + cross[source][-count:]
    return tuple(piles)


def _in_any_order(cross: Cross) -> Cross:
    return tuple(sorted(cross))


def _neighbours(cross: Cross) -> Iterator[Cross]:
    for source, pile in enumerate(cross):
        for target, other in enumerate(cross if pile else ()):
            if target != source and (not other or pile[-1] in _HELD_BY[other[-1]]):
                yield _moved(cross, source, target)


@lru_cache(maxsize=16)
def _path_in_any_order(start: Cross, goal: Cross) -> list[Cross] | None:
    """The same search serves every space."""
    return _path(start, goal, _in_any_order)


def _path(start: Cross, goal: Cross, key: Callable[[Cross], Cross]) -> list[Cross] | None:
    """Breadth first from both ends, always widening the narrower."""
    parents: list[_Parents] = [{key(start): None}, {key(goal): None}]
    fronts = [[key(start)], [key(goal)]]
    while not (met := next((cross for cross in fronts[0] if cross in parents[1]), None)):
        side = int(len(fronts[1]) < len(fronts[0]))
        front, fronts[side] = fronts[side], []
        if not front:
            return None
        for cross in front:
            _check_size(len(parents[0]) + len(parents[1]))
            for after in map(key, _neighbours(cross)):
                if after not in parents[side]:
                    parents[side][after] = cross
                    fronts[side].append(after)
    return _back_from(met, parents[0])[::-1] + _back_from(met, parents[1])[1:]


def _back_from(cross: Cross, parents: _Parents) -> list[Cross]:
    path = [cross]
    while parent := parents[path[-1]]:
        path.append(parent)
    return path


def _in_places(path: list[Cross], start: Cross, goal: Cross) -> list[Cross] | None:
    """The path, with each space so chosen that every pile ends in its own place."""
    ways = {start: [start]}
    for wanted in path[1:]:
        ways = {
            after: [*way, after]
            for cross, way in ways.items()
            for after in _neighbours(cross)
            if _in_any_order(after) == wanted
        }
    return ways.get(goal)


def _moves_along(path: list[Cross]) -> list[Move]:
    moves = []
    for before, after in pairwise(path):
        gains = [len(new) - len(old) for old, new in zip(before, after, strict=True)]
        moves.append(Move(str(gains.index(-1) + 1), str(gains.index(1) + 1)))
    return moves


def _check_size(arrangements: int) -> None:
    if arrangements > _MOST_ARRANGEMENTS:
        raise TooTangledError
