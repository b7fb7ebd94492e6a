"""Positions as the page draws them: named places, and what each move changes in them."""

from collections.abc import Callable
from typing import NamedTuple

from almanac.rules import Move, Pile, Position
from almanac.rules.cards import KING, RANK_LETTERS, rank_after
from almanac.rules.cross import CORNER_NAMES, PILE_NAMES
from almanac.rules.games import Family
from almanac.rules.moves import HOME, WASTE, is_foundation
from almanac.service.view_shapes import Change, Draw, PileChange, Place, Setting, Status, Step


class _Manner(NamedTuple):
    """How a family's table is named and labelled."""

    has_waste: bool
    any_foundation: bool
    pile_name: Callable[[int], str]
    foundation_name: Callable[[int], str]
    wants: Callable[[Position, Pile], str | None]
    base: Callable[[Position], int]


def _letter(rank: int) -> str:
    return RANK_LETTERS[rank - 1]


def _corner_wants(position: Position, corner: Pile) -> str | None:
    if not corner:
        return _letter(position.foundations[0][0].rank)
    return _letter(rank_after(corner[-1].rank)) + corner[-1].suit if len(corner) < KING else None


_MANNERS: dict[Family, _Manner] = {
    "cross": _Manner(
        has_waste=True,
        any_foundation=True,
        pile_name=lambda number: PILE_NAMES[number - 1].capitalize(),
        foundation_name=lambda number: CORNER_NAMES[number - 1],
        wants=_corner_wants,
        base=lambda position: position.foundations[0][0].rank,
    ),
    "aces": _Manner(
        has_waste=False,
        any_foundation=False,
        pile_name="Pile {}".format,
        foundation_name="Foundation {}".format,
        wants=lambda _, pile: _letter(rank_after(pile[-1].rank) if pile else 1),
        base=lambda _: 1,
    ),
}


def setting(position: Position) -> Setting:
    """The parts of the table that no move changes."""
    game = position.game
    manner = _MANNERS[game.family]
    base = manner.base(position)
    return {
        "places": places(position),
        "climb": [_letter(rank_after(base, height)) for height in range(KING)],
        "runs": game.runs,
        "any_foundation": manner.any_foundation,
        "passes": game.passes,
        "size": game.size,
    }


def places(position: Position) -> list[Place]:
    """Everywhere that face-up cards may lie."""
    manner = _MANNERS[position.game.family]
    found = [Place(id=WASTE, role="waste", name="Waste")] if manner.has_waste else []
    for number in range(1, len(position.piles) + 1):
        found.append(Place(id=str(number), role="pile", name=manner.pile_name(number)))
    for number in range(1, len(position.foundations) + 1):
        found.append(Place(id=f"f{number}", role="foundation", name=manner.foundation_name(number)))
    return found


def wants(position: Position, foundation: Pile) -> str | None:
    """What the foundation takes next: a card, a rank in any suit, or nothing more."""
    return _MANNERS[position.game.family].wants(position, foundation)


def whole_table(position: Position) -> Change:
    """The position as a change from a bare table."""
    piles = {place["id"]: _pile_change((), position, place["id"]) for place in places(position)}
    return {"piles": piles, "status": _status(position)}


def step(before: Position, move: Move, after: Position, automatic: bool = False) -> Step:
    """What the move changes, with `h` resolved to the foundation that took the card."""
    target = _landing(before, move)
    touched = _dealt_to(before) if move.is_draw else [move.source, target]
    return {
        "move": str(move),
        "source": move.source,
        "target": target,
        "count": move.cards,
        "automatic": automatic,
        "piles": {place: _pile_change(before.cards_at(place), after, place) for place in touched},
        "status": _status(after),
    }


def _landing(position: Position, move: Move) -> str:
    if move.target != HOME:
        return move.target
    index = position.foundation_for(position.cards_at(move.source)[-1])
    assert index is not None, "the move has been played, so some foundation takes the card"
    return f"f{index + 1}"


def _dealt_to(position: Position) -> list[str]:
    if _MANNERS[position.game.family].has_waste:
        return [WASTE]
    return [str(number) for number in range(1, len(position.piles) + 1)]


def _pile_change(old: Pile, after: Position, place: str) -> PileChange:
    new = after.cards_at(place)
    keep = min(len(old), len(new))
    if old[:keep] != new[:keep]:  # Gathered for a redeal.
        keep = 0
    return {
        "keep": keep,
        "add": [str(card) for card in new[keep:]],
        "wants": wants(after, new) if is_foundation(place) else None,
    }


def _status(position: Position) -> Status:
    draw: Draw = "deal" if position.stock else "redeal" if position.can_draw else "spent"
    return {
        "stock": len(position.stock),
        "draw": draw,
        "pass_number": position.pass_number,
        "home": position.home,
        "won": position.is_won,
    }
