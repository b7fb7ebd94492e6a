"""Reading `site.toml`, the owner's settings. Whatever is wrong in it is refused by name."""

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

_MOST_BYTES = 65_536
_LONGEST_NAME = 60
_BACKSLASHES = "backslashes begin escapes: write a path with /, or in single quotes"
_WEB = r"https?://[^\s/?#@<>\"\\]+"
_SITE = re.compile(rf"{_WEB}(/[^\s?#<>\"]*)?", re.IGNORECASE)
_MAIL = re.compile(r"[^\s@:<>\"]+@[\w-]+(\.[\w-]+)+")
_CONTACT = re.compile(rf"{_WEB}([/?#]\S*)?|mailto:{_MAIL.pattern}(\?\S*)?", re.IGNORECASE)


def read_owner(path: Path) -> Owner:
    """Return the settings in a TOML file. Raises AlmanacError, naming the key that is wrong."""
    readers: dict[str, Callable[[Any], object]] = {
        "name": _read_name,
        "url": _read_url,
        "games": _read_games,
        "contact": _read_contact,
        "icon": lambda value: path.parent / _read_file_name(value),
        "look": lambda value: _read_choice(value, LOOKS),
        "languages": lambda value: tuple(dict.fromkeys(map(_read_language, _read_list(value)))),
    }
    choices: dict[str, Any] = {}
    for key, value in _load_toml(path).items():
        if key not in readers:
            keys = [field.name for field in fields(Owner)]
            raise AlmanacError(f"{path}: there is no key {quoted(key)}: {_suggest(key, keys)}")
        try:
            choices[key] = readers[key](value)
        except AlmanacError as error:
            raise AlmanacError(f"{path}: {key}: {error}") from None
    return Owner(**choices)


def _load_toml(path: Path) -> dict[str, Any]:
    """Return a TOML file's table. Raises AlmanacError, with advice, if it cannot be read."""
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


def _read_text(value: object) -> str:
    """Return a value that must be text and not blank, without the spaces round it."""
    if not (isinstance(value, str) and value.strip()):
        raise AlmanacError(f"give some text in quotes, not {quoted(value)}")
    return value.strip()


def _read_file_name(value: object) -> str:
    """Return a file's name, refusing one in which TOML took a backslash for an escape."""
    if isinstance(value, str) and re.search(r"[\x00-\x1f]", value):  # As from "art\new.png".
        raise AlmanacError(f"{quoted(value)} is not a file's name: {_BACKSLASHES}")
    return _read_text(value)


def _read_list(value: object) -> list[object]:
    """Return a value that must be a list with at least one item."""
    if not (isinstance(value, list) and value):
        raise AlmanacError(f"give a list of one or more, in square brackets, not {quoted(value)}")
    return value


def _read_name(value: object) -> str:
    """Return a site's name, singly spaced. It must be short and printable."""
    name = " ".join(_read_text(value).split())
    if len(name) > _LONGEST_NAME or re.search(r"[\x00-\x1f\x7f]", name):
        raise AlmanacError(f"give up to {_LONGEST_NAME} characters that can be printed")
    return name


def _read_url(value: object) -> str:
    """Return a site's address, encoded in ASCII and ending in a slash."""
    if not _SITE.fullmatch(url := normalize("NFC", _read_text(value))):
        raise AlmanacError(f"{quoted(url)} is not a site's address, such as https://example.org/")
    try:
        parts = urlsplit(url.removesuffix("/index.html").removesuffix("/") + "/")
        host = parts.netloc.encode("idna").decode()
    except ValueError:
        raise AlmanacError(f"{quoted(url)} does not begin with a host's name") from None
    return parts._replace(netloc=host, path=quote(parts.path, safe="/%~@:+,;=!$&'()*")).geturl()


def _read_games(value: object) -> tuple[Game, ...]:
    """Return the games in a list of names, each once. A game with house rules is refused."""
    games = tuple(dict.fromkeys(find_game(_read_text(each)) for each in _read_list(value)))
    for game in games:
        if game.has_house_rules:
            raise AlmanacError(
                f"{game} has house rules, and a site lists only named games: give {game.standard}"
            )
    return games


def _read_language(value: object) -> str:
    """Return the code of one of Almanac's languages, given in any letter case."""
    codes = {code.lower(): code for code in Owner().languages}
    return codes[_read_choice(value, [*codes])]


def _read_contact(value: object) -> str:
    """Return a web or mail address as a link's target, adding `mailto:` if it is needed."""
    address = _read_text(value)
    if _MAIL.fullmatch(address):
        return f"mailto:{address}"
    if not _CONTACT.fullmatch(address):
        raise AlmanacError(f"{quoted(address)} is not a web or mail address")
    return address


def _read_choice(value: object, known: Sequence[str]) -> str:
    """Return a value in lower case, which must be one of the known words."""
    if (word := _read_text(value).lower()) not in known:
        raise AlmanacError(f"there is no {quoted(value)}: {_suggest(word, known)}")
    return word


def _suggest(word: str, known: Sequence[str]) -> str:
    """Return advice for an unknown word: the nearest known one, or else all of them."""
    close = get_close_matches(word.lower(), known, n=1)
    return f"did you mean {close[0]}?" if close else f"choose from {', '.join(known)}"
