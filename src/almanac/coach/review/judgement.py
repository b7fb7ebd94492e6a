"""A whole game, judged turn by turn: its mistakes told from its luck.

The opening chance, plus the luck, less the costs, is the result.
"""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import pairwise
from math import prod
from typing import Any

from almanac.coach.review.turns import Turn, judging
from almanac.players import fair
from almanac.rules import Move, Observation, Position, Record
from almanac.solver import Budget, Solution, solving
from almanac.steps import Steps

_KEY_TURNS = 3
_NODES = 40_000
"""For each question to the solver once every card has been seen. Most need far fewer."""
_LEAST_STAKE, _PASS_WORTH = 0.01, 0.1
_NOTABLE_LUCK = 0.1


@dataclass(frozen=True, slots=True)
class Judgement:
    turns: tuple[Turn, ...]
    deck: int
    """How many cards the game has."""

    @property
    def luck(self) -> float:
        return sum(turn.luck for turn in self.turns)

    @property
    def score(self) -> int:
        """From 0 to 100: the share of its chances that the play kept."""
        return round(100 * prod(1 - self._weight(turn) for turn in self.turns))

    @property
    def key_turns(self) -> list[int]:
        """The places in `turns` of the few that mattered most, in the order of play."""
        mistakes = [n for n, turn in enumerate(self.turns) if turn.is_mistake and turn.better]
        others = [n for n, turn in enumerate(self.turns) if turn.better]
        ranked = sorted(mistakes, key=lambda n: -self.turns[n].cost) or sorted(
            others, key=lambda n: -self._weight(self.turns[n])
        )
        return sorted(ranked[:_KEY_TURNS])

    @property
    def luck_in_words(self) -> str:
        if abs(self.luck) < _NOTABLE_LUCK:
            return "The cards were neither kind nor unkind."
        how, way = ("kind", "added") if self.luck > 0 else ("unkind", "took away")
        return f"The cards were {how}: they {way} {abs(self.luck) * 100:.0f} points of chance."

    def to_dict(self) -> dict[str, Any]:
        return {
            "turns": [turn.to_dict() for turn in self.turns],
            "key_turns": self.key_turns,
            "score": self.score,
            "luck": round(self.luck, 6),
            "luck_in_words": self.luck_in_words,
        }

    def _weight(self, turn: Turn) -> float:
        share = turn.cost / max(turn.chance, _LEAST_STAKE)
        return min(1.0, share + 4 * turn.cards / self.deck + _PASS_WORTH * turn.passes)


def judging_game(record: Record) -> Steps[Judgement]:
    positions, moves = list(record.positions()), record.moves
    ends = [n for n, move in enumerate(moves, 1) if positions[n - 1].shows_new_card(move)]
    turns = []
    for start, end in pairwise([0, *ends]):
        if (yield start / len(moves)):
            return Judgement((), record.game.size)
        turns.append((yield from judging(positions[start], moves[start : end - 1], start)))
    start = ends[-1] if ends else 0
    last = yield from judging_last(positions[start:], moves[start:], start)
    lucky = [
        replace(turn, luck=following.chance - (turn.chance - turn.cost))
        for turn, following in pairwise([*turns, last])
    ]
    return Judgement((*lucky, *([last] if start < len(moves) else [])), record.game.size)


def judging_last(positions: Sequence[Position], moves: Sequence[Move], start: int) -> Steps[Turn]:
    """The moves after the last new card. Once every card has been seen, the solver judges."""
    if positions[0].unseen:
        return (yield from _unfinished(positions[0], moves, start))
    turn = Turn(start, start + len(moves), 1.0)
    if positions[-1].is_won:
        return (yield from _in_passes(turn, positions))
    if (yield from _solving(positions[-1])).verdict == "winnable":
        return turn
    solution = yield from _solving(positions[0], fair.SOLVER_NODES)
    if solution.verdict != "winnable":
        return replace(turn, chance=0.0)
    if not moves or (yield from _solving(positions[-1], fair.SOLVER_NODES)).verdict == "winnable":
        return turn
    kept, line = yield from _last_win(positions, solution.moves)
    reason = (
        f"wins: every card had been seen, and the game could be won until move {start + kept + 1}"
    )
    return replace(turn, cost=1.0, better=(*moves[:kept], *line), reason=reason)


def _unfinished(position: Position, moves: Sequence[Move], start: int) -> Steps[Turn]:
    """The player may yet make the best of it, so it is judged as the fair player would end it."""
    rest = yield from fair.planning(Observation(position.play_all(moves)))
    turn = yield from judging(position, (*moves, *rest.moves[:-1]), start)
    return replace(turn, end=start + len(moves))


def _last_win(
    positions: Sequence[Position], line: tuple[Move, ...]
) -> Steps[tuple[int, tuple[Move, ...]]]:
    """By halves: how many moves kept a known win, and that win."""
    kept, lost = 0, len(positions) - 1
    while kept + 1 < lost:
        middle = (kept + lost) // 2
        solution = yield from _solving(positions[middle])
        if solution.verdict == "winnable":
            kept, line = middle, solution.moves
        else:
            lost = middle
    return kept, line


def _in_passes(turn: Turn, positions: Sequence[Position]) -> Steps[Turn]:
    first, used = positions[0], positions[-1].pass_number
    for passes in range(first.pass_number, used):
        solution = yield from _solving(replace(first, game=replace(first.game, passes=passes)))
        if solution.verdict == "winnable":
            saved = used - passes
            reason = f"wins with {'one redeal' if saved == 1 else f'{saved} redeals'} fewer"
            return replace(turn, passes=saved, better=solution.moves, reason=reason)
    return turn


def _solving(position: Position, nodes: int = _NODES) -> Steps[Solution]:
    return solving(position, Budget.of(position.game, nodes))
