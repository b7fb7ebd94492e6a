"""The page as the tests drive it: pressing, dragging, and reading what is shown and stored."""

import json
import re
import time
from itertools import groupby

import pytest
from playwright.sync_api import expect

from almanac.rules import Move

PATIENCE_MS = 60_000

both_fronts = pytest.mark.parametrize("front", ["quick_server", "host"], indirect=True)
"""Run a test on the served page, and again on the static site."""
on_the_static_site = pytest.mark.parametrize("front", ["host"], indirect=True)
"""Run a test on the static site alone, where most scripts and files come after the table."""

# The browser evaluates XPath itself. Playwright's own selectors visit every element in a script.
_DIALOG = "xpath=//dialog[@open]"
_DIALOG_OR_PAGE = f"{_DIALOG} | //body[not(.//dialog[@open])]"
_NO_SCRIPT_AWAITED = "xpath=/html[not(contains(@class, 'awaiting'))]"

_CLICK_PILES = """(names) => {
    for (const name of names) document.querySelector(`[data-pile="${name}"]`).click();
}"""

PILES = """() => Object.fromEntries([...document.querySelectorAll("[data-pile]")].map((pile) => [
    pile.dataset.pile,
    pile.dataset.pile === "stock"
        ? Number(pile.querySelector(".count")?.textContent ?? 0)
        : [...pile.querySelectorAll("[data-card]")].map((card) => card.dataset.card),
]))"""

_POINT = """([name, depth]) => {
    const pile = document.querySelector(`[data-pile="${name}"]`);
    const card = [...pile.querySelectorAll("[data-card]")].at(depth) ?? pile.firstElementChild;
    const {x, y} = pile.getBoundingClientRect();
    const [across, down] = depth === -1 ? [card.offsetWidth / 2, card.offsetHeight / 2] : [5, 5];
    return [x + card.offsetLeft + across, y + card.offsetTop + down];
}"""

_TWO_FRAMES = "new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))"

_COUNT_NOT_AT_REST = """() => [...document.querySelectorAll(".board .card")].filter((card) => {
    const [box, pile] = [card, card.parentElement].map((e) => e.getBoundingClientRect());
    const sides = [box.left - pile.left, box.top - pile.top, pile.right - box.right];
    const isOut = Math.min(...sides, pile.bottom - box.bottom) < -1;
    return isOut || card.matches(".held, .leaving") || card.querySelector(".cover");
}).length + document.querySelectorAll(".lit").length"""


class Table:
    """One tab or frame of the page, with what a player can do and see there.

    The methods that load a page return the table, so that calls can be chained.
    """

    def __init__(self, page, front=""):
        """`front` is a server's address, or with a slash at its end, a static site's."""
        self.page = page
        self.front = front
        self.message = page.locator(".message")
        self.alerts = page.locator("#alerts")
        self.dialog = page.locator(_DIALOG)
        self.ending = page.locator(".ending")
        self.exercise = page.locator(".exercise")
        self.spoken = page.get_by_role("log").locator("p").last

    def open(self, address):
        """Load an address, written as the server has it, and wait for its screen."""
        self.page.goto(self.url_of(address))
        return self.ready()

    def url_of(self, address):
        """Return the full URL, on this table's front, of an address as the server has it."""
        return url_of(self.front, address)

    def deal_number(self):
        """Return the digits at the end of the tab's address."""
        return re.search(r"\d*$", self.page.url)[0]

    def reload(self):
        self.page.reload()
        return self.ready()

    def ready(self):
        """Wait until a game or the home page is shown and takes input."""
        self.page.locator("main:not([inert]) > :is(.stage, .home)").wait_for()
        return self

    def resize(self, size):
        """Give the window this width and height, and wait until the page is laid out for it."""
        width, height = size
        self.page.set_viewport_size({"width": width, "height": height})
        return self.laid_out()

    def laid_out(self):
        """Wait until the page has had a frame in which to fit the table to its room."""
        self.page.evaluate(_TWO_FRAMES)
        return self

    def second_tab(self, address):
        """Open an address in another tab of the same profile, and return that tab's table."""
        return Table(self.page.context.new_page(), self.front).open(address)

    def pile(self, name):
        return self.page.locator(f'[data-pile="{name}"]')

    def button(self, name):
        """Locate the button with just this name: in the open dialog, if there is one."""
        return self.page.locator(_DIALOG_OR_PAGE).get_by_role("button", name=name, exact=True)

    def press(self, *names):
        """Click these buttons in turn. After each, wait for any script that it loads."""
        for name in names:
            self.button(name).click()
            self.page.locator(_NO_SCRIPT_AWAITED).wait_for(state="attached")

    def keys(self, *keys):
        """Press and release these keys in turn."""
        for key in keys:
            self.page.keyboard.press(key)

    def point(self, name, depth=-1):
        """Return the middle of a pile's top card, or the corner of the card at index `depth`."""
        return tuple(self.page.evaluate(_POINT, [name, depth]))

    def tap(self, *names):
        """Click the top card of each of these piles with the mouse."""
        for name in names:
            self.page.mouse.click(*self.point(name))

    def click_piles(self, *names):
        """Activate piles as a screen reader does, all in one task: the cheap way to play on."""
        self.page.evaluate(_CLICK_PILES, names)

    def draw(self, count):
        """Click the stock this many times, in one task."""
        self.click_piles(*["stock"] * count)

    def lift(self, source, to, depth=-1):
        """Press the mouse on a pile's card and carry it to the point `to`, without letting go."""
        mouse = self.page.mouse
        mouse.move(*self.point(source, depth))
        mouse.down()
        mouse.move(*to, steps=2)

    def drag(self, source, target, depth=-1):
        """Drag a pile's card, with those on top of it, and drop it on the target pile."""
        self.lift(source, self.point(target), depth)
        self.page.mouse.up()

    def play(self, moves):
        """Make these moves: a draw or a move home by a click, and any other by a drag.

        Turn automatic moves off first, unless they cannot come before the last move.
        """
        for is_click, group in groupby(moves, lambda move: move.is_draw or move.goes_home):
            if is_click:
                self.click_piles(*(move.source for move in group))
            else:
                for move in group:
                    self.drag(move.source, move.target, -move.cards)

    def change_setting(self, label):
        """Open the settings, click the control with this label, and close them."""
        self.press("Menu", "Settings")
        for tab in self.dialog.get_by_role("tab").all():
            if not self.dialog.get_by_label(label).count():
                tab.click()
        self.dialog.get_by_label(label).click()
        self.keys("Escape")

    def open_data(self):
        """Open the Data tab of the settings."""
        self.press("Settings")
        self.dialog.get_by_role("tab", name="Data").click()
        return self

    def open_file(self, content):
        """Give these bytes, as a file, to the dialog that opens a deck or a record."""
        self.press("New", "Your own deck, or a record")
        file = {"name": "game.txt", "mimeType": "text/plain", "buffer": content}
        self.dialog.get_by_label("Open a file").set_input_files(file)

    def open_practice(self, habit):
        """Open the first unsolved practice position for the habit `bury` or `chain`."""
        title = {"bury": "Save it or let it lie", "chain": "Count the chain"}[habit]
        self.press("Menu", "Lessons and practice")
        self.dialog.get_by_text(f"{title}:").click()
        self.exercise.wait_for()

    def piles(self):
        """Return the cards shown in each pile, by its id. The stock has only its count."""
        return self.page.evaluate(PILES)

    def shows(self, position):
        """Assert that the piles come to hold this position's cards."""
        self.eventually(self.piles, picture(position))

    def is_at_rest(self):
        """Assert that every card comes to lie in its pile, with no pile lit."""
        self.eventually(lambda: self.page.evaluate(_COUNT_NOT_AT_REST), 0)

    def has_moves(self, count):
        """Assert that the count of moves comes to show this number."""
        expect(self.page.locator(".moves")).to_have_text(f"{count} move{'s' * (count != 1)}")

    def stored(self, kind=""):
        """Return the page's local storage items whose keys go on with `kind`, as texts."""
        items = self.page.evaluate("({...localStorage})")
        return {key: text for key, text in items.items() if key.startswith(f"almanac:{kind}")}

    def stored_once_converted(self):
        """Wait until the page has converted and removed every old save, and return `stored`."""
        self.eventually(lambda: self.stored("save:"), {})
        return self.stored()

    def journals(self):
        """Return the journal of every line of every attempt in local storage, sorted."""
        attempts = map(json.loads, self.stored("attempt:").values())
        return sorted(line["journal"] for attempt in attempts for line in attempt["lines"])

    def saved_moves(self):
        """Return the moves of the only stored journal, less those that are undone."""
        (journal,) = self.journals()
        moves = []
        at = 0
        for act in journal.split(",")[:-1]:
            if act.startswith("@"):
                at = int(act[1:])
            else:
                moves = moves[:at] + act.split()
                at = len(moves)
        return [*map(Move.parse, moves[:at])]

    def history(self):
        """Open the statistics, and return the text of each game's row, latest first."""
        self.press("Statistics")
        rows = self.dialog.locator(".history span").all_inner_texts()
        self.keys("Escape")
        return rows

    def export(self):
        """Export a backup through the settings, and return the file's bytes."""
        with self.page.expect_download() as download:
            self.open_data().press("Export everything")
        self.keys("Escape")
        return download.value.path().read_bytes()

    def offer_backup(self, content):
        """Give these bytes to Import a backup, and leave the dialog open."""
        self.open_data()
        file = {"name": "backup.json", "mimeType": "application/json", "buffer": content}
        self.dialog.get_by_label("Import a backup").set_input_files(file)

    def restore(self, content):
        """Import a backup, assert that it is merged, and close the dialog."""
        self.offer_backup(content)
        expect(self.dialog).to_contain_text("are merged")
        self.keys("Escape")
        return self.ready()

    def statistics(self):
        """Open the statistics, and return each figure's text by its name."""
        self.press("Statistics")
        names = self.dialog.locator("dt").all_inner_texts()
        values = self.dialog.locator("dd").all_inner_texts()
        self.keys("Escape")
        return dict(zip(names, values, strict=True))

    def eventually(self, read, expected):
        """Call `read` until it returns `expected`. Fail if `PATIENCE_MS` passes first."""
        deadline = time.monotonic() + PATIENCE_MS / 1000
        pause_ms = 20
        while (found := read()) != expected and time.monotonic() < deadline:
            self.page.wait_for_timeout(pause_ms)
            pause_ms = min(1.5 * pause_ms, 250)
        assert found == expected


class Gate:
    """Holds back a tab's requests to one API route, until the test answers or releases them."""

    def __init__(self, table, route):
        self.table = table
        self.held = []
        self.is_open = False
        table.page.route(f"**/api/v1/{route}", self._hold_or_pass)
        # The page takes up new routes a moment later, and a request made before then slips by.
        table.page.route("**/gate", lambda probe: probe.fulfill(status=204))
        table.eventually(lambda: table.page.evaluate("fetch('/gate').then((r) => r.status)"), 204)

    def _hold_or_pass(self, route):
        if self.is_open:
            route.continue_()
        else:
            self.held.append(route)

    def next(self):
        """Wait for the next held request, and return its Playwright route."""
        self.table.eventually(lambda: bool(self.held), True)
        return self.held.pop(0)

    def open(self):
        """Send the held requests on to the server, and hold no more."""
        self.is_open = True
        while self.held:
            self.held.pop(0).continue_()


def slow_down(page):
    """Slow a tab's network to 1.6 Mbit/s and 150 ms a round trip.

    Return the DevTools session, which keeps it so for as long as it is attached.
    """
    session = page.context.new_cdp_session(page)
    session.send("Network.enable")
    link = {"latency": 150, "downloadThroughput": 200_000, "uploadThroughput": 93_750}
    session.send("Network.emulateNetworkConditions", {"offline": False, **link})
    return session


def saving_data(page):
    """Make the browser report that its user has asked to save data."""
    page.add_init_script("Object.defineProperty(navigator.connection, 'saveData', {value: true})")


def until_offline_ready(table):
    """Act as if the app were installed, wait until all is cached, and return the table."""
    table.page.evaluate("dispatchEvent(new Event('appinstalled'))")
    expect(table.page.locator("#notice")).to_have_text(
        "Ready to play offline.", timeout=PATIENCE_MS
    )
    return table


def url_of(front, address):
    """Return the full URL on a front of an address that is written as the server has it.

    A front that ends in a slash is a static site, which has the deal in the fragment.
    """
    if "://" in address:
        return address
    if not front.endswith("/"):
        return front + address
    game, deal, rest = re.fullmatch(r"/([^/#]*)/?([^#]*)#?(.*)", address).groups()
    fields = filter(None, [deal not in ("", "own") and f"deal={deal}", rest])
    return f"{front}{game and game + '/'}#{'&'.join(fields)}".rstrip("#")


def picture(position):
    """Return what `Table.piles` should give for a position."""
    data = position.to_dict()
    piles = {str(number): cards for number, cards in enumerate(data["piles"], 1)}
    piles |= {f"f{number}": cards for number, cards in enumerate(data["foundations"], 1)}
    if any(place.role == "waste" for place in position.places):
        piles["w"] = data["waste"]
    return piles | {"stock": len(data["stock"])}
