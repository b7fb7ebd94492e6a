"""The files with which a page makes its own hints: the kernels, and each game's networks."""

import zlib
from collections.abc import Iterable, Mapping

from almanac import engine
from almanac.engine.compile.toolchain import SHIPPED
from almanac.rules import Game
from almanac.service.requests import Data

KERNELS = "kernels.bin"


def asset_name(network: str) -> str:
    """Return the name under which a network's file is published."""
    return f"weights-{network.replace('.', '-')}.bin"


def files(games: Iterable[Game]) -> dict[str, bytes]:
    """Return each file by its name. All are in zlib's format, which no host unpacks."""
    networks = {name: None for game in games for name in engine.network_names(game).values()}
    weights = {asset_name(name): engine.network_file(name) for name in networks}
    return {KERNELS: zlib.compress(SHIPPED.read_bytes(), 9)} | weights


def described(games: Iterable[Game], assets: Mapping[str, Data]) -> Data:
    """Return what the page must know of the files, given the `path`, `size` and `digest` of each.

    `networks` names, for each game, the file that each entry of the kernels reads.
    """
    networks = {
        game.name: {entry: asset_name(name) for entry, name in engine.network_names(game).items()}
        for game in games
    }
    names = [KERNELS, *(name for each in networks.values() for name in each.values())]
    own_assets = {name: assets[name] for name in names}
    return {"layout": engine.layout(), "networks": networks, "assets": own_assets}
