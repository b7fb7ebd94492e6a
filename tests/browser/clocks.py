"""Control of the page's time, so that no verdict depends on the machine's speed.

Each function takes a Playwright page, and suits the `before` option of the `visit` fixture.
"""

from datetime import datetime

WITHOUT_TIME_LIMITS = """{
    const startTimer = setTimeout;
    globalThis.setTimeout = (action, delay, ...rest) =>
        delay >= 4000 ? 0 : startTimer(action, delay, ...rest);
}"""
"""A script under which no timer of four seconds or more fires.

The page gives up on a slow database, worker or server after such times, which a loaded machine
can reach. A test of one of those limits installs Playwright's clock, which replaces this.
"""

WITHOUT_STRAY_TAP_GUARD = """{
    const {animate} = Element.prototype;
    Element.prototype.animate = function (frames, timing) {
        return animate.call(this, frames, frames.pointerEvents ? 0 : timing);
    };
    const {get} = Object.getOwnPropertyDescriptor(Event.prototype, "timeStamp");
    Object.defineProperty(PointerEvent.prototype, "timeStamp", {
        get() { return get.call(this) + (this.type === "pointerdown" ? 1000 : 0); },
    });
}"""
"""A script under which no press seems to come too soon to be meant, as a test's presses do."""

_FIXED_DATE = """{
    const now = %d;
    globalThis.Date = class extends Date {
        constructor(...given) { super(...(given.length ? given : [now])); }
        static now() { return now; }
    };
}"""


def stop_time(page):
    """Stop the date, every timer and every frame, until the test advances `page.clock`."""
    page.clock.install(time=0)
    page.clock.pause_at(3600)


def stop_game_clock(page):
    """Stop the clock that times a game. The page's timers go on."""
    page.add_init_script("performance.now = () => 0")


def fixing_date(moment):
    """Return a function that fixes a page's date at a moment, given in ISO form with its zone.

    Playwright's `set_fixed_time` would also replace the timers, and so bring back the time limits.
    """
    milliseconds = datetime.fromisoformat(moment).timestamp() * 1000
    return lambda page: page.add_init_script(_FIXED_DATE % milliseconds)
