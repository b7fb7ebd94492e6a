"""English in Greek letters and 40% longer, so that any Latin word is out of place."""

import re
import string
from math import ceil

from babel.messages import Catalog
from babel.messages.pofile import write_po

from almanac.languages import CATALOGUE, ENGLISH, SETTING, catalogues, folders
from almanac.rules import find_game

CODE = "el"
LONGER = 0.4
_SMALL = "αβςδεφγηιξκλμνοπθρστυϋωχψζ"
_GREEK = str.maketrans(string.ascii_letters, _SMALL + _SMALL.upper())
_IN_A_MESSAGE = re.compile(r"(\{.*?\}|\|\w+=)")
_IN_AN_ARTICLE = re.compile(r"(\{\{.*?\}\}|\{%.*?%\}|<.*?>)", re.DOTALL)
_QUOTED = re.compile(r'(?<=^title = ").*|(?<=")[A-Z1][a-z8 ][^"]*(?=")', re.M)


def pseudo(text, kept=_IN_A_MESSAGE):
    """Return text in the pseudo-language, leaving alone the parts that match `kept`.

    Each word grows by repeating its end.
    """

    def lengthen(part):
        added = 0

        def grow(word):
            nonlocal added
            more = ceil(LONGER * word.end()) - added if word[0][1:] else 0
            added += more
            return word[0] + (word[0] * more).lower()[len(word[0]) * more - more :]

        return re.sub("[A-Za-z]+", grow, part).translate(_GREEK)

    parts = kept.split(text)
    parts[::2] = map(lengthen, parts[::2])
    return "".join(parts)


def write_language(root):
    """Write the pseudo-language's folder in `root`, and return the environment that finds it."""
    (root / CODE).mkdir(parents=True)
    catalogue = Catalog(CODE, fuzzy=False)
    for message in filter(lambda each: each.id, catalogues.extracted()):
        message.string = (*map(pseudo, message.id),) if message.pluralizable else pseudo(message.id)
        catalogue[message.id] = message
    with (root / CODE / CATALOGUE).open("wb") as file:
        write_po(file, catalogue)
    for path in folders()[ENGLISH].glob("*.md"):
        (root / CODE / path.name).write_text(_pseudo_article(path), "utf-8")
    return {SETTING: str(root)}


def _pseudo_article(path):
    """Return an English article's text in the pseudo-language, with its markup unchanged."""
    text = _QUOTED.sub(lambda words: pseudo(words[0]), path.read_text("utf-8"))
    *facts, body = text.split("+++\n")
    body = pseudo(body, _IN_AN_ARTICLE).replace(' + " solitaire"', "")
    if "hardness" in text:
        facts[1] += f'name = "{pseudo(find_game(path.stem).title)}"\n'
    return "+++\n".join([*facts, body.replace('"those rules"', f'"{pseudo("those rules")}"')])
