"""The article beneath the table, and a site that an owner has made their own."""

import json
import re
from io import BytesIO

import pytest
from PIL import Image
from playwright.sync_api import expect

from almanac.rules import Record
from tests.browser.games import DEAL_617, after, link, saved, then
from tests.browser.table import Table, both_fronts
from tests.sites import NAME

pytestmark = pytest.mark.usefixtures("unpainted")


def scroll_position(table):
    return table.page.evaluate("scrollY")


@pytest.mark.parametrize("way_there", ["How to play", "Rules and tips", "?"])
def test_the_table_fills_the_first_screen_and_the_article_is_a_tap_away(visit, way_there):
    table = visit(link(DEAL_617), size=(360, 640))
    assert table.page.locator(".stage").bounding_box() == {
        "x": 0,
        "y": 0,
        "width": 360,
        "height": 640,
    }
    if way_there == "?":
        table.keys("?")
    else:
        table.page.get_by_role("link" if "tips" in way_there else "button", name=way_there).click()
    expect(table.page.get_by_role("heading", name="How to play Four Seasons")).to_be_in_viewport()
    table.keys("d", "End")
    table.page.get_by_role("heading", name="Related games").scroll_into_view_if_needed()
    expect(table.button("Back to the table")).to_be_in_viewport()
    table.press("Back to the table")
    table.eventually(lambda: scroll_position(table), 0)
    table.keys("d")
    table.shows(after(DEAL_617, "d"))


def test_a_finger_on_the_felt_never_scrolls_and_is_told_of_no_keys(visit):
    table = visit(link(DEAL_617), size=(360, 640), has_touch=True, is_mobile=True)
    session = table.page.context.new_cdp_session(table.page)
    for x, y in (table.point("3"), (4, 400)):
        swipe = {"x": x, "y": y, "yDistance": -200, "speed": 4000, "gestureSourceType": "touch"}
        session.send("Input.synthesizeScrollGesture", swipe)
        assert scroll_position(table) == 0
    table.press("How to play")
    expect(table.page.get_by_role("heading", name="Can I play on a phone?")).to_be_visible()
    expect(table.page.locator("kbd").first).to_be_hidden()


@both_fronts
def test_the_article_the_title_and_the_links_follow_the_player_from_game_to_game(visit):
    table = visit("/", size=(360, 640))
    expect(table.page.locator(".blurb").first).to_be_visible()
    table.page.get_by_role("link", name="Leap Year", exact=True).click()
    table.ready().press("How to play")
    expect(table.page.get_by_role("heading", name="How to play Leap Year")).to_be_in_viewport()
    table.page.locator("#article").get_by_role("link", name="Quadrennial").first.click()
    expect(table.page).to_have_title(re.compile("^Quadrennial solitaire"))
    expect(table.page.locator("meta[name=description]")).to_have_attribute(
        "content", re.compile("Quadr")
    )
    assert scroll_position(table) == 0
    table.page.get_by_role("link", name="How to win").click()
    table.page.get_by_role("link", name="Four Seasons").click()
    table.ready().has_moves(0)


def scroll_to_history(table):
    """Scroll down to the article's section on history, and return its heading."""
    heading = table.page.get_by_role("heading", name=re.compile("^(History|Geschichte)$"))
    heading.scroll_into_view_if_needed()
    table.page.evaluate("new Promise((done) => requestAnimationFrame(() => setTimeout(done)))")
    assert scroll_position(table) > 1000
    return heading


@pytest.mark.parametrize("locale", ["en", "de"])
def test_the_readers_place_is_kept_through_a_reload_and_back(visit, host, locale):
    table = visit(link(DEAL_617), size=(360, 640), locale=locale, service_workers="block")
    table.keys("?")
    expect(table.page.locator("#article")).to_have_attribute("lang", locale)
    heading = scroll_to_history(table)
    table.reload()
    expect(table.page.locator("#article")).to_have_attribute("lang", locale)
    expect(heading).to_be_in_viewport()
    for name in ("quadrennial", "how-to-win"):
        table.page.locator(f"a[data-page={name}]").first.evaluate("(link) => link.click()")
        expect(table.page.locator("#article")).to_have_attribute("data-page", name)
        assert scroll_position(table) == 0
        table.page.go_back()
        expect(table.ready().page.locator("#article")).to_have_attribute("lang", locale)
        expect(heading).to_be_in_viewport()


def test_a_slow_script_and_the_articles_own_address_leave_the_reader_there(visit, host):
    script = host.stall("page-en-")
    table = visit(None, size=(360, 640), service_workers="block")
    table.page.goto(f"{host.url}four-seasons/", wait_until="commit")
    heading = scroll_to_history(table)
    script.set()
    table.ready()
    expect(heading).to_be_in_viewport()
    table.open(f"{host.url}leap-year/#article")
    expect(table.page.get_by_role("heading", name="How to play Leap Year")).to_be_in_viewport()
    assert scroll_position(table) > 500


def test_the_rules_print_without_the_table(visit):
    page = visit(link(DEAL_617)).page
    page.emulate_media(media="print", color_scheme="dark")
    expect(page.locator(".stage")).to_be_hidden()
    expect(page.locator(".example").first).to_be_visible()
    expect(page.locator("html")).to_have_css("color", "rgb(43, 42, 38)")


def test_an_owners_site_has_their_name_and_icon_and_only_their_games(owners_site):
    pages = {path: file.decode() for path, file in owners_site.items() if path.endswith(".html")}
    own = {f"{top}{game}index.html" for top in ("", "fr/", "en/") for game in ("", "quadrennial/")}
    assert {path for path, page in pages.items() if "noindex" not in page} == own
    assert [path for path, page in pages.items() if "Almanac" in page or "<b>Shine" in page] == []
    weights = {path.rpartition("-")[0] for path in owners_site if "weights" in path}
    assert weights == {"assets/weights-leap-year", "assets/weights-leap-year-sighted"}
    manifest = json.loads(owners_site["manifest.json"])
    assert manifest["name"] == NAME
    touch = re.search(r'apple-touch-icon.*href="(.*)"', pages["index.html"])[1]
    for path, size in [(touch, 180), (manifest["icons"][-1]["src"], 512)]:
        icon = Image.open(BytesIO(owners_site[path]))
        assert (icon.size, icon.getpixel((9, 9))[:3]) == ((size, size), (0x12, 0x34, 0x56))
    assert re.findall(rb"<loc>(.*)</loc>", owners_site["sitemap.xml"]) == [
        b"https://example.org/p/",
        b"https://example.org/p/fr/",
        b"https://example.org/p/en/",
    ]


def test_a_site_with_one_game_sits_in_a_frame_and_keeps_the_games_left_out(
    visit, host, owners_site
):
    host.publish(owners_site)
    frame = 'sandbox="allow-scripts allow-same-origin allow-downloads allow-forms allow-popups"'
    host.files["/blog.html"] = (
        f'<iframe {frame} width=400 height=600 src="{host.url}#deal=4"></iframe>'.encode()
    )
    page = visit(None, stored=saved(then(DEAL_617, "d")), size=(500, 700)).page
    page.goto(f"{host.origin}/blog.html")
    framed = Table(page.frames[1]).ready()
    assert page.frames[1].title().endswith(NAME)
    expect(framed.page.locator("html")).to_have_attribute("data-look", "winter")
    framed.press("Hint")
    expect(framed.message).to_contain_text("sure to win")
    framed.press("Deal", "Deal")
    expect(framed.page.get_by_role("link")).to_have_text(
        ["Rules and tips", "Contact", "Licences", "Français"]
    )
    framed.shows(Record.of("quadrennial", 4, "d d").position())
    framed.press("Menu")
    expect(framed.button("Lessons and practice")).to_be_visible()
    framed.press("Review this game")
    expect(framed.page.locator(".summary")).to_be_visible()
    framed.page.locator(".review").get_by_role("button", name="Back to the game").click()
    framed.press("Menu", "Settings")
    for tab in ("Play", "Advice"):
        framed.dialog.get_by_role("tab", name=tab).click()
        expect(framed.dialog).not_to_contain_text("Four Seasons")
    framed.dialog.get_by_role("tab", name="Data").click()
    with page.expect_download() as download:
        framed.press("Export everything")
    assert download.value.suggested_filename == "rain-b-shine-b-7-backup.json"
    assert b'"deal":"617"' in download.value.path().read_bytes()
