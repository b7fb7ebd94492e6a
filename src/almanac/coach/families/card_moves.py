"""A move with the cards that it concerns, and the reasons for one that hold in every family."""

from typing import NamedTuple

from almanac.languages import t
from almanac.rules import Card, Move, Position


class CardMove(NamedTuple):
    """A legal move other than a draw, with the position before it."""

    before: Position
    move: Move

    @property
    def after(self) -> Position:
        """The position after the move."""
        return self.before.play(self.move)

    @property
    def card(self) -> Card:
        """The card that moves, or the lowest-lying card of a run."""
        return self.before.cards_at(self.move.source)[-self.move.cards]

    @property
    def is_ambiguous(self) -> bool:
        """Whether the card must be named with its pile, since the game has several decks."""
        return self.before.game.decks > 1

    @property
    def uncovered(self) -> Card | None:
        """The card that the move uncovers, or None if it empties its source."""
        source = self.before.cards_at(self.move.source)
        return source[-self.move.cards - 1] if len(source) > self.move.cards else None

    @property
    def support(self) -> Card | None:
        """The card that the move lands on, or None if it goes to an empty place."""
        target = self.before.cards_at(self.before.landing(self.move))
        return target[-1] if target else None


def uncovering_reason(moved: Card, uncovered: Card) -> str:
    """Return a sentence that names the uncovered card, as "a second" if it equals the moved one."""
    if uncovered == moved:
        return t("That uncovers a second {card}.", card=uncovered.name)
    return t("That uncovers the {card}.", card=uncovered.name)
