"""The places on a table, and what a foundation is waiting for."""

from typing import Literal, NamedTuple

from almanac.rules.cards import RANK_LETTERS

Role = Literal["waste", "pile", "foundation"]


class Place(NamedTuple):
    """Somewhere that face-up cards lie: its name in the notation, and what a player calls it."""

    id: str
    role: Role
    name: str


class Want(NamedTuple):
    """One card, or with no suit, any card of the rank."""

    rank: int
    suit: str = ""

    def __str__(self) -> str:
        return RANK_LETTERS[self.rank - 1] + self.suit


def numbered(role: Role, names: list[str]) -> list[Place]:
    """Return a place for each of these names, with its number in the notation."""
    prefix = "f" if role == "foundation" else ""
    return [Place(f"{prefix}{number}", role, name) for number, name in enumerate(names, 1)]
