"""The library, the commands and the routes speak English unless another language is asked for."""

import re

import pytest

import almanac
from almanac.languages import decimal, number, speaking
from almanac.rules import AlmanacError
from almanac.rules.deck.shuffle import shuffled
from tests.commands import output

DECK_IN_PART = [*shuffled(617, 1)[:11], "..."]
"""With cards unknown a review has no hindsight, which would take most of its time."""
REQUEST = {"game": "four-seasons", "deal": "617", "moves": ["d"] * 4}
SAFE = {None: "opens a corner", "de": "Ecke", "fr": "coin"}


@pytest.mark.parametrize("language", SAFE)
def test_a_hint_has_the_same_moves_and_reasons_of_its_own(language):
    position = almanac.deal("four-seasons", 617).play_all("d d d d")
    hint = almanac.hint(position, fair=True, language=language)
    assert hint.moves == almanac.hint(position, fair=True).moves
    assert any(SAFE[language] in reason for reason in hint.reasons)


def test_a_reason_is_the_same_whole_sentence_whether_or_not_english_is_asked_for():
    position = almanac.deal("four-seasons", 617).play_all("d d d d")
    reasons = almanac.hint(position, fair=True).reasons
    assert reasons == almanac.hint(position, fair=True, language="en").reasons
    assert "That opens a corner." in reasons


@pytest.mark.parametrize(
    ("language", "whole", "fraction"),
    [
        ("en", "1,234,567", "43.2"),
        ("de", "1.234.567", "43,2"),
        ("fr", "1\u202f234\u202f567", "43,2"),
    ],
)
def test_numbers_have_the_languages_separators(language, whole, fraction):
    with speaking(language):
        assert (number(1_234_567), decimal(43.21)) == (whole, fraction)


def test_a_review_names_the_cards_in_the_language():
    def reason(language):
        return (
            almanac.review("four-seasons", DECK_IN_PART, "d d d d d", language=language)
            .lessons[0]
            .fix.reason
        )

    assert "Pik\u20117" in reason("de")
    assert "7 de pique" in reason("fr")
    assert "7 of spades" in reason(None)


def test_an_unknown_language_is_refused_with_the_choices(client):
    with pytest.raises(AlmanacError, match="en, de, fr"):
        almanac.hint(almanac.deal("four-seasons", 1), language="../en")
    reply = client.post("/api/v1/hint", json=REQUEST | {"language": "xx"})
    assert reply.status_code == 400
    assert "en, de, fr" in reply.text
    assert client.get("/static/catalogue.json?language=xx").status_code == 400


def test_a_command_takes_a_language():
    words = ("hint", "four-seasons", "617", "--fair", "--moves", "d d d d")
    assert "Ecke" in output(*words, "--language", "de")
    assert "opens a corner" in output(*words)


def test_a_route_goes_by_its_request_and_never_by_the_browsers_header(client):
    def said(route, **fields):
        headers = {"Accept-Language": "de"}
        return client.post(f"/api/v1/{route}", json=REQUEST | fields, headers=headers).text

    assert "opens a corner" in said("hint", fair=True)
    assert "coin" in said("hint", fair=True, language="fr")
    assert "opens a corner" in said("hint", fair=True)
    assert "Zug 1" in said("hint", moves=["1-1"], language="de")
    assert "nennt kein Spiel" in client.post("/api/v1/import?language=de", content="7H 0H").text


@pytest.mark.parametrize("language", ["en", "de", "fr"])
def test_each_article_has_an_address_in_each_language_and_names_the_others(client, language):
    paths = {"en": "/en/leap-year", "de": "/de/leap-year", "fr": "/fr/leap-year"}
    page, front = client.get(paths[language]).text, str(client.base_url).rstrip("/")
    assert f'<html lang="{language}"' in page
    assert f'rel="canonical" href="{front}{paths[language]}"' in page
    others = dict(re.findall(rf'hreflang="([\w-]+)" href="{front}([^"]*)"', page))
    assert others == paths | {"x-default": "/leap-year"}
    assert f"{front}{paths[language]}<" in client.get("/sitemap.xml").text
    assert {"en": "43.2%", "de": "43,2\u00a0%", "fr": "43,2\u00a0%"}[language] in page
