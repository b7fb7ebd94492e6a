"""A short true reason for each move of a plan, such as that it frees the 8 of clubs."""

from collections.abc import Sequence
from itertools import accumulate, chain, takewhile
from typing import NamedTuple

from almanac.coach import comparison
from almanac.languages import t
from almanac.rules import Card, Move, Position
from almanac.rules.cards import rank_name
from almanac.rules.families.cross import takes
from almanac.rules.moves import WASTE


class _Step(NamedTuple):
    before: Position
    move: Move

    @property
    def card(self) -> Card:
        """The card that moves, or the lowest-lying of a run."""
        return self.before.cards_at(self.move.source)[-self.move.cards]

    @property
    def is_ambiguous(self) -> bool:
        """Where there are several decks, a card is known only with its pile."""
        return self.before.game.decks > 1

    @property
    def uncovered(self) -> Card | None:
        source = self.before.cards_at(self.move.source)
        return source[-self.move.cards - 1] if len(source) > self.move.cards else None

    @property
    def support(self) -> Card | None:
        """The card that it lands on."""
        target = self.before.cards_at(self.before.landing(self.move))
        return target[-1] if target else None


def explain(position: Position, moves: Sequence[Move]) -> tuple[str, ...]:
    """One reason for each move. None looks past the next draw, so none tells of an unseen card."""
    positions = accumulate(moves, Position.play, initial=position)
    steps = [_Step(before, move) for before, move in zip(positions, moves, strict=False)]
    return tuple(_reason(step, steps[index + 1 :]) for index, step in enumerate(steps))


def purpose(position: Position, turn: Sequence[Move]) -> str:
    """What a turn is for, against drawing at once. Empty if it does just that."""
    undrawn = takewhile(lambda move: not move.is_draw, turn)
    table = position.play_all(undrawn)
    return t("It wins the game.") if table.is_won else comparison.why(table, position)


def _reason(step: _Step, rest: list[_Step]) -> str:
    if step.move.is_draw:
        return _draw_reason(step.before)
    turn = list(takewhile(lambda later: not later.move.is_draw, rest))
    return _purpose(step, turn) or _effect(step)


def _purpose(step: _Step, turn: list[_Step]) -> str | None:
    """What the first later move that depends on this one gains from it."""
    return next(filter(None, (_gain(step, later) for later in turn)), None)


def _gain(step: _Step, later: _Step) -> str | None:
    (before, move), card = step, later.card.name
    if later.move.source == move.source and later.card == step.uncovered:
        if later.card == step.card:
            return t("That frees a second {card}.", card=card)
        return t("That frees the {card}.", card=card)
    if later.move.target == move.source and later.support == step.uncovered:
        if step.uncovered:
            return t("That makes room for the {card}.", card=card)
        if () in before.piles:
            return t("That makes another space for the {card}.", card=card)
        return t("That makes a space for the {card}.", card=card)
    if later.support != step.card or later.move.goes_home != move.goes_home:
        return None
    if not move.goes_home:
        return t("That makes a place for the {card}.", card=card) if move.source == WASTE else None
    if before.foundation_for(later.card) is not None:
        return None
    if later.is_ambiguous:
        return t(
            "That lets the {card} in pile {pile} follow it home.", card=card, pile=later.move.source
        )
    return t("That lets the {card} follow it home.", card=card)


def _effect(step: _Step) -> str:
    before, move = step
    after = before.play(move)
    if after.is_won:
        return t("That wins the game.")
    if move.source != WASTE and not step.uncovered:
        refillable = any(later.target == move.source for later in after.legal_moves())
        return t("That opens a space.") if refillable else t("That clears a pile.")
    if move.goes_home:
        return _homeward_effect(step)
    if move.source == WASTE and step.support and () in after.piles:
        return t("That keeps a space open.")
    if move.source == WASTE and before.stock:
        return t("That saves it from being buried in the waste.")
    if move.source == WASTE or not step.uncovered:
        return t("That digs into the waste.")
    return _uncovering(step.card, step.uncovered)


def _uncovering(moved: Card, uncovered: Card) -> str:
    """With several decks, the card beneath may be just like the one that moved."""
    if uncovered == moved:
        return t("That uncovers a second {card}.", card=uncovered.name)
    return t("That uncovers the {card}.", card=uncovered.name)


def _homeward_effect(step: _Step) -> str:
    if step.support is None:
        return t("That opens a corner.")
    if step.move in step.before.automatic_moves()[:1]:
        return t("That is safe, since nothing can need it any more.")
    if step.uncovered:
        return _uncovering(step.card, step.uncovered)
    foundation = (*step.before.cards_at(step.before.landing(step.move)), step.card)
    want = step.before.wants(foundation)
    if not want or step.before.is_finished(foundation):
        return t("That completes a foundation.")
    return t("That readies its foundation for {rank:a}.", rank=rank_name(want.rank))


def _draw_reason(position: Position) -> str:
    others = [move for move in position.legal_moves() if not move.is_draw]
    if not others:
        return t("That is the only move.")
    if homeward := [move for move in others if move.goes_home]:
        held = _Step(position, homeward[0])
        return _held_in_a_row(held) if position.only_goes_home else _held_in_the_cross(held)
    if any(move.source == WASTE for move in others):
        if () in position.piles:
            return t("That keeps a space open.")
        return t("That keeps the piles free for other cards.")
    if position.waste:
        return t("That leaves the {card} in the waste.", card=position.waste[-1].name)
    return t("That loses nothing, since the cross can be rearranged later.")


def _held_in_the_cross(homeward: _Step) -> str:
    (before, move), card = homeward, homeward.card.name
    after, pile = before.play(move), before.cards_at(move.source)
    homeless = (each for each in after.stock + after.waste if after.foundation_for(each) is None)
    guest = next((each for each in homeless if takes(pile, each)), None)
    if guest and move.source != WASTE:
        return t(
            "That holds back the {card} as a place for {rank:a}.",
            card=card,
            rank=rank_name(guest.rank),
        )
    return t("That holds back the {card} for later.", card=card)


def _held_in_a_row(homeward: _Step) -> str:
    after, card = homeward.before.play(homeward.move), homeward.card
    rivals = (each for each in chain(after.stock, *after.piles) if each.rank == card.rank)
    is_vied_for = any(after.foundation_for(each) is None for each in rivals)
    parts = {"card": card.name, "pile": homeward.move.source, "rank": rank_name(card.rank)}
    if is_vied_for and homeward.is_ambiguous:
        return t(
            "That holds back the {card} in pile {pile} to leave its foundation to another {rank}.",
            **parts,
        )
    if is_vied_for:
        return t("That holds back the {card} to leave its foundation to another {rank}.", **parts)
    if homeward.is_ambiguous:
        return t("That holds back the {card} in pile {pile} for later.", **parts)
    return t("That holds back the {card} for later.", **parts)
