"""Make the practice positions.

    python scripts/practice.py [--positions 320]

Along the fair player's games, the simple player's turn stands for the natural one. A position is
kept if the judge finds that turn clearly worse than the best, and playing on from both confirms it.
"""

import json
from collections import Counter
from itertools import chain, count, islice
from typing import Any

import typer

from almanac.cli.progress import progress
from almanac.coach import leaves
from almanac.coach.practice import FILE, GAME
from almanac.coach.rollouts import paired_ends
from almanac.coach.turns import judging
from almanac.players import fair, simple
from almanac.rules import Move, Observation, Position, deal
from almanac.steps import run
from almanac.survey.batches import in_order
from almanac.survey.executors import local_workers

FIRST_DEAL = 3_000_001
UNSEEN = range(5, 29)
LEAST_COST, LONGEST_ANSWER = 0.2, 12
STOCKS, LEAST_LEAD = 20, 4
"""The best turn must win so many more of these games."""


def main(positions: int = 320, jobs: int | None = None) -> None:
    found: list[dict[str, Any]] = []
    with local_workers(jobs) as workers, progress(positions) as report:
        results = chain.from_iterable(in_order(_from_deal, count(FIRST_DEAL), workers))
        for position in islice(filter(None, results), positions):
            found.append(position)
            report(len(found), f"{len(found)} positions")
    found.sort(key=lambda each: (each["idea"], each.pop("length"), -each["costs"]))
    FILE.write_text("[\n" + ",\n".join(map(json.dumps, found)) + "\n]\n")
    print(dict(Counter(each["idea"] for each in found)))


def _from_deal(number: int) -> dict[str, Any] | None:
    """The first in one game, if there is any."""
    position, moves = deal(GAME, number), list[Move]()
    while position.unseen >= UNSEEN.start:
        plan = fair.plan(Observation(position)).moves
        is_fit = position.unseen in UNSEEN and len(plan) <= LONGEST_ANSWER
        if is_fit and (lesson := _lesson(position, number)):
            return {"deal": str(number), "moves": " ".join(map(str, moves)), **lesson}
        moves += plan
        position = position.play_all(plan)
    return None


def _lesson(position: Position, seed: int) -> dict[str, Any] | None:
    natural = simple.plan(Observation(position))
    turn = run(judging(position, natural[:-1]))
    if turn.cost < LEAST_COST or not turn.better:
        return None
    better, other = position.play_all(turn.better[:-1]), position.play_all(natural[:-1])
    lead = sum(a.is_won - b.is_won for a, b in islice(paired_ends(better, other, seed), STOCKS))
    if lead < LEAST_LEAD:
        return None
    return {
        "idea": leaves.contrast(better, other)[0].idea,
        "natural": " ".join(map(str, natural)),
        "costs": round(turn.cost, 2),
        "wins": lead,
        "length": len(turn.better),
    }


if __name__ == "__main__":
    typer.run(main)
