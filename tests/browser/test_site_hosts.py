"""The static site on stand-ins for the hosts that people use."""

import pytest
from playwright.sync_api import expect

from tests.browser.games import DEAL_617, after, link
from tests.browser.table import Table
from tests.hosts import FOLDER

pytestmark = pytest.mark.usefixtures("unpainted")


def test_it_works_on_a_host_that_knows_few_media_types(visit, host):
    known = host.media_type
    host.media_type = lambda path: (
        known(path) if path.endswith((".html", ".css", ".js")) else "text/plain"
    )
    table = visit(link(DEAL_617), service_workers="block")
    table.keys("h")
    expect(table.message).to_contain_text("sure to win")


@pytest.mark.parametrize("entrance", ["index.html", ""], ids=["itch.io", "CloudFront"])
def test_addresses_work_on_a_host_that_serves_no_page_for_a_folder(visit, host, entrance):
    host.has_index = lambda folder: folder == FOLDER and not entrance
    table = visit(host.url + entrance, service_workers="block")
    table.page.get_by_role("link", name="Four Seasons", exact=True).click()
    table.page.wait_for_url("**/four-seasons/index.html#deal=*")
    table.ready().keys("d")
    table.reload().has_moves(1)
    table.press("Menu", "Share or save this game")
    visit(table.dialog.get_by_label("Link to this position").input_value()).has_moves(1)
    table.keys("Escape")
    table.page.get_by_role("link", name="All games").click()
    expect(table.reload().page.locator(".under-way")).to_be_visible()


def test_in_another_sites_frame_it_plays_and_says_that_games_may_not_be_kept(visit, host):
    address = f"{host.url.replace('127.0.0.1', 'localhost')}four-seasons/#deal=617"
    host.files["/blog.html"] = f'<iframe width=400 height=500 src="{address}"></iframe>'.encode()
    page = visit(None, service_workers="block").page
    page.goto(f"{host.origin}/blog.html")
    framed = Table(page.frames[1]).ready()
    framed.press("Hint", "Play it")
    framed.shows(after(DEAL_617, "d"))
    framed.press("Menu")
    expect(framed.open_data().dialog).to_contain_text("Inside another site’s page, Safari")
