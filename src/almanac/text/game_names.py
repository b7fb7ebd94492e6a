"""Reading a game's name with its house rules, and refusing a house rule that stands elsewhere.

A line such as `wrap=no` looks like a remark, and skipping it would silently give other rules.
"""

import re
from difflib import get_close_matches

from almanac.languages import t
from almanac.rules import AlmanacError, Game, find_game
from almanac.rules.errors import quoted
from almanac.rules.house_rules import HOUSE_RULES
from almanac.text.reading import Piece
from almanac.text.vocabulary import FIELD_NAME, GAME_NAME, english_label

_KEYS = sorted({key for rules in HOUSE_RULES.values() for key in rules})
_VALUES = sorted({value for rules in HOUSE_RULES.values() for key in rules for value in rules[key]})
_KEY = "|".join(_KEYS)
_VALUE = "|".join(_VALUES)
_QUOTE = r"""['"]?"""
_OTHER_WORD = rf"\b(?!(?:{FIELD_NAME}|deck)\b)[^\W\d]+"
_LIKE_A_RULE = "|".join(
    [
        rf"(?P<link>(?<=[?&#])(?!{_KEY})\w+=)",  # A field of a web address: ?from=mail
        rf"\b(?:{_KEY}){_QUOTE} *(?:= *{_QUOTE}\w*|: *{_QUOTE}\w+)",  # wrap=no, or wrap: no
        rf"(?:^|(?<=[,;:(>*])) *(?:{_KEY})[ \t,;]+(?:{_VALUE}) *(?:$|(?=[,;.)]))",  # wrap no
        rf"{_OTHER_WORD} *= *{_QUOTE}\w+",  # redeals=2
        rf"(?P<colon>{_OTHER_WORD}{_QUOTE} *: *{_QUOTE}(?:{_VALUE})\b)",  # warp: no, or Attempt: 2
    ]
)


def split_name(field: Piece) -> tuple[Piece, Piece]:
    """Return the name at the start of a `game` field, and the lines below it.

    A mail program may wrap a name. So it runs on over each line that has `=`, follows an `=`, or
    starts with a number or a house rule's key.
    """
    first, *others = field.lines() or [field]
    last = first
    for line in others:
        if not (last.text.rstrip().endswith("=") or line.find(rf"=|^\W*(?:\d+\b|{_KEY})")):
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
        if find_game(name.text) != game:
            raise name.error(t("this names another game: give it 'game:' and 'cards:' or 'deal:'"))


def refuse_stray_rules(text: Piece, game: Game) -> None:
    """Raise AlmanacError if the text has anything like a house rule that the game does not have."""
    for found in text.find(_LIKE_A_RULE):
        key, *value = re.findall(r"\w+", found.text)
        is_prose = found.kind == "colon" and not _resembles_a_key(key)
        if is_prose or found.kind == "link" or english_label(key):
            continue
        rule = found._replace(kind="word")
        try:
            changed = find_game(f"{game},{key}={''.join(value)}")
        except AlmanacError as error:
            raise rule.error(str(error)) from None
        if changed != game:
            raise rule.error(
                t(
                    "{text} is not in the game's name: for that house rule, the game is {game}",
                    text=quoted(rule.text.strip()),
                    game=changed,
                )
            )


def _resembles_a_key(word: str) -> bool:
    """Return whether a word is a typo of a house rule's key, or the books' word for `passes`."""
    return bool(get_close_matches(word.lower(), [*_KEYS, "redeals"], cutoff=0.75))
