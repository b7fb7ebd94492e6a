"""Measure the page on a phone-sized screen, over a connection with a slow round trip.

python -m benchmarks.page [--round-trip 150] [--moves 40]
"""

import argparse
import statistics
import time

from playwright.sync_api import sync_playwright

import almanac
from almanac.players import play_out
from tests.browser.table import Table
from tests.chromium import launch
from tests.servers import serving

DEAL = 617
PAUSE_MS = 450  # Between moves: a brisk player.

# For each release of the pointer: the frames, and the milliseconds, until a card is on the move.
_STOPWATCH = """() => {
    window.starts = [];
    addEventListener("pointerup", ({timeStamp}) => {
        const before = new Set(document.getAnimations());
        const isNew = (flight) => !before.has(flight) && flight.effect.target.matches(".card");
        const look = (frames) => requestAnimationFrame(() => {
            if (!document.getAnimations().some(isNew)) return look(frames + 1);
            starts.push([frames, performance.now() - timeStamp]);
        });
        look(1);
    }, {capture: true});
}"""

_LOADED = """() => ["navigation", "resource"]
    .flatMap((type) => performance.getEntriesByType(type)).map((entry) => entry.transferSize)"""


def slow_table(browser, url, round_trip):
    page = browser.new_page(base_url=url, viewport={"width": 390, "height": 750})
    network = page.context.new_cdp_session(page)
    network.send("Network.enable")
    unlimited = {"offline": False, "downloadThroughput": -1, "uploadThroughput": -1}
    network.send("Network.emulateNetworkConditions", unlimited | {"latency": round_trip})
    return Table(page)


def first_load(table, game):
    start = time.perf_counter()
    table.open(f"/{game}/{DEAL}")
    seconds, sizes = time.perf_counter() - start, table.page.evaluate(_LOADED)
    return f"{sum(sizes) / 1000:.0f} KB in {len(sizes)} requests, {seconds:.1f} s"


def move_starts(table, game, most):
    table.change_setting("Automatic moves")
    table.page.evaluate(_STOPWATCH)
    position = almanac.deal(game, DEAL)
    moves, _ = play_out(position, "simple")
    for move in moves[:most]:
        table.page.wait_for_timeout(PAUSE_MS)
        if move.is_draw or move.goes_home:
            table.tap(move.source)
        else:
            table.drag(move.source, move.target)
    table.shows(position.play_all(moves[:most]))
    table.page.wait_for_timeout(PAUSE_MS)
    frames, times = zip(*table.page.evaluate("starts"), strict=True)
    spread = f"median {statistics.median(times):.0f} ms, slowest {max(times):.0f} ms"
    return f"{frames.count(1)} of {len(frames)}; {spread}"


def undo_requests(table, most):
    requests = []
    table.page.on("request", lambda request: requests.append(request))
    table.keys(*"u" * most)
    table.has_moves(0)
    return f"{len(requests)} for {most} undos"


def measure(browser, game, round_trip, moves):
    with serving() as server:
        table = slow_table(browser, server.url, round_trip)
        return {
            "First load, headers included": first_load(table, game),
            "Moves that start in the next frame": move_starts(table, game, moves),
            "Requests made by undo": undo_requests(table, moves),
        }


def main(round_trip, moves):
    with sync_playwright() as playwright:
        browser = launch(playwright)
        cross, aces = (
            measure(browser, g, round_trip, moves) for g in ("four-seasons", "quadrennial")
        )
    print("| | Four Seasons | Quadrennial |\n|---|---|---|")
    for name in cross:
        print(f"| {name} | {cross[name]} | {aces[name]} |")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--round-trip", type=int, default=150, help="milliseconds")
    parser.add_argument("--moves", type=int, default=40)
    main(**vars(parser.parse_args()))
