"""The table of games, and finding a game by its name, which may have house rules."""

import difflib
from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import Any, Literal

from almanac.languages import t
from almanac.rules.errors import AlmanacError, quoted
from almanac.rules.house_rules import HOUSE_RULES, Family, parse_changes, written_value

__all__ = ["GAMES", "Family", "Game", "find_game", "nearest_game", "under_par"]

_LONGEST_NAME = 200
_FIXED: dict[Family, dict[str, Any]] = {
    "cross": {"decks": 1, "piles": 5},
    "aces": {"runs": False, "wrap": True, "spaces": "any"},
}
"""The fields that a family's rules cannot vary, with the only value that each may have."""


@dataclass(frozen=True, slots=True)
class Game:
    """A game's name, and the rules that set it apart from the others of its family."""

    name: str
    title: str
    family: Family
    decks: int
    piles: int
    passes: int
    runs: bool = False
    """Whether several cards may move together from the top of a pile."""
    aliases: tuple[str, ...] = ()
    par: int | None = None
    """With redeals, the passes within which the fair player wins nine deals in ten, if measured."""
    wrap: bool = True
    """Whether a king may go on an ace in the cross."""
    spaces: Literal["any", "waste"] = "any"
    """Where the card that fills a space in the cross may come from."""

    def __post_init__(self) -> None:
        for key, value in _FIXED[self.family].items():
            if getattr(self, key) != value:
                raise AlmanacError(f"a game of the {self.family} family must have {key}={value!r}")
        for key, values in HOUSE_RULES[self.family].items():
            value = getattr(self, key)
            is_count = all(map(str.isdigit, values))  # Only a name limits how large one may be.
            if not (type(value) is int and value > 0 if is_count else value in values.values()):
                raise AlmanacError(f"a game cannot have {key}={value!r}")

    @property
    def size(self) -> int:
        """How many cards the game is played with."""
        return 52 * self.decks

    @property
    def has_house_rules(self) -> bool:
        """Whether the name has changes after it, as `four-seasons,passes=2` has."""
        return "," in self.name

    @property
    def standard(self) -> "Game":
        """The named game that this one's house rules change, or this game if it has none."""
        return find_game(self.name.partition(",")[0]) if self.has_house_rules else self

    @property
    def changes(self) -> dict[str, str]:
        """The house rules as the name writes them, such as `{"wrap": "no"}`."""
        return _changes_between(self.standard, self)

    def has_rules_of(self, other: "Game") -> bool:
        """Return whether the two play alike, as two names with house rules may."""
        return self.family == other.family and not _changes_between(other, self)

    def __str__(self) -> str:
        return self.name

    def __repr__(self) -> str:
        return f"<Game {self}>"


_FOUR_SEASONS_ALIASES = ("Corner Card", "Vanishing Cross", "Cross Currents")

GAMES: tuple[Game, ...] = (
    Game("four-seasons", "Four Seasons", "cross", 1, 5, 1, aliases=_FOUR_SEASONS_ALIASES),
    Game("four-seasons-1883", "Four Seasons, 1883 rules", "cross", 1, 5, 1, runs=True),
    Game("quadrennial", "Quadrennial", "aces", decks=4, piles=8, passes=3, par=2),
    Game("leap-year", "Leap Year", "aces", decks=4, piles=8, passes=1),
    Game("acquaintance", "Acquaintance", "aces", decks=1, piles=4, passes=3, par=3),
    Game("auld-lang-syne", "Auld Lang Syne", "aces", decks=1, piles=4, passes=1),
)


def find_game(name: str | Game) -> Game:
    """Return the game with this name, title or alias, whatever the letter case and punctuation.

    House rules may follow, each after a comma: `four-seasons,passes=2,wrap=no`. A `Game` of
    one's own is returned as it is. One made from a named game is renamed after its real rules.
    Raises AlmanacError for an unknown game, key or value.
    """
    if isinstance(name, Game):
        named = _BY_NAME.get(_bare(name.name.partition(",")[0]))
        if named is None or named == name or named.family != name.family:
            return name
        return find_game(_named_after(named, name).name)
    if len(str(name)) > _LONGEST_NAME:
        raise _no_such_game(str(name))
    standard, changes = _split(str(name))
    return _named_after(standard, replace(standard, **parse_changes(standard.family, changes)))


def under_par(game: Game) -> Game:
    """Return the game whose wins are this game's wins under par: it has one pass fewer than par.

    Quadrennial's is Leap Year. Where `GAMES` has no such row, it keeps this game's name. A game
    with no par is returned as it is.
    """
    if game.par is None:
        return game
    shorter = replace(game, passes=game.par - 1, par=None)
    return _named_game_like(shorter) or shorter


def nearest_game(game: Game, among: Iterable[Game] = GAMES) -> Game:
    """Return the game of the same family, among these, that plays most like this one.

    Whether runs move counts most, then whether there are several decks, and then redeals.
    """

    def differences(other: Game) -> tuple[bool, ...]:
        return (
            other.runs != game.runs,
            (other.decks > 1) != (game.decks > 1),
            (other.passes > 1) != (game.passes > 1),
        )

    return min((other for other in among if other.family == game.family), key=differences)


def _bare(name: str) -> str:
    """Return only the letters and digits of a name, in lower case."""
    return "".join(filter(str.isalnum, name.casefold()))


_BY_NAME = {_bare(name): game for game in GAMES for name in (game.name, game.title, *game.aliases)}


def _split(name: str) -> tuple[Game, list[str]]:
    """Return the named game that a name starts with, and the changes that follow it.

    The longest start that names a game counts, since a title may have a comma of its own.
    """
    parts = [part for part in name.split(",") if part.strip()]
    for length in range(len(parts), 0, -1):
        start = ",".join(parts[:length])
        if "=" not in start and _bare(start) in _BY_NAME:
            return _BY_NAME[_bare(start)], parts[length:]
    if parts and "=" in parts[0]:
        raise AlmanacError(
            t(
                "in {text}, write the game first, and a comma before each house rule",
                text=quoted(name),
            )
        )
    raise _no_such_game(",".join(part for part in parts if "=" not in part))


def _no_such_game(name: str) -> AlmanacError:
    """Return the error for an unknown name. It suggests a close name, or else lists the games."""
    close = difflib.get_close_matches(_bare(name[:_LONGEST_NAME]), _BY_NAME, n=1)
    if close:
        return AlmanacError(
            t(
                "there is no game called {text}: did you mean {game}?",
                text=quoted(name),
                game=_BY_NAME[close[0]],
            )
        )
    names = ", ".join(game.name for game in GAMES)
    return AlmanacError(
        t("there is no game called {text}: the games are {games}", text=quoted(name), games=names)
    )


def _named_after(standard: Game, game: Game) -> Game:
    """Return the game under its proper name: a named game's, or `standard`'s with the changes."""
    if named := _named_game_like(game):
        return named
    changes = [f"{key}={value}" for key, value in _changes_between(standard, game).items()]
    name = ",".join([standard.name, *changes])
    title = ", ".join([standard.title, *changes])
    return replace(game, name=name, title=title, aliases=(), par=None)


def _named_game_like(game: Game) -> Game | None:
    """Return the row of `GAMES` that has the same rules as this game, if there is one."""
    return next(filter(game.has_rules_of, GAMES), None)


def _changes_between(standard: Game, game: Game) -> dict[str, str]:
    """Return the house rules that turn `standard` into `game`, which is of the same family."""
    return {
        key: written_value(game.family, key, getattr(game, key))
        for key in HOUSE_RULES[game.family]
        if getattr(game, key) != getattr(standard, key)
    }
