"""Judge a game's practice positions again, and add to those that stand until there are enough.

    python scripts/practice.py GAME [--positions N]

They come from close games, in which the simple player's turn stands for the natural one.
Each has an answer of three gestures or fewer, and a trap that the judge finds clearly worse, for a
reason that the coach can give. A new one is added only if playing on agrees.

There are two *lazy ways* to answer: to draw at once, and to play the natural turn. Neither may
solve many positions.
"""

import json
import random
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from itertools import count, islice
from typing import Annotated, Any, NamedTuple

import typer

from almanac.cli.progress import progress
from almanac.coach.review.baseline import CLOSE, finding_baseline
from almanac.coach.review.exercises import Exercise, table_to_judge
from almanac.coach.review.fixes import MOST_GESTURES, finding_fix
from almanac.coach.review.rollouts import paired_ends
from almanac.coach.why import explain
from almanac.deals import practice
from almanac.play.lines import settle
from almanac.players import fair, simple
from almanac.rules import DRAW, GAMES, Game, Move, Observation, Position, Record, deal, find_game
from almanac.rules.moves import HOME, WASTE
from almanac.steps import run
from almanac.survey.executors import local_workers

Problem = dict[str, Any]
"""A practice position as it is stored, with working notes under keys that start with `_`."""
Turn = Sequence[Move]

DEALS_A_GAME = 1_000_000
"""Each game has deals of its own, since a solved position is remembered by its deal."""
DEALS_A_ROUND = 20
HOPELESS = 0.2
EASY = 0.7
"""Above this chance the simple player takes the turn, since close games have most at stake."""
STOCKS = 10


class Recipe(NamedTuple):
    """Where one family's practice positions are sought."""

    unseen: range
    """How many cards may be unseen."""
    least_cost: float
    """The least that a trap must cost."""
    moves_given: Callable[[Position, Turn], Sequence[int]]
    """Returns, for each position to try in a turn, how many of the turn's moves come before it."""


def _after_automatic_moves(position: Position, _turn: Turn) -> list[int]:
    """Return the one start of a short turn: after the moves that make themselves."""
    return [len(position.automatic_moves())]


def _before_last_moves(_position: Position, turn: Turn) -> range:
    """Return the starts of a long turn: before each of its last few moves."""
    return range(len(turn))[-1 - MOST_GESTURES :]


RECIPES = {
    "cross": Recipe(range(5, 33), least_cost=0.1, moves_given=_after_automatic_moves),
    "aces": Recipe(range(8, 161), least_cost=0.08, moves_given=_before_last_moves),
}


def main(
    game: str,
    positions: Annotated[int | None, typer.Option(help="By default, as many as now.")] = None,
    jobs: int | None = None,
) -> None:
    """Write the game's file of practice positions again."""
    chosen = find_game(game)
    if chosen not in GAMES:
        raise typer.BadParameter("a game with house rules has no practice")
    old = practice.positions(chosen) if chosen in practice.games() else []
    found = _gather(chosen, old, positions or len(old), jobs)
    stored = (
        {key: value for key, value in problem.items() if not key.startswith("_")}
        for problem in _in_teaching_order(found)
    )
    text = "[\n" + ",\n".join(map(json.dumps, stored)) + "\n]\n"
    practice.file_of(chosen).write_text(text, "utf-8", newline="\n")
    habits = Counter(problem["idea"] for problem in found)
    lazy_ways = Counter(way for problem in found for way in problem["_lazy"])
    print(habits, lazy_ways)


def _gather(game: Game, old: list[Problem], size: int, jobs: int | None) -> list[Problem]:
    """Return `size` problems: the old ones that still stand, and then new ones from fresh deals."""
    found: list[Problem] = []
    first = (3 + GAMES.index(game)) * DEALS_A_GAME
    deals = count(max((int(each["deal"]) for each in old), default=first) + 1)
    with local_workers(jobs) as workers, progress(size) as report:
        for problem in workers.executor.map(partial(_judge_again, game), old):
            if problem and _has_room(found, problem, size):
                found.append(problem)
        while len(found) < size:
            numbers = islice(deals, DEALS_A_ROUND)
            wanted = []
            for problems in workers.executor.map(partial(_problems_in_deal, game), numbers):
                wanted += [each for each in problems if _has_room(found, each, size)][:1]
            for problem in workers.executor.map(partial(_with_wins_counted, game), wanted):
                if problem["wins"] > 0 and _has_room(found, problem, size):
                    found.append(problem)
            report(len(found), f"{len(found)} positions")
    return found


def _has_room(found: list[Problem], problem: Problem, size: int) -> bool:
    """Return whether the problem may be added to a set that is to have `size` of them.

    No habit may have more than a third, and no lazy way may solve more than a quarter.
    """
    same_habit = [each for each in found if each["idea"] == problem["idea"]]
    return (
        len(found) < size
        and len(same_habit) < size // 3
        and all(
            sum(way in each["_lazy"] for each in found) < size // 4
            and sum(way in each["_lazy"] for each in same_habit) < size / 12
            for way in problem["_lazy"]
        )
    )


def _in_teaching_order(found: list[Problem]) -> list[Problem]:
    """Return the problems by habit, the shortest first, with the lazy ones strewn about."""
    dice = random.Random(0)

    def sort_key(problem: Problem) -> tuple[str, float]:
        """Order by habit, and then by gestures, or at random if a lazy way solves the problem."""
        if problem["_lazy"]:
            return problem["idea"], dice.random()
        return problem["idea"], (problem["_gestures"] - dice.random()) / MOST_GESTURES

    while True:
        order = sorted(found, key=sort_key)
        if _break_streaks(order):
            return order


def _break_streaks(order: list[Problem]) -> bool:
    """Reorder within each habit so that no lazy way solves three in a row. Return if it worked."""
    for index in range(2, len(order)):
        last_two = order[index - 2 : index]
        fitting = (n for n in range(index, len(order)) if not _is_streak([*last_two, order[n]]))
        chosen = next(fitting, None)
        if chosen is None or order[chosen]["idea"] != order[index]["idea"]:
            return False
        order.insert(index, order.pop(chosen))
    return True


def _is_streak(problems: list[Problem]) -> bool:
    """Return whether one lazy way solves all of the problems."""
    return bool(set.intersection(*(each["_lazy"] for each in problems)))


def _judge_again(game: Game, old: Problem) -> Problem | None:
    """Return a stored problem as today's judge would set it, or None if it no longer stands."""
    record = Record.of(game, old["deal"], old["moves"])
    table = table_to_judge(record.position())
    best = fair.calibrated(table, fair.plan(Observation(table)).estimate)
    problem = _problem_at(game, int(old["deal"]), (*record.moves, *settle(table)[0]), best)
    return problem and problem | {"wins": old["wins"]}


def _problems_in_deal(game: Game, number: int) -> list[Problem]:
    """Return the problems in one deal, first those that no lazy way solves."""
    found = (_problem_at(game, number, *start) for start in _positions_to_try(game, number))
    return sorted(filter(None, found), key=lambda problem: len(problem["_lazy"]))


def _positions_to_try(game: Game, number: int) -> Iterator[tuple[Turn, float]]:
    """Play a deal, and yield the moves to each position that may be a problem, with its chance."""
    recipe = RECIPES[game.family]
    position = deal(game, number)
    moves: tuple[Move, ...] = ()
    while position.unseen >= recipe.unseen.start:
        seen = Observation(table_to_judge(position))
        plan = fair.plan(seen)
        chance = fair.calibrated(seen.table, plan.estimate)
        if chance < HOPELESS:
            return
        if position.unseen in recipe.unseen:
            for given in recipe.moves_given(position, plan.moves):
                yield (*moves, *plan.moves[:given]), chance
        turn = simple.plan(seen) if chance > EASY else plan.moves
        moves += turn
        position = position.play_all(turn)


def _problem_at(game: Game, number: int, moves: Turn, best: float) -> Problem | None:
    """Return the position after the moves as a problem, or None if it lacks a trap or an answer.

    `best` is the chance with the best turn.
    """
    least_cost = RECIPES[game.family].least_cost
    table = table_to_judge(deal(game, number).play_all(moves))
    lazy = {"natural": simple.plan(Observation(table)), "nothing": (DRAW,)}
    if lazy["natural"] == lazy["nothing"] or lazy["natural"][0] == Move(WASTE, HOME):
        return None
    costs = {way: best - fair.chance_of_drawing(table.play_all(lazy[way][:-1])) for way in lazy}
    trap_way = "natural" if costs["natural"] > CLOSE else "nothing"
    if costs[trap_way] < least_cost:
        return None
    trap = lazy[trap_way]
    answer, gestures = _find_answer(table, best, [lazy[way] for way in lazy if costs[way] <= CLOSE])
    if gestures > MOST_GESTURES:
        return None
    exercise = Exercise(table, answer, trap)
    why = explain(table.play_all(answer[:-1]), table.play_all(trap[:-1]))
    if exercise.gap < least_cost or not why.sentence:
        return None
    turns = {"moves": moves, "natural": lazy["natural"], "answer": answer, "trap": trap}
    return {
        "deal": str(number),
        "idea": why.habit,
        **{name: " ".join(map(str, turn)) for name, turn in turns.items()},
        "costs": round(exercise.gap, 2),
        "_gestures": gestures,
        "_lazy": {way for way, turn in lazy.items() if exercise.mark(turn).right},
    }


def _find_answer(table: Position, best: float, sound: list[Turn]) -> tuple[Turn, int]:
    """Return a turn that is close to the best, and its count of gestures: too many, if none is.

    The first of the `sound` turns is taken if there are any.
    """
    if sound:
        return sound[0], len(sound[0]) - 1
    fix = run(finding_fix(run(finding_baseline(table)), (), best - 3 * CLOSE))
    return (fix.moves, len(fix.gestures)) if fix else ((DRAW,), MOST_GESTURES + 1)


def _with_wins_counted(game: Game, problem: Problem) -> Problem:
    """Return the problem with `wins`: by how many games its answer beats its trap, played on."""
    table = table_to_judge(Record.of(game, problem["deal"], problem["moves"]).position())
    answer = table.play_all(problem["answer"].split()[:-1])
    trap = table.play_all(problem["trap"].split()[:-1])
    ends = islice(paired_ends(answer, trap, int(problem["deal"])), STOCKS)
    return problem | {"wins": sum(good.is_won - bad.is_won for good, bad in ends)}


if __name__ == "__main__":
    typer.run(main)
