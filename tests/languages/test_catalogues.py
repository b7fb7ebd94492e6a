"""Every language says everything, with the right parts, from files alone."""

import gettext
import re
import subprocess
import sys
import tomllib

import pytest
from babel.messages import Catalog

from almanac.languages import CATALOGUE, ENGLISH, PLACE, SETTING, catalogues, folders
from almanac.languages.catalogues import forms_of
from tests.page import node
from tests.servers import ROOT

OTHERS = [*folders()][1:]
every_language = pytest.mark.parametrize("language", OTHERS)


def places_in(text):
    """Return the names of a message's parts."""
    return {name for name, _ in PLACE.findall(text)}


def faults_of(catalogue):
    """Yield each fault of a catalogue against the sources, as its kind and the message's key."""
    said = {(each.context, each.id): each for each in catalogues.extracted() if each.id}
    given = {(each.context, each.id): each for each in catalogue if each.id}
    yield from (("missing", key) for key in said.keys() - given.keys())
    yield from (("stale", key) for key in given.keys() - said.keys())
    texts = [text for each in given.values() for text in forms_of(each.string)]
    forms = {"", "plain"} | {form for text in texts for form in re.findall(r"\|(\w+)=", text)}
    for key in said.keys() & given.keys():
        message, english = given[key], forms_of(given[key].id)
        if message.fuzzy or not all(forms_of(message.string)):
            yield "untranslated", key
        elif {place for place, _ in message.locations} != {p for p, _ in said[key].locations}:
            yield "moved", key
        for text in filter(None, forms_of(message.string)):
            needed = set.intersection(*map(places_in, english)) - {"count"}
            if not needed <= places_in(text) <= places_in(" ".join(english)):
                yield "wrong parts", key
            if re.search("[{}]", PLACE.sub("", text)):
                yield "stray brace", key
            if not {form.lower() for _, form in PLACE.findall(text)} <= forms:
                yield "unknown form", key


def catalogue_of(language):
    return catalogues.read(folders()[language] / CATALOGUE)


@every_language
def test_no_message_is_missing_stale_or_wrong_in_its_parts(language):
    assert [*faults_of(catalogue_of(language))] == [], "see docs/developing/languages.md"


def test_each_kind_of_fault_is_caught():
    catalogue = catalogue_of("de")
    del catalogue["Undo"]
    catalogue.add("Nobody says this", "Das sagt niemand")
    catalogue["Redo"].flags.add("fuzzy")
    catalogue["Hint"].locations = [("cli/advise.py", 0)]
    catalogue["Deal {number}"].string = "Blatt {nummer}"
    catalogue["Menu"].string = "Menü}"
    catalogue["That frees the {card}."].string = "Das befreit {card:vocative}."
    assert sorted(kind for kind, _ in faults_of(catalogue)) == [
        *("missing", "moved", "stale", "stray brace"),
        *("unknown form", "untranslated", "wrong parts"),
    ]


def test_no_german_card_name_can_break_across_lines():
    texts = [text for message in catalogue_of("de") for text in forms_of(message.string)]
    assert [text for text in texts if re.search(r"(\{suit}|Kreuz|Pik|Herz|Karo)-", text)] == []


def test_the_page_picks_the_plural_form_that_the_catalogue_means():
    """Unicode gives some languages a form for fractions, which their catalogues leave out."""
    begun = {code: Catalog(code) for code in ("pl", "ru", "cs", "ar", "ja")}
    given = begun | {code: catalogue_of(code) for code in OTHERS}
    counts = [*range(125), 1000, 1_000_000]
    forms = {code: catalogue.num_plurals for code, catalogue in given.items()}
    picked = node.ask("tests/languages/plurals.js", {"forms": forms, "counts": counts})
    for code, catalogue in given.items():
        assert picked[code] == [*map(gettext.c2py(catalogue.plural_expr), counts)], code


@every_language
def test_each_article_is_translated_with_the_same_figures_pictures_and_links(language):
    def bones(text):
        """Return what a translation must keep: template calls, headings, lists and rows."""
        calls = re.findall(
            r"\{%.*?%\}|(?:odds\.|habits?[.[]|pictures\.|wins\()[^}]*}}|link\([^,]+", text
        )
        return sorted(calls), re.findall(r"^#+|^[-|]", text, re.MULTILINE)

    def facts(text):
        """Return an article's front matter."""
        return tomllib.loads(text.split("+++\n")[1]) if text.startswith("+++") else {}

    for path in folders()[ENGLISH].glob("*.md"):
        english, own = path.read_text("utf-8"), (folders()[language] / path.name).read_text("utf-8")
        assert bones(own) == bones(english), path.name
        assert facts(english).keys() <= facts(own).keys(), path.name
        kept = set(english.splitlines()) & set(own.splitlines())
        assert [line for line in kept if re.match(r"[^{]* the ", line)] == [], path.name


def test_every_call_gives_its_words_outright_so_that_they_are_found():
    sources = [*catalogues.PACKAGE.rglob("*.py"), *catalogues.PACKAGE.rglob("*.js")]
    hidden = [
        path.name
        for path in sources
        if "language" not in path.parent.name + path.name
        and re.search(
            r"(?<![\w.#])(t|tn|tc|term)\(", catalogues.CALL.sub("", path.read_text("utf-8"))
        )
    ]
    assert hidden == []


def test_no_module_of_the_page_asks_for_words_before_the_language_is_known():
    node.install_packages()
    assert node.run("node", "tests/languages/loading.js") == ""


def test_a_language_is_begun_by_its_files_alone(tmp_path, monkeypatch):
    monkeypatch.setenv(SETTING, str(tmp_path))
    (tmp_path / "nl").mkdir()
    (tmp_path / "nl" / CATALOGUE).write_text(
        '#: coach/hints/reasons.py\nmsgid "That is the only move."\nmsgstr "Dat is de enige zet."\n'
    )
    asking = "import almanac; print(almanac.hint(almanac.deal('auld-lang-syne', 1), language='nl'))"
    said = subprocess.run([sys.executable, "-c", asking], capture_output=True, text=True, cwd=ROOT)
    assert "Dat is de enige zet." in said.stdout
