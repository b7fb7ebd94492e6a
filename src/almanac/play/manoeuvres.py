"""Manoeuvres: moving a run or digging a card out, by single moves that one gesture asks for."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import replace
from functools import cache, partial

from almanac.languages import t
from almanac.play.families import family_of
from almanac.play.rearranging import TooTangledError, can_use_spaces, digging_moves, run_moves
from almanac.rules import Game, Move, Position
from almanac.rules.moves import HOME
from almanac.rules.position import with_pile


def has_manoeuvres(position: Position) -> bool:
    """Return whether piles hold runs that the rules let move only a card at a time."""
    return family_of(position.game).builds_runs and not position.game.runs


def can_lift(position: Position, source: str, count: int) -> bool:
    """Return whether a manoeuvre may lift the pile's top `count` cards. It takes two or more."""
    if not has_manoeuvres(position):
        return False
    is_pile = any(place.id == source and place.role == "pile" for place in position.places)
    return is_pile and 2 <= count <= len(position.cards_at(source))


def manoeuvres(position: Position, source: str, count: int) -> Iterator[tuple[Move, list[Move]]]:
    """Yield each manoeuvre that can be made with a pile's top `count` cards, or with fewer.

    Each is given as one move, and as the single moves that carry it out. A move to `h` means
    digging out the lowest-lying card, and sending it home.
    """
    targets = [HOME, *(place.id for place in position.places if place.role == "pile")]
    for target in targets:
        if wanted := _part_that_fits(position, Move(source, target, count)):
            with suppress(TooTangledError):
                if moves := _search_for(position, wanted)(0):
                    yield wanted, _with_move_home(wanted, moves)


def why_no_manoeuvre(position: Position, attempt: Move) -> str | None:
    """Return why single moves cannot take the cards to their target, or None if they can."""
    wanted = _part_that_fits(position, attempt)
    if wanted is None:
        return _refusal_with_runs(position, attempt)
    search = _search_for(position, wanted)
    try:
        if search(0):
            return None
    except TooTangledError:
        return _failure_words(position, wanted)["way"]
    if not can_use_spaces(position):
        return _failure_words(position, wanted)["barred"]
    with suppress(TooTangledError):
        return _failure_words(position, wanted)["one" if search(1) else "two"]
    return _failure_words(position, wanted)["some"]


def _failure_words(position: Position, wanted: Move) -> dict[str, str]:
    """Return each way to say that a manoeuvre failed.

    The search gave up, it needs one, two or some more spaces, or the house rules bar the spaces.
    """
    card = position.cards_at(wanted.source)[-wanted.cards].name
    if wanted.goes_home:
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
        "way": t("no way was found for moving those {number} cards singly", number=wanted.cards),
        "one": t("moving those {number} cards singly needs one more space", number=wanted.cards),
        "two": t(
            "moving those {number} cards singly needs two more spaces at least", number=wanted.cards
        ),
        "some": t("moving those {number} cards singly needs more space", number=wanted.cards),
        "barred": t(
            "moving those {number} cards singly needs a space, "
            "and spaces take only the waste’s card",
            number=wanted.cards,
        ),
    }


def _part_that_fits(position: Position, attempt: Move) -> Move | None:
    """Return the attempt with as many of its cards as fit, or None if fewer than two do.

    A space, or home, takes all the cards or none.
    """
    is_pile = any(p.id == attempt.target and position.cards_at(p.id) for p in position.places)
    counts = range(attempt.cards, 1, -1)[: None if is_pile else 1]
    parts = (attempt._replace(cards=count) for count in counts)
    return next((wanted for wanted in parts if not _refusal_with_runs(position, wanted)), None)


def _refusal_with_runs(position: Position, wanted: Move) -> str | None:
    """Return what the rules would say against the move if runs moved whole, or None.

    A move home is judged as if its card were uncovered.
    """
    position = replace(position, game=_with_runs(position.game))
    if wanted.goes_home:
        uncovered = position.cards_at(wanted.source)[: 1 - wanted.cards]
        piles = with_pile(position.piles, int(wanted.source) - 1, uncovered)
        position = replace(position, piles=piles)
        wanted = wanted._replace(cards=1)
    return position.refusal(wanted)


@cache
def _with_runs(game: Game) -> Game:
    """Return the game with runs that move whole. It is cached, since a new game checks itself."""
    return replace(game, runs=True)


def _search_for(position: Position, wanted: Move) -> Callable[[int], list[Move] | None]:
    """Return the search for a dig's or a run's single moves. It takes a number of lent spaces."""
    if wanted.goes_home:
        return partial(digging_moves, position, wanted.source, wanted.cards)
    return partial(run_moves, position, wanted)


def _with_move_home(wanted: Move, moves: list[Move]) -> list[Move]:
    """Return the moves, followed for a dig by the move that sends its card home."""
    return [*moves, Move(wanted.source, HOME)] if wanted.goes_home else moves
