"""Reading a game's name with its house rules, and refusing a house rule that stands elsewhere.

A line such as `wrap=no` looks like a remark, and skipping it would silently give other rules.
"""

import re
from collections.abc import Iterator
from difflib import get_close_matches

from almanac.languages import t
from almanac.rules import AlmanacError, Game, find_game
from almanac.rules.errors import quoted
from almanac.rules.house_rules import HOUSE_RULES
from almanac.text.reading import Piece
from almanac.text.vocabulary import FIELD_NAME, GAME_NAME, words_for

_KEYS = sorted({key for rules in HOUSE_RULES.values() for key in rules})
_VALUES = sorted({value for rules in HOUSE_RULES.values() for key in rules for value in rules[key]})
_KEY = "|".join(_KEYS)
_VALUE = "|".join(_VALUES)
_QUOTE = r"""['"]?"""
_OTHER_WORD = rf"\b(?!(?:{FIELD_NAME}|deck)\b)[^\W\d]+"
_END = r" *(?:$|(?=[,;.)]))"
_KEY_FIRST = "|".join(
    [
        rf"\b(?:{_KEY}){_QUOTE} *: *{_QUOTE}\w+",  # wrap: never
        rf"{_OTHER_WORD}{_QUOTE} *= *{_QUOTE}\w*",  # redeals=2
        rf"{_OTHER_WORD}{_QUOTE} *: *{_QUOTE}(?:{_VALUE})\b",  # warp: no
        rf"{_OTHER_WORD}[ -]+(?:yes|no){_END}",  # warp - no
        rf"(?:^|(?<=[,;:(>*])) *(?:{_KEY})[ \t,;-]+(?:{_VALUE}|off){_END}",  # passes 2
    ]
)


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
    for found, change in _rules_in(text, game):
        rule = found._replace(kind="word")
        words = quoted(rule.text.strip())
        if not change:
            raise rule.error(t("{text} gives rules: write them in the game's name", text=words))
        try:
            changed = find_game(f"{game},{change}")
        except AlmanacError as error:
            raise rule.error(str(error)) from None
        if changed != game:
            raise rule.error(
                t(
                    "{text} is not in the game's name: for that house rule, the game is {game}",
                    text=words,
                    game=changed,
                )
            )


def _rules_in(text: Piece, game: Game) -> Iterator[tuple[Piece, str]]:
    """Yield each mention of a rule, and the rule as a name writes it, if that can be told.

    A mention is a rule's word beside a value, in either order, or whatever is labelled `rules:`.
    """
    names = words_for("rules") | {key: key for key in HOUSE_RULES[game.family]}
    label = "|".join(word for word in names if names[word] == "rules")
    year = rf"1883\W{{1,3}}(?:{label})|(?:{label}|seasons)\W{{1,4}}(?:\w\w\w? )?1883"
    rules = [*_rules_with_key_first(text, names), *_rules_with_count_first(text, names)]
    rules += [(found, "runs=yes") for found in text.find(year)]
    yield from rules
    ends = {rule.end - 1 for rule, _ in rules}
    for found in text.find(rf"\b(?:{label}){_QUOTE} *[:=] *(?!\W*(?:standard|none)\b)\S.*"):
        if ends.isdisjoint(range(found.start, found.end)):
            yield found, ""


def _rules_with_key_first(text: Piece, names: dict[str, str]) -> Iterator[tuple[Piece, str]]:
    """Yield each rule such as `wrap: no` or `warp - no`. `names` maps words to rules' keys."""
    counts = words_for("cards") | words_for("counts")
    for found in text.find(_KEY_FIRST):
        key, *value = re.findall(r"\w+", found.text.lower())
        is_typo = key not in counts and get_close_matches(key, [*_KEYS, "redeals"], cutoff=0.75)
        if is_typo or names.get(key, "rules") != "rules":
            yield found, f"{key}={''.join(value)}"


def _rules_with_count_first(text: Piece, names: dict[str, str]) -> Iterator[tuple[Piece, str]]:
    """Yield each rule such as `2 passes` or `no wrap`. `names` maps words to rules' keys."""
    counts = words_for("cards") | words_for("counts")
    # A key such as `piles` is also a word of play, so it counts only at the end of a phrase.
    worded = "|".join(word if word in words_for("rules") else word + _END for word in names)
    for found in text.find(rf"\b\w+[ -](?:{worded})\b(?! *[:=]| left)"):
        word, name = re.split("[ -]", found.text.lower().rstrip(), maxsplit=1)
        key = names.get(name, "rules")
        count = word if word.isdigit() else counts.get(word, "")
        if key == "rules" or not re.fullmatch(r"\d", count):
            continue
        if key == "redeals":
            yield found, f"passes={int(count) + 1}"
        else:
            yield found, f"{key}={count.replace('0', 'no')}"
