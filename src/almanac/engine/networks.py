"""The shipped networks. Each file is a compressed numpy archive, which is read without numpy.

version      1
rows         the first layer, as signed bytes: see `kernels.interface`
stages       the later layers, as 16-bit floats
calibration  coefficients that turn the player's estimate into a chance, if it has any
redeals      the same, for the game with more passes that also plays with this network, if any
origin       as JSON, the seed and the recipes that made it; the earliest files lack it

A game with a par plays with the networks of `under_par(game)`, and so aims to beat par.

In a browser the archives are missing, and the page's own files are read: see `export`.
"""

import struct
import zlib
from array import array
from functools import cache
from itertools import islice
from pathlib import Path
from typing import NamedTuple
from zipfile import ZipFile

from almanac.engine import backends
from almanac.engine.encoding import COEFFICIENTS, rules_of
from almanac.engine.workspace import EntryCall, Workspace
from almanac.kernels.interface import CALIBRATION_AT, NARROW, POSITION_AT, STAGE_ROWS, WIDE
from almanac.rules import GAMES, AlmanacError, Game
from almanac.rules.games import nearest_game, under_par

FOLDER = Path(__file__).parent / "weights"
VERSION = 1
EXPORTED = ".network"
WEIGHTS_AT = 2 * POSITION_AT
"""An exported file starts with two requests, each up to its position: see `players_of`."""
_ARRAY_PREFIX = struct.Struct("<8xH")
"""An array's file starts with a mark, and then the length of a description that we pass over."""


class Network(NamedTuple):
    """A network's weights, whether it sees the order of the stock, and its calibration."""

    weights: bytes
    sighted: bool
    calibration: tuple[float, ...] = ()


class Dimensions(NamedTuple):
    """The sizes that the kernels expect of a game's network and of its states."""

    rows: int
    stages: int
    state_bytes: int


def dimensions(game: Game, sighted: bool) -> Dimensions:
    """Ask the kernels for the sizes of the game's fair or sighted network."""
    work = Workspace(backends.best(), EntryCall("dimensions", rules_of(game), sighted=sighted))
    work.run()
    return Dimensions(*array("i", work.line()))


def file_name(game: Game, sighted: bool) -> str:
    """Return the name of the archive that has the game's fair or sighted network."""
    return f"{under_par(game).name}{'.sighted' * sighted}.npz"


def players_of(game: Game) -> tuple[Game, ...]:
    """Return the game that this game's networks learn, and any with a par that plays with them."""
    learned = under_par(game)
    with_par = (other for other in (game, *GAMES) if other.par and under_par(other) == learned)
    return learned, *islice(with_par, 1)


def calibration_name(game: Game) -> str:
    """Return the name of the archive's array that has this game's calibration."""
    return "redeals" if game.par else "calibration"


def request_at(game: Game) -> int:
    """Return where this game's request starts in an exported file."""
    return POSITION_AT if game.par else 0


def load(folder: Path, game: Game, sighted: bool) -> Network:
    """Read the game's network from a folder. Raises AlmanacError if it does not fit the kernels."""
    path = folder / file_name(game, sighted)
    size = dimensions(game, sighted)
    if not path.exists() and path.with_suffix(EXPORTED).exists():
        return _exported(path.with_suffix(EXPORTED), game, sighted)
    with ZipFile(path) as archive:
        rows = _array(archive, "rows")
        halves = _array(archive, "stages")
        is_calibrated = f"{calibration_name(game)}.npy" in archive.namelist()
        calibration = _array(archive, calibration_name(game)) if is_calibrated else b""
    stages = array("f", struct.unpack(f"<{len(halves) // 2}e", halves))
    if (len(rows), len(stages)) != (size.rows * WIDE, size.stages * STAGE_ROWS * NARROW):
        raise AlmanacError(f"{path} does not fit these kernels: train it again")
    return Network(rows + stages.tobytes(), sighted, tuple(array("d", calibration)))


def is_trained(game: Game) -> bool:
    """Return whether the game has a fair network of its own, and so need borrow none."""
    return _has_network(game, sighted=False)


def has_sighted_network(game: Game) -> bool:
    """Return whether the solver has a sighted network for the game, its own or borrowed."""
    return _has_network(game if game in GAMES else lender_of(game), sighted=True)


def lender_of(game: Game) -> Game:
    """Return the game whose networks this one plays with: itself, or the nearest trained game."""
    return game if is_trained(game) else nearest_game(game, filter(is_trained, GAMES))


@cache
def fair_network(game: Game) -> Network:
    """Return the game's fair network. A borrowed one has no calibration, so gives no chance."""
    if is_trained(game):
        return load(FOLDER, game, sighted=False)
    return fair_network(lender_of(game))._replace(calibration=())


@cache
def solver_network(game: Game) -> Network:
    """Return the sighted network of the game or of its lender, or else the fair one."""
    if has_sighted_network(game):
        return load(FOLDER, lender_of(game), sighted=True)
    return fair_network(game)


def _has_network(game: Game, sighted: bool) -> bool:
    """Return whether the game's own network is installed, as an archive or exported."""
    path = FOLDER / file_name(game, sighted)
    return path.exists() or path.with_suffix(EXPORTED).exists()


def _exported(path: Path, game: Game, sighted: bool) -> Network:
    """Read a network from a file that `export` made."""
    image = zlib.decompress(path.read_bytes())
    calibration = COEFFICIENTS.unpack_from(image, request_at(game) + CALIBRATION_AT)
    is_calibrated = any(calibration) and not sighted
    return Network(image[WEIGHTS_AT:], sighted, calibration if is_calibrated else ())


def _array(archive: ZipFile, name: str) -> bytes:
    """Return the raw data of one array of a numpy archive."""
    data = archive.read(f"{name}.npy")
    return data[_ARRAY_PREFIX.size + _ARRAY_PREFIX.unpack_from(data)[0] :]
