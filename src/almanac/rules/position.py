"""What the positions of both families have in common."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from functools import cache
from typing import Any, ClassVar, Self

from almanac.languages import t, tn
from almanac.rules import pictures
from almanac.rules.cards import DECK, UNKNOWN, Card, Pile, rank_after
from almanac.rules.errors import AlmanacError, IllegalMoveError, quoted
from almanac.rules.games import Family, Game
from almanac.rules.moves import HOME, WASTE, Move, Moves, is_foundation
from almanac.rules.places import Place, Want
from almanac.rules.plain_data import fields_in


@dataclass(frozen=True, repr=False)
class Position(ABC):
    """Where every card lies. Immutable: playing a move gives a new position."""

    game: Game
    piles: tuple[Pile, ...]
    foundations: tuple[Pile, ...]
    stock: Pile
    """The next card first. Every other pile is bottom first."""
    waste: Pile = ()
    pass_number: int = 1

    family: ClassVar[Family]
    finds_own_foundation: ClassVar[bool]
    """Whether a card can go to one foundation only, so that a move home never names it."""

    @staticmethod
    def of_family(game: Game) -> type["Position"]:
        """Return the subclass, in `families`, that has the game's rules."""
        return next(kind for kind in Position.__subclasses__() if kind.family == game.family)

    @classmethod
    @abstractmethod
    def opening(cls, game: Game, cards: Pile) -> Self:
        """Lay out a game from its cards in dealing order, after checking them."""

    @property
    @abstractmethod
    def base(self) -> int:
        """The rank that every foundation starts from."""

    @property
    @abstractmethod
    def places(self) -> list[Place]:
        """Everywhere that face-up cards may lie."""

    @property
    @abstractmethod
    def dealt_to(self) -> list[str]:
        """The places that a draw puts cards on."""

    @abstractmethod
    def wants(self, foundation: Pile) -> Want | None:
        """Return what a foundation with these cards takes next, if anything."""

    @abstractmethod
    def _legal_moves(self) -> list[Move]:
        """Return every legal move that names no particular foundation."""

    @abstractmethod
    def _fault(self) -> str | None:
        """Return why the cards could not have come to lie so, or None if they could."""

    @abstractmethod
    def foundation_for(self, card: Card) -> int | None:
        """Return the index of the foundation that the card would go home to, if any takes it."""

    @abstractmethod
    def _refusal(self, move: Move) -> str | None:
        """Return why the move is illegal in a game that is not yet won, or None if it is legal."""

    @abstractmethod
    def _after(self, move: Move) -> Self:
        """Return the position after a move that is known to be legal."""

    def _automatic_move(self) -> Move | None:
        """Return the next automatic move, or None. A family may have no automatic moves."""
        return None

    @property
    def home(self) -> int:
        """How many cards are on the foundations."""
        return sum(map(len, self.foundations))

    @property
    def is_won(self) -> bool:
        """Whether every card is home."""
        return not (self.stock or self.waste or any(self.piles))

    @property
    def can_draw(self) -> bool:
        """Whether `d` is legal: there is a card to turn, or a pass to come."""
        return bool(self.stock) or (self.pass_number < self.game.passes and not self.is_won)

    @property
    def unseen(self) -> int:
        """How many cards have never been face up: the stock's size in the first pass, and then 0.

        A redeal does not shuffle, so it hides nothing.
        """
        return len(self.stock) if self.pass_number == 1 else 0

    @property
    def unknown(self) -> int:
        """How many cards of the stock are not known even to the record."""
        return self.stock.count(UNKNOWN)

    def require_every_card(self) -> None:
        """Raise AlmanacError if any card of the stock is unknown."""
        if count := self.unknown:
            raise AlmanacError(
                tn(
                    "looking ahead needs every card, and {count} of them is unknown",
                    "looking ahead needs every card, and {count} of them are unknown",
                    count,
                )
            )

    def legal_moves(self) -> list[Move]:
        """Return every legal move, except those that name a particular foundation."""
        return Moves(self._legal_moves())

    def shows_new_card(self, move: Move) -> bool:
        """Return whether the move turns up a card that has never been seen."""
        return move.is_draw and self.unseen > 0

    def wanted_cards(self) -> list[Card]:
        """Return the cards that could go home now, if they were free."""
        return [card for card in DECK if self.foundation_for(card) is not None]

    def is_finished(self, foundation: Pile) -> bool:
        """Return whether a foundation with these cards has climbed all the way."""
        return bool(foundation) and rank_after(foundation[-1].rank) == self.base

    def landing(self, move: Move) -> str:
        """Return the place that a legal move's cards go to, with `h` resolved to a foundation."""
        if move.target != HOME:
            return move.target
        index = self.foundation_for(self.cards_at(move.source)[-1])
        assert index is not None, "the move is legal, so some foundation takes the card"
        return f"f{index + 1}"

    def refusal(self, move: Move | str) -> str | None:
        """Return why the move is illegal, in a player's words; None if it is legal."""
        parsed = Move.parse(move)
        if parsed.is_draw and UNKNOWN in self.stock[: len(self.dealt_to)]:
            return t("the next card is unknown: put it in the deal first")
        return t("the game is already won") if self.is_won else self._refusal(parsed)

    def play(self, move: Move | str) -> Self:
        """Return the position after the move.

        Raises IllegalMoveError, with the reason, if the move is illegal.
        """
        move = Move.parse(move)
        if reason := self.refusal(move):
            raise IllegalMoveError(t("cannot play {move}: {reason}", move=move, reason=reason))
        return self._after(move)

    def play_all(self, moves: Iterable[Move | str]) -> Self:
        """Return the position after each of the moves in turn.

        The moves may be one string, with spaces between them.
        """
        position = self
        for move in moves.split() if isinstance(moves, str) else moves:
            position = position.play(move)
        return position

    def automatic_moves(self) -> list[Move]:
        """Return the automatic moves that are due, in order. `play` never makes them unasked."""
        moves = []
        position = self
        while move := position._automatic_move():
            moves.append(move)
            position = position._after(move)
        return moves

    def cards_at(self, place: str) -> Pile:
        """Return the cards at a place: `w`, a pile's number, or `f` and a foundation's."""
        if place == WASTE:
            return self.waste
        if is_foundation(place):
            return self.foundations[int(place[1:]) - 1]
        return self.piles[int(place) - 1]

    def to_dict(self) -> dict[str, Any]:
        """Return the position as plain data, with cards in notation."""
        return {
            "game": self.game.name,
            "piles": [_notation(pile) for pile in self.piles],
            "foundations": [_notation(pile) for pile in self.foundations],
            "waste": _notation(self.waste),
            "stock": _notation(self.stock),
            "home": self.home,
            "pass": self.pass_number,
        }

    @staticmethod
    def from_dict(data: Mapping[str, Any]) -> "Position":
        """Return the position that `to_dict` describes.

        Raises AlmanacError if the data is malformed, or the cards could not lie so.
        """
        fields = fields_in(data)
        position = Position.of_family(fields.game)(*fields)
        if fault := position._fault():
            raise AlmanacError(fault)
        if (home := data.get("home", position.home)) != position.home:
            raise AlmanacError(f"'home' is {quoted(home)}, but {position.home} cards are home")
        return position

    def picture(self) -> str:
        """Return the table as text.

        Each row bears the name that the notation gives it, top card last.
        """
        return pictures.text(self)

    def svg(self) -> str:
        """Return the table as an SVG picture, which a notebook shows by itself."""
        return pictures.svg(self)

    __str__ = picture
    _repr_svg_ = svg

    def _no_such_pile(self, place: str) -> str | None:
        """Return a message if this game has no pile of that number, or else None."""
        if place.isdigit() and 1 <= int(place) <= len(self.piles):
            return None
        return t(
            "there is no pile {pile}: the piles are 1 to {last}", pile=place, last=len(self.piles)
        )

    def __repr__(self) -> str:
        piles = " | ".join(" ".join(_notation(pile)) or "-" for pile in self.piles)
        return f"<{self.game}: {piles}; {self.home} home, {len(self.stock)} in stock>"


def with_pile(piles: tuple[Pile, ...], index: int, pile: Pile) -> tuple[Pile, ...]:
    """Return the same piles, with one replaced."""
    changed = list(piles)
    changed[index] = pile
    return tuple(changed)


_card_notation = cache(Card.__str__)


def _notation(cards: Pile) -> list[str]:
    """Return each card in notation."""
    return [*map(_card_notation, cards)]
