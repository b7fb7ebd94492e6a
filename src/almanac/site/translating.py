"""Dividing the page's translations between its scripts' own text and its table of words."""

from typing import NamedTuple

from almanac.languages import catalogues


class PageTranslations(NamedTuple):
    """One language's translations for the page, by their keys in the catalogue."""

    inlined: dict[str, list[str]]
    """The forms that `translating.js` writes into the scripts, in place of the English."""
    looked_up: dict[str, list[str]]
    """The messages with more than two plural forms, for which a call has no room."""


def page_translations(language: str) -> PageTranslations:
    """Return the translations of all that the page says. For English there are none."""
    translations = PageTranslations({}, {})
    for key, translation in catalogues.page_words(language).items():
        forms = catalogues.forms_of(translation)
        has_more_plurals = len(set(forms[1:])) > 1
        (translations.looked_up if has_more_plurals else translations.inlined)[key] = forms
    return translations
