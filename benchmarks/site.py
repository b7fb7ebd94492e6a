"""Measure the static site in Chromium: its sizes, how soon it answers, and the engine's memory.

python -m benchmarks.site [--slowdown 4] [--hints 40]
"""

import argparse
import itertools
import statistics
from tempfile import TemporaryDirectory

from playwright.sync_api import BrowserContext, Page, Playwright, ViewportSize, sync_playwright

from almanac.players import play_out
from almanac.rules import deal
from almanac.site.builder import build
from benchmarks.habits import played
from benchmarks.memory import memory_of
from benchmarks.slowing import renderers, slowed
from tests.browser.table import Table, slow_down, until_offline_ready
from tests.chromium import QUIET, find, launch
from tests.hosts import Host, hosting

GAME, UNDECIDED = "four-seasons", 232
VISITS, PHONE = 7, ViewportSize(width=390, height=750)
STORING_MS = 5000

# Times from the start of the visit. The stock is tapped as soon as there is one.
_FIRST_MOVE = """
window.marks = {};
new MutationObserver(() => {
    const stock = document.querySelector("[data-pile=stock]");
    if (!stock || window.tapped) return;
    const before = (window.tapped = stock.textContent);
    stock.click();
    const look = () => stock.textContent === before
        ? requestAnimationFrame(look)
        : requestAnimationFrame(() => (marks.moved = performance.now()));
    look();
}).observe(document, {childList: true, subtree: true});
"""
_ENGINE = """
window.Worker = class extends Worker {
    constructor(...given) {
        super(...given);
        window.engine = this;
        queueMicrotask(() => timeHint({game: "four-seasons", deal: 617, fair: true}));
        this.addEventListener("message", ({data}) => {
            if ("answer" in data) (window.marks ??= {}).answered ??= performance.now();
        });
    }
};
window.timeHint = (request, question = "hint") => new Promise((resolve) => {
    const [id, start] = [1e6 + Math.random(), performance.now()];
    engine.addEventListener("message", ({data}) => {
        if (data.id === id && !("progress" in data)) resolve(performance.now() - start);
    });
    engine.postMessage({id, question, request});
});
"""


def first_visits(playwright: Playwright, host: Host) -> None:
    times, sizes = [], []
    with launch(playwright) as browser:
        for _ in range(VISITS):
            page = browser.new_page(viewport=PHONE)
            slow_down(page)
            page.add_init_script(_FIRST_MOVE)
            page.wait_for_timeout(1000)
            host.sent.clear()
            page.goto(f"{host.url}{GAME}/", wait_until="commit")
            times.append(page.wait_for_function("() => marks.moved", polling=50).json_value())
            sizes.append(sum(size for _, size in host.sent))
            page.close()
    seconds, size = statistics.median(times) / 1000, max(sizes) / 1000
    print(f"first visit over Slow 4G, until a move is made: {seconds:.2f} s and {size:.0f} KB")


def offline(table: Table, host: Host) -> None:
    """What is stored is read after some returns, since Chromium then adds compiled code to it."""
    until_offline_ready(table.open(f"{host.url}{GAME}/#deal=617")).keys("d")
    print(f"all six games offline: {sum(size for _, size in host.sent) / 1e6:.2f} MB fetched")
    for _ in range(3):
        until_offline_ready(table.reload())
    table.page.wait_for_timeout(STORING_MS)
    stored = table.page.evaluate("navigator.storage.estimate()")["usage"]
    print(f"all six games offline: {stored / 1e6:.2f} MB stored")


def returns(context: BrowserContext, url: str) -> None:
    marks = []
    for _ in range(VISITS):
        page = context.new_page()
        page.add_init_script(_FIRST_MOVE)
        page.goto(url)
        page.wait_for_function("() => marks.moved && marks.answered", polling=200)
        page.wait_for_timeout(1000)
        marks.append(page.evaluate("marks"))
        page.close()
    moved, answered = (statistics.median(each[m] for each in marks) for m in ("moved", "answered"))
    print(f"returning, until the table takes a move: {moved / 1000:.2f} s")
    print(f"returning, until the engine answers: {answered / 1000:.2f} s")


def hints(page: Page, count: int) -> None:
    """Of each deal, one position from somewhere along the fair player's game."""
    for game, fair in ((GAME, False), (GAME, True), ("leap-year", True)):
        times = []
        for number in range(1, count + 1):
            moves = play_out(deal(game, number), "fair")[0]
            so_far = [*map(str, moves[: len(moves) * (number % 5) // 5])]
            request = {"game": game, "deal": number, "moves": so_far, "fair": fair}
            times.append(page.evaluate("(request) => timeHint(request)", request))
        kind = "fair hint" if fair else "hint"
        print(f"a median {kind} of {game}: {statistics.median(times):.0f} ms")


def lessons(page: Page, count: int) -> None:
    """Of games that the guide's habits lose."""
    games = ((number, *played(GAME, number)) for number in itertools.count(1))
    lost = ({"game": GAME, "deal": n, "moves": [*moves]} for n, won, moves in games if not won)
    times = [
        page.evaluate("(request) => timeHint(request, 'judge')", request) / 1000
        for request in itertools.islice(lost, count)
    ]
    print(f"the lessons of a game: {statistics.median(times):.2f} s, {max(times):.2f} s at most")
    print(f"  within three seconds: {sum(time <= 3 for time in times)} of {count}")


def memory(page: Page) -> None:
    """The whole of the page's process, which is more than the engine."""
    page.evaluate(
        "(request) => void (window.done = timeHint(request))", {"game": GAME, "deal": UNDECIDED}
    )
    page.evaluate("void done.then((time) => (window.took = time))")
    peak = 0
    while not (took := page.evaluate("window.took")):
        peak = max(peak, *map(memory_of, renderers()))
    print(f"the hint's whole budget: {took / 1000:.1f} s, in a process of {peak / 1e6:.0f} MB")


def main(slowdown: int, hint_count: int) -> None:
    with (
        sync_playwright() as playwright,
        hosting(build()) as host,
        TemporaryDirectory(ignore_cleanup_errors=True) as profile,
    ):
        context = playwright.chromium.launch_persistent_context(
            profile,
            executable_path=find(playwright),
            args=QUIET,
            viewport=PHONE,
        )
        context.add_init_script(_ENGINE)
        table = Table(context.new_page())
        offline(table, host)
        table.page.close()
        for times in dict.fromkeys((1, slowdown)):
            print(f"\nslowed {times} times" if times > 1 else "")
            with slowed(times):
                first_visits(playwright, host)
                returns(context, f"{host.url}{GAME}/")
                page = Table(context.new_page()).open(f"{host.url}{GAME}/#deal=1").page
                hints(page, hint_count)
                lessons(page, hint_count)
                memory(page)
                page.close()
        context.close()


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--slowdown", type=int, default=4)
    parser.add_argument("--hints", dest="hint_count", type=int, default=40)
    main(**vars(parser.parse_args()))
