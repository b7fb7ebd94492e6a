"""A short true sentence for each move of a plan, such as "That frees the 8 of clubs."

`page/hints/reasons.js` and `page/hints/purpose.js` are its twins.
"""

from collections.abc import Sequence
from itertools import accumulate, takewhile

from almanac.coach.comparison import describe_difference
from almanac.coach.families import family_of
from almanac.coach.families.card_moves import CardMove
from almanac.languages import t
from almanac.rules import Move, Position
from almanac.rules.moves import WASTE


def reasons_for(position: Position, moves: Sequence[Move]) -> tuple[str, ...]:
    """Return one reason for each move. None looks past the next draw, or names an unseen card."""
    positions = list(accumulate(moves, Position.play, initial=position))
    return tuple(_first_reason(positions[index:], moves[index:]) for index in range(len(moves)))


def purpose(position: Position, turn: Sequence[Move]) -> str:
    """Return sentences on what a turn gains over drawing at once, or "" if it only draws."""
    table = position.play_all(_before_draw(turn))
    return t("It wins the game.") if table.is_won else describe_difference(table, position)


def _before_draw(moves: Sequence[Move]) -> list[Move]:
    """Return the moves before the first draw, or all of them if there is none."""
    return list(takewhile(lambda move: not move.is_draw, moves))


def _first_reason(positions: Sequence[Position], moves: Sequence[Move]) -> str:
    """Return the reason for the first move, given the positions before and after each.

    What a later move of the turn gains from it is preferred to what it does at once.
    """
    family = family_of(positions[0].game)
    if moves[0].is_draw:
        has_choice = any(not move.is_draw for move in positions[0].legal_moves())
        return family.draw_reason(positions[0]) if has_choice else t("That is the only move.")
    first, *later_steps = map(CardMove, positions, _before_draw(moves))
    for later in later_steps:
        if reason := _enabling_reason(first, later):
            return reason
    return t("That wins the game.") if positions[1].is_won else family.move_reason(first)


def _enabling_reason(step: CardMove, later: CardMove) -> str | None:
    """Return a sentence on how `step` makes the later move possible, or None if it does not."""
    if later.move.source == step.move.source and later.card == step.uncovered:
        if later.card == step.card:
            return t("That frees a second {card}.", card=later.card.name)
        return t("That frees the {card}.", card=later.card.name)
    if later.move.target == step.move.source and later.support == step.uncovered:
        return _room_reason(step, later)
    if later.support == step.card and later.move.goes_home == step.move.goes_home:
        return _support_reason(step, later)
    return None


def _room_reason(step: CardMove, later: CardMove) -> str:
    """Return the reason for a move whose place the later card takes."""
    card = later.card.name
    if step.uncovered:
        return t("That makes room for the {card}.", card=card)
    if () in step.before.piles:
        return t("That makes another space for the {card}.", card=card)
    return t("That makes a space for the {card}.", card=card)


def _support_reason(step: CardMove, later: CardMove) -> str | None:
    """Return the reason for a move whose card the later card lands on, or None if there is none."""
    card = later.card.name
    if not step.move.goes_home:
        is_new_place = step.move.source == WASTE
        return t("That makes a place for the {card}.", card=card) if is_new_place else None
    if step.before.foundation_for(later.card) is not None:
        return None
    if later.is_ambiguous:
        return t(
            "That lets the {card} in pile {pile} follow it home.", card=card, pile=later.move.source
        )
    return t("That lets the {card} follow it home.", card=card)
