"""The review of a game: its turns as they could be judged at the time, and then hindsight."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from math import ceil
from typing import Any

from almanac.coach.calibration import may_have_chance
from almanac.coach.review.fair_play import FairPlay, playing_fairly
from almanac.coach.review.games import judging_game
from almanac.coach.review.judgement import Judgement
from almanac.coach.review.turning_point import (
    QUICK_SEARCHES,
    Solver,
    TurningPoint,
    finding_turning_point,
)
from almanac.coach.review.turns import Turn
from almanac.languages import speaking, t, tn
from almanac.players import chance
from almanac.rules import Card, Game, Move, Position, Record
from almanac.rules.errors import language_of
from almanac.solver import Budget, Solution, hint_nodes, solving
from almanac.steps import Progress, Steps, run, without_progress

_MOST_CHANCES = 400
_SEARCH_SHARE = 0.8
"""The most progress that the searches may claim. The chances take the rest."""


@dataclass(frozen=True, slots=True)
class Review:
    """What a review found. A position is counted by the moves before it, so the deal is 0."""

    last_winnable: int | None
    """The last position with a known win, or None if not even the deal has one."""
    lost_by: int | None
    """The first position that was proven lost, if any was."""
    won: bool
    mistake: Move | None
    """The move that was played from `last_winnable`."""
    line: tuple[Move, ...]
    """A win from `last_winnable`. Its first move is the better one."""
    chances: tuple[float | None, ...]
    """The fair player's chance of winning from each position, where it has one."""
    judgement: Judgement = field(default_factory=Judgement, repr=False)
    unknown: int = 0
    """How many cards of the deal are unknown. With any, there is no hindsight."""
    fair_play: FairPlay | None = None
    """How the fair player does on the same deal, if all of its cards are known."""

    @property
    def turns(self) -> tuple[Turn, ...]:
        """Each turn with its cost and its luck, judged by what could be seen."""
        return self.judgement.turns

    @property
    def lessons(self) -> tuple[Turn, ...]:
        """Up to three of the turns, the most useful first. Each has a `fix`."""
        return tuple(self.turns[n] for n in self.judgement.lessons)

    @property
    def score(self) -> int:
        """How well the game was played, from 0 to 100. It means nothing unless `is_scored`."""
        return self.judgement.score

    @property
    def is_scored(self) -> bool:
        """Whether the game has a score: something was at stake, and its chances are known."""
        return self.judgement.is_scored

    @property
    def has_chances(self) -> bool:
        """Whether turns were judged by their chances. Under house rules only proofs are given."""
        return self.judgement.has_chances

    @property
    def par(self) -> int | None:
        """The passes within which the fair player wins nine deals in ten, if there is a par."""
        return self.judgement.par

    @property
    def luck(self) -> float | None:
        """The sum of every draw's luck. None without chances."""
        return self.judgement.luck

    @property
    def proven(self) -> bool:
        """Whether the position after `last_winnable` is proven lost."""
        return self.lost_by == (0 if self.last_winnable is None else self.last_winnable + 1)

    @property
    def summary(self) -> str:
        """Sentences on whether and where the game was lost, which claim no more than is known."""
        with speaking(self.judgement.language):
            return " ".join(self._findings())

    def to_dict(self) -> dict[str, Any]:
        """Return the review as plain data, with moves in notation."""
        return {
            "last_winnable": self.last_winnable,
            "proven": self.proven,
            "lost_by": self.lost_by,
            "won": self.won,
            "mistake": str(self.mistake) if self.mistake else None,
            "line": [str(move) for move in self.line],
            "chances": [None if value is None else round(value, 4) for value in self.chances],
            "summary": self.summary,
            "fair_play": self.fair_play.to_dict() if self.fair_play else None,
            **self.judgement.to_dict(),
        }

    def _findings(self) -> Iterator[str]:
        """Yield the sentences of the summary."""
        number = (self.last_winnable or 0) + 1
        if self.won:
            yield t("The game was won.")
        elif self.unknown:
            yield tn(
                "Every card is needed, and {count} of them is unknown.",
                "Every card is needed, and {count} of them are unknown.",
                self.unknown,
            )
        elif self.last_winnable is None and self.proven:
            yield t("This deal cannot be won, however it is played.")
        elif self.last_winnable is not None and self.mistake is None:
            yield t("The game can still be won.")
        elif self.proven:
            yield t("Move {move} lost the game. Until then it could be won.", move=number)
        else:
            if self.last_winnable is None:
                yield t("No win was found for this deal, though there may be one.")
            else:
                yield t(
                    "The game could be won until move {move}. "
                    "No win was found after it, though there may be one.",
                    move=number,
                )
            if self.lost_by:
                yield t("After move {move} the game was certainly lost.", move=self.lost_by)


def review(
    game: str | Game,
    deal: int | str | Iterable[str | Card],
    moves: str | Iterable[str | Move] = (),
    *,
    progress: Progress | None = None,
    language: str | None = None,
) -> Review:
    """Review the moves played on a deal, which is a number or else the cards in dealing order.

    `progress` is called now and then with the share that is done, from 0 to 1. The review's
    sentences are in the `language`, by default English.
    """
    with speaking(language_of(language)):
        return run(reviewing(Record.of(game, deal, moves)), progress=progress)


def reviewing(record: Record) -> Steps[Review]:
    """Make the same review as `review` does, in steps, in the current language."""
    positions = list(record.positions())
    judgement = yield from without_progress(judging_game(record))
    solvers = _ReportingSolvers(record.game)
    unknown = positions[0].unknown
    point = TurningPoint(None, (), None)
    fair_play = None
    if not unknown:
        fair_play = yield from playing_fairly(positions[0])
        quick = solvers.with_budget(1 / QUICK_SEARCHES)
        full = solvers.with_budget(1)
        point = yield from finding_turning_point(positions, record.moves, quick, full)
    chances = yield from _charting_chances(positions, point, solvers.done)
    last = point.last_winnable
    mistake = None if last is None or last == len(record.moves) else record.moves[last]
    yield 1.0
    won = positions[-1].is_won
    return Review(
        last, point.lost_by, won, mistake, point.line, chances, judgement, unknown, fair_play
    )


class _ReportingSolvers:
    """Makes solvers that share one measure of progress, `done`.

    How many searches will be needed is not known beforehand, so each closes a part of the gap.
    """

    def __init__(self, game: Game) -> None:
        self._game = game
        self.done = 0.0

    def with_budget(self, share: float) -> Solver:
        """Return a solver that has this share of the hint's budget, and remembers its answers."""
        budget = Budget.of(self._game, ceil(share * hint_nodes(self._game)))
        known: dict[Position, Solution] = {}

        def solver(position: Position) -> Steps[Solution]:
            """Solve the position unless that has been done, and report progress."""
            if position not in known:
                known[position] = yield from solving(position, budget)
                self.done += (_SEARCH_SHARE - self.done) * share / 2
                yield self.done
            return known[position]

        return solver


def _charting_chances(
    positions: Sequence[Position], point: TurningPoint, done_before: float
) -> Steps[tuple[float | None, ...]]:
    """Return the fair player's chance at each position, or None where it has none.

    A very long game gets one only at evenly spaced positions.
    """
    uncertain = [each for each in dict.fromkeys(positions) if each.unseen and may_have_chance(each)]
    chosen = uncertain[:: len(uncertain) // _MOST_CHANCES + 1]
    estimates = {}
    for done, position in enumerate(chosen):
        share = done_before + (1 - done_before) * done / len(chosen)
        if (yield None if done % 5 else share):
            break
        estimates[position] = chance(position)
    return tuple(
        estimates.get(position) if position.unseen else _proven_chance(index, point)
        for index, position in enumerate(positions)
    )


def _proven_chance(index: int, point: TurningPoint) -> float | None:
    """Return 1 for a position that is proven winnable, 0 for one proven lost, or else None."""
    if point.last_winnable is not None and index <= point.last_winnable:
        return 1.0
    return 0.0 if point.lost_by is not None and index >= point.lost_by else None
