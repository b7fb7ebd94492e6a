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
"""Catalogues start after this deal, well clear of the deals on which the players are measured."""
SHARE_OF_HINT_BUDGET = 1 / 16
"""Short searches of many deals find wins soonest, and leave the hint sure to find them again."""
WEEK = (
    *("four-seasons", "quadrennial", "acquaintance", "four-seasons"),
    *("leap-year", "four-seasons-1883", "quadrennial"),
)
"""The games that have the deal of the day, in turn."""

app = typer.Typer(add_completion=False, help=__doc__, rich_markup_mode=None)


@app.command()
def find(names: Names = None, deals: int = DAILY_CYCLE, jobs: Jobs = None) -> None:
    """Add winnable deals until each game has so many."""
    for game in _named_games(names):
        known = list(winnable_deals(game))
        candidates = count(max(known, default=BEFORE_THE_FIRST) + 1)
        with _mapping_in_parallel(partial(_number_if_winnable, game), candidates, jobs) as results:
            wanted = max(0, deals - len(known))
            known += _collect_with_progress(game, islice(filter(None, results), wanted), wanted)
        _store("winnable", game, [after - before for before, after in pairwise([0, *known])])
        print(f"{game}: {len(known):,} winnable deals, up to {known[-1]:,}")


@app.command()
def grade(names: Names = None, deals: int | None = None, jobs: Jobs = None) -> None:
    """Grade each game's deals, or only the first so many."""
    print("| Game | Easy | Medium | Hard |\n|---|---|---|---|")
    for game in _named_games(names):
        numbers = winnable_deals(game)[:deals]
        with _mapping_in_parallel(partial(_grade_deal, game), iter(numbers), jobs) as results:
            grades = _collect_with_progress(game, results, len(numbers))
        later = str(_load("grades").get(game.name, ""))[len(grades) :]
        _store("grades", game, "".join(grade[0] for grade in grades) + later)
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


def _number_if_winnable(game: Game, number: int) -> int | None:
    """Return the deal's number if a short search wins it, or else None."""
    nodes = int(SHARE_OF_HINT_BUDGET * hint_nodes(game))
    verdict = solve(deal(game, number), nodes=nodes, fewest_passes=False).verdict
    return number if verdict == "winnable" else None


def _grade_deal(game: Game, number: int) -> Grade:
    """Return the grade of a winnable deal, by the weakest player that wins it."""
    position = deal(game, number)
    if play_out(position, "simple")[1].is_won:
        return "easy"
    return "medium" if play_out(position, "fair")[1].is_won else "hard"


def _named_games(names: list[str] | None) -> list[Game]:
    """Return the games with these names, or all of them. House rules are refused."""
    games = [find_game(name) for name in names or GAMES]
    if any(game.has_house_rules for game in games):
        raise typer.BadParameter("a game with house rules has no catalogue")
    return games


@contextmanager
def _mapping_in_parallel(
    play: Callable[[int], T], numbers: Iterator[int], jobs: int | None
) -> Iterator[Iterator[T]]:
    """Give an iterator of `play(number)` for each number in order, from `jobs` processes."""
    with local_workers(jobs) as workers:
        yield chain.from_iterable(in_order(play, numbers, workers))


def _collect_with_progress(game: Game, results: Iterator[T], total: int) -> list[T]:
    """Return the results as a list, with a progress bar while they come."""
    gathered = []
    with progress(total) as report:
        for result in results:
            gathered.append(result)
            report(len(gathered), game.title)
    return gathered


def _load(name: str) -> dict[str, object]:
    """Return one of the catalogue's JSON files by its stem, or {} if it is missing."""
    path = FOLDER / f"{name}.json"
    return json.loads(path.read_bytes()) if path.exists() else {}


def _store(name: str, game: Game, value: object) -> None:
    """Set one game's entry in a JSON file. Each game has its own line, to keep diffs small."""
    entries = sorted((_load(name) | {game.name: value}).items())
    lines = (f'"{key}": {json.dumps(entry, separators=(",", ":"))}' for key, entry in entries)
    (FOLDER / f"{name}.json").write_text("{\n" + ",\n".join(lines) + "\n}\n")


if __name__ == "__main__":
    app()
