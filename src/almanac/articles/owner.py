"""What the owner of a site may choose. The server has the defaults."""

from dataclasses import dataclass, field
from pathlib import Path

from almanac.languages import folders
from almanac.rules import GAMES, Game

LOOKS = ("green", "spring", "summer", "autumn", "winter")


@dataclass(frozen=True, slots=True)
class Owner:
    """The settings that a site's owner gives in `site.toml`."""

    name: str = "Almanac"
    url: str = ""
    """The site's own address, with a slash at the end."""
    games: tuple[Game, ...] = GAMES
    contact: str = ""
    icon: Path | None = None
    look: str = LOOKS[0]
    languages: tuple[str, ...] = field(default_factory=lambda: tuple(folders()))
    """Language codes, each with a folder of pages. The first is the site's default."""

    @property
    def only_game(self) -> Game | None:
        """The site's game if it has just one, which is then its home page too, or else None."""
        return self.games[0] if len(self.games) == 1 else None

    def has(self, name: str) -> bool:
        """Return whether the site offers the game of this name."""
        return any(game.name == name for game in self.games)
