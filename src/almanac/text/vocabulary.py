"""The words that the readers know, in English and in the language in use."""

import re
from collections import Counter
from functools import cache
from itertools import pairwise, product
from typing import Literal
from unicodedata import normalize

from almanac.languages import asked, tc
from almanac.rules import GAMES
from almanac.rules.spelling import bilingual, spellings, synonyms
from almanac.text.reading import FLAGS, IN_WORD

Topic = Literal[
    "cards", "labels", "headings", "rules", "counts", "play", "moves", "turned", "vague", "everyday"
]
WordKind = Literal["game", "vague", "doubtful", "everyday"]
"""What a word shows about its line.

- game: notation, a word of the game, or a near miss of a long one, such as `diamnds`
- vague: said of moves as much as of anything else, such as `next` and `top`
- doubtful: too short to tell, or close to a short word of the game, as `for` is to `four`
- everyday: any other word, or a near miss that is a common word itself, such as `stuck`
"""
Lexicon = dict[str, WordKind]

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
# A suit's sign; a card in letters, but not the word "as"; or a short mix such as 7H, 1OH or w3.
_NOTATION = r"[♠-♧❤]|(?!(?-i:[Aa][shd]))[ajqkt][cshd]|(?!\D+$|\d+(?:st|nd|rd|th|er)?$)\w{2,4}"
_CARDS_RUN_TOGETHER = r"(?:(?:[ajqkt]|[il]o)[cshd]|d)+"  # Such as ADKS, ddd, or lOH for 10H.


@bilingual
def _glossary() -> dict[Topic, dict[str, str]]:
    """Return the words on each topic in the language in use, each with its English meaning."""
    labels = tc("typed words", "spring/base/corner north west centre/center east south")
    labels += " " + tc("typed words", "foundation cross tableau stock")
    headings = tc("typed words", "card/cards rank value suit position/order/sequence/place")
    headings += " " + tc("typed words", "pos/seq/number/no/nr/n/#/pile")
    headings += " " + tc("typed words", "deal/dealing/dealt/draw/deck/in/of/the")
    rules = tc("typed words", "rules/variant passes/pass redeals/redeal wrap/wrapping/wraparound")
    play = tc("typed words", "joker waste draw drew")
    moves = tc("typed words", "home pile move deal redeal turn flip undo summer autumn winter")
    vague = tc("typed words", "and then the onto from again next last one more twice row line")
    vague += " " + tc("typed words", "another play take put back over top bottom middle left right")
    vague += " " + tc("typed words", "once same repeat")
    everyday = tc("typed words", "hi best love tel stuck there even night might hear heard worth")
    turned = tc("typed words", "card discard")
    return {
        "cards": spellings()[0].ranks | spellings()[0].suits,
        "labels": synonyms(labels, " ".join(CROSS_PLACES)),
        "headings": synonyms(headings, "card rank value suit order number dealing"),
        "rules": synonyms(rules, "rules passes redeals wrap"),
        "counts": synonyms(tc("typed words", "no/without one/single/a"), "0 1"),
        "play": dict.fromkeys(f"{play} {_FOREIGN_SUITS}".lower().split(), ""),
        "moves": dict.fromkeys(moves.lower().split(), ""),
        "turned": dict.fromkeys(f"{turned} karte carte".lower().split(), ""),
        "vague": dict.fromkeys(vague.lower().split(), ""),
        "everyday": dict.fromkeys(everyday.lower().split(), ""),
    }


def words_for(topic: Topic) -> dict[str, str]:
    """Return the lower-case words on a topic. Labels, headings and rules map to their English."""
    local, english = _glossary()
    return english[topic] | local[topic]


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


def count_word_kinds(text: str, among_moves: bool = False) -> Counter[WordKind]:
    """Return how many of a text's words are of each kind. A game's name is an everyday word."""
    text = re.sub(GAME_NAME, "solitaire", normalize("NFC", text), flags=FLAGS)
    lexicons = _lexicons(asked.get(), among_moves)
    words = [word[:20] for word in re.findall(r"[^\W_]+|[♠-♧❤]", text)]
    if any(map(str.isdigit, words)):  # A slip may have split the only game word: `2 of cl ubs`.
        joined = [one + two for one, two in pairwise(words) if (one + two).isalpha()]
        words += [word for word in joined if _kind(word, *lexicons) == "game"]
    return Counter(_kind(word, *lexicons) for word in words)


def _kind(typed: str, listed: Lexicon, near: Lexicon) -> WordKind:
    """Return the kind of one word, from those of the listed words and of their typos."""
    word = typed.lower()
    if re.fullmatch(_NOTATION, typed, FLAGS):
        return "game"
    if kind := listed.get(word) or listed.get(_stem(word)):
        return kind
    kinds = {near[typo] for typo in _typos(word) if typo in near}
    if "game" in kinds:
        return "game"
    ends = [end for size in range(3, len(word)) for end in (word[:size], word[-size:])]
    has_run_together = "game" in map(listed.get, ends) or re.fullmatch(_CARDS_RUN_TOGETHER, word)
    is_doubtful = kinds or has_run_together or len(word) < 3 or not word.isalpha()
    return "doubtful" if is_doubtful else "everyday"


@cache
def _lexicons(language: str | None, among_moves: bool) -> tuple[Lexicon, Lexicon]:
    """Return the kinds of the listed words and of their typos. `language` only keys the cache."""
    words = [*words_for("cards"), *words_for("labels"), *words_for("play")]
    words += words_for("moves") if among_moves else []
    game = {word for word in words if len(word) > 2}
    notation = ["w-h", *map("".join, product("ajqkt", "cshd"))]
    near: Lexicon = {typo: "doubtful" for word in (*game, *notation) for typo in _typos(word)}
    near |= {typo: "game" for word in game if len(word) > 4 for typo in _typos(word)}
    if among_moves:  # Their near misses are too common to count, as `Carl` and `Kate` are.
        game.update(words_for("turned"))
    listed: Lexicon = {form: "game" for word in game for form in (word, _stem(word))}
    listed |= {form: "vague" for word in words_for("vague") for form in (word, _stem(word))}
    listed |= dict.fromkeys(words_for("everyday"), "everyday")
    return listed, near


def _stem(word: str) -> str:
    """Return a word without its English ending, so that `move` and `moving` are the same."""
    return re.sub(r"(?<=\w\w)(\w)(?:\1?(?:ing|ed)|e|s)$", r"\1", word)


def _typos(word: str) -> set[str]:
    """Return the word with a `?` put in, or in place of a letter, or with two letters swapped.

    Words that are one typo apart have one of these in common.
    """
    halves = [(word[:n], word[n:]) for n in range(len(word) + 1)]
    return {a + end for a, b in halves for end in (f"?{b}", f"?{b[1:]}", b[1::-1] + b[2:])}
