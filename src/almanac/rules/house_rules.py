"""Each family's house rules: the changes, such as `passes=2`, that may follow a game's name."""

from collections.abc import Iterable, Mapping
from typing import Any, Literal

from almanac.languages import t
from almanac.rules.errors import AlmanacError, quoted

Family = Literal["cross", "aces"]

Values = Mapping[str, Any]
"""A rule's values as they are written, each with the value that it gives the `Game`'s field."""


def _numbers(first: int, last: int) -> Values:
    """Return the values of a rule that takes each whole number from `first` to `last`."""
    return {str(number): number for number in range(first, last + 1)}


HOUSE_RULES: Mapping[Family, Mapping[str, Values]] = {
    "cross": {
        "passes": _numbers(1, 3),
        "wrap": {"yes": True, "no": False},
        "spaces": {"any": "any", "waste": "waste"},
        "runs": {"no": False, "yes": True},
    },
    "aces": {
        "decks": _numbers(1, 4),
        "piles": _numbers(2, 8),
        "passes": _numbers(1, 5),
    },
}
"""Each family's keys, in the order in which a name gives them."""


def parse_changes(family: Family, changes: Iterable[str]) -> dict[str, Any]:
    """Return the `Game` fields that changes such as `wrap=no` set, in any letter case.

    Raises AlmanacError for a key or a value that the family lacks, or a key with two values.
    """
    fields: dict[str, Any] = {}
    for change in changes:
        key, value = _parse_change(HOUSE_RULES[family], change)
        if fields.setdefault(key, value) != value:
            raise AlmanacError(t("the house rule {key} is given two values", key=key))
    return fields


def written_value(family: Family, key: str, value: object) -> str:
    """Return a field's value as a name writes it, such as `no` for `wrap` when it is false."""
    values = HOUSE_RULES[family][key]
    return next((written for written in values if values[written] == value), str(value))


def _parse_change(rules: Mapping[str, Values], change: str) -> tuple[str, Any]:
    """Return the key and the value of one change, or raise AlmanacError naming the bad one."""
    key, _, written = (part.strip() for part in change.casefold().partition("="))
    if key not in rules:
        raise AlmanacError(
            t(
                "this game has no house rule {text}: its house rules are {keys}",
                text=quoted(key or change.strip()),
                keys=", ".join(rules),
            )
        )
    if written not in rules[key]:
        raise AlmanacError(
            t(
                "the house rule {key} cannot be {text}: its values are {values}",
                key=key,
                text=quoted(written),
                values=", ".join(rules[key]),
            )
        )
    return key, rules[key][written]
