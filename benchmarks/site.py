"""Measure the static site in Chromium: its sizes, how soon it answers, and the engine's memory.

    python -m benchmarks.site [--slowdown 4] [--hints 40]

Chromium's own throttle leaves workers at full speed. So to slow it, its processes are stopped and
continued many times a second, which needs Linux or macOS.
"""

import argparse
import statistics
import threading
import time
from contextlib import contextmanager, suppress
from tempfile import TemporaryDirectory

import psutil
from playwright.sync_api import sync_playwright

from almanac.players import play_out
from almanac.rules import deal
from almanac.site.builder import build
from tests.browser.table import Table
from tests.chromium import QUIET, find
from tests.hosts import hosting

GAME, UNDECIDED = "four-seasons", 232
RETURNS = 7
_TURN = 0.004

# Times from the start of the visit. The stock is tapped as soon as there is one.
_RETURN = """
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
        this.addEventListener("message", ({data}) => {
            if ("answer" in data) (window.marks ??= {}).answered ??= performance.now();
        });
    }
};
window.timeHint = (request) => new Promise((resolve) => {
    const [id, start] = [1e6 + Math.random(), performance.now()];
    engine.addEventListener("message", ({data}) => {
        if (data.id === id && !("progress" in data)) resolve(performance.now() - start);
    });
    engine.postMessage({id, question: "hint", request});
});
"""


def renderers():
    children = psutil.Process().children(recursive=True)
    with suppress(psutil.Error):
        return [child for child in children if "--type=renderer" in " ".join(child.cmdline())]
    return []


@contextmanager
def slowed(times):
    done = threading.Event()

    def throttle():
        while not done.is_set():
            processes = renderers()
            for _ in range(10):
                for act, seconds in (("suspend", (times - 1) * _TURN), ("resume", _TURN)):
                    for process in processes:
                        with suppress(psutil.Error):
                            getattr(process, act)()
                    time.sleep(seconds)

    thread = threading.Thread(target=throttle if times > 1 else None)
    thread.start()
    try:
        yield
    finally:
        done.set()
        thread.join()


def first_visit(table, host):
    def sent(ending=""):
        answers = [size for path, size in host.sent if path.endswith(ending)]
        return sum(answers), len(answers)

    table.open(host.url)
    at_home = sent()
    table.open(f"{host.url}{GAME}/#deal=617").keys("d")
    table.has_moves(1)
    at_move = sent()
    table.page.locator("#notice", has_text="offline").wait_for(state="attached")
    print(f"before the home page shows: {at_home[0] / 1000:.0f} KB in {at_home[1]} requests")
    print(f"before the first move: {at_move[0] / 1e6:.2f} MB")
    print(f"all six games offline: {sent()[0] / 1e6:.2f} MB")


def returns(context, url):
    marks = []
    for _ in range(RETURNS):
        page = context.new_page()
        page.add_init_script(_RETURN)
        page.goto(url)
        page.wait_for_function("() => marks.moved && marks.answered", polling=200)
        page.wait_for_timeout(1000)
        marks.append(page.evaluate("marks"))
        page.close()
    moved, answered = (statistics.median(each[m] for each in marks) for m in ("moved", "answered"))
    print(f"returning, until the table takes a move: {moved / 1000:.2f} s")
    print(f"returning, until the engine answers: {answered / 1000:.2f} s")


def hints(page, count):
    """Of each deal, one position from somewhere along the fair player's game."""
    for fair in (False, True):
        times = []
        for number in range(1, count + 1):
            moves = play_out(deal(GAME, number), "fair")[0]
            moves = [*map(str, moves[: len(moves) * (number % 5) // 5])]
            request = {"game": GAME, "deal": number, "moves": moves, "fair": fair}
            times.append(page.evaluate("(request) => timeHint(request)", request))
        print(f"a median {'fair hint' if fair else 'hint'}: {statistics.median(times):.0f} ms")


def memory(page):
    """The whole of the page's process, which is more than the engine."""
    page.evaluate(
        "(request) => void (window.done = timeHint(request))", {"game": GAME, "deal": UNDECIDED}
    )
    page.evaluate("void done.then((time) => (window.took = time))")
    peak = 0
    while not (took := page.evaluate("window.took")):
        peak = max(peak, *(process.memory_full_info().uss for process in renderers()))
    print(f"the hint's whole budget: {took / 1000:.1f} s, in a process of {peak / 1e6:.0f} MB")


def main(slowdown, hint_count):
    with sync_playwright() as playwright, hosting(build()) as host, TemporaryDirectory() as profile:
        context = playwright.chromium.launch_persistent_context(
            profile,
            executable_path=find(playwright),
            args=QUIET,
            viewport={"width": 390, "height": 750},
        )
        context.add_init_script(_ENGINE)
        table = Table(context.new_page())
        first_visit(table, host)
        table.page.wait_for_timeout(5000)
        table.page.close()
        for times in dict.fromkeys((1, slowdown)):
            print(f"\nslowed {times} times" if times > 1 else "")
            with slowed(times):
                returns(context, f"{host.url}{GAME}/")
                page = Table(context.new_page()).open(f"{host.url}{GAME}/#deal=1").page
                hints(page, hint_count)
                memory(page)
                page.close()
        context.close()


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--slowdown", type=int, default=4)
    parser.add_argument("--hints", dest="hint_count", type=int, default=40)
    main(**vars(parser.parse_args()))
