"""One browser for the whole run, and a fresh profile for each visit."""

import json
from urllib.parse import urljoin

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.browser import bundled
from tests.browser.table import PATIENCE_MS, Table
from tests.chromium import find_shell, launch
from tests.hosts import hosting
from tests.servers import serving

# For each profile Chromium otherwise builds its address bar's menus and starts spare processes,
# which costs more than a test. No test runs long enough to repay optimising Python's WebAssembly.
FRUGAL = (
    "--disable-features="
    "WebUIOmniboxPopup,WebUIOmniboxAimPopup,PaintHolding,SpareRendererForSitePerProcess",
    "--disable-site-isolation-trials",
    "--js-flags=--liftoff-only",
)

# Tests press sooner than any person could mean to, and the page would take that for a stray tap.
_UNHURRIED = """const {animate} = Element.prototype;
Element.prototype.animate = function (frames, timing) {
    return animate.call(this, frames, frames.pointerEvents ? 0 : timing);
};
const {get} = Object.getOwnPropertyDescriptor(Event.prototype, "timeStamp");
Object.defineProperty(PointerEvent.prototype, "timeStamp", {
    get() { return get.call(this) + (this.type === "pointerdown" ? 1000 : 0); },
});"""

expect.set_options(timeout=PATIENCE_MS)


@pytest.fixture(scope="package")
def playwright():
    """It holds the thread's event loop, so it must be gone before an asynchronous test runs."""
    with sync_playwright() as playwright:
        yield playwright


@pytest.fixture(scope="package")
def browser(playwright):
    return launch(playwright, find_shell(), FRUGAL)


@pytest.fixture
def host(site):
    """A file host with the static site in a folder."""
    with hosting(site) as host:
        yield host


@pytest.fixture(scope="session")
def quick_server(tmp_path_factory):
    settings = bundled.copy_page(tmp_path_factory.mktemp("bundled") / "page")
    with serving(command=bundled.COMMAND, env=settings) as running:
        yield running.url


@pytest.fixture
def front(request):
    """Where the page is: as the test's parameter or fixtures say, or else on the quick server."""
    named = {getattr(request, "param", None), *request.fixturenames}
    if "host" in named:
        return request.getfixturevalue("host").url
    return request.getfixturevalue("server" if "server" in named else "quick_server")


@pytest.fixture
def visit(browser, front):
    """Open an address as a new player, or as one whose browser has `stored` these entries."""
    contexts, errors, origin = [], [], urljoin(front, "/").rstrip("/")

    def visit(address, *, size=(840, 540), stored=None, before=None, moving=False, **options):
        noted = [] if options.pop("errors_expected", False) else errors
        is_hasty = options.pop("hasty", False)
        context = browser.new_context(
            **options,
            viewport={"width": size[0], "height": size[1]},
            reduced_motion="no-preference" if moving else "reduce",
            storage_state={"origins": [{"origin": origin, "localStorage": _items(stored or {})}]},
        )
        contexts.append(context)
        if not is_hasty:
            context.add_init_script(_UNHURRIED)
        context.set_default_timeout(PATIENCE_MS)
        context.on("weberror", lambda error: noted.append(error.error))
        context.on("console", lambda line: "Security Policy" in line.text and errors.append(line))
        table = Table(context.new_page(), front)
        if before:
            before(table.page)
        return table.open(address) if address else table

    yield visit
    for context in contexts:
        context.close()
    assert not errors


def _items(stored):
    return [
        {"name": f"almanac:{key}", "value": entry if isinstance(entry, str) else json.dumps(entry)}
        for key, entry in stored.items()
    ]
