"""Cards as German and French spell them. The notation is the same in every language."""

from pathlib import Path
from unicodedata import normalize

import pytest

import almanac
from almanac.languages import folders, speaking
from almanac.rules import AlmanacError, Record
from almanac.rules.cards import corner_letter
from almanac.rules.deck.shuffle import shuffled
from almanac.text.records import read_any
from tests.commands import answer, complaint
from tests.text.forms import SIGNS

INPUTS = Path(__file__).parents[1] / "inputs"
DECK = shuffled(617, 1)
OPENING = "7♦ A♦ 5♣ 3♠ 5♠ 8♣"


def read(text, language):
    with speaking(language):
        return read_any(text, "four-seasons").deal


@pytest.mark.parametrize("language", folders())
def test_the_letters_and_names_that_a_language_shows_are_read_in_it(language):
    with speaking(language):
        letters = " ".join(corner_letter(card.rank) + SIGNS[card.suit] for card in DECK)
        names = " ".join(card.name for card in DECK)
    for text in (letters, names, names.upper(), normalize("NFD", names), " ".join(map(str, DECK))):
        assert read(text, language) == DECK


@pytest.mark.parametrize(
    ("language", "text"),
    [
        ("de", "Karo 7, Karo As, Kreuz-5, Pik 3, 5 Pik, kreuz acht ..."),
        ("de", "1 Karo 7\n2 Karo Ass\n3 Kreuz 5\n4 Pik 3\n5 Pik 5\n6 Kreuz 8\n..."),
        ("de", "Frühling: 7♦\nSüd: 8♣\nNord: A♦\nWest: 5♣\nMitte: 3♠\nOst: 5♠\nTalon: ..."),
        ("de", "Wert;Farbe\n7;Karo\nAss;Karo\n5;Kreuz\n3;Pik\n5;Pik\n8;Kreuz\n..."),
        ("fr", "7 carreau, AS DE CARREAU, 5 de trefle, 3 pique, 5♠, huit de trèfle ..."),
    ],
)
def test_a_deck_may_be_typed_freely(language, text):
    assert read(text, language)[:6] == DECK[:6]


@pytest.mark.parametrize(
    ("language", "cards"),
    [
        *((None, cards) for cards in ("D♥", "B♥", "as de cœur")),
        *(("de", cards) for cards in ("V♥", "DH", "DK", "B♥ KD", "7 K")),
        *(("fr", cards) for cards in ("B♥", "RC", "DT", "7P", "R♥ 7C", "as d cœur", "7 de C")),
    ],
)
def test_letters_that_could_mean_another_card_are_refused(language, cards):
    with pytest.raises(AlmanacError):
        read(f"{OPENING} {cards} ...", language)


@pytest.mark.parametrize(("language", "line"), [("de", "Nord nach Mitte"), ("fr", "je pioche")])
def test_a_move_in_words_is_not_passed_over(language, line):
    with pytest.raises(AlmanacError, match=" 4, "):
        read(f"game: four-seasons\ndeal: 617\nmoves: d w-3\n{line}", language)


@pytest.mark.parametrize(
    ("language", "name"), [("de", "german-letters.txt"), ("fr", "french-names.txt")]
)
def test_the_library_the_commands_and_the_routes_read_them(language, name, client):
    path, record = INPUTS / name, Record.of("four-seasons", DECK)
    text = path.read_text("utf-8")
    cards = text.split() if language == "de" else text.splitlines()
    assert almanac.deal("four-seasons", cards=cards, language=language) == record.opening()
    assert almanac.read_record(f"game: four-seasons\ncards: {text}", language=language) == record

    show = ("show", "four-seasons", "--cards", path)
    assert answer(*show, "--language", language) == answer("show", "four-seasons", 617)
    assert "is not a card" in complaint(*show)

    found = client.post(f"/api/v1/import?game=four-seasons&language={language}", content=text)
    assert found.json()["cards"] == [*map(str, DECK)]
    body = {"game": "four-seasons", "cards": cards, "language": language}
    assert client.post("/api/v1/export", json=body).text == almanac.write_record(record)


def test_an_ace_may_be_a_one_in_french_alone():
    text = OPENING.replace("A", "1") + " ..."
    assert read(text, "fr")[:6] == DECK[:6]
    with pytest.raises(AlmanacError, match="'1♦' is not a card"):
        read(text, None)
