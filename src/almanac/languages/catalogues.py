"""Finding the messages in the sources, and reading their translations. This needs Babel."""

import ast
import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from babel import Locale, UnknownLocaleError
from babel.messages import Catalog, Message
from babel.messages.pofile import read_po
from babel.numbers import get_decimal_symbol, get_group_symbol

from almanac.languages import CATALOGUE, ENGLISH, folders

PACKAGE = Path(__file__).parents[1]
_STRING = r"""(?:"(?:[^"\\\n]|\\.)*"|'(?:[^'\\\n]|\\.)*')"""
_TEXT = rf"{_STRING}(?:\s+{_STRING})*"
CALL = re.compile(rf"(?<![\w.#])(?:(t|term)\(\s*({_TEXT})|(tn|tc)\(\s*({_TEXT}),\s*({_TEXT}))")
"""A call of `t`, `term`, `tn` or `tc` with its literal texts, in Python, JavaScript or Jinja.
Babel's own extractors are not used, since they miss a call within another."""


def call_in(found: re.Match[str]) -> tuple[str, list[str]]:
    """Return the function's name and its texts, from a match of `CALL`."""
    name, *literals = filter(None, found.groups())
    return name, [ast.literal_eval(f"({literal})") for literal in literals]


def extracted() -> Catalog:
    """Return a catalogue of every message in the package's sources, with the files that have it."""
    catalogue = Catalog(project="Almanac", fuzzy=False)
    for path in _sources():
        for name, texts in map(call_in, CALL.finditer(path.read_text("utf-8"))):
            message = (texts[0], texts[1]) if name == "tn" else texts[-1]
            context = texts[0] if name == "tc" else None
            location = path.relative_to(PACKAGE).as_posix()
            catalogue.add(message, locations=[(location, 0)], context=context)
    return catalogue


def read(path: Path) -> Catalog:
    """Read a `.po` file. Raises an error if any of it is malformed."""
    with path.open("rb") as file:
        return read_po(file, abort_invalid=True)


def forms_of(texts: Any) -> list[str]:
    """Return a message's English or its translation as a list, with an item per plural form."""
    return list(texts) if isinstance(texts, tuple | list) else [texts or ""]


def packed(language: str, *suffixes: str) -> dict[str, Any]:
    """Return, as plain data, the translations of the messages in files with these suffixes.

    The language's plural rule and its separators for numbers come with them.
    """
    catalogue = read(folders()[language] / CATALOGUE)
    messages = {
        _key(message): forms_of(message.string) if message.pluralizable else message.string
        for message in catalogue
        if message.id and all(forms_of(message.string)) and not message.fuzzy
        if any(place.endswith(suffixes) for place, _ in message.locations)
    }
    return {
        "plural": catalogue.plural_expr,
        "separators": _separators(language),
        "messages": messages,
    }


def page_words(language: str) -> dict[str, str | list[str]]:
    """Return the translations of the page's messages, by their English."""
    return {} if language == ENGLISH else dict(packed(language, ".js")["messages"])


def _separators(language: str) -> dict[str, str]:
    """Return what the language writes for a number's comma and point, if Babel knows it."""
    try:
        locale = Locale.parse(language, sep="-")
    except (UnknownLocaleError, ValueError):
        return {}
    return {",": get_group_symbol(locale), ".": get_decimal_symbol(locale)}


def _key(message: Message) -> str:
    """Return the key under which a message is looked up: its context, if any, and its English."""
    return "\x04".join(filter(None, [message.context, forms_of(message.id)[0]]))


def _sources() -> Iterator[Path]:
    """Yield every Python, JavaScript and HTML file of the package."""
    for suffix in ("py", "js", "html"):
        yield from sorted(PACKAGE.rglob(f"*.{suffix}"))
