"""How soon a fresh install answers, and how WebAssembly compares with native code.

    python -m benchmarks.start [--almanac PATH]

Times are of the whole process. With `--almanac`, another install's command is timed instead.
"""

import argparse
import os
import statistics
import subprocess
import time
from collections.abc import Callable, Sequence
from functools import partial
from tempfile import TemporaryDirectory
from unittest.mock import patch

import almanac
from almanac.engine import backends
from almanac.players import play_out
from benchmarks.timing import seconds
from tests.servers import ALMANAC, serving, wait_until

RUNS = 7
FEW = 10
MANY = 60
DEAL = {"game": "four-seasons", "deal": "617"}


def solve(command: Sequence[str], **settings: str) -> None:
    """Run `almanac solve` on one deal in a new process, with these environment variables."""
    words = [*command, "solve", *DEAL.values()]
    subprocess.run(words, env=os.environ | settings, check=True, stdout=subprocess.DEVNULL)


def seconds_to_a_sure_hint(command: Sequence[str], **settings: str) -> float:
    """Start a server, and return the seconds until it first gives a sure hint."""
    start = time.perf_counter()
    with serving(command=command, warm=False, env=settings) as server:
        wait_until(lambda: server.client.post("/api/v1/hint", json=DEAL).json()["sure"])
        return time.perf_counter() - start


def print_starts(command: Sequence[str]) -> None:
    """Print how long a solve and a server's first hint take, with and without compiled code."""
    with TemporaryDirectory() as empty:
        first, *later = (
            seconds(partial(solve, command, NUMBA_CACHE_DIR=empty)) for _ in range(RUNS)
        )
    print(f"the first solve: {first:.2f} s; later ones: {statistics.median(later):.2f} s")
    compiled = (seconds(partial(solve, command, ALMANAC_KERNELS="native")) for _ in range(RUNS))
    print(f"a solve once native code is compiled: {statistics.median(compiled):.2f} s")
    with TemporaryDirectory() as empty:
        waited = seconds_to_a_sure_hint(command, NUMBA_CACHE_DIR=empty)
    print(f"from the server's first start to a sure hint: {waited:.2f} s")


def print_ratios() -> None:
    """Print the times of the same searches as native code and as WebAssembly."""

    def solving(game: str, deals: int) -> Callable[[], object]:
        return lambda: [almanac.solve(almanac.deal(game, n)) for n in range(1, deals + 1)]

    tasks = {
        f"solving Four Seasons 1-{MANY}": solving("four-seasons", MANY),
        f"solving the 1883 rules 1-{MANY}": solving("four-seasons-1883", MANY),
        f"solving Leap Year 1-{FEW}": solving("leap-year", FEW),
        f"fair Four Seasons 1-{FEW}": lambda: [
            play_out(almanac.deal("four-seasons", n), "fair") for n in range(1, FEW + 1)
        ],
    }
    loaded = [backends.load(kind) for kind in backends.KINDS]
    for name, task in tasks.items():
        times = []
        for backend in loaded:
            with patch.object(backends, "best", lambda backend=backend: backend):
                times.append(min(seconds(task) for _ in range(2)))
        native, web = times
        print(f"{name}: {native:.2f} s natively, {web:.2f} s as WebAssembly, {web / native:.2f}x")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--almanac", metavar="PATH")
    other = parser.parse_args().almanac
    print_starts([other] if other else ALMANAC)
    if not other:
        print_ratios()
