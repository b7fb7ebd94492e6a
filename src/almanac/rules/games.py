"""The table of games. A new game of either family is one more row."""

import difflib
from dataclasses import dataclass, replace
from typing import Literal

from almanac.languages import t
from almanac.rules.errors import AlmanacError, quoted

Family = Literal["cross", "aces"]


@dataclass(frozen=True, slots=True)
class Game:
    """What sets one game apart from the others of its family."""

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
    """With redeals, the passes within which the fair player wins nine deals in ten."""

    @property
    def size(self) -> int:
        """How many cards the game is played with."""
        return 52 * self.decks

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


def under_par(game: Game) -> Game:
    """Return the game whose wins are this game's wins under par: it has one pass fewer than par.

    Quadrennial's is Leap Year. Where `GAMES` has no such row, it keeps this game's name. A game
    with no par is returned as it is.
    """
    if game.par is None:
        return game
    shorter = replace(game, passes=game.par - 1, par=None)
    return next((other for other in GAMES if _rules(other) == _rules(shorter)), shorter)


def _rules(game: Game) -> tuple[object, ...]:
    return game.family, game.decks, game.piles, game.passes, game.runs


def _bare(name: str) -> str:
    return "".join(filter(str.isalnum, name.casefold()))


_BY_NAME = {_bare(name): game for game in GAMES for name in (game.name, game.title, *game.aliases)}


def find_game(name: str | Game) -> Game:
    """Find a game by name, title or alias, whatever the letter case and punctuation."""
    if isinstance(name, Game):
        return name
    bare = _bare(str(name)[:100])
    if bare in _BY_NAME:
        return _BY_NAME[bare]
    close = difflib.get_close_matches(bare, _BY_NAME, n=1)
    if close:
        raise AlmanacError(
            t(
                "there is no game called {text}: did you mean {game}?",
                text=quoted(name),
                game=_BY_NAME[close[0]],
            )
        )
    names = ", ".join(game.name for game in GAMES)
    raise AlmanacError(
        t("there is no game called {text}: the games are {games}", text=quoted(name), games=names)
    )
