"""The simple player: a few rules of thumb in plain Python, which never see the stock.

It makes the nearest move that it likes, and draws when there is none. No such move can be
reversed, and each rearrangement on the way brings one nearer, so following the player always ends,
even if it is asked afresh after every move.
"""

from collections.abc import Callable

from almanac.play.sweep import lowest_card_home
from almanac.players.simple_cross import nearest_gain
from almanac.rules import DRAW, Move, Observation
from almanac.rules.games import Family


def plan(observation: Observation) -> tuple[Move, ...]:
    """Return the moves to make now, ending with a draw if one is left."""
    position = observation.table
    moves = []
    advise = _ADVISERS[position.game.family]
    while step := position.automatic_moves() or advise(position):
        moves += step
        position = position.play_all(step)
    return (*moves, DRAW) if position.can_draw else tuple(moves)


_ADVISERS: dict[Family, Callable[..., list[Move]]] = {
    "cross": nearest_gain,
    "aces": lowest_card_home,
}
