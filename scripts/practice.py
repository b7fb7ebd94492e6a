"""Judge the practice positions again, and add to those that stand until there are enough.

    python scripts/practice.py [--positions 310]

Along the fair player's games, the simple player's turn stands for the natural one. A position is
added if the judge finds that turn clearly worse than the best, and playing on confirms it.
"""

import json
from collections import Counter
from itertools import chain, count, islice
from typing import Any

import typer

from almanac.cli.progress import progress
from almanac.coach import leaves
from almanac.coach.review.rollouts import paired_ends
from almanac.coach.review.turns import judging
from almanac.deals.practice import FILE, GAME
from almanac.players import fair, simple
from almanac.rules import Move, Observation, Position, Record, deal
from almanac.steps import run
from almanac.survey.batches import in_order
from almanac.survey.executors import local_workers

FIRST_DEAL = 3_000_001
UNSEEN = range(5, 29)
LONGEST_ANSWER = 12
COST_TO_ENTER, COST_TO_STAY = 0.2, 0.1
STOCKS, LEAST_LEAD = 20, 4
"""The best turn must win so many more of these games."""


def main(positions: int = 310, jobs: int | None = None) -> None:
    old = json.loads(FILE.read_bytes()) if FILE.exists() else []
    found = [each | lesson for each in old if (lesson := _judged(_position_of(each), COST_TO_STAY))]
    print(f"{len(found)} of {len(old)} positions stand")
    deals = count(max((int(each["deal"]) + 1 for each in old), default=FIRST_DEAL))
    with local_workers(jobs) as workers, progress(positions) as report:
        results = chain.from_iterable(in_order(_from_deal, deals, workers))
        for position in islice(filter(None, results), max(positions - len(found), 0)):
            found.append(position)
            report(len(found), f"{len(found)} positions")
    found.sort(key=lambda each: (each["idea"], each.pop("length"), -each["costs"]))
    FILE.write_text("[\n" + ",\n".join(map(json.dumps, found)) + "\n]\n")
    print(dict(Counter(each["idea"] for each in found)))


def _position_of(entry: dict[str, Any]) -> Position:
    return Record.of(GAME, entry["deal"], entry["moves"]).position()


def _from_deal(number: int) -> dict[str, Any] | None:
    """The first in one game, if there is any."""
    position, moves = deal(GAME, number), list[Move]()
    while position.unseen >= UNSEEN.start:
        lesson = _judged(position, COST_TO_ENTER) if position.unseen in UNSEEN else None
        if lesson and (lead := _lead(position, number)) >= LEAST_LEAD:
            return {"deal": str(number), "moves": " ".join(map(str, moves)), **lesson, "wins": lead}
        plan = fair.plan(Observation(position)).moves
        moves += plan
        position = position.play_all(plan)
    return None


def _judged(position: Position, least_cost: float) -> dict[str, Any] | None:
    natural = simple.plan(Observation(position))
    turn = run(judging(position, natural[:-1]))
    if turn.cost < least_cost or not 0 < len(turn.better) <= LONGEST_ANSWER:
        return None
    better, left = position.play_all(turn.better[:-1]), position.play_all(natural[:-1])
    return {
        "idea": leaves.contrast(better, left)[0].idea,
        "natural": " ".join(map(str, natural)),
        "costs": round(turn.cost, 2),
        "length": len(turn.better),
    }


def _lead(position: Position, seed: int) -> int:
    seen = Observation(position)
    better, left = (
        position.play_all(turn[:-1]) for turn in (fair.plan(seen).moves, simple.plan(seen))
    )
    ends = islice(paired_ends(better, left, seed), STOCKS)
    return sum(best.is_won - natural.is_won for best, natural in ends)


if __name__ == "__main__":
    typer.run(main)
