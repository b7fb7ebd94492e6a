"""Loading and running a custom player, which the user writes.

It is a function from an Observation to a move, to several moves, or to None to give up.
"""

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
from almanac.survey.timeouts import PlayerError, reporting_deal
from almanac.text.reading import MOST_MOVES

CustomPlayer = Callable[[Observation], Move | str | Iterable[Move | str] | None]

_MOST_MOVES_SHOWN = 400


def module_of(name: str) -> str:
    """Return the module's name in `MODULE:FUNCTION`, without any `.py`."""
    return name.partition(":")[0].removesuffix(".py")


def add_current_folder_to_path() -> None:
    """Let imports find modules in the current folder, after all others."""
    if "" not in sys.path:
        sys.path.append("")


def load_player(name: str) -> CustomPlayer:
    """Import `MODULE:FUNCTION` and return the function. The module may be in the current folder."""
    function = name.partition(":")[2]
    if not function:
        raise AlmanacError(
            f"there is no player {quoted(name)}: give solver, fair, simple or MODULE:FUNCTION"
        )
    if {"/", "\\"} & set(module_of(name)):
        raise AlmanacError(
            f"cannot load {name}: go to its folder, and give the module's name alone"
        )
    add_current_folder_to_path()
    try:
        player: CustomPlayer = getattr(import_module(module_of(name)), function)
    except (Exception, SystemExit) as error:
        raise AlmanacError(f"cannot load {name}: {type(error).__name__}: {error}") from None
    if not callable(player):
        raise AlmanacError(f"{name} is not a function")
    return player


@cache
def modules_loaded_with(name: str) -> list[str]:
    """Import a player, and return the sorted names of its module and of all that this loaded."""
    before = set(sys.modules)
    with redirect_stdout(sys.stderr):
        load_player(name)
    return sorted({*sys.modules} - before | {module_of(name)})


def version_1_fingerprint(name: str) -> str:
    """Return a player's fingerprint as survey files of version 1 have it.

    It covers the player's module, and what loading that imports from the same folder or package.
    """
    files = {
        each: getattr(sys.modules.get(each), "__file__", None) for each in modules_loaded_with(name)
    }
    own = module_of(name)
    folder = Path(files[own] or ".").resolve().parent
    digest = sha256()
    for module, file in files.items():
        is_same_package = module.partition(".")[0] == own.partition(".")[0]
        if file and (is_same_package or _is_uninstalled_within(Path(file).resolve(), folder)):
            digest.update(Path(file).read_bytes().replace(b"\r\n", b"\n"))
    return digest.hexdigest()[:16]


def _is_uninstalled_within(file: Path, folder: Path) -> bool:
    """Return whether a file is within the folder, and is no part of Python's own installation."""
    installed = any(
        file.is_relative_to(Path(root).resolve()) for root in (sys.prefix, sys.base_prefix)
    )
    return file.is_relative_to(folder) and not installed


def play_deal(player: CustomPlayer, game: str, number: int) -> tuple[list[Move], Position]:
    """Let a custom player play a deal, and return its moves and the last position.

    The player is not asked again once the game is won or plainly lost. Raises PlayerError if it
    raises an error, plays an illegal move or makes too many moves.
    """
    position = deal(game, number)
    moves: list[Move] = []
    name = f"{game} deal {number}"

    def failure(what: str) -> PlayerError:
        """Return an error that says what the player did, with this deal and its moves so far."""
        shown = " ".join(map(str, moves[:_MOST_MOVES_SHOWN]))
        return PlayerError.about(name, what, shown, len(moves) > _MOST_MOVES_SHOWN)

    with reporting_deal(name) as status:
        try:
            while not (position.is_won or is_over(position) or len(moves) >= MOST_MOVES):
                before = len(moves)
                for move in islice(_moves_in(player(Observation(position))), MOST_MOVES - before):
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
    """Return a player's answer as a sequence of moves, which is empty if the player gave up."""
    if isinstance(answer, str):
        return answer.split()
    if isinstance(answer, Iterable) and not isinstance(answer, Move):
        return answer
    return [] if answer is None else [answer]
