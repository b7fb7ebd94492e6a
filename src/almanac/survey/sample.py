"""A sample of results that name no code, to tell whether today's player gave them."""

import heapq
from collections import defaultdict
from collections.abc import Iterable
from zlib import crc32

from almanac.survey.settings import Outcome

_OF_EACH_VERDICT = 10


class Sample:
    """A few results of each verdict, so that rare wins are in it, from all over the file."""

    def __init__(self) -> None:
        self._chosen: dict[str, list[tuple[int, Outcome]]] = defaultdict(list)

    def offer(self, outcome: Outcome) -> None:
        chosen = self._chosen[outcome.verdict]
        heapq.heappush(chosen, (crc32(str(outcome.deal).encode()), outcome))
        if len(chosen) > _OF_EACH_VERDICT:
            heapq.heappop(chosen)

    def outcomes(self) -> dict[int, Outcome]:
        """Return the results by their deals."""
        return {each.deal: each for chosen in self._chosen.values() for _, each in chosen}

    def first_difference(self, replayed: Iterable[Outcome], is_timed: bool) -> int | None:
        """Return the first deal that has played out differently, if any has.

        A search that is limited by time does not repeat, so only opposite verdicts count there.
        """
        earlier = self.outcomes()
        for now in replayed:
            are_opposite = {now.verdict, earlier[now.deal].verdict} == {"winnable", "unwinnable"}
            if are_opposite if is_timed else now != earlier[now.deal]:
                return now.deal
        return None
