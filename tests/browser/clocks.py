"""Control of the page's time, so that no verdict depends on the machine's speed.

The scripts run before the page's own. The functions suit the `before` option of `visit`.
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

STOPPED_GAME_CLOCK = "performance.now = () => 0;"
"""A script that stops the clock which times a game. The page's timers go on."""

_FIXED_DATE = """{
    const now = %d;
    globalThis.Date = class extends Date {
        constructor(...given) { super(...(given.length ? given : [now])); }
        static now() { return now; }
    };
}"""


def stop_time(page, moment="1970-01-01T01:00Z"):
    """Stop the date at a moment, with every timer and frame, until `page.clock` is advanced."""
    seconds = datetime.fromisoformat(moment).timestamp()
    page.clock.install(time=seconds - 3600)  # It runs until it is paused, and cannot go back.
    page.clock.pause_at(seconds)


def fixing_date(moment):
    """Return a function that fixes a page's date at a moment, given in ISO form.

    Playwright's `set_fixed_time` would also replace the timers, and so bring back the time limits.
    """
    milliseconds = datetime.fromisoformat(moment).timestamp() * 1000
    return lambda page: page.add_init_script(_FIXED_DATE % milliseconds)
