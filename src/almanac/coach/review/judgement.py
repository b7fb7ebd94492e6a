"""A whole game, judged turn by turn: its mistakes told from its luck.

The opening chance, plus the luck, less the costs, is the result.
"""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from itertools import pairwise
from math import prod
from typing import Any

from almanac.coach import leaves
from almanac.coach.review.turns import Turn, judging, with_fix
from almanac.languages import asked, reason, speaking, t, tn
from almanac.players import fair
from almanac.rules import Move, Observation, Position, Record
from almanac.solver import Budget, Solution, solving
from almanac.steps import Steps

_KEY_TURNS = 3
_MOST_MENDED, _MOST_IN_VAIN = 6, 2
_NODES = 40_000
"""For each question to the solver once every card has been seen. Most need far fewer."""
_LEAST_STAKE, _PASS_WORTH = 0.01, 0.1
_NOTABLE_LUCK, _UNLUCKY_CARD = 0.1, 0.04


@dataclass(frozen=True, slots=True)
class Judgement:
    turns: tuple[Turn, ...]
    deck: int
    """How many cards the game has."""
    missed: tuple[leaves.Idea, ...] = ()
    """For each draw that had a better turn, however slightly, the habit that it missed."""
    language: str | None = field(default_factory=asked.get)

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
    def lessons(self) -> list[int]:
        """The places in `turns` of the few with the most useful fixes, the best first."""
        gains = {n: turn.fix.gain for n, turn in enumerate(self.turns) if turn.fix}
        return sorted(gains, key=lambda n: -gains[n])[:_KEY_TURNS]

    @property
    def unluckiest(self) -> int | None:
        """In a game that is lost, the place in `turns` of the draw that hurt most."""
        if not self.turns or (last := self.turns[-1]).chance - last.cost + last.luck > _LEAST_STAKE:
            return None
        worst = min(range(len(self.turns)), key=lambda n: self.turns[n].luck)
        return worst if self.turns[worst].luck <= -_UNLUCKY_CARD else None

    @property
    def luck_in_words(self) -> str:
        points = round(abs(self.luck) * 100)
        with speaking(self.language):
            if abs(self.luck) < _NOTABLE_LUCK:
                return t("The cards were neither kind nor unkind.")
            if self.luck > 0:
                return tn(
                    "The cards were kind: they added {count} point of chance.",
                    "The cards were kind: they added {count} points of chance.",
                    points,
                )
            return tn(
                "The cards were unkind: they took away {count} point of chance.",
                "The cards were unkind: they took away {count} points of chance.",
                points,
            )

    def to_dict(self) -> dict[str, Any]:
        return {
            "turns": [turn.to_dict() for turn in self.turns],
            "key_turns": self.key_turns,
            "lessons": self.lessons,
            "missed": list(self.missed),
            "unluckiest": self.unluckiest,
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
    turns = yield from _with_fixes(turns, positions, moves)
    missed = tuple(_missed(turn, positions) for turn in turns if turn.better)
    start = ends[-1] if ends else 0
    last = yield from judging_last(positions[start:], moves[start:], start)
    lucky = [
        replace(turn, luck=following.chance - (turn.chance - turn.cost))
        for turn, following in pairwise([*turns, last])
    ]
    return Judgement((*lucky, *([last] if start < len(moves) else [])), record.game.size, missed)


def _with_fixes(
    turns: list[Turn], positions: Sequence[Position], moves: Sequence[Move]
) -> Steps[list[Turn]]:
    """The costliest are searched first, until there are lessons enough, or more come dear."""
    mended: dict[Turn, Turn] = {}
    for turn in sorted(turns, key=lambda turn: -turn.cost)[:_MOST_MENDED]:
        fixes = sum(each.fix is not None for each in mended.values())
        if fixes == _KEY_TURNS or (fixes and len(mended) - fixes >= _MOST_IN_VAIN):
            break
        played = moves[turn.start : turn.end - 1]
        mended[turn] = yield from with_fix(turn, positions[turn.start], played)
    return [mended.get(turn, turn) for turn in turns]


def _missed(turn: Turn, positions: Sequence[Position]) -> leaves.Idea:
    if turn.fix:
        return turn.fix.idea
    return leaves.idea(positions[turn.start].play_all(turn.better[:-1]), positions[turn.end - 1])


def judging_last(positions: Sequence[Position], moves: Sequence[Move], start: int) -> Steps[Turn]:
    """The moves after the last new card."""
    if positions[0].unseen:
        return _unfinished(positions[0], moves, start)
    return judging_the_seen(positions, moves, start)


def judging_the_seen(
    positions: Sequence[Position], moves: Sequence[Move], start: int
) -> Steps[Turn]:
    """Once every card has been seen, the solver judges. It blames only what it has proven."""
    turn = Turn(start, start + len(moves), 1.0)
    if positions[-1].is_won:
        return (yield from _in_passes(turn, positions))
    if (yield from _solving(positions[-1])).verdict == "winnable":
        return turn
    solution = yield from _solving(positions[0], fair.SOLVER_NODES)
    if solution.verdict != "winnable":
        return replace(turn, chance=0.0)
    if not moves or (yield from _solving(positions[-1], fair.SOLVER_NODES)).verdict != "unwinnable":
        return turn
    kept, line, is_proven = yield from _last_win(positions, solution.moves)
    if is_proven:
        why = t(
            "It wins: every card had been seen, and the game could be won until move {move}.",
            move=start + kept + 1,
        )
    else:
        why = t(
            "It wins: every card had been seen, "
            "and the game could be won at least until move {move}.",
            move=start + kept + 1,
        )
    return replace(turn, cost=1.0, better=(*moves[:kept], *line), reason=reason(why))


def _unfinished(position: Position, moves: Sequence[Move], start: int) -> Steps[Turn]:
    """The player may yet make the best of it, so it is judged as the fair player would end it."""
    rest = yield from fair.planning(Observation(position.play_all(moves)))
    turn = yield from judging(position, (*moves, *rest.moves[:-1]), start)
    return replace(turn, end=start + len(moves))


def _last_win(
    positions: Sequence[Position], line: tuple[Move, ...]
) -> Steps[tuple[int, tuple[Move, ...], bool]]:
    """By halves: the moves that kept a known win, that win, and whether the next surely lost."""
    kept, resisted, is_proven = 0, len(positions) - 1, True
    while kept + 1 < resisted:
        middle = (kept + resisted) // 2
        solution = yield from _solving(positions[middle])
        if solution.verdict == "unknown":
            solution = yield from solving(positions[middle], Budget.of(positions[0].game))
        if solution.verdict == "winnable":
            kept, line = middle, solution.moves
        else:
            resisted, is_proven = middle, solution.verdict == "unwinnable"
    return kept, line, is_proven


def _in_passes(turn: Turn, positions: Sequence[Position]) -> Steps[Turn]:
    first, used = positions[0], positions[-1].pass_number
    for passes in range(first.pass_number, used):
        solution = yield from _solving(replace(first, game=replace(first.game, passes=passes)))
        if solution.verdict == "winnable":
            saved = used - passes
            why = tn("It wins with one redeal fewer.", "It wins with {count} redeals fewer.", saved)
            return replace(turn, passes=saved, better=solution.moves, reason=reason(why))
    return turn


def _solving(position: Position, nodes: int = _NODES) -> Steps[Solution]:
    return solving(position, Budget.of(position.game, nodes))
