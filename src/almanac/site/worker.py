"""The Python side of the browser's worker. `workers/engine.js` drives it."""

import json
import time
import traceback
from collections.abc import Callable, Iterator
from typing import Any

from almanac import service
from almanac.rules import AlmanacError
from almanac.service import Data
from almanac.steps import Steps

_SLICE = 0.008
"""Seconds of searching, after which the worker looks for a move to answer."""
_NO_MEMORY = "this device has too little memory free for that"

_ANSWERS: dict[str, Callable[[Data], object]] = {
    "view": service.view,
    "deal": lambda request: service.new_deal(**request),
    "daily": lambda request: service.daily(**request),
    "import": lambda request: service.import_text(bytes(request["text"]), request["game"]),
    "entering": service.entering,
    "export": service.export_text,
    "practice": lambda _: service.practice_positions(),
}
_WITHOUT_SEARCHING: dict[str, Callable[[Data], Data]] = {
    "hint": service.rule_of_thumb,
    "status": lambda _: {"verdict": "unknown", "moves": [], "busy": False},
}


def messages(question: str, request: str) -> Iterator[str]:
    """JSON: `progress` any number of times, and then an `answer` or an `error` with its status."""
    try:
        for message in _messages(question, json.loads(request)):
            yield json.dumps(message)
    except AlmanacError as error:
        yield json.dumps({"error": str(error), "status": 400})
    except MemoryError:
        yield json.dumps({"error": _NO_MEMORY, "status": 507})
    except Exception as error:
        traceback.print_exc()
        yield json.dumps({"error": f"the engine failed: {error!r}", "status": 500})


def _messages(question: str, request: Data) -> Iterator[Data]:
    if question in _ANSWERS:
        yield {"answer": _ANSWERS[question](request)}
        return
    try:
        yield from _sliced(service.SEARCHES[question](request))
    except MemoryError:
        if question not in _WITHOUT_SEARCHING:
            raise
        yield {"answer": _WITHOUT_SEARCHING[question](request)}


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
