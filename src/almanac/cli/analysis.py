"""The commands that search: `almanac solve`, `almanac hint` and `almanac review`."""

from collections.abc import Sequence
from dataclasses import replace
from math import ceil
from typing import Annotated

import typer

from almanac import solver
from almanac.cli import options
from almanac.cli.output import counted, print_json, print_moves, print_rich
from almanac.cli.picture import picture
from almanac.cli.progress import progress, waiting
from almanac.coach import hints
from almanac.coach.review import Review, reviewing
from almanac.coach.review.turns import Turn
from almanac.rules import Record
from almanac.steps import run

_SOURCES = {
    "solver": "from the solver, which sees the stock",
    "fair": "from the fair player, which knows only the cards shown",
    "rule-of-thumb": "a rule of thumb",
}
_MOST_EXPLAINED = 8
_CHART_WIDTH, _CHART_HEIGHT = 64, 5


def solve(
    game: options.GameName = None,
    deal: options.DealNumber = None,
    moves: options.Moves = "",
    cards: options.CardsFile = None,
    saved: options.RecordFile = None,
    nodes: options.Nodes = None,
    seconds: options.Seconds = None,
    megabytes: Annotated[
        int | None, typer.Option(metavar="N", help="The most memory for the search.")
    ] = None,
    as_json: options.AsJson = False,
) -> None:
    """Search for a win, with every card in view."""
    record = options.record_from(game, deal, moves, cards, saved)
    position = record.position()
    with waiting():
        solution = solver.solve(position, nodes=nodes, seconds=seconds, megabytes=megabytes)
    if as_json:
        print_json(solution.to_dict())
        return
    print_rich(picture(record))
    searched = counted(solution.nodes, "node")
    if position.is_won:
        print("The game is won.")
    elif solution.verdict == "winnable":
        print(f"Winnable in {counted(len(solution.moves), 'move')} ({searched} searched):")
        print_moves(solution.moves)
    elif solution.verdict == "unwinnable":
        print(f"Unwinnable: every line loses ({searched} searched).")
    else:
        print(f"Unknown: no win in {searched}. Allow more with --nodes or --seconds.")


def hint(
    game: options.GameName = None,
    deal: options.DealNumber = None,
    moves: options.Moves = "",
    cards: options.CardsFile = None,
    saved: options.RecordFile = None,
    fair: Annotated[bool, typer.Option("--fair", help="Use only the cards shown so far.")] = False,
    as_json: options.AsJson = False,
) -> None:
    """Say what to play next, and why."""
    record = options.record_from(game, deal, moves, cards, saved)
    position = record.position()
    with waiting():
        advice = hints.hint(position, fair=fair)
    if as_json:
        print_json(advice.to_dict())
        return
    print_rich(picture(record))
    if position.is_won:
        print("The game is won.")
    else:
        print_hint(advice)


def review(
    game: options.GameName = None,
    deal: options.DealNumber = None,
    moves: options.Moves = "",
    cards: options.CardsFile = None,
    saved: options.RecordFile = None,
    as_json: options.AsJson = False,
) -> None:
    """Tell a game's mistakes from its luck, and find where it was lost."""
    record = options.record_from(game, deal, moves, cards, saved)
    with progress(total=1) as report:
        found = run(reviewing(record), progress=lambda done: report(done, "Reviewing"))
    if as_json:
        print_json(found.to_dict())
        return
    print_turns(found, record)
    print_rich(picture(replace(record, moves=record.moves[: found.last_winnable or 0])))
    _print_review(found)


def print_hint(advice: hints.Hint) -> None:
    if advice.verdict == "unwinnable":
        print("The game can no longer be won.")
    if not advice.moves:
        print("There is nothing left to try.")
        return
    print(f"{'A sure win' if advice.sure else 'A plan'}, {_SOURCES[advice.source]}:")
    for move, reason in zip(advice.moves[:_MOST_EXPLAINED], advice.reasons, strict=False):
        print(f"  {move!s:6} {reason}")
    if rest := advice.moves[_MOST_EXPLAINED:]:
        print_moves(["Then:", *rest])
    if advice.chance is not None and advice.verdict == "unknown":
        print(f"Its chance of winning is {_estimate(advice.chance)}.")


def _estimate(chance: float) -> str:
    """An estimate is never rounded to a certainty."""
    return "under 1%" if chance < 0.01 else "over 99%" if chance > 0.99 else f"{chance:.0%}"


def print_turns(found: Review, record: Record) -> None:
    judgement = found.judgement
    print(f"Score: {found.score} of 100. {judgement.luck_in_words}")
    if (unlucky := judgement.unluckiest) is not None:
        _print_bad_luck(found.turns[unlucky], record)
    for index in dict.fromkeys([*judgement.lessons, *judgement.key_turns]):
        turn = found.turns[index]
        print(f"\nTurn {index + 1}, from move {turn.start + 1}, cost {_cost(turn)}.")
        print(f"A better turn {(turn.fix or turn).reason}.")
        print_moves(["Played:", *record.moves[turn.start : turn.end]])
        print_moves(["Better:", *(turn.fix.moves if turn.fix else turn.better)])
        if turn.fix:
            change = counted(len(turn.fix.gestures), "gesture") if turn.fix.gestures else "a draw"
            kept, points = counted(turn.fix.kept, "move"), f"{turn.fix.gain * 100:.0f} points"
            print(f"That is {change} after {kept} of yours, and wins back {points}.")
    if not judgement.key_turns:
        print("No turn was clearly worse than the best, by what could be seen.")
    print()


def _print_bad_luck(turn: Turn, record: Record) -> None:
    before = replace(record, moves=record.moves[: turn.end - 1]).position()
    cards, points = " ".join(map(str, before.stock[: len(before.dealt_to)])), -turn.luck * 100
    print(f"The unluckiest draw was {cards}, at move {turn.end}: it took {points:.0f} points.")


def _cost(turn: Turn) -> str:
    if turn.passes:
        return counted(turn.passes, "redeal")
    if turn.cards:
        return "some cards home, probably"
    return f"{turn.cost * 100:.0f} points of chance"


def _print_review(found: Review) -> None:
    print(f"Hindsight, with every card in view: {found.summary}")
    if found.mistake:
        print(f"From the table above, {found.mistake} was played, but {found.line[0]} wins:")
    if found.line:
        print_moves(found.line)
    chances = [chance for chance in found.chances if chance is not None]
    if len(chances) > 1:
        print("\nThe fair player's chance, from the deal to the last move:")
        print(*_chart(chances), sep="\n")


def _chart(chances: Sequence[float]) -> list[str]:
    """Columns of marks, each as high as a chance."""
    shown = chances[:: ceil(len(chances) / _CHART_WIDTH)]
    return [
        f"{row / _CHART_HEIGHT:4.0%} |"
        + "".join("#" if round(chance * _CHART_HEIGHT) >= row else " " for chance in shown).rstrip()
        for row in range(_CHART_HEIGHT, 0, -1)
    ] + ["     +" + "-" * len(shown)]
