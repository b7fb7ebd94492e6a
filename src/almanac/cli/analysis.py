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
from almanac.languages import speaking, t, tn
from almanac.rules import Record
from almanac.rules.errors import language_of, speaking_if_given
from almanac.steps import run

_MOST_EXPLAINED = 8
_CHART_WIDTH = 64
_CHART_HEIGHT = 5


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
    language: options.Language = None,
) -> None:
    """Search for a win, with every card in view."""
    with speaking_if_given(language):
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
    language: options.Language = None,
) -> None:
    """Say what to play next, and why."""
    with speaking(language_of(language)):
        record = options.record_from(game, deal, moves, cards, saved)
        with waiting():
            advice = run(hints.hinting(record.position(), fair))
        if as_json:
            print_json(advice.to_dict())
            return
        print_rich(picture(record))
        if record.position().is_won:
            print(t("The game is won."))
        else:
            print_hint(advice)


def review(
    game: options.GameName = None,
    deal: options.DealNumber = None,
    moves: options.Moves = "",
    cards: options.CardsFile = None,
    saved: options.RecordFile = None,
    as_json: options.AsJson = False,
    language: options.Language = None,
) -> None:
    """Tell a game's mistakes from its luck, and find where it was lost."""
    with speaking(language_of(language)):
        record = options.record_from(game, deal, moves, cards, saved)
        with progress(total=1) as report:
            found = run(reviewing(record), progress=lambda done: report(done, t("Reviewing")))
        if as_json:
            print_json(found.to_dict())
            return
        print_turns(found, record)
        print_rich(picture(replace(record, moves=record.moves[: found.last_winnable or 0])))
        _print_hindsight(found)


def print_hint(advice: hints.Hint) -> None:
    """Print a hint's source, its moves with the reasons for the first few, and any chance."""
    if advice.verdict == "unwinnable":
        print(t("The game can no longer be won."))
    if not advice.moves:
        print(t("There is nothing left to try."))
        return
    print(_hint_heading(advice))
    for move, reason in zip(advice.moves[:_MOST_EXPLAINED], advice.reasons, strict=False):
        print(f"  {move!s:6} {reason}")
    if rest := advice.moves[_MOST_EXPLAINED:]:
        print_moves([t("Then:"), *rest])
    if advice.chance is not None and advice.verdict == "unknown":
        print(t("Its chance of winning is {chance}.", chance=_format_chance(advice.chance)))


def _hint_heading(advice: hints.Hint) -> str:
    """Return a line that says where a hint comes from, and whether it is sure to win."""
    if advice.source == "solver":
        return t("A sure win, from the solver, which sees the stock:")
    if advice.source != "fair":
        return t("A plan, by a rule of thumb:")
    if advice.sure:
        return t("A sure win, from the fair player, which knows only the cards shown:")
    return t("A plan, from the fair player, which knows only the cards shown:")


def _format_chance(chance: float) -> str:
    """Return a chance as a percentage, never rounded to 0% or 100% unless it is exactly that."""
    if 0.01 <= chance <= 0.99 or chance in (0, 1):
        return t("{number}%", number=round(100 * chance))
    return t("under 1%") if chance < 0.01 else t("over 99%")


def print_turns(found: Review, record: Record) -> None:
    """Print a review's score and luck, and each key turn with the better moves."""
    judgement = found.judgement
    score = t("Score: {score} of 100.", score=found.score)
    verdict = score if found.is_scored else judgement.score_in_words
    print(f"{verdict} {judgement.luck_in_words}".rstrip())
    for remark in (_passes_against_par(record), judgement.risk_in_words, judgement.habit_in_words):
        if remark:
            print(remark)
    if found.fair_play:
        print(found.fair_play.words)
    if (unlucky := judgement.unluckiest) is not None:
        _print_unluckiest_draw(found.turns[unlucky], record)
    for index in dict.fromkeys([*judgement.key_turns, *judgement.lessons]):
        turn = found.turns[index]
        print(
            "\n"
            + t(
                "Turn {turn}, from move {move}.",
                turn=judgement.first_turn + index,
                move=turn.start + 1,
            ),
            _describe_cost(turn),
        )
        print(t("There was a better turn."), (turn.fix or turn).reason)
        if turn.idea:  # With every card seen, the reason has said it all.
            print((turn.fix or turn).why or t("The coach cannot put into words why it is better."))
        print_moves([t("Played:"), *record.moves[turn.start : turn.end]])
        print_moves([t("Better:"), *(turn.fix.moves if turn.fix else turn.better)])
        if turn.fix:
            print(
                tn(
                    "That wins back {count} point.",
                    "That wins back {count} points.",
                    round(100 * turn.fix.gain),
                )
            )
    if found.has_chances and not judgement.key_turns:
        print(t("No turn was clearly worse than the best, by what could be seen."))
    print()


def _passes_against_par(record: Record) -> str:
    """Return how a won game with redeals compares with par, and "" for any other."""
    end = record.position()
    if not (end.is_won and end.game.par):
        return ""
    return tn(
        "Won in one pass, where par is {par}.",
        "Won in {count} passes, where par is {par}.",
        end.pass_number,
        par=end.game.par,
    )


def _print_unluckiest_draw(turn: Turn, record: Record) -> None:
    """Print the cards that this turn's draw showed, and the points that they cost."""
    before = replace(record, moves=record.moves[: turn.end - 1]).position()
    cards = " ".join(map(str, before.stock[: len(before.dealt_to)]))
    took = tn("It took {count} point.", "It took {count} points.", round(-100 * turn.luck))
    print(t("The unluckiest draw was {cards}, at move {move}.", cards=cards, move=turn.end), took)


def _describe_cost(turn: Turn) -> str:
    """Return a sentence on what a turn cost: redeals, cards home, or points of chance."""
    if turn.passes:
        return tn("The turn cost {count} redeal.", "The turn cost {count} redeals.", turn.passes)
    if turn.cards:
        return t("The turn probably cost some cards home.")
    if turn.aim == "under-par":
        return tn(
            "The turn cost {count} point of the chance of beating par.",
            "The turn cost {count} points of the chance of beating par.",
            round(100 * turn.cost),
        )
    return tn(
        "The turn cost {count} point.", "The turn cost {count} points.", round(100 * turn.cost)
    )


def _print_hindsight(found: Review) -> None:
    """Print where the solver finds that the game was lost, and chart the fair player's chances."""
    print(t("Hindsight, with every card in view:"), found.summary)
    if found.mistake:
        print(
            t(
                "From the table above, {played} was played, but {better} wins:",
                played=found.mistake,
                better=found.line[0],
            )
        )
    if found.line:
        print_moves(found.line)
    if found.has_chances and sum(chance is not None for chance in found.chances) > 1:
        print("\n" + t("The fair player's chance, from the deal to the last move:"))
        print(*chart(found.chances), sep="\n")


def chart(chances: Sequence[float | None]) -> list[str]:
    """Return the lines of a text chart, in which each column of `#` is as high as a chance.

    The last column is the last position's. Where no chance is known, the axis has a `?`.
    """
    shown = chances[:: -ceil(len(chances) / _CHART_WIDTH)][::-1]
    heights = [round((chance or 0) * _CHART_HEIGHT) for chance in shown]
    lines = []
    for row in range(_CHART_HEIGHT, 0, -1):
        marks = "".join("#" if height >= row else " " for height in heights)
        lines.append(f"{row / _CHART_HEIGHT:4.0%} |{marks.rstrip()}")
    return [*lines, "     +" + "".join("?" if chance is None else "-" for chance in shown)]
