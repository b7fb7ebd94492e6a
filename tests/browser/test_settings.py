"""Every option of every control is kept, there and back, and changes nothing else.

That every stored value outlasts a reload is tested under Node, in `tests/page/settings.test.js`.
"""

import json
from collections import defaultdict
from itertools import pairwise, zip_longest

import pytest
from playwright.sync_api import expect

from tests.browser.games import DEAL_617, link, preferring

pytestmark = pytest.mark.usefixtures("unpainted")

_CHECKED = "(inputs) => inputs.map((input) => input.checked)"
_DESCRIPTIONS = "(inputs) => inputs.map((input) => [input.type, input.name, input.checked])"
_CLICK_EACH = """(inputs, indices) => {
    const stored = () => localStorage["almanac:settings:all"];
    return [stored(), ...indices.map((index) => (inputs[index].click(), stored()))];
}"""
PLACES = [("Settings", "Look"), ("Settings", "Play"), ("Settings", "Advice"), ("New",), ("Menu",)]
TICKS = ["lesson-corners"]


def open_controls(table, button, tab=None):
    """Open a dialog by its button, at this tab, and locate its switches and radio buttons."""
    table.press(button)
    if tab:
        table.dialog.get_by_role("tab", name=tab).click()
    return table.dialog.locator("input:is([type=radio], [type=checkbox])")


def settings_in(text):
    """Return the settings in an item of local storage, without their time stamps."""
    return {name: value for name, value in json.loads(text).items() if name != "stamps"}


def stored_settings(table):
    (text,) = table.stored("settings:").values()
    return settings_in(text)


def changed_names(before, after):
    """Return the names of the settings whose values differ."""
    return [name for name in before | after if before.get(name) != after.get(name)]


def rounds_of_clicks(controls):
    """Return lists of controls' indices that try every option, with the way back as the last.

    A list has at most one option of each radio group, so that one look checks the whole list.
    """
    away = defaultdict(list)
    back = []
    for index, (kind, group, is_checked) in enumerate(controls.evaluate_all(_DESCRIPTIONS)):
        if kind == "checkbox":
            away[index].append(index)
            back.append(index)
        elif is_checked:
            back.append(index)
        else:
            away[group].append(index)
    assert away
    rounds = zip_longest(*away.values())
    return [*([index for index in each if index is not None] for each in rounds), back]


def test_every_option_stores_one_setting_is_shown_again_and_has_a_way_back(visit):
    table = visit(link(DEAL_617), stored=preferring(solved=TICKS))
    table.press("Settings")
    table.dialog.get_by_label("Large print").dblclick()  # Every setting is now written out.
    table.keys("Escape")
    usual = stored_settings(table) | {"look": "green"}
    for place in PLACES:
        controls = open_controls(table, *place)
        first = controls.evaluate_all(_CHECKED)
        for indices in rounds_of_clicks(controls):
            states = map(settings_in, controls.evaluate_all(_CLICK_EACH, indices))
            assert [len(changed_names(*pair)) for pair in pairwise(states)] == [1] * len(indices)
            wanted = controls.evaluate_all(_CHECKED)
            table.keys("Escape")
            assert open_controls(table, *place).evaluate_all(_CHECKED) == wanted
        assert controls.evaluate_all(_CHECKED) == first
        table.keys("Escape")
    assert stored_settings(table.reload()) == usual
    expect(table.alerts).to_be_empty()


def test_every_language_and_then_the_browsers_changes_only_the_language(visit):
    table = visit(link(DEAL_617), stored=preferring(theme="dark", solved=TICKS))
    select = table.dialog.locator("select")
    table.press("Settings")
    for code, spoken in [("fr", "fr"), ("en", "en"), ("de", "de"), ("", "en")]:
        with table.page.expect_navigation():
            select.select_option(value=code)
        table.ready().page.locator(".heading .roomy").last.click()
        expect(select).to_have_value(code)
        expect(table.page.locator("html")).to_have_attribute("lang", spoken)
        assert (
            stored_settings(table).items()
            >= {"theme": "dark", "solved": TICKS, "language": code}.items()
        )
        expect(table.alerts).to_be_empty()


def test_settings_that_were_set_aside_are_given_back_with_a_word(visit):
    (entry,) = preferring(theme="dark", solved=TICKS, language="Like the browser").values()
    table = visit("/", stored={"aside:settings:all:1798761600000": entry})
    expect(table.alerts).to_contain_text("lesson ticks, which had been set aside, are back")
    assert (
        stored_settings(table).items() >= {"theme": "dark", "solved": TICKS, "language": ""}.items()
    )
    expect(table.reload().alerts).to_be_empty()
