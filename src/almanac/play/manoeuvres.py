"""Several moves that a player asks for with one gesture. Each is recorded singly."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import replace
from functools import partial

from almanac.languages import t
from almanac.play.families import family_of
from almanac.play.rearranging import TooTangledError, can_use_spaces, digging_moves, run_moves
from almanac.rules import Move, Position
from almanac.rules.moves import HOME
from almanac.rules.position import with_pile


def has_manoeuvres(position: Position) -> bool:
    """Whether piles hold runs that the rules let move only a card at a time."""
    return family_of(position.game).builds_runs and not position.game.runs


def can_lift(position: Position, source: str, count: int) -> bool:
    """Whether these are several cards of a pile, in a game that has manoeuvres."""
    if not has_manoeuvres(position):
        return False
    is_pile = any(place.id == source and place.role == "pile" for place in position.places)
    return is_pile and 2 <= count <= len(position.cards_at(source))


def manoeuvres(position: Position, source: str, count: int) -> Iterator[tuple[Move, list[Move]]]:
    """What can be done with so many cards from a pile, or fewer: as one move, and as single ones.

    Sending them `h` means digging out the lowest-lying, and sending that home.
    """
    targets = [HOME, *(place.id for place in position.places if place.role == "pile")]
    for target in targets:
        if wish := _part_that_fits(position, Move(source, target, count)):
            with suppress(TooTangledError):
                if moves := _search(position, wish)(0):
                    yield wish, _finished(position, wish, moves)


def lack(position: Position, attempt: Move) -> str | None:
    """Why the cards cannot be got there, or None if they can."""
    wish = _part_that_fits(position, attempt)
    if wish is None:
        return _refusal(position, attempt)
    search = _search(position, wish)
    try:
        if search(0):
            return None
    except TooTangledError:
        return _lacks(position, wish)["way"]
    if not can_use_spaces(position):
        return _lacks(position, wish)["barred"]
    with suppress(TooTangledError):
        return _lacks(position, wish)["one" if search(1) else "two"]
    return _lacks(position, wish)["some"]


def _lacks(position: Position, wish: Move) -> dict[str, str]:
    """In words, by how many spaces are lacking."""
    card = position.cards_at(wish.source)[-wish.cards].name
    if wish.goes_home:
        return {
            "way": t("no way was found for digging out the {card}", card=card),
            "one": t("digging out the {card} needs one more space", card=card),
            "two": t("digging out the {card} needs two more spaces at least", card=card),
            "some": t("digging out the {card} needs more space", card=card),
            "barred": t(
                "digging out the {card} needs a space, and spaces take only the waste’s card",
                card=card,
            ),
        }
    return {
        "way": t("no way was found for moving those {number} cards singly", number=wish.cards),
        "one": t("moving those {number} cards singly needs one more space", number=wish.cards),
        "two": t(
            "moving those {number} cards singly needs two more spaces at least", number=wish.cards
        ),
        "some": t("moving those {number} cards singly needs more space", number=wish.cards),
        "barred": t(
            "moving those {number} cards singly needs a space, "
            "and spaces take only the waste’s card",
            number=wish.cards,
        ),
    }


def _part_that_fits(position: Position, attempt: Move) -> Move | None:
    """A single card needs no manoeuvre. A space, or home, takes just what was lifted."""
    is_pile = any(p.id == attempt.target and position.cards_at(p.id) for p in position.places)
    counts = range(attempt.cards, 1, -1)[: None if is_pile else 1]
    wishes = (attempt._replace(cards=count) for count in counts)
    return next((wish for wish in wishes if not _refusal(position, wish)), None)


def _refusal(position: Position, wish: Move) -> str | None:
    """What the rules would say if runs moved, or for a move home, if the card were uncovered."""
    position = replace(position, game=replace(position.game, runs=True))
    if wish.goes_home:
        uncovered = position.cards_at(wish.source)[: 1 - wish.cards]
        piles = with_pile(position.piles, int(wish.source) - 1, uncovered)
        position, wish = replace(position, piles=piles), wish._replace(cards=1)
    return position.refusal(wish)


def _search(position: Position, wish: Move) -> Callable[[int], list[Move] | None]:
    if wish.goes_home:
        return partial(digging_moves, position, wish.source, wish.cards)
    return partial(run_moves, position, wish)


def _finished(position: Position, wish: Move, moves: list[Move]) -> list[Move]:
    return [*moves, Move(wish.source, HOME)] if wish.goes_home else moves
