"""The table of operations, by name, from which the routes and the browser's worker are made."""

from collections.abc import Callable
from contextvars import copy_context
from typing import Literal, NamedTuple

from almanac.service import answers
from almanac.service.requests import Data, call_in_language
from almanac.steps import Steps, in_context


class SearchOperation(NamedTuple):
    """An operation that needs the kernels and the game's networks."""

    steps: Callable[[Data], Steps[Data]]
    patience: Literal["brief", "medium", "long"]
    """How long a request may wait in the server's queue. A `long` one reports its progress."""
    fallback: Callable[[Data], Data] | None = None
    """Returns the answer, marked `busy`, for when the server has no room to search."""
    check: Callable[[Data], None] = answers.check
    """Raises AlmanacError for a bad request, with no search."""

    def start(self, request: Data) -> Steps[Data]:
        """Return the search's steps, which run in the request's language whoever drives them."""
        return in_context(call_in_language(lambda _: copy_context(), request), self.steps(request))


WITHOUT_SEARCH: dict[str, Callable[[Data], object]] = {
    "entering": answers.entering,
    "import": answers.import_text,
    "export": answers.export_text,
}
SEARCHES = {
    "hint": SearchOperation(answers.hint, "brief", fallback=answers.hint_without_search),
    "status": SearchOperation(answers.status, "brief", fallback=answers.unknown_status),
    "review": SearchOperation(answers.review, "long"),
    "judge": SearchOperation(answers.judge, "medium"),
    "turn": SearchOperation(answers.turn, "brief", check=answers.check_turn),
    "weigh": SearchOperation(answers.weigh, "brief"),
    "exercise": SearchOperation(answers.exercise, "brief", check=answers.check_exercise),
    "demonstration": SearchOperation(answers.demonstration, "medium"),
}
