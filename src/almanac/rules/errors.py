"""The errors that Almanac raises for bad input. Each message names the cause."""

import re
from collections.abc import Callable, Iterable, Iterator
from contextlib import AbstractContextManager, contextmanager
from typing import Any, Self, TypeVar

from almanac import languages
from almanac.languages import t

T = TypeVar("T")


class AlmanacError(ValueError):
    """Input that Almanac cannot use: an unknown game, a bad deal number, a short deck."""

    place: int | None = None
    """Where a list of cards or of moves is at fault: which of them, from 1."""
    span: tuple[int, int] | None = None
    """Where a text is at fault: the slice of its characters."""

    def at(self, place: int | None) -> Self:
        """Set the place of the card or move that is at fault, and return this error."""
        self.place = place
        return self


class IllegalMoveError(AlmanacError):
    """A move that cannot be read, or that the rules refuse."""


def language_of(tag: str | None) -> str | None:
    """Return the code of a language that is asked for, such as `de` for `de-AT`."""
    if tag is None:
        return None
    whole = str(tag).replace("_", "-")
    for code in (whole, whole.partition("-")[0].lower()):
        if re.fullmatch(r"[a-z]{2,3}(-\w{2,8})?", code) and languages.is_known(code):
            return code
    known = ", ".join(languages.folders())
    raise AlmanacError(f"there is no language {quoted(tag)}: choose from {known}")


def speaking_if_given(tag: str | None) -> AbstractContextManager[None]:
    """Return a context in which messages are in this language, or with None stay as they are."""
    return languages.speaking(language_of(tag) or languages.asked.get())


def quoted(text: object, limit: int = 40) -> str:
    """Quote a user's text for a message, cut short if it is long."""
    shown = str(text)
    return repr(shown if len(shown) <= limit else shown[:limit] + "…")


@contextmanager
def writing(path: object) -> Iterator[None]:
    """Turn an OSError in this context into an AlmanacError that names the file being written."""
    try:
        yield
    except OSError as error:
        raise AlmanacError(f"cannot write {path}: {error.strerror or error}") from None


def at_card(place: int, fault: object) -> str:
    """Return a fault's message with the place of its card before it."""
    return t("card {number}: {fault}", number=place, fault=fault)


def at_move(place: int, fault: object) -> str:
    """Return a fault's message with the place of its move before it."""
    return t("move {number}: {fault}", number=place, fault=fault)


def parse_each(
    items: Iterable[object], parse: Callable[[Any], T], placed: Callable[[int, object], str]
) -> tuple[T, ...]:
    """Parse a list, or the words of one string. An error says which item it is about."""
    parsed = []
    for place, item in enumerate(items.split() if isinstance(items, str) else items, 1):
        try:
            parsed.append(parse(item))
        except AlmanacError as error:
            raise type(error)(placed(place, error)).at(place) from None
    return tuple(parsed)
