"""The search's signature: its nodes, lines and fair plans over fixed positions in every game.

Moving or tuning code must leave it as it is. After a change that is meant to alter the search:

    python -m tests.signature
"""

import json
from pathlib import Path
from zlib import crc32

import almanac
from almanac.players import fair, play_out
from almanac.rules import GAMES, Observation, Record

FILE = Path(__file__).with_suffix(".json")
DEALS = range(1_000_001, 1_000_005)
SHARES_PLAYED = (0, 0.3, 0.6, 0.9)
NODES = 60_000
HARD_DEALS = {
    "four-seasons": 1_000_873,
    "four-seasons-1883": 1_001_708,
    "leap-year": 1_000_028,
    "auld-lang-syne": 2_000_768,
}
"""Solved at the hint's whole budget. All but the last fill the proofs' memory before they fall."""


def signature(game):
    """A line of text for each position."""
    lines = {}
    for number in DEALS:
        moves = play_out(almanac.deal(game, number), "simple")[0]
        for played in (int(share * len(moves)) for share in SHARES_PLAYED):
            position = Record.of(game, number, moves[:played]).position()
            lines[f"{number} after {played}"] = f"{_solved(position, NODES)}; {_planned(position)}"
    if number := HARD_DEALS.get(game.name):
        lines[str(number)] = _solved(almanac.deal(game, number), None)
    played, end = play_out(almanac.deal(game, DEALS[0]), "fair")
    return lines | {"a whole fair game": f"{_line(played)}, {end.home} home"}


def _solved(position, nodes):
    solution = almanac.solve(position, nodes)
    return f"{solution.verdict}, {solution.nodes} nodes, {_line(solution.moves)}"


def _planned(position):
    plan = fair.plan(Observation(position))
    return f"fair {plan.verdict}, {plan.estimate:.4f}, {_line(plan.moves)}"


def _line(moves):
    text = " ".join(map(str, moves))
    return text if 0 < len(moves) <= 4 else f"{len(moves)} moves {crc32(text.encode()):08x}"


if __name__ == "__main__":
    FILE.write_text(json.dumps({game.name: signature(game) for game in GAMES}, indent=1) + "\n")
