"""Judging a whole game: cutting it into turns, and seeking fixes for those that cost most."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise
from typing import NamedTuple

from almanac.coach.cache import RecentCache
from almanac.coach.calibration import is_calibrated
from almanac.coach.comparison import describe_difference, table_key
from almanac.coach.review.all_seen import judging_all_seen
from almanac.coach.review.baseline import AT_STAKE, Baseline, finding_baseline
from almanac.coach.review.judgement import MOST_LESSONS, Judgement, costs_by_habit
from almanac.coach.review.turns import LEAST_COST, POINT, Turn, adding_fix, judging
from almanac.languages import asked
from almanac.play.endings import is_over
from almanac.players import simple
from almanac.rules import Move, Observation, Position, Record
from almanac.steps import Steps

_MOST_SEARCHES = 6
_MOST_FAILED_SEARCHES = 2
_recent = RecentCache[Judgement](4)


class _JudgedTurn(NamedTuple):
    """A turn that ended with a draw, its baseline, and its moves before that draw."""

    turn: Turn
    baseline: Baseline
    moves: Sequence[Move]


def judging_game(record: Record) -> Steps[Judgement]:
    """Judge every turn of the record by what could be seen.

    With no calibrated network, only what can be proven is judged. The last few judgements are
    remembered, since a game's score, review and hindsight all ask.
    """
    judge = _judging_every_turn if is_calibrated(record.game) else _judging_without_chances
    return _recent.getting_or_computing((record, asked.get()), judge(record))


def _judging_without_chances(record: Record) -> Steps[Judgement]:
    """Judge only the moves made once every card was seen, and only if their worth is proven."""
    positions = list(record.positions())
    ends = _ends_of_turns(positions, record.moves)
    start = ends[-1] if ends else 0
    final = positions[-1]
    proven: tuple[Turn, ...] = ()
    is_lost = is_over(final)
    if not final.unseen:
        last = yield from judging_all_seen(positions[start:], record.moves[start:], start)
        is_lost = is_lost or _is_all_but_lost(last, final)
        if last.is_exact and last.end > last.start:
            proven = (last,)
    return Judgement(
        proven, won=final.is_won, is_lost=is_lost, has_chances=False, first_turn=len(ends) + 1
    )


def _ends_of_turns(positions: Sequence[Position], moves: Sequence[Move]) -> list[int]:
    """Return the index of the position after each draw that shows a new card."""
    return [index + 1 for index, move in enumerate(moves) if positions[index].shows_new_card(move)]


def _judging_every_turn(record: Record) -> Steps[Judgement]:
    """Cut the game into turns, judge each, and sum them up. If stopped, it judges nothing."""
    positions = list(record.positions())
    moves = record.moves
    ends = _ends_of_turns(positions, moves)
    judged = []
    for start, end in pairwise([0, *ends]):
        if (yield start / len(moves)):
            return Judgement()
        baseline = yield from finding_baseline(positions[start])
        turn = yield from judging(baseline, moves[start : end - 1], start, positions[end - 1])
        judged.append(_JudgedTurn(turn, baseline, moves[start : end - 1]))
    turns = yield from _adding_fixes(judged)
    start = ends[-1] if ends else 0
    final = positions[-1]
    last = yield from _judging_rest(positions[start:], moves[start:], start)
    if start < len(moves):
        turns.append(last)
    return Judgement(
        tuple(replace(turn, paid_off=_paid_off(turn, final)) for turn in turns),
        par=record.game.par,
        is_scored=any(map(_had_stake, judged)) or _rest_had_stake(last, final),
        won=final.is_won,
        is_lost=is_over(final) or _is_all_but_lost(last, final),
        best_turn=(yield from _finding_best_turn(judged)) if final.is_won else None,
    )


def _judging_rest(positions: Sequence[Position], moves: Sequence[Move], start: int) -> Steps[Turn]:
    """Judge the moves after the last new card.

    While a draw is to come the player may yet make the best of the turn, so it is judged as the
    fair player would end it. If that takes more moves, the player never had the table that was
    judged, so the words describe the real one, and give no reason why.
    """
    if not positions[0].unseen:
        return (yield from judging_all_seen(positions, moves, start))
    baseline = yield from finding_baseline(positions[0])
    if tuple(moves) == baseline.moves[: len(moves)]:
        whole = baseline.moves
    else:
        whole = (*moves, *(yield from finding_baseline(positions[-1])).moves)
    turn = yield from judging(baseline, whole[:-1], start)
    if turn.better and len(whole) > len(moves) + 1:
        reason = describe_difference(baseline.table, baseline.start.play_all(moves))
        turn = replace(turn, reason=reason, why="", why_cards=(), why_piles=())
    return replace(turn, end=start + len(moves))


def _adding_fixes(judged: Sequence[_JudgedTurn]) -> Steps[list[Turn]]:
    """Return the turns, with a fix added to the costliest.

    Stops at three fixes, or once one is found and two searches have failed.
    """
    searched: dict[int, Turn] = {}
    for turn, baseline, moves in _worth_fixing(judged)[:_MOST_SEARCHES]:
        fixes = sum(each.fix is not None for each in searched.values())
        if fixes == MOST_LESSONS or (fixes and len(searched) - fixes >= _MOST_FAILED_SEARCHES):
            break
        searched[turn.start] = yield from adding_fix(turn, baseline, moves)
    return [searched.get(each.turn.start, each.turn) for each in judged]


def _worth_fixing(judged: Sequence[_JudgedTurn]) -> list[_JudgedTurn]:
    """Return the turns to seek a fix for: the mistakes, the costliest first.

    A game with none may have been lost by degrees: its lesser turns come by their habit's cost.
    """
    faulted = [each for each in judged if each.turn.better and each.turn.cost >= POINT]
    faulted.sort(key=lambda each: -each.turn.cost)
    habits = list(costs_by_habit(tuple(each.turn for each in judged)))
    mistakes = [each for each in faulted if each.turn.is_mistake]
    return mistakes or [each for habit in habits for each in faulted if each.turn.idea == habit]


def _had_stake(judged: _JudgedTurn) -> bool:
    """Return whether the turn began with a real chance, and with more to do than draw."""
    has_choice = any(not move.is_draw for move in judged.baseline.start.legal_moves())
    return has_choice and judged.turn.best >= AT_STAKE


def _rest_had_stake(last: Turn, final: Position) -> bool:
    """Return whether the moves after the last new card count for a score.

    They do if a win was there to be had. While a draw is to come, they must have cost some of it.
    """
    if final.unseen:
        return last.best >= AT_STAKE and last.cost >= LEAST_COST
    return last.end > last.start and last.verdict == "winnable"


def _is_all_but_lost(last: Turn, final: Position) -> bool:
    """Return whether the last turn leaves under a point. With nothing unseen, that needs proof."""
    return last.aim == "win" and last.played <= POINT and (last.is_exact or final.unseen > 1)


def _paid_off(turn: Turn, final: Position) -> bool:
    """Return whether the turn cost something, and yet the game reached the turn's aim."""
    is_under_par = final.pass_number < (final.game.par or 0)
    return turn.cost >= LEAST_COST and final.is_won and (turn.aim == "win" or is_under_par)


def _finding_best_turn(judged: Sequence[_JudgedTurn]) -> Steps[int | None]:
    """Return the index of the sound turn that gained most over the simple player's, if any did."""
    gains = {}
    for index, (turn, baseline, moves) in enumerate(judged):
        if turn.cost >= POINT or baseline.start.unseen == 1:
            continue
        tempting = baseline.start.play_all(simple.plan(Observation(baseline.start))[:-1])
        if table_key(tempting) != table_key(baseline.start.play_all(moves)):
            gains[index] = turn.played - baseline.estimate(tempting)
            yield None
    best = max(gains, key=lambda index: gains[index], default=None)
    return best if best is not None and gains[best] >= POINT else None
