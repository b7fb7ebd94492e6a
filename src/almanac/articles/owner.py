"""What the owner of a site may choose. The server has the defaults."""

from dataclasses import dataclass, field
from pathlib import Path

from almanac.languages import folders
from almanac.rules import GAMES, Game

LOOKS = ("green", "spring", "summer", "autumn", "winter")


@dataclass(frozen=True, slots=True)
class Owner:
    name: str = "Almanac"
    url: str = ""
    """The site's own address, with a slash at the end."""
    games: tuple[Game, ...] = GAMES
    contact: str = ""
    icon: Path | None = None
    look: str = LOOKS[0]
    languages: tuple[str, ...] = field(default_factory=lambda: tuple(folders()))
    """Each has its pages beneath its code. The first is for a browser that asks for none."""

    @property
    def only_game(self) -> Game | None:
        """A site with one game has no home page."""
        return self.games[0] if len(self.games) == 1 else None

    def has(self, name: str) -> bool:
        return any(game.name == name for game in self.games)
