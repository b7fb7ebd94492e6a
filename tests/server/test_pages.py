"""The page and its files, over HTTP."""

import os
import re

import httpx
import pytest
from fastapi import FastAPI

from almanac.server import pages


@pytest.mark.parametrize(
    "path", ["/", "/four-seasons", "/four-seasons/", "/four-seasons/617", "/leap-year/daily"]
)
def test_the_page_is_at_every_address_of_a_game(client, path):
    response = client.get(path)
    assert response.status_code == 200
    assert response.headers["content-type"] == "text/html; charset=utf-8"
    assert f'data-page="{path.split("/")[1] or "home"}" aria-label' in response.text


def test_the_sitemap_lists_pages_that_are_there_each_with_its_picture(client, server):
    addresses = re.findall(r"<loc>(.*)</loc>", client.get("/sitemap.xml").text)
    assert f"{server}/how-to-win" in addresses
    for address in addresses:
        page = client.get(address).text
        assert f'<link rel="canonical" href="{address}"' in page
        picture = re.search(r'"og:image" content="(.*?)"', page)[1]
        assert client.get(picture).headers["content-type"] == "image/jpeg"
    assert f'href="{server}/leap-year" data-address' in client.get("/leap-year/617").text


def test_an_alias_leads_to_the_proper_name(client):
    response = client.get("/Corner-Card/617?moves=d")
    assert response.is_redirect
    assert response.headers["location"] == "/four-seasons/617?moves=d"


@pytest.mark.parametrize("prefix", ["", "/de"])
def test_a_game_with_house_rules_has_its_standard_games_page_at_one_address(client, prefix):
    address = f"{prefix}/four-seasons,passes=2,wrap=no/617"
    assert client.get(address).raise_for_status().text == client.get(f"{prefix}/four-seasons").text
    typed = client.get(f"{prefix}/Four Seasons, wrap = no%2Cpasses%3D2/617")
    assert typed.headers["location"] == address
    named = client.get(f"{prefix}/four-seasons,runs=yes")
    assert named.headers["location"] == f"{prefix}/four-seasons-1883"
    assert client.get(f"{prefix}/four-seasons,passes=9/617").status_code == 404


def test_an_unknown_game_gets_the_page_to_explain_it(client):
    response = client.get("/klondike/1")
    assert (response.status_code, response.content) == (404, client.get("/").content)


def test_every_file_that_the_page_names_is_served_compressed(client):
    addresses = re.findall(r'"(/static/[^"#]+)', client.get("/").text)
    assert any(address.endswith(".js") for address in addresses)
    for address in addresses:
        response = client.get(address)
        assert response.content == (pages.PAGE / address.removeprefix("/static/")).read_bytes()
        assert address.endswith(".png") or response.headers["content-encoding"] == "gzip"
        assert ("javascript" in response.headers["content-type"]) == address.endswith(".js")


@pytest.mark.parametrize("path", ["/", "/static/main.js", "/api/v1/games"])
@pytest.mark.parametrize(
    ("accepted", "sent"),
    [("identity", None), ("gzip;q=0", None), ("br, gzip ; q=0.0", None), ("gzip;q=0.5", "gzip")],
)
def test_a_client_gets_only_the_compression_that_it_takes(client, path, accepted, sent):
    response = client.get(path, headers={"Accept-Encoding": accepted})
    assert response.headers.get("content-encoding") == sent
    assert response.headers.get_list("vary") == ["Accept-Encoding"]
    assert response.content == client.get(path).content


@pytest.mark.parametrize(
    "name", ["missing.js", "..%2Fdeals%2Fgrades.json", "%2E%2E/__init__.py", "a%00.js"]
)
def test_nothing_outside_the_page_is_served(client, name):
    assert client.get(f"/static/{name}").status_code == 404


def test_an_unchanged_file_is_asked_about_and_not_sent_again(client):
    first = client.get("/")
    again = client.get("/", headers={"If-None-Match": first.headers["etag"]})
    assert first.headers["cache-control"] == "no-cache"
    assert (again.status_code, again.content) == (304, b"")


@pytest.mark.anyio
async def test_an_upgrade_is_noticed_even_if_sizes_and_times_are_the_same(tmp_path, monkeypatch):
    tag = ""
    for release in ("old", "new"):
        (tmp_path / release).mkdir()
        (tmp_path / release / "main.js").write_text(release)
        os.utime(tmp_path / release / "main.js", (0, 0))
        monkeypatch.setattr(pages, "PAGE", tmp_path / release)
        app = FastAPI()
        pages.add_pages(app)
        client = httpx.AsyncClient(transport=httpx.ASGITransport(app))
        response = await client.get(
            "http://127.0.0.1/static/main.js", headers={"If-None-Match": tag}
        )
        assert response.text == release
        tag = response.headers["etag"]


@pytest.mark.parametrize("path", ["/", "/healthz", "/api/v1/games", "/api/v1/nothing"])
def test_every_response_has_the_strict_policy_and_no_cookie(client, path):
    headers = client.get(path).headers
    assert headers["content-security-policy"].startswith("default-src 'self';")
    assert "'unsafe" not in headers["content-security-policy"]
    assert headers["x-content-type-options"] == "nosniff"
    assert headers["cache-control"] in ("no-cache", "no-store")
    assert "set-cookie" not in headers
