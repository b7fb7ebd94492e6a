"""How the table looks, moves and sounds, as the player has chosen."""

import numpy as np
import pytest
from playwright.sync_api import expect

from almanac.articles.owner import LOOKS
from tests.browser.games import DEAL_617, FIVE_TO_FINISH, PLAIN, link

# These tests read styles and sizes, and take no picture.
pytestmark = pytest.mark.usefixtures("unpainted")

RATE = 44_100

_COLOURS = """(names) => Object.fromEntries(names.map((name) => {
    const probe = document.body.appendChild(document.createElement("i"));
    probe.style.color = name[0] === "-" ? `var(${name})` : name;
    return [name, getComputedStyle(probe).color.match(/\\d+/g).map(Number)];
}))"""
_LEAST_CONTRASTS = {
    ("--on-felt", "--felt"): 4.5,
    ("--gilt", "--felt-edge"): 4.5,
    ("--gilt", "--felt"): 3,
    ("--glow", "--felt"): 3,
    ("--focus", "--felt"): 3,
    ("--card-paper", "--felt"): 4.5,
    ("#fff6dd", "--card-back"): 4.5,
    ("--on-accent", "--accent"): 4.5,
    ("--accent", "--paper"): 4.5,
    ("--accent", "--raised"): 4.5,
}
_PEAK_AND_LENGTH = f"""async (cues) => {{
    const {{Speaker}} = await import("/static/sound/speaker.js");
    const context = new OfflineAudioContext(1, 3 * {RATE}, {RATE});
    const speaker = new Speaker(context);
    for (const [voice, at] of cues) speaker.play(voice, at);
    const samples = (await context.startRendering()).getChannelData(0);
    const levels = samples.map((sample) => Math.round(Math.abs(sample) * 32768));
    return {{
        peak: levels.reduce((most, level) => Math.max(most, level)) / 32768,
        seconds: levels.findLastIndex(Boolean) / {RATE},
    }};
}}"""
_RECORD_SOUNDS = """const start = AudioBufferSourceNode.prototype.start;
window.heard = [];
AudioBufferSourceNode.prototype.start = function (at) {
    window.audio = this.context;
    heard.push(this.buffer.length);
    start.call(this, at);
};"""
_DRAW_AND_TIME_FLIGHT = """() => {
    for (const earlier of document.getAnimations()) earlier.finish();
    dispatchEvent(new KeyboardEvent("keydown", {key: "d"}));
    return Math.max(0, ...document.getAnimations().map((each) => each.effect.getTiming().duration));
}"""


def luminance(colour):
    """Return WCAG's relative luminance of a colour given as red, green and blue from 0 to 255."""
    parts = np.array(colour) / 255
    linear = np.where(parts <= 0.04045, parts / 12.92, ((parts + 0.055) / 1.055) ** 2.4)
    return linear @ [0.2126, 0.7152, 0.0722]


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_each_look_has_its_own_felt_and_back_and_passes_the_contrast_checks(visit, scheme):
    table = visit(link(DEAL_617))
    table.page.emulate_media(color_scheme=scheme)
    table.press("Settings")
    felts, backs = set(), set()
    for look in reversed(LOOKS):
        table.dialog.get_by_role("radio", name=look.title()).check()
        colours = table.page.evaluate(_COLOURS, [*set().union(*_LEAST_CONTRASTS)])
        for pair, least in _LEAST_CONTRASTS.items():
            dark, light = sorted(luminance(colours[name]) for name in pair)
            assert (light + 0.05) / (dark + 0.05) >= least, (look, pair)
        felts.add(str(colours["--felt"]))
        back = table.pile("stock").locator("use").get_attribute("href")
        expect(table.page.locator(back)).to_have_count(1)
        backs.add(back)
    assert len(felts) == len(backs) == len(LOOKS)


def test_large_print_makes_each_rank_much_taller(visit):
    def heights():
        rank = table.pile("1").locator(".rank").last
        for size in [(360, 640), (1280, 720)]:
            table.resize(size)
            yield rank.bounding_box()["height"]

    table = visit(link(PLAIN))
    usual = np.array([*heights()])
    table.change_setting("Large print")
    assert table.pile("1").locator(".rank").last.bounding_box()["height"] > 1.4 * usual[-1]
    table.reload()
    assert all([*heights()] > 1.4 * usual)


def test_the_pace_sets_how_long_a_card_flies(visit):
    def flight_ms(pace):
        table.change_setting(pace)
        lasting = table.page.evaluate(_DRAW_AND_TIME_FLIGHT)
        table.keys("u")
        return lasting

    table = visit(link(PLAIN) + "&moves=d", moving=True)
    assert flight_ms("Slow") > flight_ms("Normal") > flight_ms("Fast") > flight_ms("None") == 0


def test_the_clock_and_the_count_can_be_hidden(visit):
    table = visit(link(PLAIN))
    table.change_setting("Clock and move count")
    expect(table.reload().page.locator(".counters")).to_be_hidden()


def test_the_tabs_of_the_settings_follow_the_arrows(visit):
    table = visit("/")
    table.press("Settings")
    table.dialog.get_by_role("tab", name="Look").focus()
    table.keys("ArrowLeft")
    expect(table.dialog.get_by_role("tab", selected=True)).to_be_focused()
    expect(table.button("Export everything")).to_be_visible()


def test_there_is_no_sound_until_it_is_chosen_and_then_one_for_each_gesture(visit):
    table = visit(link(PLAIN), before=lambda page: page.add_init_script(_RECORD_SOUNDS))
    table.keys("d")
    assert table.page.evaluate("heard") == []
    table.press("Menu")
    table.dialog.get_by_role("switch", name="Sound").check()
    table.reload().keys("d")
    table.tap("1", "f3")
    table.tap("f1")
    heard = table.page.evaluate("heard")
    table.open(link(FIVE_TO_FINISH)).keys("f")
    table.ending.wait_for()
    assert len(heard) == 4
    assert len({*heard, table.page.evaluate("heard.at(-1)")}) == 4


def test_turning_the_sound_off_suspends_it_until_it_is_turned_on(visit):
    table = visit(link(PLAIN), before=lambda page: page.add_init_script(_RECORD_SOUNDS))
    table.press("Menu")
    for state in ("running", "suspended", "running"):
        table.dialog.get_by_role("switch", name="Sound").click()
        table.eventually(lambda: table.page.evaluate("audio.state"), state)


@pytest.mark.parametrize(("device", "notes"), [("iPhone", 1), ("Android", 0)])
def test_only_an_iphones_sound_switch_speaks_of_silent_mode(visit, device, notes):
    table = visit(link(PLAIN), user_agent=f"Mozilla/5.0 ({device})", has_touch=True)
    table.press("Menu")
    expect(table.dialog.get_by_text("Silent mode mutes it.")).to_have_count(notes)


def test_each_sound_is_quiet_and_a_burst_of_it_is_no_louder(visit):
    page = visit("/").page
    for voice in ("card", "home", "refusal", "win"):
        one = page.evaluate(_PEAK_AND_LENGTH, [(voice, 0)])
        burst = page.evaluate(_PEAK_AND_LENGTH, [(voice, count * 0.02) for count in range(50)])
        assert 0.05 < one["peak"] < 0.3, voice
        assert burst["peak"] <= 1.05 * one["peak"], voice
        assert burst["seconds"] <= one["seconds"] + 1, voice
