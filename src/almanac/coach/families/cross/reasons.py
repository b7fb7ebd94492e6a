"""The reasons for moves in the cross family. `page/hints/families/cross.js` is their twin."""

from almanac.coach.families.card_moves import CardMove, uncovering_reason
from almanac.languages import t
from almanac.rules import Move
from almanac.rules.cards import rank_name
from almanac.rules.families.cross import CrossPosition
from almanac.rules.moves import WASTE


def move_reason(step: CardMove) -> str:
    """Return a sentence on what the move does at once."""
    if step.move.source == WASTE:
        return _home_reason(step) if step.move.goes_home else _waste_reason(step)
    if step.uncovered is None:
        can_refill = any(move.target == step.move.source for move in step.after.legal_moves())
        return t("That opens a space.") if can_refill else t("That clears a pile.")
    if step.move.goes_home:
        return _home_reason(step)
    return uncovering_reason(step.card, step.uncovered)


def draw_reason(position: CrossPosition) -> str:
    """Return a sentence on what drawing keeps, which the other legal moves would give up."""
    if not position.stock:
        return t("That turns the waste over for another pass.")
    moves = position.legal_moves()
    if held := next((move for move in moves if move.goes_home), None):
        return _holding_reason(position, held)
    can_play_waste = any(move.source == WASTE for move in moves)
    if can_play_waste and () in position.piles:
        return t("That keeps a space open.")
    if can_play_waste:
        return t("That keeps the piles free for other cards.")
    if position.waste:
        return t("That leaves the {card} in the waste.", card=position.waste[-1].name)
    return t("That loses nothing, since the cross can be rearranged later.")


def _waste_reason(step: CardMove) -> str:
    """Return the reason for a move from the waste to the cross."""
    if step.support and () in step.after.piles:
        return t("That keeps a space open.")
    if step.before.stock:
        return t("That saves it from being buried in the waste.")
    return t("That digs into the waste.")


def _home_reason(step: CardMove) -> str:
    """Return the reason for a move to a corner that empties no pile."""
    if step.support is None:
        return t("That opens a corner.")
    if step.move in step.before.automatic_moves()[:1]:
        return t("That is safe, since nothing can need it any more.")
    if step.uncovered:
        return uncovering_reason(step.card, step.uncovered)
    corner = step.after.cards_at(step.before.landing(step.move))
    if want := step.before.wants(corner):
        return t("That readies its foundation for {rank:a}.", rank=rank_name(want.rank))
    return t("That completes a foundation.")


def _holding_reason(position: CrossPosition, held: Move) -> str:
    """Return the reason for drawing when `held` would send a card home."""
    after = position.play(held)
    pile = position.cards_at(held.source)
    not_due = (card for card in after.stock + after.waste if after.foundation_for(card) is None)
    needing_place = next((card for card in not_due if position.takes(pile, card)), None)
    if needing_place and held.source != WASTE:
        return t(
            "That holds back the {card} as a place for {rank:a}.",
            card=pile[-1].name,
            rank=rank_name(needing_place.rank),
        )
    return t("That holds back the {card} for later.", card=pile[-1].name)
