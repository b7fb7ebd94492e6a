"""Measure the main thread's longest task for the costliest taps and drags, on the static site.

python -m benchmarks.gestures [--deals 40] [--slowdown 4]
"""

import argparse
import json
import statistics
from collections.abc import Callable, Iterator
from dataclasses import asdict, replace

from playwright.sync_api import Browser, FloatRect, sync_playwright

from almanac.play.sweep import all_that_fit
from almanac.players import play_out
from almanac.rules import Record, deal, find_game
from almanac.service.requests import as_request
from almanac.site.builder import build
from benchmarks.slowing import slowed
from tests.browser.games import FIVE_TO_FINISH, LONGEST_ACES_PILES, STUCK, link, then
from tests.browser.table import Table, saving_data
from tests.chromium import launch
from tests.hosts import hosting
from tests.page import node

Way = Callable[[Table], list[tuple[float, float]]]
"""A function that returns a gesture's points on the screen: one for a tap, two for a drag."""

GAME = find_game("four-seasons")
TANGLES = 6
TRIES = 3
CATEGORIES = ["disabled-by-default-devtools.timeline", "devtools.timeline"]
SETTLING_MS = 800
PRESS_MS = 80


def tangles(deals: int) -> Iterator[tuple[Record, str, int]]:
    """Yield the slowest taps on a covered card in the fair player's games, no two in one game.

    Each is the record, the pile and the card's depth.
    """
    games = {n: Record(GAME, n, play_out(deal(GAME, n), "fair")[0]) for n in range(1, deals + 1)}
    given = {"game": asdict(GAME), "records": [*map(as_request, games.values())]}
    taps = sorted(node.ask("benchmarks/tangles.js", given), key=lambda tap: tap["time"])
    print(f"The slowest of {len(taps):,} taps on a covered card are tried.")
    worst = sorted({tap["deal"]: tap for tap in taps}.values(), key=lambda tap: -tap["time"])
    for tap in worst[:TANGLES]:
        whole = games[int(tap["deal"])]
        yield replace(whole, moves=whole.moves[: tap["moves"]]), tap["source"], -tap["count"]


def gestures(deals: int) -> dict[str, list[tuple[Record, Way]]]:
    """Return, by kind of gesture, the positions in which it is made and the finger's way."""
    worst = list(tangles(deals))

    rows = (Record.of("quadrennial", n, "d " * 12) for n in range(1, deals + 1))
    fullest = max(rows, key=lambda record: len(all_that_fit(record.position())))

    def tap(source: str, depth: int) -> Way:
        return lambda table: [table.point(source, depth)]

    def drag(source: str, depth: int) -> Way:
        return lambda table: [table.point(source, depth), table.point("f1")]

    def press(name: str) -> Way:
        return lambda table: [middle(table.button(name).bounding_box())]

    return {
        "a tap on a tangled card": [(record, tap(pile, depth)) for record, pile, depth in worst],
        "a drag of one": [(record, drag(pile, depth)) for record, pile, depth in worst],
        "the draw that ends a game": [(STUCK, tap("stock", -1))],
        "Finish": [(FIVE_TO_FINISH, press("Finish"))],
        "Quadrennial's last row": [(Record.of("quadrennial", 617, "d " * 22), tap("stock", -1))],
        "its redeal": [(LONGEST_ACES_PILES, tap("stock", -1))],
        "undoing that": [(then(LONGEST_ACES_PILES, "d"), press("Undo"))],
        "Play all": [(fullest, press("Play all that fit"))],
    }


def middle(box: FloatRect) -> tuple[float, float]:
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def longest_task(browser: Browser, url: str, record: Record, way: Way) -> float:
    """Return the milliseconds of the main thread's longest task during one gesture.

    The page is fresh, so that none of its code has been run before.
    """
    page = browser.new_page(viewport={"width": 390, "height": 750})
    saving_data(page)  # On two cores, an engine that starts would take one from the page.
    first, *others = way(Table(page, url).open(link(record)))
    browser.start_tracing(page=page, categories=CATEGORIES)
    page.mouse.move(*first)
    page.wait_for_timeout(SETTLING_MS)
    page.evaluate("console.timeStamp()")
    page.mouse.down()
    for point in others:
        page.mouse.move(*point, steps=5)
    page.wait_for_timeout(PRESS_MS)
    page.mouse.up()
    page.wait_for_timeout(SETTLING_MS)
    events = json.loads(browser.stop_tracing())["traceEvents"]
    page.close()
    main = {(e["pid"], e["tid"]) for e in events if e["args"].get("name") == "CrRendererMain"}
    tasks = (e for e in events if e["name"] == "RunTask" and (e["pid"], e["tid"]) in main)
    start = next(event["ts"] for event in events if event["name"] == "TimeStamp")
    return float(max(task.get("dur", 0) for task in tasks if task["ts"] > start)) / 1000


def main(deals: int, slowdown: int) -> None:
    """Print a row for each kind of gesture, with its worst time at full speed and slowed."""
    kinds = gestures(deals)
    with sync_playwright() as playwright, hosting(build()) as host:
        browser = launch(playwright)

        def worst(cases: list[tuple[Record, Way]], times: int) -> float:
            with slowed(times):
                return max(
                    statistics.median(longest_task(browser, host.url, *case) for _ in range(TRIES))
                    for case in cases
                )

        for name, cases in kinds.items():
            cells = (f"{worst(cases, times):.0f} ms |" for times in dict.fromkeys((1, slowdown)))
            print(f"| {name} |", *cells, flush=True)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--deals", type=int, default=40)
    parser.add_argument("--slowdown", type=int, default=4)
    main(**vars(parser.parse_args()))
