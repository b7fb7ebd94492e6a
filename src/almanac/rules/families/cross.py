"""The cross family: Four Seasons, with its 1883 rules and its house rules."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Self

from almanac.languages import t, tn
from almanac.rules.cards import ACE, DECK, KING, Card, Pile, rank_after, rank_name
from almanac.rules.deck.census import check_face_up, check_whole, padded
from almanac.rules.games import Game
from almanac.rules.moves import DRAW, HOME, WASTE, Move, is_foundation
from almanac.rules.places import Place, Want, numbered
from almanac.rules.position import Position, with_pile


class CrossPosition(Position):
    """Five piles that build down in any suit, and four corners that climb in suit from a base."""

    family = "cross"
    finds_own_foundation = True

    @classmethod
    def opening(cls, game: Game, cards: Pile) -> Self:
        """Open Spring with the first card, lay the next five in the cross, and stock the rest."""
        cards = padded(cards, len(DECK))
        check_face_up(cards, [*range(min(len(cards), 1 + game.piles))])
        check_whole(cards, DECK)
        piles = tuple((card,) for card in cards[1 : 1 + game.piles])
        return cls(game, piles, (cards[:1], (), (), ()), cards[1 + game.piles :])

    @property
    def base(self) -> int:
        return self.foundations[0][0].rank

    @property
    def places(self) -> list[Place]:
        piles = [t("North"), t("West"), t("Centre"), t("East"), t("South")]
        corners = [t("Spring"), t("Summer"), t("Autumn"), t("Winter")]
        return [
            Place(WASTE, "waste", t("Waste")),
            *numbered("pile", piles),
            *numbered("foundation", corners),
        ]

    @property
    def dealt_to(self) -> list[str]:
        return [WASTE]

    def wants(self, foundation: Pile) -> Want | None:
        if not foundation:
            return Want(self.base)
        last = foundation[-1]
        return Want(rank_after(last.rank), last.suit) if len(foundation) < KING else None

    def height(self, card: Card) -> int:
        """Return how many cards of its suit go home before this one, from 0 to 12."""
        return (card.rank - self.base) % KING

    def foundation_for(self, card: Card) -> int | None:
        """Return the index of the corner that takes the card now, or None."""
        corner = self._corner_of(card.suit)
        return corner if len(self.foundations[corner]) == self.height(card) else None

    def takes(self, pile: Pile, card: Card) -> bool:
        """Return whether the card fits on a pile of the cross. Any card fits a space."""
        if not pile:
            return True
        is_king_on_ace = (card.rank, pile[-1].rank) == (KING, ACE)
        return pile[-1].rank == rank_after(card.rank) and (self.game.wrap or not is_king_on_ace)

    def spaces_take_from(self, source: str) -> bool:
        """Return whether a card from this place, a pile or the waste, may fill a space."""
        return source == WASTE or self.game.spaces == "any"

    @property
    def can_draw(self) -> bool:
        """Whether `d` is legal: the stock has a card, or a pass is left and the waste has one."""
        return bool(self.stock) or (self.pass_number < self.game.passes and bool(self.waste))

    def _legal_moves(self) -> list[Move]:
        """Return the moves from each pile in turn, then from the waste, and then the draw."""
        moves = [move for source, cards in self._sources() for move in self._moves(source, cards)]
        return [*moves, DRAW] if self.can_draw else moves

    def _fault(self) -> str | None:
        if not self.foundations[0] or sorted(self.foundations, key=bool, reverse=True) != [
            *self.foundations
        ]:
            return "the corners must open in turn, from Spring"
        if any(
            card != (rank_after(self.base, n), each[0].suit)
            for each in self.foundations
            for n, card in enumerate(each)
        ):
            return "each corner must climb in suit from the base"
        cards = ((pile[:n], card) for pile in self.piles for n, card in enumerate(pile))
        if not all(self.takes(below, card) for below, card in cards):
            return "each pile must build down by one"
        return None

    def _sources(self) -> list[tuple[str, Pile]]:
        """Return each pile, and the waste, that has a card, with its name in the notation."""
        places = [(str(number), pile) for number, pile in enumerate(self.piles, 1)]
        return [(place, cards) for place, cards in (*places, (WASTE, self.waste)) if cards]

    def _moves(self, source: str, cards: Pile) -> Iterator[Move]:
        """Yield the legal moves from one place, which has these cards."""
        if self.foundation_for(cards[-1]) is not None:
            yield Move(source, HOME)
        most = len(cards) if self.game.runs and source != WASTE else 1
        for number, pile in enumerate(self.piles, 1):
            if str(number) == source or not (pile or self.spaces_take_from(source)):
                continue
            for count in range(1, most + 1):
                if self.takes(pile, cards[-count]):
                    yield Move(source, str(number), count)

    def _automatic_move(self) -> Move | None:
        """Return a move home for a top card whose whole rank below is home, or None."""
        lowest = min(map(len, self.foundations))
        safe = rank_after(self.base, lowest)
        for number, cards in enumerate((*self.piles, self.waste) if lowest else (), 1):
            if cards and cards[-1].rank == safe:
                return Move(str(number) if number <= len(self.piles) else WASTE, HOME)
        return None

    def _corner_of(self, suit: str) -> int:
        """Return the index of the corner that has this suit, or else of the first empty one."""
        corner = 0
        while (cards := self.foundations[corner]) and cards[0].suit != suit:
            corner += 1
        return corner

    def _refusal(self, move: Move) -> str | None:
        if move.is_draw:
            return self._draw_refusal()
        return self._source_refusal(move) or self._target_refusal(move)

    def _draw_refusal(self) -> str | None:
        """Return why no card can be turned, or None if one can."""
        if self.can_draw:
            return None
        if self.game.passes == 1:
            return t("the stock is empty, and there is no redeal")
        if self.pass_number == self.game.passes:
            return t("the stock is empty, and no redeal is left")
        return t("the stock is empty, and the waste has no card to turn over")

    def _source_refusal(self, move: Move) -> str | None:
        """Return why the move cannot take its cards from that place, or None."""
        if is_foundation(move.source):
            return t("a card never leaves a corner")
        if move.source != WASTE and (reason := self._no_such_pile(move.source)):
            return reason
        held = len(self.cards_at(move.source))
        if not held:
            return (
                t("the waste is empty")
                if move.source == WASTE
                else t("pile {pile} is empty", pile=move.source)
            )
        if move.cards == 1:
            return None
        if move.source == WASTE:
            return t("only the top card of the waste moves")
        if not self.game.runs:
            return t("only a pile's top card moves")
        if not 1 <= move.cards <= held:
            return tn(
                "pile {pile} holds only {count} card",
                "pile {pile} holds only {count} cards",
                held,
                pile=move.source,
            )
        return None

    def _target_refusal(self, move: Move) -> str | None:
        """Return why the move's cards cannot go to that place, or None."""
        card = self.cards_at(move.source)[-move.cards]
        if move.target == HOME:
            return t("cards go home one at a time") if move.cards > 1 else self._home_refusal(card)
        if is_foundation(move.target):
            return t("a card finds its own corner: write {move}", move=f"{move.source}-h")
        if reason := self._no_such_pile(move.target):
            return reason
        if move.target == move.source:
            return t("the {card} is already on that pile", card=card.name)
        pile = self.cards_at(move.target)
        if not (pile or self.spaces_take_from(move.source)):
            return t("under these house rules, a space takes only the top card of the waste")
        if self.takes(pile, card):
            return None
        if (card.rank, pile[-1].rank) == (KING, ACE):
            return t("under these house rules, a king never goes on an ace in the cross")
        return t(
            "the {card} cannot go on the {other}: the cross builds down by one",
            card=card.name,
            other=pile[-1].name,
        )

    def _home_refusal(self, card: Card) -> str | None:
        """Return why the card cannot go home, or None if it can."""
        if self.foundation_for(card) is not None:
            return None
        corner = self.foundations[self._corner_of(card.suit)]
        if not corner:
            return t(
                "the {card} cannot go home yet: a corner opens with {rank:a}",
                card=card.name,
                rank=rank_name(self.base),
            )
        wanted = Card(rank_after(corner[-1].rank), card.suit)
        return t(
            "the {card} cannot go home yet: its corner wants the {other}",
            card=card.name,
            other=wanted.name,
        )

    def _after(self, move: Move) -> Self:
        if move.is_draw:
            return (self if self.stock else self._redealt())._drawn()
        piles = self.piles
        corners = self.foundations
        waste = self.waste
        source = self.cards_at(move.source)
        left = source[: -move.cards]
        moved = source[-move.cards :]
        if move.source == WASTE:
            waste = left
        else:
            piles = with_pile(piles, int(move.source) - 1, left)
        if move.target == HOME:
            corner = self._corner_of(moved[0].suit)
            corners = with_pile(corners, corner, corners[corner] + moved)
        else:
            piles = with_pile(piles, int(move.target) - 1, self.cards_at(move.target) + moved)
        return type(self)(self.game, piles, corners, self.stock, waste, self.pass_number)

    def _drawn(self) -> Self:
        """Return the position with the stock's next card turned onto the waste."""
        stock = self.stock[1:]
        waste = self.waste + self.stock[:1]
        return type(self)(self.game, self.piles, self.foundations, stock, waste, self.pass_number)

    def _redealt(self) -> Self:
        """Return the position with the waste turned over, unshuffled, as the next pass's stock."""
        return replace(self, stock=self.waste, waste=(), pass_number=self.pass_number + 1)
