"""A survey's file: one line of JSON for each deal, only ever added to.

Every line carries the settings and the format's version, so that there is no header for a reader
to skip, and any line can be checked alone.
"""

import json
from collections.abc import Iterable, Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import asdict
from pathlib import Path
from typing import Any, BinaryIO

from filelock import FileLock, Timeout

from almanac.rules import AlmanacError
from almanac.rules.errors import writing
from almanac.survey.stretches import extend, remaining, written
from almanac.survey.tally import Tally
from almanac.survey.trial import Outcome, Trial

VERSION = 1

_OPENING = b'{"deal":'
_LONGEST_LINE = 4096
_VERDICTS = ("winnable", "unwinnable", "unknown")


class Ledger:
    """An open survey file."""

    def __init__(self, file: BinaryIO, trial: Trial) -> None:
        self._file = file
        self._settings = asdict(trial) | {"version": VERSION}
        self._code = {"code": code} if (code := trial.code()) else {}

    def resume(self, deals: range, tally: Tally) -> list[range]:
        """Count what is already here, and return the deals left to play.

        The whole file is checked before a half-written last line is cut off, so a file that is
        refused is left as it was.
        """
        done: list[range] = []
        whole = 0
        self._file.seek(0)
        for number, line in enumerate(iter(lambda: self._file.readline(_LONGEST_LINE), b""), 1):
            outcome = self._read(line, f"line {number}", deals)
            if line.endswith(b"\n"):
                whole = self._file.tell()
                if outcome:
                    tally.add(outcome)
                    extend(done, outcome.deal)
        left = remaining(deals, done)
        self._file.truncate(whole)
        return left

    def append(self, outcomes: Iterable[Outcome]) -> None:
        lines = (
            json.dumps(each._asdict() | self._settings | self._code) + "\n" for each in outcomes
        )
        with writing(self._file.name):
            self._file.write("".join(lines).encode())
            self._file.flush()

    def _read(self, line: bytes, place: str, deals: range) -> Outcome | None:
        """The line's outcome, or None if it is blank or was cut short."""
        try:
            entry = json.loads(line)
            self._check_settings(entry, place)
            outcome = _outcome(entry)
        except AlmanacError:
            raise
        except (ValueError, KeyError, TypeError, RecursionError):
            if not line.strip() or _is_cut_short(line):
                return None
            raise AlmanacError(f"{place} is not a survey's result") from None
        if outcome.deal not in deals:
            raise AlmanacError(f"{place} is for deal {outcome.deal}, outside {written(deals)}")
        return outcome

    def _check_settings(self, entry: dict[str, Any], place: str) -> None:
        if entry["version"] > VERSION:
            raise AlmanacError(f"{place} was written by a newer Almanac")
        for name, ours in self._settings.items():
            if name != "version" and entry[name] != ours:
                theirs, ours = entry[name] or "the default", ours or "the default"
                raise AlmanacError(f"it has other settings ({name}: {theirs}, not {ours})")
        if "code" in entry and entry["code"] != self._code.get("code"):  # Early files lack it.
            raise AlmanacError("the player's code has changed since, so give another file")


@contextmanager
def open_ledger(path: Path, trial: Trial) -> Iterator[Ledger]:
    """Open or create the file, for this survey alone: two would repeat each other's deals."""
    with ExitStack() as stack:
        try:
            stack.enter_context(FileLock(f"{path.resolve()}.lock", timeout=0))
            file = path.open("a+b")
        except Timeout:
            raise AlmanacError("another survey is writing to it") from None
        except OSError as error:
            raise AlmanacError(error.strerror) from None
        try:
            yield Ledger(file, trial)
        finally:
            with writing(path):  # What a failed write left in the buffer fails again here.
                file.close()


def _outcome(entry: dict[str, Any]) -> Outcome:
    outcome = Outcome(*(entry[field] for field in Outcome._fields))
    whole_numbers = isinstance(outcome.deal, int) and isinstance(outcome.home, int | None)
    if not whole_numbers or outcome.verdict not in _VERDICTS:
        raise ValueError
    return outcome


def _is_cut_short(line: bytes) -> bool:
    """Whether this is the start of one of our lines. A power cut can leave zeros after it."""
    is_last = not line.endswith(b"\n") and len(line) < _LONGEST_LINE
    start = line.rstrip(b"\0")
    return is_last and _OPENING.startswith(start[: len(_OPENING)]) and not start.endswith(b"}")
