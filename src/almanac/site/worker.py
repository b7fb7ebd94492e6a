"""The Python side of the browser's worker. `workers/engine.js` drives it."""

import json
import time
import traceback
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from almanac.languages import speaking, t
from almanac.rules import AlmanacError
from almanac.service import AT_ONCE, SEARCHES, Data, answers, spoken
from almanac.steps import Steps

HOME = "/library"
"""Where the worker has its Python."""
_SLICE = 0.008
"""Seconds of searching, after which the worker looks for another question."""


def path_of(file: Path) -> str:
    """Where the worker has a file of the package."""
    return f"{HOME}/almanac/{file.relative_to(Path(__file__).parents[1]).as_posix()}"


def messages(question: str, request: str) -> Iterator[str]:
    """JSON: `progress` any number of times, and then an `answer` or an `error`."""
    asked = json.loads(request)
    try:
        for message in _messages(question, asked):
            yield json.dumps(message)
    except AlmanacError as error:
        yield json.dumps(answers.refusal(error))
    except MemoryError:
        yield json.dumps(
            {"error": spoken(lambda _: t("this device has too little memory free for that"), asked)}
        )
    except Exception as error:
        traceback.print_exc()
        with speaking(asked.get("language")):
            fault = t("the engine failed: {cause}", cause=repr(error))
        yield json.dumps({"error": fault})


def _messages(question: str, request: Data) -> Iterator[Data]:
    if question in AT_ONCE:
        yield {"answer": spoken(AT_ONCE[question], request)}
    else:
        yield from _sliced(SEARCHES[question].answering(request))


def _sliced(steps: Steps[Any]) -> Iterator[Data]:
    done, deadline = 0.0, time.monotonic() + _SLICE
    while True:
        try:
            done = next(steps) or done
        except StopIteration as end:
            yield {"answer": end.value}
            return
        if time.monotonic() > deadline:
            yield {"progress": round(done, 3)}
            deadline = time.monotonic() + _SLICE
