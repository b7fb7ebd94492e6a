"""The aces family: Quadrennial, Leap Year, Acquaintance and Auld Lang Syne."""

from dataclasses import replace
from functools import lru_cache
from math import ceil
from typing import Self

from almanac.languages import asked, t
from almanac.rules.cards import ACE, DECK, KING, Card, Pile, rank_after, rank_name
from almanac.rules.deck.census import check_face_up, check_whole, padded
from almanac.rules.games import Game
from almanac.rules.moves import DRAW, HOME, WASTE, Move, is_foundation
from almanac.rules.places import Place, Want, numbered
from almanac.rules.position import Position, with_pile


class AcesPosition(Position):
    """Reserve piles that only give cards, and foundations that climb from the aces in any suit."""

    family = "aces"
    finds_own_foundation = False

    @classmethod
    def opening(cls, game: Game, cards: Pile) -> Self:
        """Start the foundations with the aces, and deal the first row.

        The aces may be left out of `cards`.
        """
        aces = tuple(card for card in DECK * game.decks if card.rank == ACE)
        others = tuple(card for card in DECK * game.decks if card.rank != ACE)
        given = sum(card.rank == ACE for card in cards)
        has_aces = given == len(aces) or (2 * given > len(aces) and len(cards) > len(others))
        expected = aces + others if has_aces else others
        cards = padded(cards, len(expected))
        check_face_up(cards, [n for n, card in enumerate(cards) if card.rank != ACE][: game.piles])
        check_whole(cards, expected)
        stock = tuple(card for card in cards if card.rank != ACE)
        return cls(game, ((),) * game.piles, tuple((ace,) for ace in aces), stock)._dealt()

    @property
    def base(self) -> int:
        return ACE

    @property
    def places(self) -> list[Place]:
        return [*_places(len(self.piles), len(self.foundations), asked.get())]

    @property
    def dealt_to(self) -> list[str]:
        return [str(number + 1) for number in range(len(self.piles))]

    def wants(self, foundation: Pile) -> Want:
        return Want(_wants(foundation))

    def foundation_for(self, card: Card) -> int | None:
        """Return the index of the first foundation that takes the card, or None."""
        below = rank_after(card.rank, -1)
        for index, pile in enumerate(self.foundations):
            if (pile[-1].rank if pile else KING) == below:
                return index
        return None

    def _legal_moves(self) -> list[Move]:
        """Return the move home for each top card that fits, and then the draw."""
        wanted = set(map(_wants, self.foundations))
        piles = enumerate(self.piles, 1)
        moves = [Move(str(n), HOME) for n, pile in piles if pile and pile[-1].rank in wanted]
        return [*moves, DRAW] if self.can_draw else moves

    def _fault(self) -> str | None:
        if any(
            card.rank != rank_after(ACE, n)
            for each in self.foundations
            for n, card in enumerate(each)
        ):
            return "each foundation must climb by one from an ace"
        if self.waste or any(
            card.rank == ACE for cards in (self.stock, *self.piles) for card in cards
        ):
            return "this game has no waste, and its aces are all at home"
        rows = ceil((self.game.size - len(self.foundations)) / len(self.piles))
        if max(map(len, self.piles)) + ceil(len(self.stock) / len(self.piles)) > rows:
            return "a pile is longer than the rows that have been dealt"
        return None

    def _refusal(self, move: Move) -> str | None:
        if not move.is_draw:
            return self._source_refusal(move) or self._target_refusal(move)
        if self.can_draw:
            return None
        if self.game.passes == 1:
            return t("the stock is empty, and there is no redeal")
        return t("the stock is empty, and no redeal is left")

    def _source_refusal(self, move: Move) -> str | None:
        """Return why the move cannot take its card from that place, or None."""
        if move.source == WASTE:
            return t("this game has no waste")
        if reason := self._no_such_place(move.source):
            return reason
        if not self.cards_at(move.source):
            if is_foundation(move.source):
                return t("foundation {number} is empty", number=move.source[1:])
            return t("pile {pile} is empty", pile=move.source)
        return None if move.cards == 1 else t("only a top card moves")

    def _target_refusal(self, move: Move) -> str | None:
        """Return why the move's card cannot go to that place, or None."""
        card = self.cards_at(move.source)[-1]
        if move.target == HOME:
            return self._home_refusal(move, card)
        if not is_foundation(move.target):
            return t("the {card} may go to a foundation and nowhere else", card=card.name)
        if reason := self._no_such_place(move.target):
            return reason
        if move.target == move.source:
            return t("the {card} is already on that foundation", card=card.name)
        pile = self.cards_at(move.target)
        if _wants(pile) == card.rank:
            return None
        if not pile:
            return t(
                "the {card} cannot go there: an empty foundation takes only an ace", card=card.name
            )
        return t(
            "the {card} cannot go on the {other}: foundations climb by one",
            card=card.name,
            other=pile[-1].name,
        )

    def _home_refusal(self, move: Move, card: Card) -> str | None:
        """Return why the card cannot go home, or None if it can."""
        if is_foundation(move.source):
            return t("the {card} is already home", card=card.name)
        if self.foundation_for(card) is not None:
            return None
        below = rank_name(rank_after(card.rank, -1))
        return t(
            "the {card} cannot go home yet: no foundation shows {rank:a}",
            card=card.name,
            rank=below,
        )

    def _no_such_place(self, place: str) -> str | None:
        """Return a message if this game has no such pile or foundation, or else None."""
        if not is_foundation(place):
            return self._no_such_pile(place)
        if 1 <= int(place[1:]) <= len(self.foundations):
            return None
        return t(
            "there is no foundation {number}: they are 1 to {last}",
            number=place[1:],
            last=len(self.foundations),
        )

    def _after(self, move: Move) -> Self:
        if move.is_draw:
            return (self if self.stock else self._gathered())._dealt()
        piles = self.piles
        foundations = self.foundations
        source = self.cards_at(move.source)
        target = self._target(move, source[-1])
        if is_foundation(move.source):
            foundations = with_pile(foundations, int(move.source[1:]) - 1, source[:-1])
        else:
            piles = with_pile(piles, int(move.source) - 1, source[:-1])
        foundations = with_pile(foundations, target, foundations[target] + source[-1:])
        return type(self)(self.game, piles, foundations, self.stock, (), self.pass_number)

    def _target(self, move: Move, card: Card) -> int:
        """Return the index of the foundation that a legal move's card goes to."""
        first = self.foundation_for(card) if move.target == HOME else None
        return int(move.target[1:]) - 1 if first is None else first

    def _dealt(self) -> Self:
        """Return the position with the next row dealt from the stock."""
        piles = tuple(pile + self.stock[i : i + 1] for i, pile in enumerate(self.piles))
        stock = self.stock[len(piles) :]
        return type(self)(self.game, piles, self.foundations, stock, self.waste, self.pass_number)

    def _gathered(self) -> Self:
        """Return the position with the piles gathered, from the right, as the next pass's stock."""
        stock = tuple(card for pile in reversed(self.piles) for card in pile)
        empty = ((),) * len(self.piles)
        return replace(self, piles=empty, stock=stock, pass_number=self.pass_number + 1)


@lru_cache(maxsize=32)
def _places(piles: int, foundations: int, _language: str) -> list[Place]:
    """Return a table's places, named in the current language, which is given for the cache."""
    pile_names = [t("Pile {number}", number=n + 1) for n in range(piles)]
    foundation_names = [t("Foundation {number}", number=n + 1) for n in range(foundations)]
    return numbered("pile", pile_names) + numbered("foundation", foundation_names)


def _wants(foundation: Pile) -> int:
    """Return the rank that a foundation with these cards takes next."""
    return rank_after(foundation[-1].rank) if foundation else ACE
