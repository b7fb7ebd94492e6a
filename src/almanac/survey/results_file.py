"""A survey's file: one line of JSON for each deal, only ever added to.

Every line carries the settings, the format's version and the fingerprint of the code, so that there
is no header for a reader to skip, and any line can be checked alone. In version 1, only somebody's
own player had a fingerprint, and not in the earliest files.
"""

import json
from collections.abc import Iterable, Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import asdict
from functools import cached_property
from pathlib import Path
from typing import Any, BinaryIO

from filelock import FileLock, Timeout

from almanac.rules import AlmanacError
from almanac.rules.errors import writing
from almanac.survey.custom_players import version_1_fingerprint
from almanac.survey.ranges import extend, remaining, written
from almanac.survey.sample import Sample
from almanac.survey.settings import OWN_PLAYERS, Outcome, Trial
from almanac.survey.tally import Tally

VERSION = 2
OTHER_CODE_ADVICE = "Give another file, or --read-only for this one's totals"

_OPENING = b'{"deal":'
_LONGEST_LINE = 4096
_VERDICTS = ("winnable", "unwinnable", "unknown")


class Ledger:
    """An open survey file."""

    def __init__(self, file: BinaryIO, trial: Trial, code: str | None) -> None:
        """`code` is the fingerprint that lines must have. With None, any will do."""
        self._file, self._player, self._code = file, str(trial.player), code
        self._settings = asdict(trial)
        self._whole_bytes = 0

    def read(self, deals: range, tally: Tally, unnamed: Sample) -> list[range]:
        """Count what is here, and return the deals left to play. The file is not changed.

        Each result that names no code is offered to `unnamed`.
        """
        done: list[range] = []
        self._file.seek(0)
        for number, line in enumerate(iter(lambda: self._file.readline(_LONGEST_LINE), b""), 1):
            outcome, names_code = self._read(line, f"line {number}", deals)
            if line.endswith(b"\n"):
                self._whole_bytes = self._file.tell()
                if outcome:
                    tally.add(outcome)
                    extend(done, outcome.deal)
                    if not names_code:
                        unnamed.offer(outcome)
        return remaining(deals, done)

    def drop_unfinished_line(self) -> None:
        """Cut off a half-written last line that `read` found."""
        with writing(self._file.name):
            self._file.truncate(self._whole_bytes)

    def append(self, outcomes: Iterable[Outcome]) -> None:
        shared = self._settings | {"version": VERSION, "code": self._code}
        lines = (json.dumps(each._asdict() | shared) + "\n" for each in outcomes)
        with writing(self._file.name):
            self._file.write("".join(lines).encode())
            self._file.flush()

    def _read(self, line: bytes, place: str, deals: range) -> tuple[Outcome | None, bool]:
        """Return the line's outcome, or None if it is blank or cut short, and if it names code."""
        try:
            entry = json.loads(line)
            self._check_settings(entry, place)
            outcome = _outcome(entry)
        except AlmanacError:
            raise
        except (ValueError, KeyError, TypeError, RecursionError):
            if not line.strip() or _is_cut_short(line):
                return None, False
            raise AlmanacError(f"{place} is not a survey's result") from None
        if outcome.deal not in deals:
            raise AlmanacError(f"{place} is for deal {outcome.deal}, outside {written(deals)}")
        return outcome, "code" in entry

    def _check_settings(self, entry: dict[str, Any], place: str) -> None:
        if entry["version"] > VERSION:
            raise AlmanacError(f"{place} was written by a newer Almanac")
        for name, ours in self._settings.items():
            if entry[name] != ours:
                theirs, ours = entry[name] or "the default", ours or "the default"
                raise AlmanacError(f"it has other settings ({name}: {theirs}, not {ours})")
        if not self._code or "code" not in entry:
            return
        if entry["code"] != (self._version_1_code if entry["version"] == 1 else self._code):
            what = "code has changed, or the part of Almanac that it uses"
            if self._player in OWN_PLAYERS:
                what = "code or weights have changed"
            raise AlmanacError(f"the player's {what}. {OTHER_CODE_ADVICE}")

    @cached_property
    def _version_1_code(self) -> str | None:
        return None if self._player in OWN_PLAYERS else version_1_fingerprint(self._player)


@contextmanager
def open_ledger(path: Path, trial: Trial, code: str) -> Iterator[Ledger]:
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
            yield Ledger(file, trial, code)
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
