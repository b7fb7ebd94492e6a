"""Each game's page: its words, its pictures and its figures, which must all be true."""

import json
import re
from dataclasses import replace
from html import unescape

import pytest

from almanac.articles import documents, figures
from almanac.articles.owner import Owner
from almanac.languages import folders, speaking
from almanac.rules import GAMES, Move, deal, find_game
from almanac.rules.cards import parse_cards
from almanac.server.pages import SERVER_LAYOUT
from tests.page import node
from tests.positions import every_game

OWNER = Owner(url="https://example.org/", contact="mailto:cards@example.org")
PAGES = {
    name: documents.page(name, OWNER, SERVER_LAYOUT) for name in documents.article_names(OWNER)
}


def words_in(page):
    article = re.search(r'id="article".*?>(.*)<footer', page, re.DOTALL)[1]
    return unescape(re.sub(r'<div class="(layout|examples).*|<[^>]*>', " ", article)).split()


def is_legal(game, on, cards, to):
    start = deal(game, 1)
    piles = (cards, on, *start.piles[2:])
    if to == "pile":
        return not replace(start, piles=piles).refusal(Move("1", "2", len(cards)))
    foundations = (on, *[()] * (len(start.foundations) - 1))
    return not replace(start, piles=piles, foundations=foundations).refusal("1-h")


@every_game
def test_each_picture_agrees_with_the_rules(game):
    pattern = r'class="example (\w+)".*?data-to="(\w+)"><span>(.*?)</span><span>(.*?)<b>'
    examples = re.findall(pattern, PAGES[game.name])
    assert {verdict for verdict, *_ in examples} == {"allowed", "refused"}
    for verdict, to, *stacks in examples:
        on, cards = (parse_cards(re.findall(r'data-face="(..)"', stack)) for stack in stacks)
        assert (verdict == "allowed") == is_legal(game, on, cards, to), (on, cards)


@every_game
def test_each_game_has_a_complete_page(game):
    words = words_in(PAGES[game.name])
    text = " ".join(words)
    assert len(words) >= (950 if game.name == "four-seasons" else 400)
    redeals = f"redeal, {game.passes - 1} times" if game.passes > 1 else "There is no redeal"
    wanted = [
        redeals,
        "solitaire",
        "Tips",
        "History",
        "Is it free?",
        "follows the king",
        *game.aliases,
    ]
    wanted += [figures.wins(game.name)["solver"].rate.replace("100%", "won all")]
    assert [part for part in wanted if part not in text] == []
    linked = set(re.findall(r'<a href="/([\w-]+)"', PAGES[game.name]))
    assert {other.name for other in GAMES if other != game} <= linked
    data = json.loads(re.search(r'ld\+json">(.*)</script>', PAGES[game.name])[1])
    assert (data["name"], data["url"]) == (game.title, OWNER.url + game.name)


@pytest.mark.parametrize("language", folders())
def test_no_two_pages_share_a_title_or_a_description(language):
    for key, longest in (("title", 60), ("description", 160)):
        with speaking(language):
            texts = [documents.front_matter_on_site(name, OWNER)[key] for name in PAGES]
        assert len(set(texts)) == len(texts)
        assert [text for text in texts if len(text) > longest] == []


@pytest.mark.parametrize("language", folders())
def test_no_article_has_a_figure_of_its_own(language):
    written = {path.name: path.read_text("utf-8") for path in folders()[language].glob("*.md")}
    assert [
        name for name, text in written.items() if re.search(r"\d\s?%(?!})|\d[.,]\d|\d points", text)
    ] == []


@pytest.mark.parametrize("code", ["", "de", "en"])
def test_each_language_has_its_own_address_and_links_to_the_others(code):
    page = documents.page("leap-year", replace(OWNER, languages=("de", "en")), SERVER_LAYOUT, code)
    assert f'<html lang="{code or "de"}"' in page
    assert ("data-follows" in page) == (not code)
    assert f'"canonical" href="{OWNER.url}{code and code + "/"}leap-year"' in page
    assert re.findall(r'"alternate" hreflang="(.*?)" href="https://example.org(.*?)"', page) == [
        ("x-default", "/leap-year"),
        ("de", "/de/leap-year"),
        ("en", "/en/leap-year"),
    ]
    assert f'<a href="/{"de" if code == "en" else "en"}/leap-year"' in page
    assert "WebApplication" not in page


@pytest.mark.parametrize("code", folders())
def test_how_to_win_names_only_the_sites_games(code):
    owner = replace(OWNER, games=(find_game("quadrennial"), find_game("acquaintance")))
    head = documents.page("how-to-win", owner, SERVER_LAYOUT, code).partition("</head>")[0]
    assert "Quadrennial" in re.search("<title>(.*)</title>", head)[1]
    assert not re.search("Leap Year|Four Seasons|Jahreszeiten|Saisons|{games}", head)


def test_every_page_of_the_server_and_of_the_site_is_valid_html(site, tmp_path):
    built = {file.decode() for path, file in site.items() if path.endswith(".html")}
    for number, page in enumerate([*PAGES.values(), *sorted(built)]):
        (tmp_path / f"{number}.html").write_text(page, "utf-8")
    (tmp_path / ".htmlvalidate.json").write_text('{"extends": ["html-validate:standard"]}')
    node.install_packages()
    assert node.run("node", "node_modules/html-validate/bin/html-validate.mjs", tmp_path) == ""
