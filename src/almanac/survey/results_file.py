"""A survey's file: one line of JSON for each deal, only ever added to.

Every line carries the settings, the format's version and the fingerprint of the code, so that there
is no header for a reader to skip, and any line can be checked alone. In version 1, only a
custom player had a fingerprint, and not in the earliest files.
"""

import json
from collections.abc import Iterable, Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import asdict
from functools import cached_property
from pathlib import Path
from typing import Any, BinaryIO

from filelock import FileLock, Timeout

from almanac.rules import AlmanacError, find_game
from almanac.rules.errors import writing
from almanac.survey.custom_players import version_1_fingerprint
from almanac.survey.ranges import add_deal, format_range, remaining
from almanac.survey.sample import ReplaySample
from almanac.survey.settings import BUILT_IN_PLAYERS, Outcome, Settings
from almanac.survey.tally import Tally

VERSION = 2
OTHER_CODE_ADVICE = "Give another file, or --read-only for this one's totals"

_LINE_START = b'{"deal":'
_LONGEST_LINE = 4096
_VERDICTS = ("winnable", "unwinnable", "unknown")


class ResultsFile:
    """An open file of a survey's results, which can be read and appended to."""

    def __init__(self, file: BinaryIO, settings: Settings, code: str | None) -> None:
        """Wrap a file whose lines must have these settings and, unless it is None, this `code`."""
        self._file = file
        self._player = str(settings.player)
        self._code = code
        self._settings = asdict(settings)
        self._end_of_whole_lines = 0
        self._lacks_newline = False

    def read(self, deals: range, tally: Tally, sample: ReplaySample) -> list[range]:
        """Add the file's results to `tally`, and return the ranges of `deals` still to be played.

        Each result that has no fingerprint of its code is offered to `sample`. The file is not
        changed. Raises AlmanacError if a line is not a result of this survey.
        """
        done: list[range] = []
        self._file.seek(0)
        for number, line in enumerate(iter(lambda: self._file.readline(_LONGEST_LINE), b""), 1):
            outcome, names_code = self._parse_line(line, f"line {number}", deals)
            if outcome or line.endswith(b"\n"):
                self._end_of_whole_lines = self._file.tell()
                self._lacks_newline = not line.endswith(b"\n")
            if outcome:
                tally.add(outcome)
                add_deal(done, outcome.deal)
                if not names_code:
                    sample.offer(outcome)
        return remaining(deals, done)

    def mend_last_line(self) -> None:
        """Cut off a half-written last line that `read` found, or end a whole one with a newline."""
        with writing(self._file.name):
            self._file.truncate(self._end_of_whole_lines)
            if self._lacks_newline:
                self._file.write(b"\n")

    def append(self, outcomes: Iterable[Outcome]) -> None:
        """Write one line for each outcome at the end of the file, and flush it."""
        shared = self._settings | {"version": VERSION, "code": self._code}
        lines = (json.dumps(each._asdict() | shared) + "\n" for each in outcomes)
        with writing(self._file.name):
            self._file.write("".join(lines).encode())
            self._file.flush()

    def _parse_line(self, line: bytes, place: str, deals: range) -> tuple[Outcome | None, bool]:
        """Return a line's outcome, and whether the line has a fingerprint of its code.

        The outcome is None if the line is blank or was cut short.
        """
        try:
            entry = json.loads(line)
            self._check_settings(entry, place)
            outcome = _parse_outcome(entry)
        except AlmanacError:
            raise
        except (ValueError, KeyError, TypeError, RecursionError):
            if not line.strip() or _is_cut_short(line):
                return None, False
            raise AlmanacError(f"{place} is not a survey's result") from None
        if outcome.deal not in deals:
            raise AlmanacError(f"{place} is for deal {outcome.deal}, outside {format_range(deals)}")
        return outcome, "code" in entry

    def _check_settings(self, entry: dict[str, Any], place: str) -> None:
        """Raise AlmanacError if a line has a newer version, other settings or other code."""
        if entry["version"] > VERSION:
            raise AlmanacError(f"{place} was written by a newer Almanac")
        for name, ours in self._settings.items():
            if not _is_same_setting(name, entry[name], ours):
                found = entry[name] or "the default"
                wanted = ours or "the default"
                raise AlmanacError(f"it has other settings ({name}: {found}, not {wanted})")
        if not self._code or "code" not in entry:
            return
        if entry["code"] != (self._version_1_code if entry["version"] == 1 else self._code):
            what = "code has changed, or the part of Almanac that it uses"
            if self._player in BUILT_IN_PLAYERS:
                what = "code or weights have changed"
            raise AlmanacError(f"the player's {what}. {OTHER_CODE_ADVICE}")

    @cached_property
    def _version_1_code(self) -> str | None:
        """The fingerprint that a line of version 1 must have, which only a custom player has."""
        return None if self._player in BUILT_IN_PLAYERS else version_1_fingerprint(self._player)


@contextmanager
def open_results(path: Path, settings: Settings, code: str) -> Iterator[ResultsFile]:
    """Open or create a results file, and lock it: two surveys would repeat each other's deals."""
    with ExitStack() as stack:
        try:
            stack.enter_context(FileLock(f"{path.resolve()}.lock", timeout=0))
            file = path.open("a+b")
        except Timeout:
            raise AlmanacError("another survey is writing to it") from None
        except OSError as error:
            raise AlmanacError(error.strerror) from None
        try:
            yield ResultsFile(file, settings, code)
        finally:
            with writing(path):  # What a failed write left in the buffer fails again here.
                file.close()


def _is_same_setting(name: str, found: object, ours: object) -> bool:
    """Return whether a line's setting agrees with the survey's. A game may go by another name."""
    if name == "game" and found != ours:
        return find_game(str(found)).has_rules_of(find_game(str(ours)))
    return found == ours


def _parse_outcome(entry: dict[str, Any]) -> Outcome:
    """Return the outcome in a line's JSON. Raises KeyError or ValueError if it is malformed."""
    outcome = Outcome(*(entry[field] for field in Outcome._fields))
    whole_numbers = isinstance(outcome.deal, int) and isinstance(outcome.home, int | None)
    if not whole_numbers or outcome.verdict not in _VERDICTS:
        raise ValueError
    return outcome


def _is_cut_short(line: bytes) -> bool:
    """Return whether a line is the unfinished start of a result, as a kill or a power cut leaves.

    A power cut can also leave zeros after it.
    """
    is_last = not line.endswith(b"\n") and len(line) < _LONGEST_LINE
    start = line.rstrip(b"\0")
    return (
        is_last and _LINE_START.startswith(start[: len(_LINE_START)]) and not start.endswith(b"}")
    )
