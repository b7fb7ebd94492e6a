"""Positions as a view gives them: named places, and what each move changes in them."""

from almanac.play.manoeuvres import has_manoeuvres
from almanac.rules import Move, Pile, Position
from almanac.rules.cards import KING, RANK_LETTERS, rank_after
from almanac.rules.moves import is_foundation
from almanac.service.view_shapes import Change, Draw, PileChange, Place, Setting, Status, Step


def setting(position: Position) -> Setting:
    """The parts of the table that no move changes."""
    game = position.game
    return {
        "places": [Place(id=each.id, role=each.role, name=each.name) for each in position.places],
        "climb": [RANK_LETTERS[rank_after(position.base, height) - 1] for height in range(KING)],
        "runs": game.runs,
        "manoeuvres": has_manoeuvres(position),
        "any_foundation": position.finds_own_foundation,
        "passes": game.passes,
        "size": game.size,
    }


def whole_table(position: Position) -> Change:
    """The position as a change from a bare table."""
    piles = {place.id: _pile_change((), position, place.id) for place in position.places}
    return {"piles": piles, "status": _status(position)}


def step(before: Position, move: Move, after: Position, automatic: bool = False) -> Step:
    """What the move changes, with `h` resolved to the foundation that took the card."""
    target = before.landing(move)
    touched = before.dealt_to if move.is_draw else [move.source, target]
    return {
        "move": str(move),
        "source": move.source,
        "target": target,
        "count": move.cards,
        "automatic": automatic,
        "reveals": before.shows_new_card(move),
        "piles": {place: _pile_change(before.cards_at(place), after, place) for place in touched},
        "status": _status(after),
    }


def _pile_change(old: Pile, after: Position, place: str) -> PileChange:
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


def _status(position: Position) -> Status:
    draw: Draw = "deal" if position.stock else "redeal" if position.can_draw else "spent"
    return {
        "stock": len(position.stock),
        "draw": draw,
        "pass_number": position.pass_number,
        "home": position.home,
        "won": position.is_won,
    }
