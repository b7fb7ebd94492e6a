"""The page as a player meets it."""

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

_ASTRAY = """() => [...document.querySelectorAll(".board .card")].filter((card) => {
    const [box, pile] = [card, card.parentElement].map((e) => e.getBoundingClientRect());
    const sides = [box.left - pile.left, box.top - pile.top, pile.right - box.right];
    const isOut = Math.min(...sides, pile.bottom - box.bottom) < -1;
    return isOut || card.matches(".held, .leaving") || card.querySelector(".cover");
}).length + document.querySelectorAll(".lit").length"""


class Table:
    def __init__(self, page, front=""):
        """`front` is a server's address, or with a slash at its end, a static site's."""
        self.page, self.front = page, front
        self.message = page.locator(".message")
        self.alerts = page.locator("#alerts")
        self.dialog = page.locator(_DIALOG)
        self.ending = page.locator(".ending")
        self.exercise = page.locator(".exercise")
        self.spoken = page.get_by_role("log").locator("p").last

    def open(self, address):
        self.page.goto(self.url_of(address))
        return self.ready()

    def url_of(self, address):
        return url_of(self.front, address)

    def deal_number(self):
        return re.search(r"\d*$", self.page.url)[0]

    def reload(self):
        self.page.reload()
        return self.ready()

    def ready(self):
        self.page.locator("main:not([inert]) > :is(.stage, .home)").wait_for()
        return self

    def second_tab(self, address):
        return Table(self.page.context.new_page(), self.front).open(address)

    def pile(self, name):
        return self.page.locator(f'[data-pile="{name}"]')

    def button(self, name):
        return self.page.locator(_DIALOG_OR_PAGE).get_by_role("button", name=name, exact=True)

    def press(self, *names):
        for name in names:
            self.button(name).click()
            self.page.locator(_NO_SCRIPT_AWAITED).wait_for(state="attached")

    def keys(self, *keys):
        for key in keys:
            self.page.keyboard.press(key)

    def point(self, name, depth=-1):
        """The middle of a pile's top card, or the visible corner of one that is covered."""
        return tuple(self.page.evaluate(_POINT, [name, depth]))

    def tap(self, *names):
        for name in names:
            self.page.mouse.click(*self.point(name))

    def click_piles(self, *names):
        """Activate piles as a screen reader does, all in one task: the cheap way to play on."""
        self.page.evaluate(_CLICK_PILES, names)

    def draw(self, count):
        self.click_piles(*["stock"] * count)

    def lift(self, source, to, depth=-1):
        mouse = self.page.mouse
        mouse.move(*self.point(source, depth))
        mouse.down()
        mouse.move(*to, steps=2)

    def drag(self, source, target, depth=-1):
        self.lift(source, self.point(target), depth)
        self.page.mouse.up()

    def play(self, moves):
        """With automatic moves off: a tap for a draw or a move home, and else a drag."""
        for is_click, group in groupby(moves, lambda move: move.is_draw or move.goes_home):
            if is_click:
                self.click_piles(*(move.source for move in group))
            else:
                for move in group:
                    self.drag(move.source, move.target, -move.cards)

    def change_setting(self, label):
        self.press("Menu", "Settings")
        for tab in self.dialog.get_by_role("tab").all():
            if not self.dialog.get_by_label(label).count():
                tab.click()
        self.dialog.get_by_label(label).click()
        self.keys("Escape")

    def open_data(self):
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
        return self.page.evaluate(PILES)

    def shows(self, position):
        self.eventually(self.piles, picture(position))

    def is_at_rest(self):
        """Every card lies in its pile, and nothing is lit."""
        self.eventually(lambda: self.page.evaluate(_ASTRAY), 0)

    def has_moves(self, count):
        expect(self.page.locator(".moves")).to_have_text(f"{count} move{'s' * (count != 1)}")

    def stored(self, kind=""):
        items = self.page.evaluate("({...localStorage})")
        return {key: text for key, text in items.items() if key.startswith(f"almanac:{kind}")}

    def journals(self):
        attempts = map(json.loads, self.stored("attempt:").values())
        return sorted(line["journal"] for attempt in attempts for line in attempt["lines"])

    def saved_moves(self):
        (journal,), moves, at = self.journals(), [], 0
        for act in journal.split(",")[:-1]:
            moves = moves if act[0] == "@" else moves[:at] + act.split()
            at = int(act[1:]) if act[0] == "@" else len(moves)
        return [*map(Move.parse, moves[:at])]

    def history(self):
        self.press("Statistics")
        rows = self.dialog.locator(".history span").all_inner_texts()
        self.keys("Escape")
        return rows

    def export(self):
        with self.page.expect_download() as download:
            self.open_data().press("Export everything")
        self.keys("Escape")
        return download.value.path().read_bytes()

    def offer_backup(self, content):
        self.open_data()
        file = {"name": "backup.json", "mimeType": "application/json", "buffer": content}
        self.dialog.get_by_label("Import a backup").set_input_files(file)

    def restore(self, content):
        self.offer_backup(content)
        expect(self.dialog).to_contain_text("are merged")
        self.keys("Escape")
        return self.ready()

    def statistics(self):
        self.press("Statistics")
        names, values = (self.dialog.locator(tag).all_inner_texts() for tag in ("dt", "dd"))
        self.keys("Escape")
        return dict(zip(names, values, strict=True))

    def eventually(self, read, expected):
        deadline = time.monotonic() + PATIENCE_MS / 1000
        pause_ms = 20
        while (found := read()) != expected and time.monotonic() < deadline:
            self.page.wait_for_timeout(pause_ms)
            pause_ms = min(1.5 * pause_ms, 250)
        assert found == expected


class Gate:
    """Holds back the requests to one route until they are let through: a slow connection."""

    def __init__(self, table, route):
        self.table, self.held, self.is_open = table, [], False
        table.page.route(f"**/api/v1/{route}", self._arrive)
        # The page takes up new routes a moment later, and a request made before then slips by.
        table.page.route("**/gate", lambda probe: probe.fulfill(status=204))
        table.eventually(lambda: table.page.evaluate("fetch('/gate').then((r) => r.status)"), 204)

    def _arrive(self, route):
        if self.is_open:
            route.continue_()
        else:
            self.held.append(route)

    def next(self):
        self.table.eventually(lambda: bool(self.held), True)
        return self.held.pop(0)

    def open(self):
        self.is_open = True
        while self.held:
            self.held.pop(0).continue_()


def slow_down(page):
    """Slow 4G: 1.6 Mbit/s, and 150 ms for a round trip. Gives the session that holds it so."""
    session = page.context.new_cdp_session(page)
    session.send("Network.enable")
    link = {"latency": 150, "downloadThroughput": 200_000, "uploadThroughput": 93_750}
    session.send("Network.emulateNetworkConditions", {"offline": False, **link})
    return session


def saving_data(page):
    page.add_init_script("Object.defineProperty(navigator.connection, 'saveData', {value: true})")


def until_offline_ready(table):
    """As for a player who installs the app, which has Python fetched too."""
    table.page.evaluate("dispatchEvent(new Event('appinstalled'))")
    expect(table.page.locator("#notice")).to_have_text(
        "Ready to play offline.", timeout=PATIENCE_MS
    )
    return table


def url_of(front, address):
    """Tests write addresses as the server has them."""
    if "://" in address:
        return address
    if not front.endswith("/"):
        return front + address
    game, deal, rest = re.fullmatch(r"/([^/#]*)/?([^#]*)#?(.*)", address).groups()
    fields = filter(None, [deal not in ("", "own") and f"deal={deal}", rest])
    return f"{front}{game and game + '/'}#{'&'.join(fields)}".rstrip("#")


def picture(position):
    """What the piles of the page should hold."""
    data = position.to_dict()
    piles = {str(number): cards for number, cards in enumerate(data["piles"], 1)}
    piles |= {f"f{number}": cards for number, cards in enumerate(data["foundations"], 1)}
    piles |= {"w": data["waste"]} if position.game.family == "cross" else {}
    return piles | {"stock": len(data["stock"])}
