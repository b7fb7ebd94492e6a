"""How people spell a card or a number, in English and in the language in use."""

import re
from collections.abc import Callable
from functools import cache, lru_cache
from typing import NamedTuple, TypeVar
from unicodedata import category, normalize

from almanac.languages import asked, speaking, tc

T = TypeVar("T")

_SIGNS = dict(zip("♣♧♠♤♥♡❤♦♢", "CCSSHHHDD", strict=True))
# A lone full stop is left out, since 617.000 could be either of two numbers.
_NUMBER = re.compile(
    r"(?:deal ?)?(?:#|no\.? ?)? ?(\d+|\d{1,3}(?:[,_' ]\d{3})+"
    r"|\d{5}(?:[- ]\d{5})+|\d{1,3}(?:\.\d{3}){2,})",
    re.ASCII,
)
_MICROSOFT = re.compile(r"#? ?ms ?(\d{1,5})", re.ASCII)
FIRST_TWISTER_DEAL = 32_000
"""Deals below this are also Microsoft's, and PySolFC writes them with `ms`."""
# Unicode has a row of sixteen for each suit, with a knight between the jack and the queen.
_GLYPHS = {
    chr(0x1F0A1 + 16 * row + column): f" {rank}{suit} "
    for row, suit in enumerate("SHDC")
    for column, rank in enumerate("A23456789TJ-QK")
    if rank != "-"
} | {"\U0001f0a0": " ?? "}
_LOOKALIKES = str.maketrans(
    {
        **dict.fromkeys("\ufeff\ufe0e\ufe0f\u200b\u200c\u200d\u200e\u200f\u2060\u00ad\x1a\0"),
        **dict.fromkeys("‘’‚‹›`", "'"),
        **dict.fromkeys("“”„«»", '"'),
        **dict.fromkeys("‐–—−", "-"),
        **dict.fromkeys("\v\f\x1c\x1d\x1e\x85\u2028\u2029", "\n"),
        "×": "x",
        **_GLYPHS,
    }
)


class Spelling(NamedTuple):
    """One language's ranks and suits, each with its letter in the notation, and a card's regex."""

    ranks: dict[str, str]
    suits: dict[str, str]
    pattern: str

    def read(self, text: str) -> str | None:
        """Return a card's notation (`10♥` gives `TH`), or None if the text is no card."""
        match = re.fullmatch(self.pattern, tidy(text).lower())
        return match and self.ranks[match[1] or match[4]] + self.suits[match[2] or match[3]]


def bilingual(make: Callable[[], T]) -> Callable[[], tuple[T, T]]:
    """Make a function return its result in the language in use and in English, both cached."""

    @cache
    def made_in(language: str | None) -> T:
        with speaking(language):
            return make()

    return lambda: (made_in(asked.get()), made_in(None))


def synonyms(words: str, meanings: str) -> dict[str, str]:
    """Map lower-case words to their meanings.

    `words` has one group for each meaning, with spaces between groups and slashes within them.
    """
    return {
        normalize(form, word): meaning
        for group, meaning in zip(words.lower().split(), meanings.split(), strict=False)
        for word in group.split("/")
        for form in ("NFC", "NFD")
    }


@bilingual
def spellings() -> Spelling:
    """Return the ways to spell a card, such as `7h`, `7,h`, `10 ♥`, `ace of spades` and `♦q`."""
    court = tc("typed words", "J/jack Q/queen K/king A/ace")
    numbers = tc("typed words", "2/two 3/three 4/four 5/five 6/six 7/seven 8/eight 9/nine 10/T/ten")
    ranks = synonyms(f"{court} {numbers}", "J Q K A 2 3 4 5 6 7 8 9 T")
    names = tc("typed words", "C/club/clubs S/spade/spades H/heart/hearts D/diamond/diamonds")
    suits = synonyms(names, "C S H D") | _SIGNS
    rank, suit = ("|".join(map(re.escape, words)) for words in (ranks, suits))
    # In "2 hearts 7" on a line of its own, and in "hearts 2. ace", the 2 numbers an item.
    rank_first = rf"(?!\d+[\t ,;]+(?:{suit})(?<=\w\w)[ -]+(?:{rank}) *$)({rank})(?:\s+|-|[,;] *)?"
    rank_first += rf"(?:{re.escape(tc('typed words', 'of'))}\s+)?({suit})"
    suit_first = rf"({suit})(?:(?<=\w\w)[ -]+(?!\d+[.):] *\w))?({rank})"
    return Spelling(ranks, suits, f"(?:{rank_first}|{suit_first})")


@lru_cache(maxsize=4096)
def plain_character(character: str) -> str:
    """Return a character's plain form. ² and ½ are left as they are, since they are no digits."""
    plain = character if category(character) == "No" else normalize("NFKC", character)
    return (plain if len(plain) <= len("...") else character).translate(_LOOKALIKES)


def plain_text(text: str) -> str:
    """Return the text without the marks that keyboards and editors add."""
    return "".join(map(plain_character, text))


def tidy(text: str) -> str:
    """Return the plain text as one line, singly spaced."""
    return " ".join(plain_text(text).split())


def plain_card(text: str) -> str | None:
    """Return the notation for a card in either spelling, or None if the text is no card."""
    local, english = spellings()
    return local.read(text) or english.read(text)


def plain_number(text: str) -> str | None:
    """Return the digits of a whole number such as `#617` or `1,000,000`, or else None."""
    text = tidy(text).lower().strip("'\" ")
    if match := _MICROSOFT.fullmatch(text):
        return match[1] if int(match[1]) < FIRST_TWISTER_DEAL else None
    match = _NUMBER.fullmatch(text)
    return re.sub(r"\D", "", match[1]) if match else None
