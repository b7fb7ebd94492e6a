"""A language's script has its translations in place of the English, and is otherwise unchanged."""

import json

from almanac.articles.documents import PAGE
from almanac.languages import catalogues
from almanac.site.tools import Tools
from almanac.site.translating import page_translations
from tests.page import node

SOURCE = """
import { t, t as say, tc, tn } from LANGUAGE;
const other = { t: (text) => text };
const computed = "Undo";
export const later = () => import("./later.js");
console.log(JSON.stringify([
  t("Undo"),
  say(/* a comment */ 'Undo'),
  `♥ ${t("Take {what}", { what: t("Undo") })}`,
  tc("a pile", "Undo"),
  tn("{count} card", "{count} cards", 1),
  tn("{count} card", "{count} cards", 2),
  t("Untranslated"),
  t(computed),
  other.t("Undo"),
  't("Undo")',
]));
"""
TRANSLATIONS = {
    "Undo": ['« "Annuler" »'],
    "Take {what}": ["Prendre {what}"],
    "a pile\x04Undo": ["Défaire"],
    "{count} card": ["{count} carte", "{count} cartes", "{count} cartes"],
}


def test_only_the_messages_in_calls_are_translated(tmp_path):
    language = json.dumps((PAGE / "lib" / "language.js").as_posix())
    (tmp_path / "entry.js").write_text(SOURCE.replace("LANGUAGE", language), "utf-8")
    (tmp_path / "later.js").write_text("export const late = 1;")
    (tmp_path / "words.json").write_text(json.dumps(TRANSLATIONS))
    first, files = Tools().split(
        tmp_path / "entry.js", tmp_path / "unused.json", "page", tmp_path / "words.json"
    )
    (tmp_path / "first.mjs").write_text(files[first], "utf-8")
    assert json.loads(node.run("node", tmp_path / "first.mjs")) == [
        *('« "Annuler" »', '« "Annuler" »', '♥ Prendre « "Annuler" »', "Défaire"),
        *("1 carte", "2 cartes"),
        *("Untranslated", "Undo", "Undo", 't("Undo")'),
    ]
    assert "{count} cards" not in files[first]


def test_a_message_with_three_different_forms_is_looked_up(monkeypatch):
    words = {"one": "un", "two": ["a", "b", "b"], "three": ["a", "b", "c"]}
    monkeypatch.setattr(catalogues, "page_words", lambda _: words)
    inlined, looked_up = page_translations("fr")
    assert (inlined, looked_up) == ({"one": ["un"], "two": words["two"]}, {"three": words["three"]})
