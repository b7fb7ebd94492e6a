"""Measure how a survey scales: its speed on more cores, and its memory over many deals.

python -m benchmarks.survey [--speed-deals 20000] [--memory-deals 1000000]
"""

import argparse
import os
import subprocess
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from pathlib import Path

import psutil

from tests.servers import ALMANAC


def survey(game: str, deals: int, *options: str | Path) -> tuple[float, float]:
    """Run the simple player's survey. Returns its seconds, and its peak MB with its workers."""
    words = [*ALMANAC, "survey", game, "--player", "simple", "--deals", f"1-{deals}", *options]
    start = time.perf_counter()
    peak = 0
    with psutil.Popen(words, stdout=subprocess.DEVNULL) as process:
        while process.poll() is None:
            with suppress(psutil.Error):
                processes = [process, *process.children()]
                peak = max(peak, sum(member.memory_info().rss for member in processes))
            time.sleep(0.2)
    assert process.returncode == 0
    return time.perf_counter() - start, peak / 2**20


def print_speed(deals: int) -> None:
    """Print how much faster a survey is on every core than on one.

    Cores that share hardware slow each other, so separate surveys are timed too, as the best that
    can be had.
    """
    cores = os.cpu_count() or 1
    one, every = (survey("acquaintance", deals, *jobs)[0] for jobs in (["--jobs=1"], []))
    with ThreadPoolExecutor(cores) as threads:
        parts = threads.map(
            lambda _: survey("acquaintance", deals // cores, "--jobs=1"), range(cores)
        )
        apart = max(seconds for seconds, _ in parts)
    print(f"{deals:,} deals: {one:.1f} s on one core, {every:.1f} s on {cores}")
    print(f"{one / every:.2f} times as fast; {one / apart:.2f} as {cores} separate surveys")


def print_memory(memory_deals: int) -> None:
    """Print the peak memory of a short survey, of a long one, and of reading its file again."""
    with tempfile.TemporaryDirectory() as folder:
        out = Path(folder) / "results.jsonl"
        for deals, note in (
            (memory_deals // 20, ""),
            (memory_deals, ""),
            (memory_deals, ", reread"),
        ):
            seconds, peak = survey("auld-lang-syne", deals, "--out", out)
            print(f"{deals:,} deals{note}: peak {peak:.0f} MB, {seconds:.0f} s")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--speed-deals", type=int, default=20_000)
    parser.add_argument("--memory-deals", type=int, default=1_000_000)
    options = parser.parse_args()
    print_speed(options.speed_deals)
    print_memory(options.memory_deals)
