"""Every option of every control is kept, there and back, and changes nothing else."""

import json
from collections import defaultdict
from itertools import zip_longest

import pytest
from playwright.sync_api import expect

from tests.browser.games import DEAL_617, link, preferring

pytestmark = pytest.mark.usefixtures("unpainted")

_CHECKED = "(inputs) => inputs.map((input) => input.checked)"
_DESCRIPTIONS = "(inputs) => inputs.map((input) => [input.type, input.name, input.checked])"
PLACES = [("Settings", "Look"), ("Settings", "Play"), ("Settings", "Advice"), ("New",), ("Menu",)]
TICKS = ["lesson-corners"]


def open_controls(table, button, tab=None):
    """Open a dialog by its button, at this tab, and locate its switches and radio buttons."""
    table.press(button)
    if tab:
        table.dialog.get_by_role("tab", name=tab).click()
    return table.dialog.locator("input:is([type=radio], [type=checkbox])")


def stored_settings(table):
    """Return the settings in local storage, without their time stamps."""
    (text,) = table.stored("settings:").values()
    return {name: value for name, value in json.loads(text).items() if name != "stamps"}


def changed_names(before, after):
    """Return the names of the settings whose values differ."""
    return [name for name in before | after if before.get(name) != after.get(name)]


def rounds_of_clicks(controls):
    """Return lists of controls' indices that try every option, with the way back as the last.

    A list has at most one option of each radio group, so that one reload checks the whole list.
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


def test_every_option_is_kept_through_a_reload_and_so_is_the_way_back(visit):
    table = visit(link(DEAL_617), stored=preferring(solved=TICKS))
    table.change_setting("Large print")
    table.change_setting("Large print")
    usual = stored_settings(table) | {"look": "green"}
    for place in PLACES:
        controls = open_controls(table, *place)
        first = controls.evaluate_all(_CHECKED)
        for indices in rounds_of_clicks(controls):
            for index in indices:
                before = stored_settings(table)
                controls.nth(index).evaluate("(input) => input.click()")
                assert len(changed_names(before, stored_settings(table))) == 1
            wanted = controls.evaluate_all(_CHECKED)
            assert open_controls(table.reload(), *place).evaluate_all(_CHECKED) == wanted
        assert controls.evaluate_all(_CHECKED) == first
        table.keys("Escape")
    assert stored_settings(table) == usual
    expect(table.alerts).to_be_empty()


def test_every_language_and_then_the_browsers_changes_only_the_language(visit):
    table = visit(link(DEAL_617), stored=preferring(theme="dark", solved=TICKS))
    select = table.dialog.locator("select")
    for code, spoken in [("de", "de"), ("fr", "fr"), ("en", "en"), ("de", "de"), ("", "en")]:
        table.page.locator(".heading .roomy").last.click()
        with table.page.expect_navigation():
            select.select_option(value=code)
        table.ready().reload().page.locator(".heading .roomy").last.click()
        expect(select).to_have_value(code)
        expect(table.page.locator("html")).to_have_attribute("lang", spoken)
        assert (
            stored_settings(table).items()
            >= {"theme": "dark", "solved": TICKS, "language": code}.items()
        )
        table.keys("Escape")
    expect(table.alerts).to_be_empty()


def test_settings_that_were_set_aside_are_given_back_with_a_word(visit):
    (entry,) = preferring(theme="dark", solved=TICKS, language="Like the browser").values()
    table = visit("/", stored={"aside:settings:all:1798761600000": entry})
    expect(table.alerts).to_contain_text("lesson ticks, which had been set aside, are back")
    assert (
        stored_settings(table).items() >= {"theme": "dark", "solved": TICKS, "language": ""}.items()
    )
    expect(table.reload().alerts).to_be_empty()
