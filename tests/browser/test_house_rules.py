"""Four Seasons with house rules, as a player meets it."""

import re
from dataclasses import replace

import pytest
from playwright.sync_api import expect

import almanac
from almanac.rules import Record, find_game
from tests.browser.games import FIVE_TO_FINISH, ONE_TO_WIN, after, link, preferring, saved, then

FLORENTINE = "four-seasons,passes=2"
EVERY_RULE = "four-seasons,passes=3,wrap=no,spaces=waste"
EVERY_RULE_IN_WORDS = "House rules: 2 redeals, no king on ace, spaces from the waste"
BY_HAND = preferring(automatic=False, dealKind="hard")

pytestmark = pytest.mark.usefixtures("unpainted")

_OVERFLOWING = """() => [...document.querySelectorAll(".heading *, .tool, dialog label")]
    .filter((part) => part.checkVisibility())
    .filter((part) => part.getBoundingClientRect().right > innerWidth
        || part.scrollWidth > part.clientWidth + 1 && part.clientWidth)
    .map((part) => part.textContent)"""

_IS_KEPT_WITH_WEIGHTS = """async () => {
    const stores = await Promise.all((await caches.keys()).map((name) => caches.open(name)));
    const files = (await Promise.all(stores.map((store) => store.keys()))).flat();
    return ["weights-four-seasons-", "searcher-"].every((name) =>
        files.some(({url}) => url.includes(name)));
}"""


def rules_line(table):
    return table.page.locator(".heading .house-rules")


def dialog_buttons(table, *presses):
    """Open a dialog, and return the names of its buttons."""
    table.press(*presses)
    names = table.dialog.get_by_role("button").all_inner_texts()
    table.keys("Escape")
    return set(names)


def choose_every_rule(table):
    table.press("New", "House rules")
    for label in ("Two redeals", "King on ace", "Only the waste’s card"):
        table.dialog.get_by_label(label).click()


def test_chosen_rules_last_until_the_player_goes_back_to_the_standard_ones(visit):
    table = visit("/four-seasons/617", stored=BY_HAND)
    controls = table.page.locator(".stage button").count()
    table.keys("d")
    choose_every_rule(table)
    table.press("Same deal")
    expect(rules_line(table)).to_have_text(EVERY_RULE_IN_WORDS)
    assert table.page.url == table.url_of(f"/{EVERY_RULE}/617")
    assert table.page.locator(".stage button").count() <= controls

    table.ready().keys("d", "d")
    table.reload().has_moves(2)
    table.page.go_back()
    table.has_moves(1)
    expect(rules_line(table)).to_have_count(0)
    table.page.go_forward()
    table.has_moves(2)

    table.page.get_by_label("1883 rules", exact=True).click()
    table.page.wait_for_url("**/four-seasons-1883,passes=3,wrap=no,spaces=waste/617")
    table.ready().page.get_by_label("1883 rules", exact=True).click()
    table.has_moves(2)
    table.ready().press("New", "Restart this deal")
    table.has_moves(0)
    table.press("New", "New deal")
    table.page.wait_for_url(re.compile(rf"/{EVERY_RULE}/(?!617$)\d+$"))
    table.ready().keys("d", "d", "d")

    table.page.get_by_role("link", name="All games").click()
    table.page.get_by_role("link", name="Play with house rules: 2 redeals").click()
    table.has_moves(3)
    table.ready().press("New", "Back to the standard rules")
    table.page.wait_for_url("**/four-seasons/617")
    table.has_moves(1)


def test_nothing_is_offered_that_is_made_for_the_standard_rules(visit):
    table = visit(f"/{EVERY_RULE}/617")
    assert not table.button("First lesson").count()
    table.keys("d")
    standard_only = {"Lessons and practice", "Daily deals", "Review this game", "A daily deal"}
    assert not standard_only & (dialog_buttons(table, "Menu") | dialog_buttons(table, "New"))
    assert not table.button("Daily deals").count()
    table.press("New")
    expect(table.dialog).not_to_contain_text("Kind of deal")
    table.keys("Escape")
    table.press("Settings")
    table.dialog.get_by_role("tab", name="Advice").click()
    expect(table.dialog).not_to_contain_text("Tutor")
    table.keys("Escape")

    table.open("/four-seasons/617").keys("d")
    assert standard_only <= dialog_buttons(table, "Menu") | dialog_buttons(table, "New")
    assert "House rules" not in dialog_buttons(table.open("/acquaintance/1"), "New")


def test_the_rules_beneath_the_table_are_the_games_own(visit):
    table = visit(f"/{EVERY_RULE}/617")
    article = table.page.locator("#article")
    table.keys("?")
    expect(article).to_contain_text("You have 2 redeals.", use_inner_text=True)
    shown = article.inner_text()
    assert "never goes on an ace" in shown
    assert "takes only the waste’s top card" in shown
    assert not re.search("king goes on an ace|no redeal|takes any card|%", shown)
    german = table.page.get_by_role("link", name="Deutsch")
    expect(german).to_have_attribute("href", f"/de/{EVERY_RULE}")

    table.press("Back to the standard rules")
    expect(article).to_contain_text("There is no redeal.", use_inner_text=True)
    expect(article).not_to_contain_text("You have 2 redeals")
    expect(german).to_have_attribute("href", "/de/four-seasons")


def test_a_redeal_is_shown_and_undone_and_both_hints_play(visit):
    deal = Record.of(FLORENTINE, 617)
    table = visit(link(then(deal, "d " * 46)), stored=BY_HAND)
    table.page.locator(".controls").get_by_role("button", name="Redeal").click()
    table.shows(after(deal, "d " * 47))
    table.press("Undo")
    table.shows(after(deal, "d " * 46))

    table.open(f"/{EVERY_RULE}/1").press("Hint")
    table.page.locator(".basis").click()
    expect(table.dialog).to_contain_text("looks ahead in the stock")
    table.press("Get a fair hint")
    expect(table.page.locator(".basis")).to_have_text("Fair hint")
    table.keys("p")
    expect(table.page.locator(".moves")).not_to_have_text("0 moves")


def test_a_win_counts_apart_and_is_listed_beside_the_standard_games(visit):
    table = visit(f"/{FLORENTINE}", stored=saved(replace(ONE_TO_WIN, game=find_game(FLORENTINE))))
    table.keys("d")
    expect(table.ending).to_contain_text("You won")
    assert not table.button("Review").count()
    assert table.statistics()["Won"] == "1"

    table.open("/four-seasons/617").press("New", "House rules")
    expect(table.dialog.get_by_label("One redeal")).to_be_checked()
    table.keys("Escape")
    table.press("Statistics")
    expect(table.dialog.locator("dd").first).to_have_text("0")
    expect(table.dialog.locator(".history a")).to_have_text("Your own deck (1 redeal)")
    assert not table.button("Review").count()
    table.dialog.get_by_label("Game").select_option(label="Four Seasons (1 redeal)")
    expect(table.dialog.locator("dd").nth(1)).to_have_text("1")


def test_a_tap_that_only_a_house_rule_stops_is_told_that_rule(visit):
    table = visit("/four-seasons,wrap=no/2000622", stored=BY_HAND)
    table.tap("3")
    expect(table.page.locator(".stage")).to_contain_text("a king never goes on an ace")


def test_a_record_opens_by_its_rules_or_is_refused_in_words(visit):
    table = visit("/four-seasons/617")
    table.press("New", "Your own deck, or a record")
    field = table.dialog.get_by_label("Cards or record")
    field.fill("game: acquaintance,piles=5\ndeal: 1")
    table.press("Play")
    expect(table.dialog).to_contain_text("This page does not play Acquaintance with house rules.")
    field.fill("game: Four Seasons 1883, WRAP=no\ndeal: 5\nmoves: d d")
    table.press("Play")
    expect(rules_line(table)).to_have_text("House rules: no king on ace")
    table.shows(almanac.deal("four-seasons-1883,wrap=no", 5).play("d").play("d"))

    expect(table.open("/four-seasons,passes=2,jokers=2/1").alerts).to_contain_text("“jokers=2”")


def test_a_static_sites_link_carries_the_rules_and_opens_offline(visit, host):
    table = visit(f"{host.url}four-seasons/#deal=617")
    choose_every_rule(table)
    table.press("Same deal")
    expect(rules_line(table)).to_be_visible()
    table.ready().keys("d")
    table.press("Menu", "Share or save this game")
    shared = table.dialog.get_by_label("Link to this position").input_value()
    assert shared == f"{host.url}four-seasons/#rules=passes=3,wrap=no,spaces=waste&deal=617&moves=d"

    friend = visit(shared)
    friend.eventually(lambda: friend.page.evaluate(_IS_KEPT_WITH_WEIGHTS), True)
    host.is_away = True
    expect(rules_line(friend.reload())).to_have_text(EVERY_RULE_IN_WORDS)
    friend.shows(almanac.deal(EVERY_RULE, 617).play("d"))
    friend.press("Hint")
    expect(friend.page.locator(".basis")).to_be_visible()
    friend.keys("?")
    expect(friend.page.locator("#article")).to_contain_text("You have 2 redeals.")


@pytest.mark.parametrize("language", ["de", "fr"])
def test_the_heading_the_buttons_and_the_dialog_fit_a_phone(visit, language):
    finishing = replace(FIVE_TO_FINISH, game=find_game(EVERY_RULE))
    table = visit(f"/{language}{link(finishing)}")
    table.keys("n")
    table.dialog.locator(".item", has_text=re.compile("^(Hausregeln|Règles maison)$")).click()
    for width, height in [(360, 640), (844, 390)]:
        table.page.set_viewport_size({"width": width, "height": height})
        assert table.page.evaluate(_OVERFLOWING) == []
        assert rules_line(table).bounding_box()["height"] < 36


def test_the_status_a_sure_hint_and_watching_work_and_give_no_chance(visit):
    table = visit(f"/{FLORENTINE}/617", stored=preferring(automatic=False, liveStatus=True))
    expect(table.page.locator(".outlook")).to_have_text("Still winnable")
    table.press("Hint")
    expect(table.page.locator(".basis")).to_have_text("Looks ahead, sure to win")
    table.press("Menu", "Watch it played", "Pause")
    expect(table.page.locator(".caption")).to_have_text(re.compile(r"Move \d+ of \d+\."))
    table.press("Watch the fair player", "Pause", "Step forward")
    expect(table.page.locator(".caption")).to_have_text(re.compile(r"Move \d+ of \d+\. [^%]+$"))
