"""Check the lessons of the games that the guide's habits lose: are they small, true and quick?

    python -m benchmarks.lessons [GAME] [--deals 400] [--stocks 6]

From the table that the player left, and from the one that its first lesson leaves, the fair player
plays on with the same reshuffled stocks.
"""

import argparse
import statistics
import time
from collections import Counter
from functools import partial
from itertools import chain, islice
from typing import NamedTuple

from almanac.coach.review.games import judging_game
from almanac.coach.review.rollouts import paired_ends
from almanac.rules import Record
from almanac.steps import run
from almanac.survey.batches import in_order
from almanac.survey.executors import local_workers
from benchmarks.habits import CHANGES, played


class Loss(NamedTuple):
    """What was measured of one lost game."""

    seconds: float
    has_mistake: bool
    gestures: int | None = None
    """How many gestures the first lesson's fix has, or None with no lesson."""
    claimed: float = 0.0
    """The chance that the fix is said to win back."""
    gained: float = 0.0
    """The share of games that the fix won back when both tables were played on."""


def study_loss(game: str, stocks: int, number: int) -> Loss | None:
    """Play a deal by the habits. If they lose it, judge the game and test its first lesson."""
    won, moves = played(game, number)
    if won:
        return None
    record = Record.of(game, number, moves)
    start = time.process_time()
    judgement = run(judging_game(record))
    found = Loss(time.process_time() - start, any(turn.is_mistake for turn in judgement.turns))
    turn = judgement.turns[judgement.lessons[0]] if judgement.lessons else None
    if not (turn and turn.fix):
        return found
    positions = list(record.positions())
    fixed = positions[turn.start].play_all(turn.fix.moves[:-1])
    ends = islice(paired_ends(fixed, positions[turn.end - 1], number), stocks)
    gained = sum(with_fix.is_won - without.is_won for with_fix, without in ends) / max(stocks, 1)
    return found._replace(gestures=len(turn.fix.gestures), claimed=turn.fix.gain, gained=gained)


def main(game: str, deals: int, first: int, stocks: int) -> None:
    """Print how many lost games get a lesson, how soon, and whether its claim is borne out."""
    with local_workers() as workers:
        batches = in_order(partial(study_loss, game, stocks), range(first, first + deals), workers)
        losses = [each for each in chain.from_iterable(batches) if each]
    faulted = [each for each in losses if each.has_mistake]
    fixed = [each for each in faulted if each.gestures is not None]
    print(f"{len(losses)} of {deals} games were lost, {len(faulted)} of them with a mistake")
    print(f"{len(fixed)} of those open with a fix: {len(fixed) / max(len(faulted), 1):.1%}")
    print("by its gestures:", dict(sorted(Counter(each.gestures or 0 for each in fixed).items())))
    times = [each.seconds for each in losses]
    if times:
        print(f"judged in {statistics.median(times):.2f} s of one core, {max(times):.2f} s at most")
    if stocks and len(fixed) > 1:
        claimed = 100 * statistics.fmean(each.claimed for each in fixed)
        gained = 100 * statistics.fmean(each.gained for each in fixed)
        surprises = [each.gained - each.claimed for each in fixed]
        error = 100 * statistics.stdev(surprises) / len(fixed) ** 0.5
        print(f"they claim {claimed:.1f} points, and gain {gained:.1f} ± {error:.1f}")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("game", nargs="?", choices=CHANGES, default="four-seasons")
    parser.add_argument("--deals", type=int, default=400)
    parser.add_argument("--first", type=int, default=1)
    parser.add_argument("--stocks", type=int, default=6)
    main(**vars(parser.parse_args()))
