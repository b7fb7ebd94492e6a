"""Somebody's own player: a function from an Observation to a move, several, or none to give up."""

import sys
import traceback
from collections.abc import Callable, Iterable
from contextlib import redirect_stdout
from functools import cache
from hashlib import sha256
from importlib import import_module
from itertools import islice
from pathlib import Path

from almanac.play.endings import is_over
from almanac.rules import AlmanacError, Move, Observation, Position, deal
from almanac.rules.errors import quoted
from almanac.survey.timeouts import PlayerError, playing
from almanac.text.reading import MOST_MOVES

Guest = Callable[[Observation], Move | str | Iterable[Move | str] | None]

_MOST_MOVES_TOLD = 400


def module_of(name: str) -> str:
    """Return the module of `MODULE:FUNCTION`."""
    return name.partition(":")[0].removesuffix(".py")


def search_current_folder() -> None:
    """Let imports find modules in the current folder, after all others."""
    if "" not in sys.path:
        sys.path.append("")


def find_guest(name: str) -> Guest:
    """Import `MODULE:FUNCTION`. The module may be in the current folder."""
    function = name.partition(":")[2]
    if not function:
        raise AlmanacError(
            f"there is no player {quoted(name)}: give solver, fair, simple or MODULE:FUNCTION"
        )
    if {"/", "\\"} & set(module_of(name)):
        raise AlmanacError(
            f"cannot load {name}: go to its folder, and give the module's name alone"
        )
    search_current_folder()
    try:
        guest: Guest = getattr(import_module(module_of(name)), function)
    except (Exception, SystemExit) as error:
        raise AlmanacError(f"cannot load {name}: {type(error).__name__}: {error}") from None
    if not callable(guest):
        raise AlmanacError(f"{name} is not a function")
    return guest


@cache
def loaded_with(name: str) -> list[str]:
    """Import a player, and return its module and the others that this imported, sorted."""
    before = set(sys.modules)
    with redirect_stdout(sys.stderr):
        find_guest(name)
    return sorted({*sys.modules} - before | {module_of(name)})


def version_1_fingerprint(name: str) -> str:
    """Return a player's fingerprint as survey files of version 1 have it.

    It covers the player's module, and what loading that imports from the same folder or package.
    """
    files = {each: getattr(sys.modules.get(each), "__file__", None) for each in loaded_with(name)}
    own = module_of(name)
    folder, digest = Path(files[own] or ".").resolve().parent, sha256()
    for module, file in files.items():
        is_kin = module.partition(".")[0] == own.partition(".")[0]
        if file and (is_kin or _is_own(Path(file).resolve(), folder)):
            digest.update(Path(file).read_bytes().replace(b"\r\n", b"\n"))
    return digest.hexdigest()[:16]


def _is_own(file: Path, folder: Path) -> bool:
    installed = any(
        file.is_relative_to(Path(root).resolve()) for root in (sys.prefix, sys.base_prefix)
    )
    return file.is_relative_to(folder) and not installed


def play_guest(guest: Guest, game: str, number: int) -> tuple[list[Move], Position]:
    """Return its moves, and the end. It is not asked again once the game is won or plainly lost."""
    position, moves = deal(game, number), list[Move]()
    name = f"{game} deal {number}"

    def failure(what: str) -> PlayerError:
        told = " ".join(map(str, moves[:_MOST_MOVES_TOLD]))
        return PlayerError.about(name, what, told, len(moves) > _MOST_MOVES_TOLD)

    with playing(name) as status:
        try:
            while not (position.is_won or is_over(position) or len(moves) >= MOST_MOVES):
                before = len(moves)
                for move in islice(_moves_in(guest(Observation(position))), MOST_MOVES - before):
                    position = position.play(move)
                    moves.append(Move.parse(move))
                    status.add(moves[-1])
                if len(moves) == before:
                    break
        except AlmanacError as error:
            raise failure(f"went wrong: {error}") from None
        except (Exception, SystemExit) as error:
            *_, place = traceback.extract_tb(error.__traceback__)
            raise failure(f"raised {error!r} at {place.filename}:{place.lineno}") from None
    if len(moves) >= MOST_MOVES:
        raise failure(f"never ended: it made {MOST_MOVES:,} moves")
    return moves, position


def _moves_in(answer: Move | str | Iterable[Move | str] | None) -> Iterable[Move | str]:
    if isinstance(answer, str):
        return answer.split()
    if isinstance(answer, Iterable) and not isinstance(answer, Move):
        return answer
    return [] if answer is None else [answer]
