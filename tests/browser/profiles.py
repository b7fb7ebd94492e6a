"""Browser profiles for the tests, used again wherever a test cannot tell.

A new profile starts a new renderer process, which compiles the page's scripts, parses its styles
and loads its fonts from nothing. That costs more than most tests do. So each profile keeps one
blank tab open, and opens a test's tab from there, in the same process. The storage is erased
between tests, and whatever a test did to its own tab goes when that closes.
"""

import json
from functools import wraps

from tests.browser.table import PATIENCE_MS

_MOST_IDLE = 8

# A profile on which a test has called one of these methods is not used again.
_LASTING_CHANGES = {
    "context": (
        "add_cookies",
        "add_init_script",
        "clear_permissions",
        "close",
        "expose_binding",
        "expose_function",
        "grant_permissions",
        "new_page",
        "on",
        "once",
        "route",
        "set_default_timeout",
        "set_extra_http_headers",
        "set_offline",
    ),
    "clock": ("fast_forward", "install", "pause_at", "set_fixed_time", "set_system_time"),
}

_REPLACE_STORAGE = """async (items) => {
    localStorage.clear();
    for (const {name} of await indexedDB.databases()) {
        await new Promise((resolve) => (indexedDB.deleteDatabase(name).onsuccess = resolve));
    }
    for (const {name, value} of items) localStorage.setItem(name, value);
}"""


class Profile:
    """A browser context for one test, which notes the errors of its pages."""

    def __init__(self, browser, scripts, options):
        """`scripts` run before each page's own, and `options` go to Playwright's `new_context`."""
        self.context = browser.new_context(**options)
        self.errors = []
        self.policy_violations = []
        self.context.set_default_timeout(PATIENCE_MS)
        self.context.on("weberror", lambda error: self.errors.append(error.error))
        self.context.on("console", self._note_violation)
        if scripts:
            self.context.add_init_script("\n".join(scripts))

    def _note_violation(self, message):
        if "Security Policy" in message.text:
            self.policy_violations.append(message.text)


class ReusableProfile(Profile):
    """A profile that serves one test after another, until one of them changes it for good."""

    def __init__(self, browser, scripts, options, blank_url):
        super().__init__(browser, scripts, options)
        self.recipe = (scripts, options)
        self.is_changed = False
        self._blank_tab = self.context.new_page()
        self._blank_tab.goto(blank_url)
        for owner, kind in ((self.context, "context"), (self.context.clock, "clock")):
            for name in _LASTING_CHANGES[kind]:
                setattr(owner, name, self._noting_change(getattr(owner, name)))

    def _noting_change(self, method):
        """Return the method, wrapped so that a call marks this profile as changed."""

        @wraps(method)
        def call(*arguments, **keywords):
            self.is_changed = True
            return method(*arguments, **keywords)

        return call

    def open_tab(self, items):
        """Erase all that is stored, put these items in local storage, and return a new tab."""
        self.errors.clear()
        self.policy_violations.clear()
        self._blank_tab.evaluate(_REPLACE_STORAGE, items)
        with self._blank_tab.expect_popup() as popup:
            self._blank_tab.evaluate("void (open().opener = null)")
        return popup.value

    def close_tabs(self):
        """Close every tab but the blank one."""
        for tab in self.context.pages:
            if tab != self._blank_tab:
                tab.close()


class ProfilePool:
    """Lends out reusable profiles for the server whose blank page is at `blank_url`."""

    def __init__(self, browser, blank_url):
        self._browser = browser
        self._blank_url = blank_url
        self._idle = []

    def borrow(self, scripts, options):
        """Return an idle profile that has these scripts and options, or else a new one."""
        for profile in reversed(self._idle):
            if profile.recipe == (scripts, options):
                self._idle.remove(profile)
                return profile
        return ReusableProfile(self._browser, scripts, options, self._blank_url)

    def give_back(self, profile):
        """Keep a profile for a later test, or close it if this one has changed it."""
        if profile.is_changed:
            profile.context.close()
            return
        profile.close_tabs()
        self._idle.append(profile)
        if len(self._idle) > _MOST_IDLE:
            self._idle.pop(0).context.close()

    def close(self):
        """Close every idle profile."""
        while self._idle:
            self._idle.pop().context.close()


def storage_items(stored):
    """Return the local storage items for the page's entries. One that is no text becomes JSON."""
    return [
        {"name": f"almanac:{key}", "value": entry if isinstance(entry, str) else json.dumps(entry)}
        for key, entry in stored.items()
    ]
