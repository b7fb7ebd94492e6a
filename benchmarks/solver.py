"""The solver's wins against the time allowed, beside a plain depth-first search and Solvitaire.

    python -m benchmarks.solver [GAME] [--deals 2400] [--rival-deals 100] [--solvitaire PATH]

Each deal is solved once, at the hint's budget, and counts under every time that it beat. That time
includes shortening the line and replaying it. The rivals get one second for each deal.
"""

import argparse
import resource
import statistics
import sys
import time
from collections.abc import Iterator
from typing import NamedTuple

from almanac import engine
from almanac.coach.hints import warm_up
from almanac.rules import Game, Position, deal, find_game
from almanac.solver import solve
from benchmarks import solvitaire

LIMITS = {"1 ms": 0.001, "3 ms": 0.003, "10 ms": 0.01, "100 ms": 0.1, "1 s": 1.0}


class Run(NamedTuple):
    """One solver's result on one deal."""

    verdict: str
    seconds: float
    nodes: int
    moves: int = 0


def almanac(position: Position) -> Run:
    """Solve the position with Almanac's solver at the hint's budget, and time it."""
    start = time.perf_counter()
    solution = solve(position)
    return Run(solution.verdict, time.perf_counter() - start, solution.nodes, len(solution.moves))


def depth_first(position: Position) -> Run:
    """Search the position for up to a second, with no network and no pruning."""
    start = time.perf_counter()
    search = engine.Proof(position, engine.ProofLimits(memory=1024 * 10**6, nodes=2**62), pruning=0)
    while not search.is_over and time.perf_counter() < start + 1:
        search.advance(4000)
    return Run(search.verdict, time.perf_counter() - start, search.nodes)


def peer(binary: str, position: Position) -> Run:
    """Give the position to Solvitaire for a second."""
    return Run(*solvitaire.solve(binary, position, seconds=1))


def peak_megabytes(who: int) -> float:
    """Return the peak memory of this process, or of its children."""
    return resource.getrusage(who).ru_maxrss / (10**6 if sys.platform == "darwin" else 10**6 / 1024)


def print_row(name: str, runs: list[Run], who: int = resource.RUSAGE_SELF) -> None:
    """Print one solver's share won within each time, its speed and its peak memory."""
    times = [run.seconds for run in runs if run.verdict == "winnable"]
    shares = [f"{sum(t <= limit for t in times) / len(runs):.1%}" for limit in LIMITS.values()]
    speed = sum(run.nodes for run in runs) / sum(run.seconds for run in runs) / 10**6
    cells = name, f"1-{len(runs)}", *shares, f"{speed:.1f} M", f"{peak_megabytes(who):.0f} MB"
    print("|", " | ".join(cells), "|", flush=True)


def print_summary(runs: list[Run]) -> None:
    """Print the verdicts, the median time and line, and the deals left unknown."""
    lengths = [run.moves for run in runs if run.moves] or [0]
    lost = [number for number, run in enumerate(runs, 1) if run.verdict == "unwinnable"]
    unknown = {number: run for number, run in enumerate(runs, 1) if run.verdict == "unknown"}
    print(f"\nwon {len(runs) - len(lost) - len(unknown)}, lost {len(lost)}, unknown {len(unknown)}")
    print(f"median time {1000 * statistics.median(run.seconds for run in runs):.1f} ms")
    print(f"median line {statistics.median(lengths):.0f} moves, longest {max(lengths)}")
    if unknown:
        spent = statistics.median(run.seconds for run in unknown.values())
        print(f"the whole budget takes {spent:.2f} s; unknown:", *unknown)


def main(game: Game, deals: int, rival_deals: int, solvitaire: str | None) -> None:
    """Solve the deals with each solver, and print the table and a summary."""

    def openings(count: int) -> Iterator[Position]:
        return (deal(game, number) for number in range(1, min(count, deals) + 1))

    print("| Solver | Deals |", " | ".join(LIMITS), "| Nodes a second | Peak memory |")
    print("|---" * (len(LIMITS) + 4) + "|")
    if solvitaire and rival_deals:  # First, since a child's peak memory is at least its parent's.
        runs = [peer(solvitaire, position) for position in openings(rival_deals)]
        print_row("Solvitaire", runs, resource.RUSAGE_CHILDREN)
    warm_up()
    runs = list(map(almanac, openings(deals)))
    print_row("Almanac", runs)
    if rival_deals:
        print_row("Almanac", runs[:rival_deals])
        print_row("Depth-first", list(map(depth_first, openings(rival_deals))))
    print_summary(runs)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("game", nargs="?", type=find_game, default="four-seasons")
    parser.add_argument("--deals", type=int, default=2400)
    parser.add_argument("--rival-deals", type=int, default=100)
    parser.add_argument("--solvitaire", metavar="PATH", help="its binary, for the cross games")
    main(**vars(parser.parse_args()))
