"""Measure the table: how often the whole cross can be read, and what a deal costs the page.

    python -m benchmarks.table [--deals 100] [--beside PATH]

With `--beside`, the page of another install's `almanac` command is timed too.
"""

import argparse
import statistics
from typing import Any

from playwright.sync_api import Browser, sync_playwright

from tests.browser.fans import legible_share, pile_sizes
from tests.browser.table import Table
from tests.chromium import launch
from tests.servers import ALMANAC, serving

SCREENS = [(320, 568), (360, 640), (640, 360), (390, 750), (844, 390), (1440, 900)]
SETTLING_MS = 1100
ROWS = 23


def new_table(browser: Browser, url: str, address: str) -> Table:
    return Table(browser.new_page(viewport={"width": 390, "height": 750}), url).open(address)


def print_legibility(browser: Browser, url: str, deals: int) -> None:
    """Print, for each screen, the share of positions in which the whole cross can be read."""
    print("| Every card of the cross legible |", " | ".join(f"{w} × {h}" for w, h in SCREENS), "|")
    for game in ("four-seasons", "four-seasons-1883"):
        sizes, table = pile_sizes(game, range(1, deals + 1)), new_table(browser, url, f"/{game}/1")
        shares = (f"{legible_share(table, screen, sizes):.1%}" for screen in SCREENS)
        print(f"| {game} |", " | ".join(shares), "|")


def costs(table: Table, draws: int) -> tuple[list[float], int]:
    """Return the main thread's milliseconds for each draw, and the DOM nodes before the last."""
    session = table.page.context.new_cdp_session(table.page)
    session.send("Performance.enable")

    def metric(name: str) -> Any:
        return next(
            m["value"]
            for m in session.send("Performance.getMetrics")["metrics"]
            if m["name"] == name
        )

    times: list[float] = []
    for _ in range(draws):
        table.page.wait_for_timeout(100 if times else SETTLING_MS)
        session.send("HeapProfiler.collectGarbage")
        nodes, before = metric("Nodes"), metric("TaskDuration")
        table.keys("d")
        table.page.wait_for_timeout(SETTLING_MS)
        times.append(1000 * (metric("TaskDuration") - before))
    table.page.close()
    return times, nodes


def print_costs(browser: Browser, url: str, name: object) -> None:
    """Print what a row, a redeal and a Four Seasons card cost the page at this address."""
    (*rows, redeal), nodes = costs(new_table(browser, url, "/quadrennial/617"), ROWS + 1)
    cards, _ = costs(new_table(browser, url, "/four-seasons/617"), 7)
    row = f"{statistics.median(rows):.0f} ms, {max(rows):.0f} at most"
    print(f"| {name} | {row} | {redeal:.0f} ms | {nodes:,} | {statistics.median(cards):.0f} ms |")


def main(deals: int, beside: str | None) -> None:
    with sync_playwright() as playwright:
        browser = launch(playwright)
        print("| Page | A row | A redeal | Nodes | A Four Seasons card |")
        for command in filter(None, (beside and [beside], ALMANAC)):
            with serving(command=command) as server:
                print_costs(browser, server.url, "this" if command is ALMANAC else beside)
                if command is ALMANAC and deals:
                    print_legibility(browser, server.url, deals)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--deals", type=int, default=100)
    parser.add_argument("--beside", metavar="PATH")
    main(**vars(parser.parse_args()))
