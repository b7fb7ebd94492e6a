"""The owner's file."""

import pytest
from PIL import Image

from almanac.articles.owner import Owner
from almanac.rules import find_game
from almanac.site.config import read_owner
from tests.commands import complaint
from tests.servers import ROOT

INPUTS = ROOT / "tests" / "inputs"
WHOLE = """name = "Rainy Day Patience"
url = "https://example.org/patience"   # no slash
games = ["Corner Card", "quadrennial", "four-seasons"]
contact = "cards@example.org"
icon = "art/icon.png"
look = "Winter"
languages = ["fr", "EN"]
"""


@pytest.mark.parametrize("saved", [WHOLE.encode(), WHOLE.replace("\n", "\r\n").encode("utf-8-sig")])
def test_every_key_is_read_and_none_is_needed(tmp_path, saved):
    (path := tmp_path / "site.toml").write_bytes(saved)
    assert read_owner(path) == Owner(
        "Rainy Day Patience",
        "https://example.org/patience/",
        (find_game("four-seasons"), find_game("quadrennial")),
        "mailto:cards@example.org",
        tmp_path / "art" / "icon.png",
        "winter",
        ("fr", "en"),
    )
    path.write_text("")
    assert read_owner(path) == Owner()


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ('nmae = "x"', "there is no key 'nmae': did you mean name?"),
        ('[site]\nname = "x"', "there is no key 'site'"),
        ("name = Rainy Day", "is not TOML"),
        ("name = “Rainy”", "straight quotes"),
        ((INPUTS / "refuse-windows-path.toml").read_text(), "backslashes begin escapes"),
        ('look = "winter"\nicon = "art\\icon.png"\n# end', "backslashes begin escapes"),
        ('icon = "art\\"', "backslashes begin escapes"),
        ('icon = "art\\new.png"', "is not a file's name: backslashes begin escapes"),
        ("icon = 'art\\icon.png'\nname = “Rainy”", "straight quotes"),
        ("name = 7", "name: give some text in quotes"),
        (f'name = "{"x" * 61}"', "name: give up to 60"),
        ('games = ["klondike"]', "games: there is no game called 'klondike'"),
        ('games = ["four-seasons,passes=2"]', "games: four-seasons,passes=2 has house rules"),
        ('games = "four-seasons"', "games: give a list"),
        ("games = []", "games: give a list of one or more"),
        ('url = "example.org"', "url: 'example.org' is not a site's address"),
        ('url = "https://example.org/?page=2"', "is not a site's address"),
        ('contact = "javascript:alert(1)"', "contact: 'javascript:alert(1)' is not a web or mail"),
        ('contact = "data:text/html,a@b.c"', "is not a web or mail address"),
        ('look = "wintre"', "look: there is no 'wintre': did you mean winter?"),
        ('languages = ["xx"]', "languages: there is no 'xx': choose from en"),
        ('icon = "missing.png"', "missing.png: No such file"),
        ('icon = "site.toml"', "is not a whole PNG, JPEG or WebP"),
        ('icon = "cut.png"', "is not a whole PNG, JPEG or WebP"),
        ("#" * 70_000, "over 64 KB"),
    ],
    ids=lambda value: value[:24],
)
def test_a_fault_is_refused_by_name_before_anything_is_written(tmp_path, text, cause):
    (tmp_path / "site.toml").write_text(text, "utf-8")
    Image.effect_noise((64, 64), 50).save(picture := tmp_path / "cut.png")
    picture.write_bytes(picture.read_bytes()[:900])
    assert cause in complaint("site", tmp_path / "out", "--config", tmp_path / "site.toml")
    assert not (tmp_path / "out").exists()


def test_a_file_that_is_missing_or_in_utf_16_is_named(tmp_path):
    command = ("site", tmp_path / "out", "--config", tmp_path / "site.toml")
    assert "site.toml: No such file" in complaint(*command)
    (tmp_path / "site.toml").write_text(WHOLE, "utf-16")
    assert "save it as UTF-8" in complaint(*command)


def test_an_address_with_accents_is_encoded_once(tmp_path):
    for folder in ("réussites/", "re\u0301ussites/", "r%C3%A9ussites"):
        written = f"https://bücher.example/{folder}"
        (path := tmp_path / "site.toml").write_text(f'url = "{written}"', "utf-8")
        assert read_owner(path).url == "https://xn--bcher-kva.example/r%C3%A9ussites/"


@pytest.mark.parametrize(
    ("last", "folder"), [("index.html", ""), ("myindex.html", "myindex.html/")]
)
def test_an_address_loses_only_a_whole_index_page(tmp_path, last, folder):
    (path := tmp_path / "site.toml").write_text(f'url = "https://example.org/{last}"')
    assert read_owner(path).url == f"https://example.org/{folder}"
