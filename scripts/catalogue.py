"""Make the catalogue of winnable deals, and grade it.

    python scripts/catalogue.py find [GAME...]    add winnable deals until each game has enough
    python scripts/catalogue.py grade [GAME...]   grade every deal again, with today's players
    python scripts/catalogue.py pin               choose the deals of the day, from the grades

`find` only adds to what is there, since the daily deals must never change. For the same
reason `pin` refuses to choose again.
"""

import json
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from itertools import chain, count, islice, pairwise
from typing import Annotated, TypeVar, get_args

import typer

from almanac.cli.progress import progress
from almanac.deals import todays
from almanac.deals.catalogue import DAILY_CYCLE, FOLDER, Grade, grade_of, winnable_deals
from almanac.players import play_out
from almanac.rules import GAMES, Game, deal, find_game
from almanac.solver import hint_nodes, solve
from almanac.survey.batches import in_order
from almanac.survey.executors import local_workers

T = TypeVar("T")
Names = Annotated[list[str] | None, typer.Argument(metavar="GAME...", help="By default, all.")]
Jobs = Annotated[int | None, typer.Option(min=1, help="Processes. By default, one for each core.")]

BEFORE_THE_FIRST = 2_000_000
"""Well clear of the deals on which the players are measured."""
SHARE_OF_HINT_BUDGET = 1 / 16
"""Small looks at many deals find wins soonest, and leave the hint sure to find them again."""
WEEK = (
    *("four-seasons", "quadrennial", "acquaintance", "four-seasons"),
    *("leap-year", "four-seasons-1883", "quadrennial"),
)
"""Whose turn it is to have the deal of the day."""

app = typer.Typer(add_completion=False, help=__doc__, rich_markup_mode=None)


@app.command()
def find(names: Names = None, deals: int = DAILY_CYCLE, jobs: Jobs = None) -> None:
    """Add winnable deals until each game has so many."""
    for game in _games(names):
        known = list(winnable_deals(game)) if game.name in _load("winnable") else []
        candidates = count(max(known, default=BEFORE_THE_FIRST) + 1)
        with _results(partial(_if_winnable, game), candidates, jobs) as results:
            wanted = max(0, deals - len(known))
            known += _tracked(game, islice(filter(None, results), wanted), wanted)
        _store("winnable", game, [after - before for before, after in pairwise([0, *known])])
        print(f"{game}: {len(known):,} winnable deals, up to {known[-1]:,}")


@app.command()
def grade(names: Names = None, deals: int | None = None, jobs: Jobs = None) -> None:
    """Grade each game's deals, or only the first so many."""
    print("| Game | Easy | Medium | Hard |\n|---|---|---|---|")
    for game in _games(names):
        numbers = winnable_deals(game)[:deals]
        with _results(partial(_grade, game), iter(numbers), jobs) as results:
            grades = _tracked(game, results, len(numbers))
        _store("grades", game, "".join(grade[0] for grade in grades))
        print(f"| {game.title} |", *(f"{grades.count(name):,} |" for name in get_args(Grade)))


@app.command()
def pin() -> None:
    """Choose each day's game: the next in turn, unless only the solver has won its deal."""
    if todays.FILE.exists():
        raise typer.BadParameter(f"{todays.FILE} is there, and its days must never change")
    days: list[str] = []
    for day in range(DAILY_CYCLE):
        in_turn = [find_game(WEEK[(day + later) % len(WEEK)]) for later in range(len(WEEK))]
        codes = [
            str(GAMES.index(game))
            for game in dict.fromkeys([*in_turn, *GAMES])
            if grade_of(game, winnable_deals(game)[day]) != "hard"
        ]
        yesterdays = days[-1][0] if days else None
        days.append("".join(sorted(codes, key=lambda code: code == yesterdays)))
    pinned = {"games": [game.name for game in GAMES], "days": " ".join(days)}
    todays.FILE.write_text(json.dumps(pinned, indent=0) + "\n")


def _if_winnable(game: Game, number: int) -> int | None:
    position, nodes = deal(game, number), int(SHARE_OF_HINT_BUDGET * hint_nodes(game))
    verdict = solve(position, nodes=nodes, fewest_passes=False).verdict
    return number if verdict == "winnable" else None


def _grade(game: Game, number: int) -> Grade:
    position = deal(game, number)
    if play_out(position, "simple")[1].is_won:
        return "easy"
    return "medium" if play_out(position, "fair")[1].is_won else "hard"


def _games(names: list[str] | None) -> list[Game]:
    return [find_game(name) for name in names or GAMES]


@contextmanager
def _results(
    play: Callable[[int], T], numbers: Iterator[int], jobs: int | None
) -> Iterator[Iterator[T]]:
    with local_workers(jobs) as workers:
        yield chain.from_iterable(in_order(play, numbers, workers))


def _tracked(game: Game, results: Iterator[T], total: int) -> list[T]:
    gathered = []
    with progress(total) as report:
        for result in results:
            gathered.append(result)
            report(len(gathered), game.title)
    return gathered


def _load(name: str) -> dict[str, object]:
    path = FOLDER / f"{name}.json"
    return json.loads(path.read_bytes()) if path.exists() else {}


def _store(name: str, game: Game, value: object) -> None:
    """Write one line for each game, so that a change to one shows as such."""
    entries = sorted((_load(name) | {game.name: value}).items())
    lines = (f'"{key}": {json.dumps(entry, separators=(",", ":"))}' for key, entry in entries)
    (FOLDER / f"{name}.json").write_text("{\n" + ",\n".join(lines) + "\n}\n")


if __name__ == "__main__":
    app()
