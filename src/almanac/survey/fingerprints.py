"""Fingerprinting the code that decides a survey's results, and checking that a worker has it."""

import sys
import time
from collections.abc import Collection, Iterable
from dataclasses import dataclass
from functools import cache
from hashlib import sha256
from pathlib import Path

import almanac
from almanac import engine
from almanac.engine import networks
from almanac.rules import AlmanacError, find_game
from almanac.survey import custom_players, imports
from almanac.survey.imports import Module
from almanac.survey.settings import BUILT_IN_PLAYERS, Settings

_PACKAGE = Path(almanac.__file__).parent
_BUILT_IN_MODULES = {
    "solver": "almanac.solver",
    "fair": "almanac.players.fair",
    "simple": "almanac.players.simple",
}
_LEFT_OUT = (
    "almanac.ctrl_c",
    "almanac.languages",
    "almanac.rules.errors",
    "almanac.rules.pictures",
)
"""Players import these, for stopping, messages and drawings, but they decide no move."""


@dataclass(frozen=True, slots=True)
class Library:
    """The parts of Almanac that a player uses in one game."""

    game: str
    modules: tuple[str, ...]
    is_solver: bool

    def digest(self) -> str:
        """Return a digest of these modules' files as they are now, and of the loaded networks."""
        parts = [path.read_bytes().replace(b"\r\n", b"\n") for path in self.code_files()]
        if self.uses_engine:
            game = find_game(self.game)
            parts.append(engine.solver_network(game).weights)
            if not self.is_solver:
                fair = engine.fair_network(game)
                parts += [fair.weights, repr(fair.calibration).encode()]
        return digest_of(parts)

    @property
    def uses_engine(self) -> bool:
        """Whether the player calls the engine, and so depends on the kernels and the networks."""
        return any(name.startswith("almanac.engine") for name in self.modules)

    def code_files(self) -> list[Path]:
        """Return the files of the modules and their packages, and the kernels if they are used."""
        names = {*self.modules, *(name.rpartition(".")[0] for name in self.modules)}
        found = map(imports.find, names - {"", "almanac"})
        files = {module.file for module in found if module and module.file}
        if self.uses_engine:
            files |= {*_PACKAGE.glob("kernels/**/*.py"), *_PACKAGE.glob("engine/*.wasm")}
        return sorted(files, key=Path.as_posix)


@dataclass(frozen=True, slots=True)
class Code:
    """Digests of all the code, numbers and weights that decide a survey's results."""

    library: Library
    library_digest: str
    custom_modules: tuple[tuple[str, str], ...]
    """The name and the digest of each module of a custom player."""

    @property
    def fingerprint(self) -> str:
        """One digest of it all, which is written in each line of a survey's file."""
        digests = [self.library_digest, *dict(self.custom_modules).values()]
        return digest_of(digest.encode() for digest in digests)

    def require_same_library(self) -> None:
        """Raise AlmanacError unless this process has the same code and weights for the player."""
        if _digest_in_memory(self.library) != self.library_digest:
            raise AlmanacError(
                "a worker's Almanac has other code or weights than the survey's: "
                "install the same on every machine, and restart the workers"
            )


def code_of(settings: Settings, pickled_modules: Collection[str] = ()) -> Code:
    """Return the digests of the code that a survey with these settings runs.

    For a player that is a function, give the modules that its pickle names. Raises AlmanacError if
    the player cannot be loaded.
    """
    if callable(settings.player):
        found = filter(None, map(imports.find, pickled_modules))
        roots = loaded = [
            each.name for each in found if each.top == "almanac" or not each.is_installed
        ]
    elif settings.player in _BUILT_IN_MODULES:
        roots = loaded = [_BUILT_IN_MODULES[settings.player]]
    else:
        roots = [custom_players.module_of(settings.player)]
        loaded = custom_players.modules_loaded_with(settings.player)
    referee = ["almanac.survey.settings"]  # Not its imports, which include every player.
    if settings.player not in BUILT_IN_PLAYERS:
        referee.append("almanac.survey.custom_players")
        roots = [*roots, "almanac.play.endings"]
    modules = _modules_of(roots, loaded)
    ours = (*referee, *(each.name for each in modules if each.top == "almanac"))
    library = Library(settings.game, ours, settings.player == "solver")
    custom = tuple(
        (each.name, digest_of([each.read()])) for each in modules if each.top != "almanac"
    )
    return Code(library, library.digest(), custom)


def digest_of(parts: Iterable[bytes]) -> str:
    """Return a hash of these byte strings, in this order, as 16 hexadecimal digits."""
    return sha256(b"".join(sha256(part).digest() for part in parts)).hexdigest()[:16]


def has_changed_since_import(path: Path) -> bool:
    """Return whether the file was written after this process imported Almanac."""
    facts = path.stat()
    return any(almanac.IMPORTED_AT < at <= time.time() for at in (facts.st_mtime, facts.st_ctime))


def _modules_of(roots: list[str], loaded: list[str]) -> list[Module]:
    """Return the roots, and what they import from Almanac, their packages or their folders.

    `loaded` may add modules of the player's that no import statement names.
    """
    tops = {name.partition(".")[0] for name in roots} - {"almanac", *sys.stdlib_module_names}
    folders = [_folder_of(top) for top in filter(None, map(imports.find, tops))]

    def is_wanted(module: Module) -> bool:
        """Return whether a module is the player's own, or a part of Almanac that decides play."""
        if module.top == "almanac":
            return not module.name.startswith(_LEFT_OUT)
        is_beside = any(map(module.place.is_relative_to, folders)) and not module.is_installed
        return module.top in tops or is_beside

    theirs = [name for name in loaded if name.partition(".")[0] != "almanac"]
    return imports.reachable(["almanac.rules", *roots, *theirs], is_wanted)


def _folder_of(top: Module) -> Path:
    """Return the folder that holds a top-level module or package."""
    return (Path(top.folders[0]).resolve() if top.folders else top.place).parent


@cache
def _digest_in_memory(library: Library) -> str | None:
    """Return the library's digest, or None if its files have changed since they were imported."""
    digest = library.digest()
    weights = networks.FOLDER.iterdir() if library.uses_engine else ()
    return None if any(map(has_changed_since_import, [*library.code_files(), *weights])) else digest
