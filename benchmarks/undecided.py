"""Give a long search to each deal that a survey left unknown.

    almanac survey four-seasons --out survey.jsonl
    python -m benchmarks.undecided survey.jsonl [--seconds 60] [--megabytes 4000] [--jobs 1]

The seconds are those of one core, so other work on the machine does not shorten a search.
"""

import argparse
import json
import time
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from math import inf
from pathlib import Path
from typing import Any

import almanac
from almanac.coach.hints import warm_up


class CoreClock:
    """Stands in for the solver's `stop` event, and is set when the time is used up."""

    def __init__(self, seconds: float) -> None:
        self.start = time.process_time()
        self.seconds = seconds

    def used(self) -> float:
        """Return the seconds of CPU that have been used since the clock was made."""
        return time.process_time() - self.start

    def is_set(self) -> bool:
        """Return whether the time is used up."""
        return self.used() >= self.seconds


def search(result: dict[str, Any], seconds: float, megabytes: int) -> str:
    """Search the deal of one survey result, print the outcome, and return the verdict."""
    position = almanac.deal(result["game"], result["deal"])
    clock = CoreClock(seconds)
    solution = almanac.solve(position, seconds=inf, megabytes=megabytes, stop=clock)
    cost = f"{clock.used():.0f} s, {solution.nodes:,} nodes"
    print(f"{result['deal']}: {solution.verdict} after {cost}", flush=True)
    return solution.verdict


def main(survey: Path, seconds: float, megabytes: int, jobs: int) -> None:
    """Search each unknown deal of a survey's file, and print the count of each verdict."""
    results = map(json.loads, survey.read_text().splitlines())
    unknown = [result for result in results if result["verdict"] == "unknown"]
    with ProcessPoolExecutor(jobs, initializer=warm_up) as pool:
        print(Counter(pool.map(partial(search, seconds=seconds, megabytes=megabytes), unknown)))


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("survey", type=Path)
    parser.add_argument("--seconds", type=float, default=60)
    parser.add_argument("--megabytes", type=int, default=4000)
    parser.add_argument("--jobs", type=int, default=1)
    main(**vars(parser.parse_args()))
