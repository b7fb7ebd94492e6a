"""Judge a game's practice positions again, and add to those that stand until there are enough.

    python scripts/practice.py GAME [--positions N]

They come from close games, in which the simple player's turn stands for the natural one.
Each has an answer of three gestures or fewer, and a trap that the judge finds clearly worse, for a
reason that the coach can give. A new one is added only if playing on agrees.
"""

import json
import random
from collections import Counter
from collections.abc import Iterator, Sequence
from functools import partial
from itertools import count, islice
from typing import Annotated, Any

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
Turn = Sequence[Move]

DEALS_A_GAME, DEALS_A_ROUND = 1_000_000, 20
"""Each game has deals of its own, since a solved position is remembered by its deal."""
UNSEEN = {"cross": range(5, 33), "aces": range(8, 161)}
LEAST_COST = {"cross": 0.1, "aces": 0.08}
HOPELESS, EASY = 0.2, 0.7
"""Above the second the simple player takes the turn, since close games have most at stake."""
STOCKS = 10


def main(
    game: str,
    positions: Annotated[int | None, typer.Option(help="By default, as many as now.")] = None,
    jobs: int | None = None,
) -> None:
    chosen = find_game(game)
    old = practice.positions(chosen) if chosen in practice.games() else []
    size, found = positions or len(old), list[Problem]()
    first = (3 + GAMES.index(chosen)) * DEALS_A_GAME
    deals = count(max((int(each["deal"]) for each in old), default=first) + 1)
    with local_workers(jobs) as workers, progress(size) as report:
        for problem in workers.executor.map(partial(_again, chosen), old):
            found += [problem] if problem and _has_room(found, problem, size) else []
        while len(found) < size:
            games = workers.executor.map(partial(_from_deal, chosen), islice(deals, DEALS_A_ROUND))
            wanted = [next((p for p in each if _has_room(found, p, size)), None) for each in games]
            for problem in workers.executor.map(partial(_played_on, chosen), filter(None, wanted)):
                found += [problem] * (problem["wins"] > 0 and _has_room(found, problem, size))
            report(len(found), f"{len(found)} positions")
    lines = (json.dumps({k: v for k, v in p.items() if k[0] != "_"}) for p in _in_order(found))
    practice.file_of(chosen).write_text("[\n" + ",\n".join(lines) + "\n]\n", "utf-8", newline="\n")
    print(
        Counter(each["idea"] for each in found), Counter(way for p in found for way in p["_lazy"])
    )


def _has_room(found: list[Problem], problem: Problem, size: int) -> bool:
    """No idea has more than a third, and no lazy way solves more than a quarter."""
    kin = [each for each in found if each["idea"] == problem["idea"]]
    return (
        len(found) < size
        and len(kin) < size // 3
        and all(
            sum(way in each["_lazy"] for each in found) < size // 4
            and sum(way in each["_lazy"] for each in kin) < size / 12
            for way in problem["_lazy"]
        )
    )


def _in_order(found: list[Problem]) -> list[Problem]:
    """By idea, the shortest first, with the lazy ones strewn about: never three in a row."""
    dice = random.Random(0)
    while True:
        order = sorted(
            found,
            key=lambda p: (
                p["idea"],
                dice.random() if p["_lazy"] else (p["_gestures"] - dice.random()) / MOST_GESTURES,
            ),
        )
        for n in range(2, len(order)):
            fitting = (
                m for m in range(n, len(order)) if not _is_streak([*order[n - 2 : n], order[m]])
            )
            if (m := next(fitting, None)) is None or order[m]["idea"] != order[n]["idea"]:
                break
            order.insert(n, order.pop(m))
        else:
            return order


def _is_streak(three: list[Problem]) -> bool:
    return bool(set.intersection(*(each["_lazy"] for each in three)))


def _again(game: Game, old: Problem) -> Problem | None:
    record = Record.of(game, old["deal"], old["moves"])
    table = table_to_judge(record.position())
    best = fair.calibrated(table, fair.plan(Observation(table)).estimate)
    problem = _problem(game, int(old["deal"]), (*record.moves, *settle(table)[0]), best)
    return problem and problem | {"wins": old["wins"]}


def _from_deal(game: Game, number: int) -> list[Problem]:
    """Those of one game, with the ones that no lazy way solves first."""
    found = (_problem(game, number, *opening) for opening in _openings(game, number))
    return sorted(filter(None, found), key=lambda problem: len(problem["_lazy"]))


def _openings(game: Game, number: int) -> Iterator[tuple[Turn, float]]:
    """The moves to each turn, or in the rows to the last few moves of each; and the chance."""
    position, moves, unseen = deal(game, number), tuple[Move, ...](), UNSEEN[game.family]
    while position.unseen >= unseen.start:
        seen = Observation(table_to_judge(position))
        plan = fair.plan(seen)
        chance = fair.calibrated(seen.table, plan.estimate)
        if chance < HOPELESS:
            return
        if position.unseen in unseen:
            turn, leads = plan.moves, [len(settle(position)[0])]
            if position.only_goes_home:
                leads = [*range(len(turn))][-1 - MOST_GESTURES :]
            yield from (((*moves, *turn[:lead]), chance) for lead in leads)
        turn = simple.plan(seen) if chance > EASY else plan.moves
        moves, position = moves + turn, position.play_all(turn)


def _problem(game: Game, number: int, moves: Turn, best: float) -> Problem | None:
    table = table_to_judge(deal(game, number).play_all(moves))
    lazy = {"nothing": (DRAW,), "natural": simple.plan(Observation(table))}
    if lazy["natural"] == lazy["nothing"] or lazy["natural"][0] == Move(WASTE, HOME):
        return None
    costs = {
        way: best - fair.chance_of_drawing(table.play_all(lazy[way][:-1]))
        for way in ("natural", "nothing")
    }
    trap = lazy["natural" if costs["natural"] > CLOSE else "nothing"]
    if costs["natural" if costs["natural"] > CLOSE else "nothing"] < LEAST_COST[game.family]:
        return None
    answer, gestures = _answer(table, best, [lazy[way] for way in costs if costs[way] <= CLOSE])
    if (
        gestures > MOST_GESTURES
        or (exercise := Exercise(table, answer, trap)).gap < LEAST_COST[game.family]
    ):
        return None
    tables = table.play_all(answer[:-1]), table.play_all(trap[:-1])
    if not (why := explain(*tables)).sentence:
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


def _answer(table: Position, best: float, sound: list[Turn]) -> tuple[Turn, int]:
    """A turn that is close to the best, and its gestures: too many, if none is found."""
    if sound:
        return sound[0], len(sound[0]) - 1
    fix = run(finding_fix(run(finding_baseline(table)), (), best - 3 * CLOSE))
    return (fix.moves, len(fix.gestures)) if fix else ((DRAW,), MOST_GESTURES + 1)


def _played_on(game: Game, problem: Problem) -> Problem:
    table = table_to_judge(Record.of(game, problem["deal"], problem["moves"]).position())
    answer, trap = (table.play_all(problem[turn].split()[:-1]) for turn in ("answer", "trap"))
    ends = islice(paired_ends(answer, trap, int(problem["deal"])), STOCKS)
    return problem | {"wins": sum(good.is_won - bad.is_won for good, bad in ends)}


if __name__ == "__main__":
    typer.run(main)
