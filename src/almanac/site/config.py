"""Reading the owner's file. Whatever is wrong in it is refused by name."""

import re
import tomllib
from collections.abc import Callable, Sequence
from dataclasses import fields
from difflib import get_close_matches
from pathlib import Path
from typing import Any
from unicodedata import normalize
from urllib.parse import quote, urlsplit

from almanac.articles.owner import LOOKS, Owner
from almanac.rules import AlmanacError, Game, find_game
from almanac.rules.errors import quoted

_MOST_BYTES, _LONGEST_NAME = 65_536, 60
_BACKSLASHES = "backslashes begin escapes: write a path with /, or in single quotes"
_WEB = r"https?://[^\s/?#@<>\"\\]+"
_SITE = re.compile(rf"{_WEB}(/[^\s?#<>\"]*)?", re.IGNORECASE)
_MAIL = re.compile(r"[^\s@:<>\"]+@[\w-]+(\.[\w-]+)+")
_CONTACT = re.compile(rf"{_WEB}([/?#]\S*)?|mailto:{_MAIL.pattern}(\?\S*)?", re.IGNORECASE)


def read_owner(path: Path) -> Owner:
    readers: dict[str, Callable[[Any], object]] = {
        "name": _name,
        "url": _url,
        "games": _games,
        "contact": _contact,
        "icon": lambda value: path.parent / _file(value),
        "look": lambda value: _one_of(value, LOOKS),
        "languages": lambda value: tuple(dict.fromkeys(map(_language, _list(value)))),
    }
    choices: dict[str, Any] = {}
    for key, value in _table(path).items():
        if key not in readers:
            keys = [field.name for field in fields(Owner)]
            raise AlmanacError(f"{path}: there is no key {quoted(key)}: {_advice(key, keys)}")
        try:
            choices[key] = readers[key](value)
        except AlmanacError as error:
            raise AlmanacError(f"{path}: {key}: {error}") from None
    return Owner(**choices)


def _table(path: Path) -> dict[str, Any]:
    try:
        with path.open("rb") as file:
            content = file.read(_MOST_BYTES + 1)
        if len(content) > _MOST_BYTES:
            raise AlmanacError(f"{path} is over {_MOST_BYTES // 1024} KB: is it the right file?")
        return tomllib.loads(text := content.decode("utf-8-sig"))
    except OSError as error:
        raise AlmanacError(f"cannot read {path}: {error.strerror}") from None
    except UnicodeDecodeError:
        raise AlmanacError(f"{path} is not UTF-8 text: save it as UTF-8") from None
    except tomllib.TOMLDecodeError as error:
        advice = 'In UTF-8, each line is such as name = "My site", with straight quotes'
        line = re.search(r"at line (\d+)", str(error))
        if re.search(r'= *".*\\', text.split("\n")[int(line[1]) - 1] if line else text):
            advice = f"Between double quotes, {_BACKSLASHES}"
        raise AlmanacError(f"{path} is not TOML: {error}. {advice}") from None


def _text(value: object) -> str:
    if not (isinstance(value, str) and value.strip()):
        raise AlmanacError(f"give some text in quotes, not {quoted(value)}")
    return value.strip()


def _file(value: object) -> str:
    if isinstance(value, str) and re.search(r"[\x00-\x1f]", value):  # As from "art\new.png".
        raise AlmanacError(f"{quoted(value)} is not a file's name: {_BACKSLASHES}")
    return _text(value)


def _list(value: object) -> list[object]:
    if not (isinstance(value, list) and value):
        raise AlmanacError(f"give a list of one or more, in square brackets, not {quoted(value)}")
    return value


def _name(value: object) -> str:
    name = " ".join(_text(value).split())
    if len(name) > _LONGEST_NAME or re.search(r"[\x00-\x1f\x7f]", name):
        raise AlmanacError(f"give up to {_LONGEST_NAME} characters that can be printed")
    return name


def _url(value: object) -> str:
    if not _SITE.fullmatch(url := normalize("NFC", _text(value))):
        raise AlmanacError(f"{quoted(url)} is not a site's address, such as https://example.org/")
    try:
        parts = urlsplit(url.removesuffix("index.html").removesuffix("/") + "/")
        host = parts.netloc.encode("idna").decode()
    except ValueError:
        raise AlmanacError(f"{quoted(url)} does not begin with a host's name") from None
    return parts._replace(netloc=host, path=quote(parts.path, safe="/%~@:+,;=!$&'()*")).geturl()


def _games(value: object) -> tuple[Game, ...]:
    """Return the games in a list of names, each once. A game with house rules is refused."""
    games = tuple(dict.fromkeys(find_game(_text(each)) for each in _list(value)))
    for game in games:
        if game.has_house_rules:
            raise AlmanacError(
                f"{game} has house rules, and a site lists only named games: give {game.standard}"
            )
    return games


def _language(value: object) -> str:
    codes = {code.lower(): code for code in Owner().languages}
    return codes[_one_of(value, [*codes])]


def _contact(value: object) -> str:
    address = _text(value)
    if _MAIL.fullmatch(address):
        return f"mailto:{address}"
    if not _CONTACT.fullmatch(address):
        raise AlmanacError(f"{quoted(address)} is not a web or mail address")
    return address


def _one_of(value: object, known: Sequence[str]) -> str:
    if (word := _text(value).lower()) not in known:
        raise AlmanacError(f"there is no {quoted(value)}: {_advice(word, known)}")
    return word


def _advice(word: str, known: Sequence[str]) -> str:
    close = get_close_matches(word.lower(), known, n=1)
    return f"did you mean {close[0]}?" if close else f"choose from {', '.join(known)}"
