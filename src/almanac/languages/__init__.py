"""Translating messages into the player's language, which has a folder here with its catalogue.

A message is whole, in English, with a `{name}` for each of its parts. A part may be a `Term`, which
has other forms for a translation to ask for: `{card:acc}`, or with a capital, `{card:Acc}`.
`page/lib/language.js` does the same in the page, from the same catalogue.
"""

import gettext
import json
import os
import re
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from contextvars import ContextVar
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

FOLDER = Path(__file__).parent
ENGLISH = "en"
CATALOGUE = "messages.po"
SETTING = "ALMANAC_LANGUAGES"
"""The environment variable that may name a second folder of languages."""
PLACE = re.compile(r"\{(\w+)(?::(\w+))?\}")
"""A placeholder in a message. Its groups are the part's name and, if given, its form."""

asked: ContextVar[str] = ContextVar("language", default=ENGLISH)
"""The code of the current language, which `speaking` sets."""


class Term(str):
    """The name of a card or a rank, with its other grammatical forms.

    A catalogue writes the plain form and then the others: `8|a=an 8`.
    """

    forms: dict[str, str]


class _Translations(NamedTuple):
    """One language's messages, with its rules for plurals and numbers."""

    messages: dict[str, Any]
    """Each translation by its English. A message with plurals has a list of forms."""
    plural_form: Callable[[int], int]
    """Returns the index of the form that suits a count."""
    separators: dict[int, str]
    """A table for `str.translate`, from the English comma and point to this language's."""


def folders() -> dict[str, Path]:
    """Return each language's folder by its code, with English first."""
    roots = [FOLDER]
    if extra := os.environ.get(SETTING):
        roots.append(Path(extra))
    found = sorted(path.parent for root in roots for path in root.glob(f"*/{CATALOGUE}"))
    return {ENGLISH: FOLDER / ENGLISH} | {folder.name: folder for folder in found}


def packed_at(language: str) -> Path:
    """Return the path of the JSON catalogue, for a browser's worker, which has no Babel."""
    return FOLDER / f"{language}.json"


def is_known(language: str) -> bool:
    """Return whether there is a language with this code."""
    return packed_at(language).exists() or language in folders()


@contextmanager
def speaking(language: str | None) -> Iterator[None]:
    """Translate messages into this language inside the `with` block. None means English."""
    before = asked.set(language or ENGLISH)
    try:
        yield
    finally:
        asked.reset(before)


def t(message: str, /, **parts: object) -> str:
    """Translate a message into the current language, and fill in its parts."""
    return _fill_in(_current().messages.get(message, message), parts)


def tc(context: str, message: str, /, **parts: object) -> str:
    """Translate a message whose English has several meanings. `context` says which is meant."""
    return _fill_in(_current().messages.get(f"{context}\x04{message}", message), parts)


def tn(one: str, other: str, count: int, /, **parts: object) -> str:
    """Translate a message in the singular or plural form that suits `count`, a part of it."""
    translations = _current()
    if one in translations.messages:
        form = translations.messages[one][translations.plural_form(count)]
    else:
        form = one if count == 1 else other
    return _fill_in(form, parts | {"count": number(count)})


def term(message: str, /, **parts: object) -> Term:
    """Translate a name that has several grammatical forms, such as `8|a=an 8`."""
    plain, *others = _fill_in(_current().messages.get(message, message), parts).split("|")
    found = Term(plain)
    found.forms = dict(other.split("=", 1) for other in others)
    return found


def number(value: int) -> str:
    """Write a whole number with the current language's separator of thousands."""
    return f"{value:,}".translate(_current().separators)


def decimal(value: float, places: int = 1) -> str:
    """Write a number to so many decimal places, with the current language's decimal mark."""
    return f"{value:.{places}f}".translate(_current().separators)


def listed(items: Sequence[str]) -> str:
    """Join one or more items as "a, b and c", in the current language."""
    if len(items) == 1:
        return items[0]
    return t("{others} and {last}", others=", ".join(items[:-1]), last=items[-1])


def _fill_in(message: str, parts: dict[str, object]) -> str:
    """Replace each placeholder of a message with its part, in the form that it asks for."""

    def text_for(placeholder: re.Match[str]) -> str:
        """Return the text that replaces one placeholder."""
        value = parts[placeholder[1]]
        form = placeholder[2] or ""
        words = value.forms.get(form.lower(), value) if isinstance(value, Term) else str(value)
        return words[:1].upper() + words[1:] if form[:1].isupper() else words

    return PLACE.sub(text_for, message) if "{" in message else message


def _current() -> _Translations:
    """Return the current language's translations."""
    return _load(asked.get())


@cache
def _load(language: str) -> _Translations:
    """Read a language's translations from its JSON file if it has one, or else its catalogue."""
    if language == ENGLISH:
        return _Translations({}, lambda count: count != 1, {})
    if packed_at(language).exists():
        packed = json.loads(packed_at(language).read_bytes())
    else:
        from almanac.languages import catalogues

        packed = catalogues.packed(language, ".py", ".html")
    separators = str.maketrans(packed["separators"])
    return _Translations(packed["messages"], gettext.c2py(packed["plural"]), separators)
