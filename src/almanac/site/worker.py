"""The Python side of the browser's worker. `workers/engine.js` drives it."""

import json
import time
import traceback
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from almanac.languages import speaking, t
from almanac.rules import AlmanacError
from almanac.service import SEARCHES, WITHOUT_SEARCH, Data, answers, call_in_language
from almanac.steps import Steps

HOME = "/library"
"""Where the worker has its Python."""
_SLICE = 0.008
"""Seconds of searching, after which the worker looks for another request."""


def path_of(file: Path) -> str:
    """Return the path that one of the package's files has in the worker's file system."""
    return f"{HOME}/almanac/{file.relative_to(Path(__file__).parents[1]).as_posix()}"


def messages(operation: str, request: str) -> Iterator[str]:
    """Run an operation on a JSON request, and yield its messages as JSON.

    They are `progress` any number of times, and then an `answer` or an `error`.
    """
    asked = json.loads(request)
    try:
        for message in _run_operation(operation, asked):
            yield json.dumps(message)
    except AlmanacError as error:
        yield json.dumps(answers.refusal(error))
    except MemoryError:
        fault = call_in_language(
            lambda _: t("this device has too little memory free for that"), asked
        )
        yield json.dumps({"error": fault})
    except Exception as error:
        traceback.print_exc()
        with speaking(asked.get("language")):
            fault = t("the engine failed: {cause}", cause=repr(error))
        yield json.dumps({"error": fault})


def _run_operation(operation: str, request: Data) -> Iterator[Data]:
    """Run the named operation, and yield any progress and then its answer."""
    if operation in WITHOUT_SEARCH:
        yield {"answer": call_in_language(WITHOUT_SEARCH[operation], request)}
    else:
        yield from _run_in_slices(SEARCHES[operation].start(request))


def _run_in_slices(steps: Steps[Any]) -> Iterator[Data]:
    """Run a search, yielding its progress every few milliseconds, and at last its answer."""
    done = 0.0
    deadline = time.monotonic() + _SLICE
    while True:
        try:
            done = next(steps) or done
        except StopIteration as end:
            yield {"answer": end.value}
            return
        if time.monotonic() > deadline:
            yield {"progress": round(done, 3)}
            deadline = time.monotonic() + _SLICE
