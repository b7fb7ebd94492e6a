"""The view: all that a program needs to draw a game and answer a gesture, knowing no rule.

It carries what each legal move leads to, so a card can start to move before the server is asked
again. Of the stock it gives away only what the next draw will show.
"""

from collections.abc import Iterable
from itertools import pairwise

from almanac.coach.hints.reasons import purpose
from almanac.languages import t
from almanac.play.endings import finish, is_over
from almanac.play.manoeuvres import can_lift, lack, manoeuvres
from almanac.play.options import is_idle, particular_moves, preference
from almanac.play.sweep import all_that_fit
from almanac.rules import DRAW, Move, Position, Record
from almanac.rules.moves import STOCK, WASTE
from almanac.rules.record import parse_moves
from almanac.service.recent import position_of
from almanac.service.view_shapes import History, Lift, Line, Manoeuvre, Option, Step, View
from almanac.service.view_table import setting, step, whole_table
from almanac.text.reading import check_length

__all__ = ["View", "view"]


def view(
    record: Record,
    *,
    history: bool = False,
    attempt: str | None = None,
    lift: Lift | None = None,
    line: list[str] | None = None,
) -> View:
    """Describe the record's last position.

    With `history`, add every table before it, so that undo needs no request. With `attempt`, add
    why that move would be refused. With `lift`, add the manoeuvres for those cards, and judge an
    attempt as one. With `line`, add the steps of those further moves, and what they are for.
    """
    positions = list(record.positions()) if history else [position_of(record)]
    position = positions[-1]
    result: View = {
        "setting": setting(position),
        "table": whole_table(position),
        "options": _options(position),
        "lost": is_over(position),
        "finish": _steps(position, finish(position)),
        "sweep": _steps(position, all_that_fit(position)),
    }
    if line:
        check_length(len(line))
        result["line"] = _line(position, parse_moves(line))
    if lift:
        result["manoeuvres"] = _manoeuvres(position, lift)
    if history:
        result["history"] = _history(positions, record.moves)
    if attempt is not None:
        result["refusal"] = _refusal(position, attempt, lift is not None)
    return result


def _options(position: Position) -> list[Option]:
    legal = [
        move for move in position.legal_moves() if not (move.is_draw and position.refusal(move))
    ]
    moves = sorted(legal, key=lambda move: preference(position, move))
    listed = [_option(position, move, tap=not is_idle(position, move)) for move in moves]
    taken = {(option["steps"][0]["source"], option["steps"][0]["target"]) for option in listed}
    return listed + [
        _option(position, move, tap=move.goes_home)
        for move in particular_moves(position)
        if (move.source, move.target) not in taken
    ]


def _option(position: Position, move: Move, tap: bool) -> Option:
    after = position.play(move)
    following = _steps(after, after.automatic_moves(), automatic=True)
    return {"steps": [step(position, move, after), *following], "tap": tap}


def _line(position: Position, moves: tuple[Move, ...]) -> Line:
    """A last draw is left out if its card is unknown."""
    if moves[-1].is_draw and position.unknown and position.play_all(moves[:-1]).refusal(DRAW):
        moves = moves[:-1]
    return {"steps": _steps(position, moves), "purpose": purpose(position, moves)}


def _manoeuvres(position: Position, lift: Lift) -> list[Manoeuvre]:
    if not can_lift(position, **lift):
        return []
    found = sorted(manoeuvres(position, **lift), key=lambda each: preference(position, each[0]))
    return [_manoeuvre(position, wish, moves, lift) for wish, moves in found]


def _manoeuvre(position: Position, wish: Move, moves: list[Move], lift: Lift) -> Manoeuvre:
    after = position.play_all(moves)
    own, following = _steps(position, moves), _steps(after, after.automatic_moves(), automatic=True)
    return {
        "steps": own + following,
        "tap": wish.cards == lift["count"] and not is_idle(position, wish),
        "count": wish.cards,
        "target": own[-1]["target"] if wish.goes_home else wish.target,
    }


def _steps(position: Position, moves: Iterable[Move], automatic: bool = False) -> list[Step]:
    steps = []
    for move in moves:
        before, position = position, position.play(move)
        steps.append(step(before, move, position, automatic))
    return steps


def _history(positions: list[Position], moves: Iterable[Move]) -> History:
    steps = [
        step(before, move, after, move.goes_home and move in before.automatic_moves())
        for move, (before, after) in zip(moves, pairwise(positions), strict=True)
    ]
    return {"opening": whole_table(positions[0]), "steps": steps}


def _refusal(position: Position, attempt: str, is_manoeuvre: bool) -> str | None:
    # A card can be dropped on these, though the notation has no way to say so.
    dead_ends = {
        STOCK: t("a card never goes back to the stock"),
        WASTE: t("only the stock feeds the waste"),
    }
    if reason := dead_ends.get(attempt.partition("-")[2].partition("x")[0]):
        return reason
    move = Move.parse(attempt)
    if is_manoeuvre and can_lift(position, move.source, move.cards):
        return lack(position, move)
    return position.refusal(move)
