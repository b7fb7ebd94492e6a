"""A sample of an old file's results, which is played again to see if the player is the same."""

import heapq
from collections import defaultdict
from collections.abc import Iterable
from zlib import crc32

from almanac.survey.settings import Outcome

_OF_EACH_VERDICT = 10


class ReplaySample:
    """A few results of each verdict, from all over a file, so that rare wins are among them."""

    def __init__(self) -> None:
        self._chosen: dict[str, list[tuple[int, Outcome]]] = defaultdict(list)

    def offer(self, outcome: Outcome) -> None:
        """Keep the outcome if its deal's hash is among the highest for its verdict."""
        chosen = self._chosen[outcome.verdict]
        heapq.heappush(chosen, (crc32(str(outcome.deal).encode()), outcome))
        if len(chosen) > _OF_EACH_VERDICT:
            heapq.heappop(chosen)

    def outcomes(self) -> dict[int, Outcome]:
        """Return the sampled outcomes by their deal numbers."""
        return {each.deal: each for chosen in self._chosen.values() for _, each in chosen}

    def first_difference(self, replayed: Iterable[Outcome], is_timed: bool) -> int | None:
        """Return the first deal whose replayed outcome differs from the sample's, or None.

        A search that is limited by time does not repeat, so only opposite verdicts count there.
        """
        earlier = self.outcomes()
        for now in replayed:
            are_opposite = {now.verdict, earlier[now.deal].verdict} == {"winnable", "unwinnable"}
            if are_opposite if is_timed else now != earlier[now.deal]:
                return now.deal
        return None
