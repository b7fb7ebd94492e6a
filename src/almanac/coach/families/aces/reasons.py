"""The reasons for moves in the aces family. `page/hints/families/aces.js` is their twin."""

from itertools import chain

from almanac.coach.families.card_moves import CardMove, uncovering_reason
from almanac.languages import t
from almanac.rules import Position
from almanac.rules.cards import rank_name


def move_reason(step: CardMove) -> str:
    """Return a sentence on what the move does at once."""
    if step.uncovered is None:
        return t("That clears a pile.")
    return uncovering_reason(step.card, step.uncovered)


def draw_reason(position: Position) -> str:
    """Return a sentence on why drawing holds back the first card that could go home."""
    held = CardMove(position, next(move for move in position.legal_moves() if move.goes_home))
    after = held.after
    rivals = (card for card in chain(after.stock, *after.piles) if card.rank == held.card.rank)
    is_needed_by_rival = any(after.foundation_for(card) is None for card in rivals)
    parts = {"card": held.card.name, "pile": held.move.source, "rank": rank_name(held.card.rank)}
    if is_needed_by_rival and held.is_ambiguous:
        return t(
            "That holds back the {card} in pile {pile} to leave its foundation to another {rank}.",
            **parts,
        )
    if is_needed_by_rival:
        return t("That holds back the {card} to leave its foundation to another {rank}.", **parts)
    if held.is_ambiguous:
        return t("That holds back the {card} in pile {pile} for later.", **parts)
    return t("That holds back the {card} for later.", **parts)
