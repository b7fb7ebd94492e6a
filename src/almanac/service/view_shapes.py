"""The JSON of a view, from which a program can draw a game and play it, knowing no rule.

A place is named as in the notation: `stock`, `w`, a pile's number, or `f` and a foundation's.
"""

from typing import Literal, NotRequired, TypedDict

from almanac.rules.places import Role

Draw = Literal["deal", "redeal", "spent"]


class Place(TypedDict):
    """Somewhere that face-up cards lie, and what a player calls it."""

    id: str
    role: Role
    name: str


class Setting(TypedDict):
    """What stays the same throughout a game."""

    places: list[Place]
    climb: list[str]
    """The ranks in the order in which a foundation takes them."""
    runs: bool
    """Whether a buried card may be lifted, with those on top of it."""
    manoeuvres: bool
    """Whether it is worth asking what single moves could do for a covered card."""
    any_foundation: bool
    """Whether a card finds its own foundation, so that it may be dropped on any of them."""
    passes: int
    size: int


class PileChange(TypedDict):
    """A pile keeps its first `keep` cards and gains `add`."""

    keep: int
    add: list[str]
    wants: str | None
    """What a foundation takes next: a card (`8H`), a rank in any suit (`8`), or nothing."""
    finished: bool


class Status(TypedDict):
    """The counts on view."""

    stock: int
    draw: Draw
    pass_number: int
    home: int
    won: bool


class Change(TypedDict):
    """How one table differs from the one before it."""

    piles: dict[str, PileChange]
    status: Status


class Step(Change):
    """A move, and what it changes. A draw has no target."""

    move: str
    source: str
    target: str
    count: int
    automatic: bool
    """Whether this is a move that would have made itself."""
    reveals: bool
    """Whether it turns up a card that had never been seen."""


class Option(TypedDict):
    """A legal move, and then the automatic moves that it sets off."""

    steps: list[Step]
    tap: bool
    """Whether a tap may choose it. Of several that a tap fits, the first is the best."""


class Manoeuvre(Option):
    """Single moves that take so many cards to a pile, or the lowest-lying of them home."""

    count: int
    target: str


class Lift(TypedDict):
    """So many cards from the top of a pile."""

    source: str
    count: int


class Line(TypedDict):
    """Moves that are yet to be made, and what those up to the first draw are for."""

    steps: list[Step]
    purpose: str


class History(TypedDict):
    """Every table so far: the opening, as a change from a bare table, and then each move."""

    opening: Change
    steps: list[Step]


class View(TypedDict):
    """What to draw, and what may be done next."""

    setting: Setting
    table: Change
    """The whole table, as a change from a bare one."""
    options: list[Option]
    lost: bool
    """Whether the cards on view prove that the game is over."""
    finish: list[Step]
    """The rest of the game, when nothing but moves home remains."""
    sweep: list[Step]
    """Every card that fits, played in turn, in the games where cards only ever go home."""
    manoeuvres: NotRequired[list[Manoeuvre]]
    line: NotRequired[Line]
    history: NotRequired[History]
    refusal: NotRequired[str | None]
