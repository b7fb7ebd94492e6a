"""Reading a game's name with its house rules, and refusing a house rule that stands elsewhere.

A line such as `wrap=no` looks like a remark, and skipping it would silently give other rules.
"""

import re
from collections.abc import Iterator
from difflib import get_close_matches
from itertools import pairwise

from almanac.languages import t
from almanac.rules import AlmanacError, Game, find_game
from almanac.rules.errors import quoted
from almanac.rules.house_rules import HOUSE_RULES
from almanac.text.reading import Piece
from almanac.text.vocabulary import GAME_NAME, words_for

_KEYS = sorted({key for rules in HOUSE_RULES.values() for key in rules})
_KEY = "|".join(_KEYS)
# Any word but the links in "rules of 1883" and "run no 2".
_WORD = r"\b(?!(?:of|from|de|von)\b|no\.? \d)\w+"


def split_name(field: Piece) -> tuple[Piece, Piece]:
    """Return the name at the start of a `game` field, and the lines below it.

    A mail program may wrap a name. So it runs on over each line that has `=`, follows an `=` or a
    comma, or starts with a number or a house rule's key.
    """
    first, *others = field.lines() or [field]
    last = first
    for line in others:
        if not (last.find(r"(?:=|\w *,) *$") or line.find(rf"=|^\W*(?:\d+\b|{_KEY})")):
            break
        last = line
    return field.cut(first.start, last.end), field.cut(last.end, field.end)


def read_name(name: Piece) -> Game:
    """Return the game with this name, which may be quoted, wrapped or split into cells."""
    text = re.sub(r"""['"{}>*]""", " ", name.text)
    text = re.sub(r"[;|\t]", ",", text.strip())
    text = re.sub(rf"(?i)\b({_KEY}) *:", r"\1=", text)
    return find_game(" ".join(text.split()).strip(",. "))


def refuse_other_games(text: Piece, game: Game) -> None:
    """Raise AlmanacError if the text names any game but this one, with its house rules."""
    for name in text.find(GAME_NAME):
        if not find_game(name.text).has_rules_of(game):
            raise name.error(t("this names another game: give it 'game:' and 'cards:' or 'deal:'"))


def refuse_stray_rules(text: Piece, game: Game) -> None:
    """Raise AlmanacError if the text has anything like a house rule that the game does not have."""
    for mention, rule in _rules_in(text, game):
        words = quoted(mention.text)
        if not rule:
            raise mention.error(t("{text} gives rules: write them in the game's name", text=words))
        try:
            changed = find_game(f"{game},{rule}")
        except AlmanacError as error:
            raise mention.error(str(error)) from None
        if changed != game:
            fault = t(
                "{text} is not in the game's name: for that house rule, the game is {game}",
                text=words,
                game=changed,
            )
            raise mention.error(fault)


def _rules_in(text: Piece, game: Game) -> Iterator[tuple[Piece, str]]:
    """Yield each pair of words that gives a rule, and the rule as a name writes it.

    A line that is labelled `rules:` and has no such pair is yielded too, with an empty rule.
    """
    keys, counts = words_for("rules"), words_for("cards") | words_for("counts")
    label = "|".join(word for word in keys if keys[word] == "rules")
    labelled = rf"""(?P<word>\b(?:{label})['"]? *[:=] *(?!\W*(?:standard|none)\b)\S.*)"""
    for line in text.lines():
        pairs = [line.cut(one.start, two.end) for one, two in pairwise(line.find(_WORD))]
        rules = [(pair, _rule(pair.text.lower(), game, keys, counts)) for pair in pairs]
        rules = [(pair._replace(kind="word"), rule) for pair, rule in rules if rule]
        yield from rules or [(each, "") for each in line.find(labelled)]


def _rule(pair: str, game: Game, keys: dict[str, str], counts: dict[str, str]) -> str:
    """Return the rule that two words give, such as `wrap: no` or `2 passes`, or else nothing.

    `keys` maps words to the keys of rules, and `counts` maps words to numbers.
    """
    first, *_, second = re.findall(r"\w+", pair)
    rules = HOUSE_RULES[game.family]
    if "1883" in (first, second):
        is_named = first == "seasons" or "rules" in (keys.get(first), keys.get(second))
        return "runs=yes" if is_named else ""
    values = (*rules.get(first, ()), "yes", "no", "off")
    if second in values or re.search(r"""[:=][ '"]*\w""", pair):
        is_known = first in counts or first in words_for("headings")  # As `spades` and `deck` are.
        is_typo = not is_known and get_close_matches(first, _KEYS, cutoff=0.75)
        return f"{first}={second}" if is_typo or keys.get(first, "rules") != "rules" else ""
    key, count = keys.get(second, second), counts.get(first, first)
    if not re.fullmatch(r"\d", count) or not re.fullmatch(r"\w+[ -]\w+", pair):
        return ""
    if key == "redeals":
        return f"passes={int(count) + 1}"
    value = count.replace("0", "no")
    return f"{key}={value}" if key == "passes" or value in rules.get(key, ()) else ""
