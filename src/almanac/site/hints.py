"""What the static site's build needs for its two workers. Both read the same files of weights."""

from collections.abc import Mapping, Sequence

from almanac import engine
from almanac.rules import Game
from almanac.service import Data, hint_files
from almanac.service.hint_files import asset_name, files
from almanac.site import worker

__all__ = ["engines", "files", "pythons_weights"]


def pythons_weights(games: Sequence[Game]) -> dict[str, dict[str, str]]:
    """Return, by game, the assets that Python's searches read, and where it looks for each."""
    return {
        game.name: {
            asset_name(name): worker.path_of(engine.network_path(name))
            for name in engine.network_names(game).values()
        }
        for game in games
    }


def engines(games: Sequence[Game], assets: Mapping[str, Data]) -> Data:
    """Return what the page needs to start the hints' worker and Python's, for `connectToSite`."""
    hints = hint_files.described(games, assets) | {"script": assets["searcher.js"]["path"]}
    return {"hints": hints, "python": assets["engine.js"]["path"]}
