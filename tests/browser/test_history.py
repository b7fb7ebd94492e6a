"""Every game is kept in the history, and all that the page says of a game agrees."""

import json
import re
from datetime import date

import pytest
from playwright.sync_api import expect

from almanac import daily_deal
from almanac.players import play_out
from almanac.rules import deal
from tests.browser.clocks import fixing_date, stop_time
from tests.browser.games import (
    DEAL_617,
    FIXTURES,
    IN_ORDER,
    ONE_TO_WIN,
    PLAIN,
    STUCK,
    after,
    link,
    preferring,
    saved,
    then,
)

pytestmark = pytest.mark.usefixtures("unpainted", "stopped_game_clock")

NOON = "2028-02-29T12:00:00Z"


def after_draws(count):
    """Return the position of deal 617 after this many draws."""
    return after(DEAL_617, "d " * count)


def win_in_order(table):
    """Play `IN_ORDER` from its opening to the win."""
    table.shows(IN_ORDER.opening())
    table.ready().click_piles("1", "2", "3")
    table.draw(46)
    expect(table.ending).to_contain_text("You won")


def test_the_longer_copy_stays_whichever_way_it_is_imported(visit):
    first = visit(link(DEAL_617))
    first.keys("d", "d")
    first.shows(after_draws(2))
    second = visit("/").restore(first.export()).open("/four-seasons")
    second.draw(15)
    second.shows(after_draws(17))
    second.restore(first.reload().export()).shows(after_draws(17))
    second.reload().shows(after_draws(17))
    first.restore(second.export()).shows(after_draws(17))
    assert first.ready().history() == ["Unfinished after 17 moves"]


def test_copies_that_part_both_stay_and_can_be_told_apart(visit):
    first = visit(link(DEAL_617))
    first.keys("d")
    second = visit("/").restore(first.export()).open("/four-seasons")
    second.tap("w")
    first.keys("d")
    first.restore(second.export()).shows(after_draws(2))
    first.press("New", "Deal 617, unfinished with 1 home")
    first.shows(after(DEAL_617, "d w-3"))
    first.ready().press("New", "New deal")
    first.page.wait_for_url(lambda url: not url.endswith("617"))
    assert sorted(first.ready().history()) == ["Given up after 2 moves", "Unfinished after 2 moves"]


def test_an_import_keeps_the_settings_an_unaided_win_and_a_game_given_up(visit):
    other = visit("/four-seasons", stored=saved(ONE_TO_WIN) | preferring(fourColours=True))
    other.keys("d")
    other.ending.wait_for()
    stored = saved(ONE_TO_WIN) | saved(then(DEAL_617, "d"), "b") | preferring(theme="dark")
    table = visit(link(IN_ORDER), stored=stored)
    table.keys("u")
    earlier = table.export()
    table.open(link(DEAL_617)).press("New", "New deal")
    table.page.wait_for_url(lambda url: not url.endswith("617"))
    table.ready().restore(other.export()).restore(earlier)
    assert table.statistics()["Unaided"] == "1"
    assert table.history() == ["Won in 1:05", "Given up after 1 move"]
    expect(table.page.locator("html")).to_have_attribute("data-theme", "dark")
    expect(table.page.locator("html")).to_have_attribute("data-four-colours", "true")


def test_a_second_tab_does_not_bring_back_a_game_that_was_given_up(visit):
    table = visit(link(DEAL_617))
    table.keys("d")
    other = table.second_tab(link(DEAL_617))
    table.press("New", "New deal")
    other.shows(DEAL_617.opening())
    other.page.close(run_before_unload=True)
    assert table.open("/").history() == ["Given up after 1 move"]


def test_a_tab_of_the_last_release_is_heard_while_it_plays_and_gives_up(visit):
    table = visit("/")
    old = table.page.context.new_page()
    old.goto(table.url_of("/healthz"))
    given_up = json.loads((FIXTURES / "browser-storage-3.json").read_text())["attempt:k1"]
    under_way = given_up | {"lines": [given_up["lines"][0] | {"journal": "d,"}]}
    del under_way["lostAt"]
    steps = [(under_way, "Unfinished after 1 move"), (given_up, "Given up after 2 moves")]
    for number, (entry, row) in enumerate(steps):
        item = [f"almanac:attempt:old{number}", json.dumps(entry)]
        old.evaluate("([key, text]) => (localStorage[key] = text)", item)
        table.eventually(table.history, [row])
    assert table.reload().history() == ["Given up after 2 moves"]


def test_a_migration_that_was_cut_short_is_finished_and_doubles_nothing(visit):
    stored = saved(then(DEAL_617, "d d"))
    never_removing = "Storage.prototype.removeItem = () => {}"
    table = visit("/", stored=stored, before=lambda page: page.add_init_script(never_removing))
    assert len(table.stored()) == 2
    other = table.second_tab("/four-seasons")
    other.shows(after_draws(2))
    other.eventually(lambda: other.stored("save:"), {})
    assert other.history() == ["Unfinished after 2 moves"]


@pytest.mark.parametrize("how", ["storage", "backup"])
def test_what_version_2_kept_opens_whole(visit, how):
    kept = (FIXTURES / f"browser-{how}-2.json").read_bytes()
    table = visit("/", stored=json.loads(kept)) if how == "storage" else visit("/").restore(kept)
    assert table.history() == [
        "Unfinished after 2 moves",
        "Restarted after 1 move",
        "Given up after 2 moves",
        "Won in 1:05, with hints",
    ]
    table.open("/four-seasons").press("Redo")
    table.shows(after(DEAL_617, "d w-3 d"))


def test_a_finished_game_is_archived_and_can_be_replayed_and_reviewed(visit):
    table = visit(link(DEAL_617))
    table.keys("d", "d")
    table.shows(after_draws(2))
    table.press("New", "New deal")
    table.eventually(table.journals, [])
    table.reload().press("Statistics", "Replay")
    expect(table.page.locator(".caption")).to_contain_text("Move 2 of 2")
    table.shows(after_draws(2))
    table.press("Statistics", "Review")
    expect(table.page.get_by_role("slider")).to_have_attribute("max", "2")
    table.keys("Escape", "u")
    assert table.history() == ["Given up after 2 moves"]
    table.tap("w")
    assert table.history() == ["Unfinished after 2 moves", "Given up after 2 moves"]


def test_a_restart_can_be_taken_back_even_after_a_reload(visit):
    table = visit("/four-seasons", stored=saved(then(DEAL_617, "d d d")))
    for back in (["Take it back"], ["Undo"]):
        table.ready().press("New", "Restart this deal")
        table.shows(DEAL_617.opening())
        (table if back == ["Take it back"] else table.reload()).press(*back)
        table.shows(after_draws(3))
    assert table.ready().history() == ["Unfinished after 3 moves"]
    expect(table.page.get_by_role("timer")).to_have_text("1:05")


def test_new_warns_of_a_loss_just_when_it_would_count_one(visit):
    def warns():
        table.ready().press("New")
        count = table.dialog.get_by_text("counts as a loss").count()
        table.keys("Escape")
        return bool(count)

    table = visit("/four-seasons", stored=saved(then(DEAL_617, "d")))
    table.press("New", "Restart this deal")
    assert warns()
    table.open("/four-seasons/5").press("New", "Deal 617, unfinished with 1 home")
    table.page.wait_for_url("**/617")
    table.ready().press("New", "New deal")
    table.page.wait_for_url(lambda url: not url.endswith("617"))
    table.open(link(DEAL_617)).keys("d")
    assert not warns()


@pytest.mark.parametrize(
    ("first", "words"),
    [
        ("undo", "With undo, after a restart"),
        ("restart", "After a restart"),
        ("watch", "With hints"),
    ],
)
def test_the_win_card_and_the_statistics_tell_of_the_same_help(visit, first, words):
    table = visit(link(IN_ORDER))
    if first == "watch":
        table.press("Menu", "Watch it played")
        table.button("Step forward").wait_for()
        table.open(link(DEAL_617)).open(link(IN_ORDER))
    else:
        table.keys(*{"undo": "du", "restart": "d"}[first])
        table.press("New", "Restart this deal")
    win_in_order(table)
    expect(table.ending.locator("p").first).to_have_text(f"{words}.")
    assert table.history()[0].endswith(words.lower())
    assert table.statistics()["Unaided"] == "0"


def test_a_shared_position_does_not_take_the_place_of_the_players_own_game(visit):
    table = visit(link(then(PLAIN, "1-h")), stored=saved(then(PLAIN, "d")))
    for is_on in (True, False):
        table.ready().page.get_by_role("switch", name="1883 rules").click()
        expect(table.page.get_by_role("switch", name="1883 rules")).to_be_checked(checked=is_on)
        table.page.wait_for_url(re.compile("1883/" if is_on else "seasons/"))
    table.shows(after(PLAIN, "1-h"))
    expect(table.open("/").page.locator(".under-way")).to_have_text("In progress: 1 of 52 home")
    table.open("/four-seasons").shows(after(PLAIN, "d"))
    table.press("New", "Your own deck, from a shared position, unfinished with 2 home")
    table.shows(after(PLAIN, "1-h"))


def test_the_home_page_knows_a_game_that_is_stuck_and_the_game_last_played(visit):
    table = visit("/four-seasons", stored=saved(STUCK))
    table.keys("d")
    table.ending.wait_for()
    table.open("/leap-year/1").keys("d")
    expect(table.open("/").page.locator(".under-way").first).to_have_text(
        "No way forward: 1 of 52 home"
    )
    table.press("Statistics")
    expect(table.dialog.get_by_label("Game")).to_have_value("leap-year")


def test_a_daily_win_counts_after_going_back(visit):
    number = daily_deal("acquaintance", date(2028, 2, 29))
    table = visit("/", before=fixing_date(NOON), timezone_id="UTC")
    table.press("Daily deals of Acquaintance", "Play today’s deal")
    table.page.wait_for_url(f"**/{number}")
    table.ready().press("Daily deals", "28 February")
    expect(table.page.locator(".title p")).to_have_text("Daily deal, 28 February")
    table.page.go_back()
    expect(table.page.locator(".title p")).to_have_text("Daily deal, 29 February")
    table.ready().play(play_out(deal("acquaintance", number), "fair")[0])
    expect(table.ending.locator(".figures div").last).to_have_text("Daily streak1")
    table.press("Share your result")
    result = table.ending.get_by_label("Your result")
    expect(result).to_have_value(re.compile(r"Score: \d+ of 100"))
    assert result.input_value().startswith("Almanac: Acquaintance, 29 February 2028\nWon in ")
    assert str(number) not in result.input_value()


def test_a_past_daily_is_still_that_days_after_the_other_rules_and_back(visit):
    table = visit("/", before=fixing_date(NOON), timezone_id="UTC")
    table.press("Daily deals of Four Seasons", "3 February")
    number = daily_deal("four-seasons", date(2028, 2, 3))
    for name in (f"Deal {number}", "Daily deal, 3 February"):
        table.ready().page.get_by_role("switch", name="1883 rules").click()
        expect(table.page.locator(".title p")).to_have_text(name)
    table.ready().keys("d")
    table.press("Statistics")
    expect(table.dialog).to_contain_text("the daily of 3 February")


def test_a_page_left_open_past_midnight_turns_to_the_new_day(visit):
    result = {
        "version": 1,
        "game": "four-seasons",
        "deal": "9",
        "playedAt": 1,
        "days": ["2028-02-29"],
    }
    result |= {"win": {"at": 1, "elapsed": 1, "moves": 1}, "undid": False, "hinted": False}
    table = visit(
        "/",
        stored={"result:four-seasons:9": result},
        timezone_id="UTC",
        before=lambda page: stop_time(page, NOON),
    )
    table.press("Daily deals of Four Seasons")
    table.page.clock.fast_forward("13:00:00")
    expect(table.button("1 March")).to_have_attribute("aria-current", "date")
    expect(table.page.locator(".today")).to_contain_text("Wednesday 1 March")


def test_what_was_typed_survives_a_tap_outside_and_escape(visit):
    table = visit(link(DEAL_617))
    table.press("New", "Your own deck, or a record")
    field = table.dialog.get_by_label("Cards or record")
    box = field.bounding_box()
    mouse = table.page.mouse
    mouse.move(box["x"] + 30, box["y"] + 10)
    mouse.down()
    mouse.move(5, 5)
    mouse.up()
    field.fill("7D 8S")
    mouse.click(5, 5)
    expect(field).to_be_visible()
    table.keys("Escape")
    table.press("New", "Your own deck, or a record")
    expect(field).to_have_value("7D 8S")
