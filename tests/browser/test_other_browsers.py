"""The static site plays, hints, reloads and wins in Firefox and WebKit."""

import os

import pytest
from selenium.webdriver import ActionChains
from selenium.webdriver.common.by import By
from selenium.webdriver.support.ui import WebDriverWait

from tests.browser import other_browsers
from tests.browser.games import DEAL_617, ONE_TO_WIN, after, link
from tests.browser.table import PATIENCE_MS, PILES, picture, url_of


@pytest.fixture(params=other_browsers.PROGRAMS)
def driver(request, monkeypatch):
    """Selenium's driver for each browser. If one is missing, its test is skipped, except in CI."""
    if lacking := other_browsers.missing(request.param):
        give_up = pytest.fail if os.environ.get("ALMANAC_EVERY_BROWSER") else pytest.skip
        give_up(f"needs {' and '.join(lacking)}: run `python -m tests.browser.other_browsers`")
    monkeypatch.setenv("WEBKIT_DISABLE_COMPOSITING_MODE", "1")  # It would emulate a graphics card.
    with getattr(other_browsers, request.param)() as driver:
        driver.set_window_size(900, 800)
        yield driver


def test_play_a_hint_a_reload_and_a_win(driver, host):
    wait = WebDriverWait(driver, PATIENCE_MS / 1000, 0.1).until

    def wait_for_position(position):
        wait(lambda _: driver.execute_script(f"return ({PILES})()") == picture(position))
        wait(lambda _: driver.execute_script("return document.getAnimations().length") == 0)

    def wait_for_text(selector, words):
        script = "return document.querySelector(arguments[0])?.textContent ?? ''"
        wait(lambda _: words in driver.execute_script(script, selector))

    def tap(selector):
        box = driver.find_element(By.CSS_SELECTOR, selector).rect
        pointer = ActionChains(driver, duration=0).w3c_actions
        pointer.pointer_action.move_to_location(box["x"] + 20, box["y"] + 20).click()
        pointer.perform()

    driver.get(url_of(host.url, link(DEAL_617)))
    wait_for_position(DEAL_617.opening())
    tap("[data-pile=stock]")
    wait_for_position(after(DEAL_617, "d"))
    tap(".tool:nth-child(3)")
    wait_for_text(".message", "sure to win")
    driver.execute_script("dispatchEvent(new Event('appinstalled'))")
    wait_for_text("#notice", "Ready to play offline")
    host.is_away = True
    driver.execute_script("window.isOld = true; location.reload()")  # Firefox's driver forces one.
    wait(lambda _: not driver.execute_script("return window.isOld"))
    wait_for_position(after(DEAL_617, "d"))
    tap("[data-pile=w]")
    wait_for_position(after(DEAL_617, "d w-3"))

    driver.get(url_of(host.url, link(ONE_TO_WIN)))
    wait_for_position(ONE_TO_WIN.position())
    tap("[data-pile=stock]")
    wait_for_text(".ending", "You won")
    heights = "return ['.ending', '.felt'].map((s) => document.querySelector(s).offsetHeight)"
    card, felt = driver.execute_script(heights)
    assert card < 0.8 * felt
