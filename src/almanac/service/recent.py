"""Where the games under way last stood, so that a request need replay only its newest moves.

This is a cache, and no answer depends on what it holds.
"""

from collections import OrderedDict
from contextlib import suppress
from threading import Lock

from almanac.rules import IllegalMoveError, Position, Record

LONGEST_USUAL_GAME = 600
MOST_GAMES = 1000
_LONGEST_TURN = 12
"""A move and the automatic ones after it are seldom more."""

_positions = OrderedDict[Record, Position]()
_lock = Lock()


def position_of(record: Record) -> Position:
    """The same as `record.position()`."""
    if len(record.moves) > LONGEST_USUAL_GAME:
        return record.position()
    position = _carried_on(record) or record.position()
    with _lock:
        _positions[record] = position
        if len(_positions) > MOST_GAMES:
            _positions.popitem(last=False)
    return position


def _carried_on(record: Record) -> Position | None:
    for played in range(len(record.moves), -1, -1)[: _LONGEST_TURN + 1]:
        with _lock:
            earlier = _positions.pop(Record(record.game, record.deal, record.moves[:played]), None)
        if earlier:
            with suppress(IllegalMoveError):  # A replay from the start will say which move it is.
                return earlier.play_all(record.moves[played:])
    return None
