"""The view: all that a program needs to draw a game and play it, knowing no rule.

`docs/studying/http-api.md` defines its fields. Of the stock it gives away only what the next draw
will show.
"""

from collections.abc import Iterable

from almanac.coach.hints.reasons import purpose
from almanac.languages import t
from almanac.play.endings import finish, is_over
from almanac.play.manoeuvres import can_lift, has_manoeuvres, manoeuvres, why_no_manoeuvre
from almanac.play.options import is_idle, moves_to_named_foundations, preference
from almanac.play.sweep import all_that_fit
from almanac.rules import DRAW, Move, Pile, Position, Record
from almanac.rules.cards import KING, RANK_LETTERS, rank_after
from almanac.rules.moves import STOCK, WASTE, is_foundation
from almanac.rules.record import parse_moves
from almanac.service.requests import Data, record_of
from almanac.text.reading import check_length


def answer(request: Data) -> Data:
    """Return the view that a request asks for."""
    extras = {name: request[name] for name in ("history", "attempt", "lift", "line")}
    return view(record_of(request), **extras)


def view(
    record: Record,
    *,
    history: bool = False,
    attempt: str | None = None,
    lift: Data | None = None,
    line: list[str] | None = None,
) -> Data:
    """Return the view of the record's last position. Each option adds a field to it."""
    position = record.position()
    result = {
        "setting": _setting(position),
        "table": _whole_table(position),
        "options": _options(position),
        "lost": is_over(position),
        "finish": _steps(position, finish(position)),
        "sweep": _steps(position, all_that_fit(position)),
    }
    if line:
        check_length(len(line))
        result["line"] = _describe_line(position, parse_moves(line))
    if lift:
        result["manoeuvres"] = _manoeuvres(position, **lift)
    if history:
        opening = record.opening()
        steps = _steps(opening, record.moves, mark_automatic=True)
        result["history"] = {"opening": _whole_table(opening), "steps": steps}
    if attempt is not None:
        result["refusal"] = _refusal(position, attempt, lift is not None)
    return result


def _setting(position: Position) -> Data:
    """Return what stays the same throughout a game: its places, its rules and its size."""
    return {
        "places": [{"id": p.id, "role": p.role, "name": p.name} for p in position.places],
        "climb": [RANK_LETTERS[rank_after(position.base, height) - 1] for height in range(KING)],
        "standard": position.game.standard.name,
        "runs": position.game.runs,
        "wrap": position.game.wrap,
        "spaces": position.game.spaces,
        "manoeuvres": has_manoeuvres(position),
        "any_foundation": position.finds_own_foundation,
        "passes": position.game.passes,
        "par": position.game.par,
        "size": position.game.size,
    }


def _options(position: Position) -> list[Data]:
    """Return an option for every legal move, in the order in which a tap should prefer them."""
    legal = [move for move in position.legal_moves() if not position.refusal(move)]
    legal.sort(key=lambda move: preference(position, move))
    taken = {(move.source, position.landing(move)) for move in legal}
    others = [m for m in moves_to_named_foundations(position) if (m.source, m.target) not in taken]
    return [
        *(_option(position, [move], tap=not is_idle(position, move)) for move in legal),
        *(_option(position, [move], tap=move.goes_home) for move in others),
    ]


def _option(position: Position, moves: list[Move], tap: bool) -> Data:
    """Return an option: these moves and any automatic ones, and whether a tap plays them."""
    after = position.play_all(moves)
    following = _steps(after, after.automatic_moves(), mark_automatic=True)
    return {"steps": _steps(position, moves) + following, "tap": tap}


def _manoeuvres(position: Position, source: str, count: int) -> list[Data]:
    """Return an option for each run or dig that moves the top `count` cards of `source`."""
    found = manoeuvres(position, source, count) if can_lift(position, source, count) else []
    options = []
    for wish, moves in sorted(found, key=lambda each: preference(position, each[0])):
        option = _option(position, moves, tap=wish.cards == count and not is_idle(position, wish))
        target = option["steps"][len(moves) - 1]["target"] if wish.goes_home else wish.target
        options.append(option | {"count": wish.cards, "target": target})
    return options


def _describe_line(position: Position, moves: tuple[Move, ...]) -> Data:
    """Return a line's steps and its purpose. A last draw is left out if its card is unknown."""
    if moves[-1].is_draw and position.unknown and position.play_all(moves[:-1]).refusal(DRAW):
        moves = moves[:-1]
    return {"steps": _steps(position, moves), "purpose": purpose(position, moves)}


def _refusal(position: Position, attempt: str, is_manoeuvre: bool) -> str | None:
    """Return why an attempted move or manoeuvre cannot be made, or None if the move is legal."""
    # A card can be dropped on these, though the notation has no way to say so.
    refused_targets = {
        STOCK: t("a card never goes back to the stock"),
        WASTE: t("only the stock feeds the waste"),
    }
    if reason := refused_targets.get(attempt.partition("-")[2].partition("x")[0]):
        return reason
    move = Move.parse(attempt)
    if is_manoeuvre and can_lift(position, move.source, move.cards):
        return why_no_manoeuvre(position, move)
    return position.refusal(move)


def _steps(position: Position, moves: Iterable[Move], mark_automatic: bool = False) -> list[Data]:
    """Return a step for each move in turn: the move, and what it changes on the table."""
    steps = []
    for move in moves:
        before = position
        position = position.play(move)
        target = before.landing(move)
        touched = before.dealt_to if move.is_draw else [move.source, target]
        step = {
            "move": str(move),
            "source": move.source,
            "target": target,
            "count": move.cards,
            "automatic": mark_automatic and move.goes_home and move in before.automatic_moves(),
            "reveals": before.shows_new_card(move),
        }
        steps.append(
            step | _table_change({place: before.cards_at(place) for place in touched}, position)
        )
    return steps


def _whole_table(position: Position) -> Data:
    """Return every pile and the status, as a change from an empty table."""
    return _table_change({place.id: () for place in position.places}, position)


def _table_change(old_piles: dict[str, Pile], after: Position) -> Data:
    """Return how these piles differ in the position `after`, with that position's status."""
    status = {
        "stock": len(after.stock),
        "draw": _next_draw(after),
        "pass_number": after.pass_number,
        "home": after.home,
        "won": after.is_won,
    }
    piles = {place: _pile_change(old, after, place) for place, old in old_piles.items()}
    return {"piles": piles, "status": status}


def _next_draw(position: Position) -> str:
    """Return what a draw would do now: `deal`, `redeal`, or `spent` if there is none."""
    if position.stock:
        return "deal"
    return "redeal" if position.can_draw else "spent"


def _pile_change(old: Pile, after: Position, place: str) -> Data:
    """Return how many of a pile's old cards to keep, which to add, and what it then wants."""
    new = after.cards_at(place)
    keep = min(len(old), len(new))
    if old[:keep] != new[:keep]:  # Gathered for a redeal.
        keep = 0
    want = after.wants(new) if is_foundation(place) else None
    return {
        "keep": keep,
        "add": [str(card) for card in new[keep:]],
        "wants": str(want) if want else None,
        "finished": is_foundation(place) and after.is_finished(new),
    }
