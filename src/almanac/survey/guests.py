"""Somebody's own player: a function from an Observation to a move, several, or none to give up."""

import sys
import traceback
from collections.abc import Callable, Iterable
from contextlib import redirect_stdout
from functools import cache
from hashlib import sha256
from importlib import import_module
from pathlib import Path
from typing import NoReturn

from almanac.play.endings import is_over
from almanac.rules import AlmanacError, Move, Observation, Position, deal
from almanac.rules.errors import quoted
from almanac.survey.time_limit import OutOfTime, time_limit
from almanac.text.reading import MOST_MOVES

Guest = Callable[[Observation], Move | str | Iterable[Move | str] | None]

SECONDS_A_DEAL = 60
_MOST_MOVES_TOLD = 400


class PlayerError(AlmanacError):
    """A player raised an error, played an illegal move, or did not end."""


def find_guest(name: str) -> Guest:
    """`MODULE:FUNCTION`. The module may be in the current folder."""
    module, _, function = name.partition(":")
    if not function:
        raise AlmanacError(
            f"there is no player {quoted(name)}: give solver, fair, simple or MODULE:FUNCTION"
        )
    if "" not in sys.path:
        sys.path.append("")
    try:
        guest: Guest = getattr(import_module(module.removesuffix(".py")), function)
    except Exception as error:
        raise AlmanacError(f"cannot load {name}: {type(error).__name__}: {error}") from None
    if not callable(guest):
        raise AlmanacError(f"{name} is not a function")
    return guest


@cache
def fingerprint(name: str) -> str:
    """Of a player's module, and of whatever that imports from the same folder or package."""
    before = set(sys.modules)
    with redirect_stdout(sys.stderr):
        find_guest(name)
    own = name.partition(":")[0].removesuffix(".py")
    files = {
        each: getattr(sys.modules[each], "__file__", None)
        for each in {*sys.modules} - before | {own}
    }
    folder, digest = Path(files[own] or ".").resolve().parent, sha256()
    for module, file in sorted(files.items()):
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
    """Its moves, and the end. It is not asked again once the game is won or plainly lost."""
    position, moves = deal(game, number), list[Move]()

    def fail(what: str) -> NoReturn:
        told = " ".join(map(str, moves[:_MOST_MOVES_TOLD])) + " …" * (len(moves) > _MOST_MOVES_TOLD)
        raise PlayerError(f"on {game} deal {number} the player {what}\nmoves: {told}") from None

    try:
        with time_limit(SECONDS_A_DEAL) as check_time:
            while not (position.is_won or is_over(position) or len(moves) >= MOST_MOVES):
                before = len(moves)
                for move in _moves_in(guest(Observation(position))):
                    position = position.play(move)
                    moves.append(Move.parse(move))
                    if len(moves) >= MOST_MOVES:
                        break
                check_time()
                if len(moves) == before:
                    break
    except OutOfTime:
        fail(f"never ended: it took over {SECONDS_A_DEAL} s")
    except (Exception, SystemExit) as error:
        *_, place = traceback.extract_tb(error.__traceback__)
        is_ours = isinstance(error, AlmanacError)
        fail(
            f"went wrong: {error}"
            if is_ours
            else f"raised {error!r} at {place.filename}:{place.lineno}"
        )
    if len(moves) >= MOST_MOVES:
        fail(f"never ended: it made {MOST_MOVES:,} moves")
    return moves, position


def _moves_in(answer: Move | str | Iterable[Move | str] | None) -> Iterable[Move | str]:
    if isinstance(answer, str):
        return answer.split()
    if isinstance(answer, Iterable) and not isinstance(answer, Move):
        return answer
    return [] if answer is None else [answer]
