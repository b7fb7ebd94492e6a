"""A short true reason for each move of a plan, to be read after "it": "frees the 8 of clubs"."""

from collections.abc import Sequence
from itertools import accumulate, chain, takewhile
from typing import NamedTuple

from almanac.coach import leaves
from almanac.rules import Card, Move, Position
from almanac.rules.cards import a_rank, rank_name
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
    def name(self) -> str:
        """Where there are several decks, a card is known only with its pile."""
        pile = f" in pile {self.move.source}" if self.before.game.decks > 1 else ""
        return f"the {self.card.name}{pile}"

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
    return "wins the game" if table.is_won else leaves.why(table, position)


def _reason(step: _Step, rest: list[_Step]) -> str:
    if step.move.is_draw:
        return _draw_reason(step.before)
    turn = list(takewhile(lambda later: not later.move.is_draw, rest))
    return _purpose(step, turn) or _effect(step)


def _purpose(step: _Step, turn: list[_Step]) -> str | None:
    """What the first later move that depends on this one gains from it."""
    return next(filter(None, (_gain(step, later) for later in turn)), None)


def _gain(step: _Step, later: _Step) -> str | None:
    before, move = step
    name = later.name
    if later.move.source == move.source and later.card == step.uncovered:
        return f"frees the {later.card.name}"
    if later.move.target == move.source and later.support == step.uncovered:
        space = "another space" if () in before.piles else "a space"
        return f"makes {'room' if step.uncovered else space} for {name}"
    if later.support != step.card or later.move.goes_home != move.goes_home:
        return None
    if move.goes_home:
        is_needed = before.foundation_for(later.card) is None
        return f"lets {name} follow it home" if is_needed else None
    return f"makes a place for {name}" if move.source == WASTE else None


def _effect(step: _Step) -> str:
    before, move = step
    after = before.play(move)
    if after.is_won:
        return "wins the game"
    if move.source != WASTE and not step.uncovered:
        refillable = any(later.target == move.source for later in after.legal_moves())
        return "opens a space" if refillable else "clears a pile"
    if move.goes_home:
        return _homeward_effect(step)
    if move.source == WASTE and step.support and () in after.piles:
        return "keeps a space open"
    if move.source == WASTE:
        return "saves it from being buried in the waste" if before.stock else "digs into the waste"
    return f"uncovers the {step.uncovered.name}" if step.uncovered else "rearranges the cross"


def _homeward_effect(step: _Step) -> str:
    if step.support is None:
        return "opens a corner"
    if step.move in step.before.automatic_moves()[:1]:
        return "is safe, since nothing can need it any more"
    if step.uncovered:
        return f"uncovers the {step.uncovered.name}"
    foundation = (*step.before.cards_at(step.before.landing(step.move)), step.card)
    want = step.before.wants(foundation)
    if not want or step.before.is_finished(foundation):
        return "completes a foundation"
    return f"readies its foundation for {a_rank(want.rank)}"


def _draw_reason(position: Position) -> str:
    others = [move for move in position.legal_moves() if not move.is_draw]
    if not others:
        return "is the only move"
    if homeward := [move for move in others if move.goes_home]:
        held = _Step(position, homeward[0])
        return f"holds back {held.name} {_use_of_holding(held) or 'for later'}"
    if any(move.source == WASTE for move in others):
        is_space = () in position.piles
        return "keeps a space open" if is_space else "keeps the piles free for other cards"
    if position.waste:
        return f"leaves the {position.waste[-1].name} in the waste"
    return "loses nothing, since the cross can be rearranged later"


def _use_of_holding(homeward: _Step) -> str | None:
    """What would be lost by sending the card home."""
    (before, move), card = homeward, homeward.card
    after = before.play(move)
    if not before.only_goes_home:
        pile = before.cards_at(move.source)
        homeless = (
            each for each in after.stock + after.waste if after.foundation_for(each) is None
        )
        guest = next((each for each in homeless if takes(pile, each)), None)
        return f"as a place for {a_rank(guest.rank)}" if guest and move.source != WASTE else None
    rivals = [each for each in chain(after.stock, *after.piles) if each.rank == card.rank]
    if any(after.foundation_for(each) is None for each in rivals):
        return f"to leave its foundation to another {rank_name(card.rank)}"
    return None
