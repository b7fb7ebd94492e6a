"""The page's sources for one language, with no English in them to be downloaded for nothing."""

import json
import re
import shutil
from pathlib import Path

from almanac.articles.documents import PAGE
from almanac.languages import ENGLISH, catalogues

Words = dict[str, str | list[str]]


def sources_in(language: str, folder: Path) -> tuple[Path, Words]:
    """The page's folder, and the words that it must look up.

    In a copy, each translation takes the place of its English, unless it has more than two forms.
    """
    if language == ENGLISH:
        return PAGE, {}
    translations, words = catalogues.page_words(language), Words()

    def translated(found: re.Match[str]) -> str:
        name, texts = catalogues.call_in(found)
        key = "\x04".join(texts) if name == "tc" else texts[0]
        if key not in translations:
            return found[0]
        first, *others = catalogues.forms_of(translations[key])
        if len(set(others)) > 1:
            words[key] = translations[key]
            return found[0]
        given = {"tn": [first, *(others[:1] or [first])], "tc": ["", first]}.get(name, [first])
        return f"{name}({', '.join(map(json.dumps, given))}"

    copy = shutil.copytree(PAGE, folder / language, ignore=shutil.ignore_patterns("*.jpg", "*.png"))
    for path in sorted(copy.rglob("*.js")):
        path.write_text(catalogues.CALL.sub(translated, path.read_text("utf-8")), "utf-8")
    return copy, words
