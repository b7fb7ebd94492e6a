"""Measure the static site in Chromium: its sizes, how soon it answers, and its memory.

python -m benchmarks.site [--slowdown 4] [--hints 40]
"""

import argparse
import itertools
import statistics
from tempfile import TemporaryDirectory

from playwright.sync_api import BrowserContext, Playwright, ViewportSize, sync_playwright

from almanac.languages import folders
from almanac.players import play_out
from almanac.rules import Record, deal
from almanac.site.builder import build
from benchmarks.habits import played
from benchmarks.memory import memory_of
from benchmarks.slowing import renderers, slowed
from tests.browser.games import link
from tests.browser.table import Table, slow_down, until_offline_ready
from tests.chromium import QUIET, find, launch
from tests.hosts import Host, hosting

GAME = "four-seasons"
UNDECIDED = 232
"""A deal on which a hint spends its whole budget."""
VISITS = 7
PHONE = ViewportSize(width=390, height=750)
STORING_MS = 5000
SETTLING_MS = 300
WHAT_IF_MOVES = 8

# The stock is tapped as soon as there is one, and a hint is asked for as soon as that move shows.
_MOVE_AND_HINT = """
window.marks = {};
const painted = (then) => requestAnimationFrame(() => then(performance.now()));
new MutationObserver(() => {
    if (document.querySelector(".basis")) painted((time) => (marks.hinted ??= time));
    const stock = document.querySelector("[data-pile=stock]");
    if (!stock || window.tapped) return;
    const before = (window.tapped = stock.textContent);
    stock.click();
    const look = () => stock.textContent === before
        ? requestAnimationFrame(look)
        : painted((time) => {
            marks.moved = time;
            if (window.wantsHint) dispatchEvent(new KeyboardEvent("keydown", {key: "h"}));
        });
    look();
}).observe(document, {childList: true, subtree: true});
"""
_WANTS_HINT = "window.wantsHint = true"
# From the key to the hint's words being in the page.
_TIME_HINT = """() => new Promise((resolve) => {
    const message = document.querySelector(".message");
    const start = performance.now();
    const look = () => message.querySelector(".waiting") || resolve(performance.now() - start);
    new MutationObserver(look).observe(message, {childList: true});
    dispatchEvent(new KeyboardEvent("keydown", {key: "h"}));
})"""
# From a key that moves the cards of a review, until the chances of the new table are painted.
_TIME_CHANCES = """(key) => new Promise((resolve) => {
    const chances = document.querySelector(".chances");
    const start = performance.now();
    const painted = () => requestAnimationFrame(() => resolve(performance.now() - start));
    new MutationObserver(painted).observe(chances, {childList: true});
    dispatchEvent(new KeyboardEvent("keydown", {key}));
})"""
_EXPOSE_PYTHON = """
window.Worker = class extends Worker {
    constructor(script, options) {
        super(script, options);
        if (String(script).includes("/engine-")) window.python = this;
    }
};
window.timeLessons = (request) => new Promise((resolve) => {
    const id = 1e6 + Math.random();
    const start = performance.now();
    python.addEventListener("message", ({data}) => {
        if (data.id === id && !("progress" in data)) resolve(performance.now() - start);
    });
    python.postMessage({id, question: "judge", request});
});
"""


def time_first_visits(playwright: Playwright, host: Host, language: str, mark: str) -> None:
    """Print the time and size of a first visit over Slow 4G, until it has "moved" or "hinted"."""
    times = []
    sizes = []
    with launch(playwright) as browser:
        for _ in range(VISITS):
            page = browser.new_page(viewport=PHONE, locale=language)
            slow_down(page)
            page.add_init_script(_MOVE_AND_HINT + _WANTS_HINT * (mark == "hinted"))
            page.wait_for_timeout(1000)
            host.sent.clear()
            page.goto(f"{host.url}{GAME}/", wait_until="commit")
            page.wait_for_function(f"() => marks.{mark}", polling=10)
            sizes.append(sum(size for _, size in host.sent))
            times.append(page.evaluate(f"marks.{mark}"))
            page.close()
    seconds = statistics.median(times) / 1000
    size = statistics.median(sizes) / 1000
    goal = "a move is made" if mark == "moved" else "a hint can be played"
    print(f"first visit over Slow 4G in {language}, until {goal}: {seconds:.2f} s, {size:.1f} KB")


def measure_offline_size(table: Table, host: Host) -> None:
    """Print how much is fetched, and how much stored, to play every game offline.

    What is stored is read after some reloads, since Chromium then adds compiled code to it.
    """
    until_offline_ready(table.open(f"{host.url}{GAME}/#deal=617")).keys("d")
    print(f"all six games offline: {sum(size for _, size in host.sent) / 1e6:.2f} MB fetched")
    for _ in range(3):
        until_offline_ready(table.reload())
    table.page.wait_for_timeout(STORING_MS)
    stored = table.page.evaluate("navigator.storage.estimate()")["usage"]
    print(f"all six games offline: {stored / 1e6:.2f} MB stored")


def time_return_visits(context: BrowserContext, url: str) -> None:
    """Print how soon a return visit takes a move, and how soon it has a hint.

    Each visit has a deal of its own, so that no kept line gives its hint.
    """
    marks = []
    for number in range(1, VISITS + 1):
        page = context.new_page()
        page.add_init_script(_MOVE_AND_HINT + _WANTS_HINT)
        page.goto(f"{url}#deal={number}")
        page.wait_for_function("() => marks.hinted", polling=200)
        marks.append(page.evaluate("marks"))
        page.keyboard.press("u")
        page.wait_for_timeout(1000)
        page.close()
    moved, hinted = (statistics.median(each[m] for each in marks) for m in ("moved", "hinted"))
    print(f"returning, until the table takes a move: {moved / 1000:.2f} s")
    print(f"returning, until a hint can be played: {hinted / 1000:.2f} s")


def time_hints(table: Table, game: str, kind: str, count: int) -> None:
    """Print the median time of a hint, at one position of the fair player's game of each deal."""
    table.open(f"/{game}/{count + 1}").change_setting(kind)
    times = []
    for number in range(1, count + 1):
        moves = play_out(deal(game, number), "fair")[0]
        record = Record.of(game, number, moves[: len(moves) * (number % 5) // 5])
        table.open(link(record)).shows(record.position())
        table.page.wait_for_timeout(SETTLING_MS)
        times.append(table.page.evaluate(_TIME_HINT))
    print(f"a median hint of {game} ({kind}): {statistics.median(times):.1f} ms")


def measure_memory_with_a_hint(context: BrowserContext, url: str) -> None:
    """Print the memory of a new tab's process, a while after its first hint."""
    memories = []
    for number in range(101, 101 + VISITS):
        table = Table(context.new_page()).open(f"{url}#deal={number}")
        table.keys("h")
        table.page.locator(".basis").wait_for()
        table.page.wait_for_timeout(STORING_MS)
        memories.append(max(map(memory_of, renderers())))
        table.page.close()
    print(f"a tab with a hint: a process of {statistics.median(memories) / 1e6:.0f} MB")


def time_whole_budget(table: Table) -> None:
    """Print the time of a hint that spends all its nodes, and the page's peak memory meanwhile."""
    table.open(f"/{GAME}/{UNDECIDED}").change_setting("Looks ahead")
    table.page.evaluate(f"void ({_TIME_HINT})().then((time) => (window.took = time))")
    peak = 0
    while not (took := table.page.evaluate("window.took")):
        peak = max(peak, *map(memory_of, renderers()))
    print(f"the hint's whole budget: {took / 1000:.1f} s, in a process of {peak / 1e6:.0f} MB")


def time_lessons(table: Table, count: int) -> None:
    """Print the time that Python, once started, takes to find the lessons of lost games."""
    table.open(f"/{GAME}/617#moves=d").press("Menu", "Review this game")
    table.page.locator(".summary").wait_for()
    table.keys("Escape")
    games = ((number, *played(GAME, number)) for number in itertools.count(1))
    lost = ({"game": GAME, "deal": n, "moves": [*moves]} for n, won, moves in games if not won)
    times = [
        table.page.evaluate("(request) => timeLessons(request)", request) / 1000
        for request in itertools.islice(lost, count)
    ]
    print(f"the lessons of a game: {statistics.median(times):.2f} s, {max(times):.2f} s at most")
    print(f"  within three seconds: {sum(time <= 3 for time in times)} of {count}")


def time_what_if(table: Table, game: str, count: int) -> None:
    """Print how soon the chances appear after each move of a what-if, begun during a review.

    Each game is one that the guide's habits played. Redo makes its moves again from the middle.
    """
    firsts = []
    others = []
    for number in range(1, count + 1):
        moves = played(game, number)[1]
        table.open(link(Record.of(game, number, moves))).press("Menu", "Review this game")
        table.page.get_by_role("slider").fill(str(len(moves) // 2))
        table.page.wait_for_timeout(SETTLING_MS)
        first, *rest = (table.page.evaluate(_TIME_CHANCES, "r") for _ in range(WHAT_IF_MOVES))
        firsts.append(first)
        others += rest
    for name, times in (("its first move", firsts), ("its later moves", others)):
        quick = sum(time <= 100 for time in times)
        print(
            f"a what-if of {game}, {name}: {statistics.median(times):.0f} ms, "
            f"{max(times):.0f} ms at most, and {quick} of {len(times)} within 100 ms"
        )


def measure_all(playwright: Playwright, host: Host, slowdown: int, hint_count: int) -> None:
    """Print every measurement at one speed, using a browser profile of its own."""
    with TemporaryDirectory(ignore_cleanup_errors=True) as profile:
        context = playwright.chromium.launch_persistent_context(
            profile, executable_path=find(playwright), args=QUIET, viewport=PHONE
        )
        context.add_init_script(_EXPOSE_PYTHON)
        host.sent.clear()
        table = Table(context.new_page())
        measure_offline_size(table, host)
        table.page.close()
        with slowed(slowdown):
            for language, mark in itertools.product(folders(), ("moved", "hinted")):
                time_first_visits(playwright, host, language, mark)
            time_return_visits(context, f"{host.url}{GAME}/")
            measure_memory_with_a_hint(context, f"{host.url}{GAME}/")
            table = Table(context.new_page(), host.url)
            for game, kind in ((GAME, "Looks ahead"), (GAME, "Fair"), ("leap-year", "Fair")):
                time_hints(table, game, kind, hint_count)
            time_whole_budget(table)
            time_lessons(table, hint_count)
            for game in (GAME, "leap-year"):
                time_what_if(table, game, max(1, hint_count // 4))
        context.close()


def main(slowdown: int, hint_count: int) -> None:
    """Build the site, and measure it at full speed and then slowed."""
    with sync_playwright() as playwright, hosting(build()) as host:
        for times in dict.fromkeys((1, slowdown)):
            print(f"\nslowed {times} times" if times > 1 else "")
            measure_all(playwright, host, times, hint_count)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--slowdown", type=int, default=4)
    parser.add_argument("--hints", dest="hint_count", type=int, default=40)
    main(**vars(parser.parse_args()))
