"""The browser, the places that serve the page, and `visit`, which opens it as a new player."""

from contextlib import ExitStack
from urllib.parse import urljoin

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.browser import bundled
from tests.browser.clocks import STOPPED_GAME_CLOCK, WITHOUT_STRAY_TAP_GUARD, WITHOUT_TIME_LIMITS
from tests.browser.profiles import Profile, ProfilePool, storage_items
from tests.browser.table import PATIENCE_MS, Table
from tests.chromium import find_shell, launch
from tests.hosts import hosting
from tests.servers import client_for, serving

# These flags save processor time. Without them Chromium builds its address bar's menus for each
# profile, starts spare processes, makes a new frame for each page load, and optimises Python's
# WebAssembly, which no test runs long enough to repay. The kernels' hot loops are still optimised.
FRUGAL = (
    "--disable-features=WebUIOmniboxPopup,WebUIOmniboxAimPopup,PaintHolding,"
    "SpareRendererForSitePerProcess,RenderDocument,ProactivelySwapBrowsingInstance,"
    "BackForwardCache",
    "--enable-features=NetworkServiceInProcess2",
    "--disable-site-isolation-trials",
    "--disable-gpu",
    "--in-process-gpu",
    "--js-flags=--wasm-tiering-budget=200000000",
)
USUAL_SIZE = (840, 540)

_WITHOUT_PAINTING = """{
    const sheet = new CSSStyleSheet();
    sheet.replaceSync("html, dialog, ::backdrop { opacity: 0 } use { display: none }");
    document.adoptedStyleSheets = [sheet];
}"""
_POOL = pytest.StashKey[ProfilePool]()

expect.set_options(timeout=PATIENCE_MS)


@pytest.fixture(scope="package")
def playwright():
    """Playwright. It holds the thread's event loop, so it must end before an asynchronous test."""
    with sync_playwright() as playwright:
        yield playwright


@pytest.fixture(scope="package")
def browser(playwright):
    """One Chromium for all the browser tests of a process."""
    return launch(playwright, find_shell(), FRUGAL)


@pytest.fixture
def host(site):
    """A file host with the static site in a folder."""
    with hosting(site) as host:
        yield host


@pytest.fixture(scope="session")
def quick_server(tmp_path_factory):
    """The address of a server whose page is bundled, and so loads at less cost."""
    settings = bundled.copy_page(tmp_path_factory.mktemp("bundled") / "page")
    with serving(command=bundled.COMMAND, env=settings) as running:
        yield running.url


@pytest.fixture(scope="session")
def client(quick_server):
    """An HTTP client for the quick server."""
    with client_for(quick_server) as client:
        yield client


@pytest.fixture(scope="package")
def profile_pool(browser, quick_server):
    """The profiles that the quick server's tests share."""
    return ProfilePool(browser, f"{quick_server}/healthz")


@pytest.fixture
def front(request, page_scripts):
    """The page's address: `host` or `server` if the test asks for it, or else the quick server.

    Unless the test asks for one of those two as a fixture, the page's time limits never run out.
    """
    if "host" in request.fixturenames:
        return request.getfixturevalue("host").url
    if "server" in request.fixturenames:
        return request.getfixturevalue("server")
    page_scripts.append(WITHOUT_TIME_LIMITS)
    if getattr(request, "param", None) == "host":
        return request.getfixturevalue("host").url
    request.node.stash[_POOL] = request.getfixturevalue("profile_pool")
    return request.getfixturevalue("quick_server")


@pytest.fixture
def page_scripts():
    """The scripts that `visit` runs before each page's own. Other fixtures add to the list."""
    return []


@pytest.fixture
def unpainted(page_scripts):
    """Lay the page out, but paint nothing, which saves a quarter of a test's processor time.

    It is for tests that look at no colour, picture or motion.
    """
    page_scripts.append(_WITHOUT_PAINTING)


@pytest.fixture
def stopped_game_clock(page_scripts):
    """Keep a game's time as it was stored, however long the test takes."""
    page_scripts.append(STOPPED_GAME_CLOCK)


@pytest.fixture
def visit(request, browser, front, page_scripts):
    """A function that opens an address in a new player's browser, and returns the `Table`.

    The test fails if one of its pages throws an error or breaks the security policy. The options:

    - `size`: the width and height of the window.
    - `stored`: the entries that the player's local storage already holds.
    - `before`: a function that is given the tab before anything is loaded.
    - `moving`: whether cards glide. By default the player prefers reduced motion.
    - `hasty`: whether the page may take a quick press for a stray one.
    - `errors_expected`: whether the page may throw.

    Any others go to Playwright's `new_context`. With no address, the tab stays blank.
    """
    pool = request.node.stash.get(_POOL, None)
    fault_lists = []
    cleanup = ExitStack()

    def open_in_pooled_profile(scripts, options, size, items):
        options |= {"viewport": _viewport(USUAL_SIZE)}
        profile = pool.borrow(scripts, options)
        cleanup.callback(pool.give_back, profile)
        tab = profile.open_tab(items)
        if size != USUAL_SIZE:
            tab.set_viewport_size(_viewport(size))
        return profile, tab

    def open_in_new_profile(scripts, options, size, items):
        options |= {"viewport": _viewport(size)}
        if items:
            origin = urljoin(front, "/").rstrip("/")
            options["storage_state"] = {"origins": [{"origin": origin, "localStorage": items}]}
        profile = Profile(browser, scripts, options)
        cleanup.callback(profile.context.close)
        return profile, profile.context.new_page()

    def visit(
        address,
        *,
        size=USUAL_SIZE,
        stored=None,
        before=None,
        moving=False,
        hasty=False,
        errors_expected=False,
        **options,
    ):
        scripts = [*page_scripts] if hasty else [*page_scripts, WITHOUT_STRAY_TAP_GUARD]
        options["reduced_motion"] = "no-preference" if moving else "reduce"
        open_tab = open_in_pooled_profile if pool else open_in_new_profile
        profile, tab = open_tab(scripts, options, size, storage_items(stored or {}))
        fault_lists.append(profile.policy_violations)
        if not errors_expected:
            fault_lists.append(profile.errors)
        if before:
            before(tab)
        table = Table(tab, front)
        return table.open(address) if address else table

    with cleanup:
        yield visit
    assert not [fault for faults in fault_lists for fault in faults]


def _viewport(size):
    width, height = size
    return {"width": width, "height": height}
