"""The words that the readers know, in English and in the language in use."""

import re
from typing import Literal
from unicodedata import normalize

from almanac.languages import tc
from almanac.rules import GAMES
from almanac.rules.spelling import bilingual, spellings, synonyms
from almanac.text.reading import IN_WORD

Kind = Literal[
    "cards", "labels", "headings", "play", "moving", "joining", "vague", "turned", "rules", "counts"
]

CROSS_PLACES = {"spring": 1, "north": 2, "west": 3, "centre": 4, "east": 5, "south": 6}
CROSS_PLACES |= {"foundation": 1, "cross": 2, "tableau": 2, "stock": 7}
"""Where in the dealing order of Four Seasons each label's cards begin."""
_NAMES = sorted((name for game in GAMES for name in (game.name, *game.aliases)), reverse=True)
_NAMED_GAME = "|".join(re.sub("[- ]", r"\\W{1,2}", name) for name in _NAMES)
FIELD_NAME = "game|deal|cards|moves"
_HOUSE_RULE = rf" *, *(?!{FIELD_NAME})\w+ *= *\w+"
GAME_NAME = rf"(?:{_NAMED_GAME})(?:(?: rules)?(?:{_HOUSE_RULE})+)?"
"""A regex for a game's name or alias, with any house rules that follow it."""
# A card in a language that is not in use cannot be read, but it must not be passed over.
_FOREIGN_SUITS = "kreuz pik herz karo trèfle pique cœur coeur carreau"


@bilingual
def _glossary() -> dict[Kind, dict[str, str]]:
    """Return the words of each kind in the language in use, each with its English meaning."""
    labels = tc("typed words", "spring/base/corner north west centre/center east south")
    labels += " " + tc("typed words", "foundation cross tableau stock")
    headings = tc("typed words", "card/cards rank value suit position/order/sequence/place")
    headings += " " + tc("typed words", "pos/seq/number/no/nr/n/#/pile")
    headings += " " + tc("typed words", "deal/dealing/dealt/draw/deck/in/of/the")
    play = tc("typed words", "joker waste draw drew")
    moving = tc("typed words", "home pile move deal redeal turn flip undo summer autumn winter")
    joining = tc("typed words", "and then the onto from again next last one more twice row line")
    vague = tc("typed words", "another play take put back over top bottom middle left right")
    turned = tc("typed words", "card discard")
    rules = tc("typed words", "rules/variant passes/pass redeals/redeal wrap/wrapping")
    counts = tc("typed words", "no/without one/single")
    return {
        "cards": spellings()[0].ranks | spellings()[0].suits,
        "labels": synonyms(labels, " ".join(CROSS_PLACES)),
        "headings": synonyms(headings, "card rank value suit order number dealing"),
        "play": dict.fromkeys(f"{play} {_FOREIGN_SUITS}".lower().split(), ""),
        "moving": dict.fromkeys(moving.lower().split(), ""),
        "joining": dict.fromkeys(joining.lower().split(), ""),
        "vague": dict.fromkeys(f"{joining} {vague}".lower().split(), ""),
        "turned": dict.fromkeys(f"{turned} karte carte".lower().split(), ""),
        "rules": synonyms(rules, "rules passes redeals wrap"),
        "counts": synonyms(counts, "0 1"),
    }


def words_for(kind: Kind) -> dict[str, str]:
    """Return the lower-case words of one kind. Labels, headings and rules map to their English."""
    local, english = _glossary()
    return english[kind] | local[kind]


def card_pattern() -> str:
    """Return a regex for a card, as English or the language in use spells it."""
    return f"(?:{'|'.join(dict.fromkeys(each.pattern for each in spellings()))})(?!{IN_WORD})"


def label_pattern() -> str:
    """Return a regex for the label of a place in a deck, such as `North` or `the stock`."""
    return rf"(?:the )?({'|'.join(map(re.escape, words_for('labels')))})s?\b"


def english_labels(text: str) -> list[str]:
    """Return the English for each label in a text."""
    labels, words = words_for("labels"), re.findall(r"[^\W\d_]+", normalize("NFC", text.lower()))
    return [label for word in words if (label := labels.get(word) or labels.get(word.rstrip("s")))]
