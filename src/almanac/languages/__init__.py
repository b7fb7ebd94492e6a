"""The player's language. Each has a folder here, with its catalogue and its articles.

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
ENGLISH, CATALOGUE = "en", "messages.po"
SETTING = "ALMANAC_LANGUAGES"
"""It may name another folder of languages."""
PLACE = re.compile(r"\{(\w+)(?::(\w+))?\}")

asked: ContextVar[str | None] = ContextVar("language", default=None)
"""With none asked for, it is English, and a reason is only the words that follow "it"."""


class Term(str):
    """A card or a rank. It is written as its plain form and then the others: `8|a=an 8`."""

    forms: dict[str, str]


class _Words(NamedTuple):
    messages: dict[str, Any]
    plural: Callable[[int], int]


def folders() -> dict[str, Path]:
    """By the language's code, with English first."""
    roots = [FOLDER, *map(Path, filter(None, [os.environ.get(SETTING)]))]
    found = sorted(path.parent for root in roots for path in root.glob(f"*/{CATALOGUE}"))
    return {ENGLISH: FOLDER / ENGLISH} | {folder.name: folder for folder in found}


def packed_at(language: str) -> Path:
    """Where a browser's worker has the catalogue, as JSON, since it has no Babel to read one."""
    return FOLDER / f"{language}.json"


def is_known(language: str) -> bool:
    return packed_at(language).exists() or language in folders()


@contextmanager
def speaking(language: str | None) -> Iterator[None]:
    before = asked.set(language)
    try:
        yield
    finally:
        asked.reset(before)


def t(message: str, /, **parts: object) -> str:
    return _filled(_words(asked.get()).messages.get(message, message), parts)


def tc(context: str, message: str, /, **parts: object) -> str:
    """For English that has several meanings."""
    return _filled(_words(asked.get()).messages.get(f"{context}\x04{message}", message), parts)


def tn(one: str, other: str, count: int, /, **parts: object) -> str:
    """The form that suits `{count}`."""
    messages, plural = _words(asked.get())
    form = messages[one][plural(count)] if one in messages else one if count == 1 else other
    return _filled(form, parts | {"count": number(count)})


def term(message: str, /, **parts: object) -> Term:
    plain, *others = _filled(_words(asked.get()).messages.get(message, message), parts).split("|")
    found = Term(plain)
    found.forms = dict(other.split("=", 1) for other in others)
    return found


def number(value: int) -> str:
    return f"{value:,}".replace(",", tc("a thousand", "1,000")[1:-3])


def decimal(value: float, places: int = 1) -> str:
    return f"{value:.{places}f}".replace(".", tc("a half", "0.5")[1:-1])


def listed(items: Sequence[str]) -> str:
    return (
        t("{others} and {last}", others=", ".join(items[:-1]), last=items[-1])
        if items[1:]
        else items[0]
    )


def reason(*sentences: str) -> str:
    """Sentences that begin "It" or "That" in English, as the library gives them."""
    if asked.get():
        return " ".join(sentences)
    return ", and ".join(sentence.partition(" ")[2].removesuffix(".") for sentence in sentences)


def _filled(message: str, parts: dict[str, object]) -> str:
    def part(place: re.Match[str]) -> str:
        value, form = parts[place[1]], place[2] or ""
        words = value.forms.get(form.lower(), value) if isinstance(value, Term) else str(value)
        return words[:1].upper() + words[1:] if form[:1].isupper() else words

    return PLACE.sub(part, message) if "{" in message else message


@cache
def _words(language: str | None) -> _Words:
    if language is None or language == ENGLISH:
        return _Words({}, lambda count: count != 1)
    if packed_at(language).exists():
        packed = json.loads(packed_at(language).read_bytes())
    else:
        from almanac.languages import catalogues

        packed = catalogues.packed(language, ".py", ".html")
    return _Words(packed["messages"], gettext.c2py(packed["plural"]))
