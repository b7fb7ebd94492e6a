"""The many ways in which people spell a card or a number, each brought to the one notation."""

import re
import unicodedata
from functools import lru_cache

_RANK_WORDS = ("ace", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")
_RANKS = {
    **dict(zip((*_RANK_WORDS, "jack", "queen", "king"), "A23456789TJQK", strict=True)),
    **{letter.lower(): letter for letter in "A23456789TJQK"},
    "10": "T",
}
_SUIT_SPELLINGS = {
    "C": ("clubs", "club", "c", "♣", "♧"),
    "S": ("spades", "spade", "s", "♠", "♤"),
    "H": ("hearts", "heart", "h", "♥", "♡", "❤"),
    "D": ("diamonds", "diamond", "d", "♦", "♢"),
}
_SUITS = {spelling: suit for suit, spellings in _SUIT_SPELLINGS.items() for spelling in spellings}
RANK, SUIT = "|".join(_RANKS), "|".join(_SUITS)

CARD = rf"(?:({RANK})(?:\s+|-|[,;] *)?(?:of\s+)?({SUIT})|({SUIT})({RANK}))"
"""A pattern for one card in tidy, lower-case text: `7h`, `7,h`, `10 ♥`, `ace of spades`, `♦q`."""

_CARD = re.compile(CARD)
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
# A mark that could not be decoded is known by where it stands: in a move it is the dash or the x.
_LOST = "\ufffd"
_ELISION = re.compile(rf"(?<=\bd){_LOST}(?={_LOST}|[a-z]{{2}})")
_ON_TO_TARGET = rf"[-{_LOST}](?:h|f?\d\d?)"
_MOVE = re.compile(
    rf"\b(w|f?\d\d?)({_ON_TO_TARGET})(x\d\d?|{_LOST}\d\d?(?!{_ON_TO_TARGET}))?\b", re.IGNORECASE
)


@lru_cache(maxsize=4096)
def plain_character(character: str) -> str:
    """Taken alone, accents cost no more than letters, and every place can be traced back."""
    plain = unicodedata.normalize("NFKC", character)
    return (plain if len(plain) <= len("...") else character).translate(_LOOKALIKES)


def plain_text(text: str) -> str:
    """Without the marks that keyboards and editors add."""
    text = _ELISION.sub("'", "".join(map(plain_character, text)))
    return _MOVE.sub(_in_notation, text).replace(_LOST, " ") if _LOST in text else text


def tidy(text: str) -> str:
    """The same, as one line that is singly spaced."""
    return " ".join(plain_text(text).split())


def _in_notation(move: re.Match[str]) -> str:
    source, target, count = move.groups()
    return f"{source}-{target[1:]}" + (f"x{count[1:]}" if count else "")


def plain_card(text: str) -> str | None:
    """The notation for a card however it is spelt (`10♥` gives `TH`), or None if it is no card."""
    match = _CARD.fullmatch(tidy(text).lower())
    return _RANKS[match[1] or match[4]] + _SUITS[match[2] or match[3]] if match else None


def plain_number(text: str) -> str | None:
    """The digits of a number such as `#617` or `1,000,000`, or None if it is no whole number."""
    text = tidy(text).lower().strip("'\" ")
    if match := _MICROSOFT.fullmatch(text):
        return match[1] if int(match[1]) < FIRST_TWISTER_DEAL else None
    match = _NUMBER.fullmatch(text)
    return re.sub(r"\D", "", match[1]) if match else None
