"""Measure the page with a long history.

python -m benchmarks.history [--games 20000]
"""

import argparse
import json
import statistics
from collections.abc import Callable
from tempfile import NamedTemporaryFile

from playwright.sync_api import sync_playwright

from almanac.players import play_out
from almanac.rules import deal
from benchmarks.timing import seconds
from tests.browser.games import preferring
from tests.browser.table import Table
from tests.chromium import launch
from tests.servers import serving

GAME = "four-seasons"
TRIES = 5


def make_backup(games: int) -> str:
    """Return a backup of so many won games. All have one real journal, since none is opened."""
    journal = "".join(f"{move}," for move in play_out(deal(GAME, 1), "fair")[0])
    marks = {"undid": False, "hinted": False}
    attempts = []
    for number in range(1, games + 1):
        line = {"journal": journal, "since": 0, "elapsed": 300_000, "home": 52, "state": "won"}
        win = {"at": number, "elapsed": 300_000, "moves": 150, "restarted": False} | marks
        attempt = {"id": str(number), "game": GAME, "deal": str(number), "counts": True} | marks
        lines = [line | {"playedAt": number}]
        attempts.append(attempt | {"days": [], "lines": lines, "wins": [win], "playedAt": number})
    settings = preferring()["settings:all"]
    return json.dumps(
        {"format": "almanac-backup", "version": 3, "settings": settings, "attempts": attempts}
    )


def time_failing_import(other: Table, games: int) -> float:
    """Return the seconds that an import takes with no archive, and a local storage that fills."""
    table = Table(other.page.context.browser.new_page(), other.front)
    table.page.add_init_script("indexedDB.open = () => { throw new Error(); }")
    table.open("/").offer_backup(make_backup(games).encode())
    return seconds(table.page.get_by_role("heading", name="Imported").wait_for)


def median_seconds(action: Callable[[], object]) -> float:
    return statistics.median(seconds(action) for _ in range(TRIES))


def main(games: int) -> None:
    """Print the times to load the page, open the statistics and import so many games."""
    with sync_playwright() as playwright, serving() as server, NamedTemporaryFile("w") as file:
        table = Table(launch(playwright).new_page(), server.url).open("/")

        def open_statistics() -> None:
            table.press("Statistics")
            table.dialog.wait_for()
            table.keys("Escape")

        def report(name: str) -> None:
            home = median_seconds(table.reload)
            sheet = median_seconds(open_statistics)
            print(f"{name}: the home page in {home:.2f} s, the statistics in {sheet:.2f} s")

        report("no games")
        print(make_backup(games), file=file, flush=True)
        table.open_data()
        table.dialog.get_by_label("Import a backup").set_input_files(file.name)
        print(f"importing: {seconds(table.page.get_by_text('are merged').wait_for):.1f} s")
        report(f"{games:,} games")
        for count in (games // 4, games):
            elapsed = time_failing_import(table, count)
            print(f"importing {count:,} with storage failing: {elapsed:.1f} s")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--games", type=int, default=20_000)
    main(**vars(parser.parse_args()))
