"""A tab that plays deal after deal holds no more than it did after the first."""

import pytest

from tests.browser.games import DEAL_617, FIVE_TO_FINISH, link, preferring

pytestmark = pytest.mark.usefixtures("unpainted")

# Playwright's own handles would keep every element that a locator had found.
_PRESS = """(name) => {
    const within = document.querySelector("dialog") ?? document;
    const button = [...within.querySelectorAll("button")].find(
        (each) => (each.ariaLabel ?? each.textContent) === name,
    );
    button?.click();
    return Boolean(button);
}"""
_SHOWS = "(selector) => Boolean(document.querySelector(`main:not([inert]) ${selector}`))"


def press(table, *names):
    """Press buttons by name, from within the page, so that Playwright holds no element."""
    for name in names:
        table.eventually(lambda name=name: table.page.evaluate(_PRESS, name), True)


def until_shown(table, selector):
    table.eventually(lambda: table.page.evaluate(_SHOWS, selector), True)


def go_to(table, address):
    """Go to an address without loading the page again."""
    table.page.evaluate(
        "(url) => { history.pushState(null, '', url); dispatchEvent(new Event('popstate')) }",
        table.url_of(address),
    )


def play_a_round(table):
    """Play a deal with a hint and some dialogs, win another, and end on the home page."""
    go_to(table, link(DEAL_617))
    until_shown(table, ".stage")
    press(table, "Draw", "Hint", "Play it", "Menu", "Settings", "Close", "How to play")
    press(table, "Back to the table", "New", "New deal")
    go_to(table, link(FIVE_TO_FINISH))
    press(table, "Finish", "Undo")
    go_to(table, "/")
    until_shown(table, ".home")
    table.eventually(lambda: table.page.evaluate("window.article.dataset.page"), "home")


def count_survivors(table):
    """Return how many nodes and how many listeners survive a garbage collection."""
    session = table.page.context.new_cdp_session(table.page)
    table.page.wait_for_timeout(300)  # A timer that is still to fire holds its screen.
    for _ in range(3):
        session.send("HeapProfiler.collectGarbage")
    counts = session.send("Memory.getDOMCounters")
    return counts["nodes"], counts["jsEventListeners"]


def test_deal_after_deal_adds_no_nodes_and_no_listeners(visit):
    table = visit("/", stored=preferring(liveStatus=True))
    play_a_round(table)
    play_a_round(table)
    before = count_survivors(table)
    play_a_round(table)
    play_a_round(table)
    table.eventually(lambda: tuple(map(max, before, count_survivors(table))), before)
