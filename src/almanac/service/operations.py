"""The engine's questions, listed once. The server's routes and the browser's worker go by this."""

from collections.abc import Callable
from contextvars import copy_context
from typing import Literal, NamedTuple

from almanac.service import answers
from almanac.service.requests import Data, spoken
from almanac.steps import Steps, in_context


class Search(NamedTuple):
    """A question that needs the kernels and the game's weights."""

    steps: Callable[[Data], Steps[Data]]
    wait: Literal["brief", "fair", "long"]
    """How long somebody who asks it would wait for its turn. A long one reports its progress."""
    stand_in: Callable[[Data], Data] | None = None
    """The answer, marked `busy`, for when there is no room to search."""
    check: Callable[[Data], None] = answers.check
    """Refuses a bad request, with no search."""

    def answering(self, request: Data) -> Steps[Data]:
        """In the request's language, whatever other work comes between its steps."""
        return in_context(spoken(lambda _: copy_context(), request), self.steps(request))


AT_ONCE: dict[str, Callable[[Data], object]] = {
    "entering": answers.entering,
    "import": answers.import_text,
    "export": answers.export_text,
}
SEARCHES = {
    "hint": Search(answers.hint, "brief", stand_in=answers.hint_without_search),
    "status": Search(answers.status, "brief", stand_in=answers.unknown_status),
    "review": Search(answers.review, "long"),
    "judge": Search(answers.judge, "fair"),
    "turn": Search(answers.turn, "brief", check=answers.check_turn),
    "weigh": Search(answers.weigh, "brief"),
    "exercise": Search(answers.exercise, "brief", check=answers.check_exercise),
    "demonstration": Search(answers.demonstration, "fair"),
}
