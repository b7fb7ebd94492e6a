"""A browser profile that is used again carries nothing from one test to the next."""

import pytest

from tests.browser.games import DEAL_617, link, preferring
from tests.browser.profiles import ProfilePool, storage_items
from tests.browser.table import Table

_EVERYTHING_STORED = """async () => [
    ...Object.keys(localStorage), ...Object.keys(sessionStorage), ...await indexedDB.databases(),
]"""


@pytest.fixture
def pool(browser, quick_server):
    return ProfilePool(browser, f"{quick_server}/healthz")


def test_the_next_test_finds_no_storage_no_tab_and_no_script(pool, quick_server):
    profile = pool.borrow([], {})
    tab = profile.open_tab(storage_items(preferring(theme="dark")))
    tab.add_init_script("sessionStorage.left = 'behind'")
    table = Table(tab, quick_server).open(link(DEAL_617))
    table.keys("d")
    assert len(tab.evaluate(_EVERYTHING_STORED)) >= 5
    pool.give_back(profile)
    assert tab.is_closed()
    assert pool.borrow([], {}) is profile
    next_tab = profile.open_tab([])
    next_tab.goto(f"{quick_server}/healthz")
    assert next_tab.evaluate(_EVERYTHING_STORED) == []
    profile.context.close()


@pytest.mark.parametrize(
    "change",
    [lambda tab: tab.clock.install(), lambda tab: tab.context.set_offline(True)],
    ids=["clock", "network"],
)
def test_a_profile_that_was_changed_is_closed(pool, browser, change):
    profile = pool.borrow([], {})
    change(profile.open_tab([]))
    pool.give_back(profile)
    assert profile.context not in browser.contexts
