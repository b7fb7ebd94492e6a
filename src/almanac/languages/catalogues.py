"""Finding the messages in the sources, and reading their translations. This needs Babel."""

import ast
import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from babel.messages import Catalog, Message
from babel.messages.pofile import read_po

from almanac.languages import CATALOGUE, ENGLISH, folders

PACKAGE = Path(__file__).parents[1]
_STRING = r"""(?:"(?:[^"\\\n]|\\.)*"|'(?:[^'\\\n]|\\.)*')"""
_TEXT = rf"{_STRING}(?:\s+{_STRING})*"
CALL = re.compile(rf"(?<![\w.#])(?:(t|term)\(\s*({_TEXT})|(tn|tc)\(\s*({_TEXT}),\s*({_TEXT}))")
"""The same in Python, JavaScript and Jinja. Babel's own readers miss a call within another."""


def call_in(found: re.Match[str]) -> tuple[str, list[str]]:
    """The function, and the texts that it is given."""
    name, *literals = filter(None, found.groups())
    return name, [ast.literal_eval(f"({literal})") for literal in literals]


def extracted() -> Catalog:
    """Every message, with the files that say it."""
    catalogue = Catalog(project="Almanac", fuzzy=False)
    for path in _sources():
        for name, texts in map(call_in, CALL.finditer(path.read_text("utf-8"))):
            message = (texts[0], texts[1]) if name == "tn" else texts[-1]
            place = path.relative_to(PACKAGE).as_posix()
            catalogue.add(
                message, locations=[(place, 0)], context=texts[0] if name == "tc" else None
            )
    return catalogue


def read(path: Path) -> Catalog:
    with path.open("rb") as file:
        return read_po(file, abort_invalid=True)


def forms_of(texts: Any) -> list[str]:
    """A message's text or its translation, which is several if it has plurals."""
    return list(texts) if isinstance(texts, tuple | list) else [texts or ""]


def packed(language: str, *suffixes: str) -> dict[str, Any]:
    """As plain data, the translations of what is said in files of these kinds."""
    catalogue = read(folders()[language] / CATALOGUE)
    messages = {
        _key(message): forms_of(message.string) if message.pluralizable else message.string
        for message in catalogue
        if message.id and all(forms_of(message.string)) and not message.fuzzy
        if any(place.endswith(suffixes) for place, _ in message.locations)
    }
    return {"plural": catalogue.plural_expr, "messages": messages}


def page_words(language: str) -> dict[str, str | list[str]]:
    """What the page says, by the English."""
    return {} if language == ENGLISH else dict(packed(language, ".js")["messages"])


def _key(message: Message) -> str:
    return "\x04".join(filter(None, [message.context, forms_of(message.id)[0]]))


def _sources() -> Iterator[Path]:
    for suffix in ("py", "js", "html"):
        yield from sorted(PACKAGE.rglob(f"*.{suffix}"))
