"""A plain player of Four Seasons, which does only what the guide's habits say.

It sees the table and nothing else. For speed a card is the number 4 * height + suit, where its
height is how many cards of its suit go home before it, and a pile is bytes.
"""

from copy import copy
from dataclasses import dataclass
from functools import lru_cache
from typing import Any, Literal, NamedTuple

from almanac.rules import Pile, deal
from almanac.rules.cards import KING, SUITS

Cross = tuple[bytes, ...]

LONGEST_REARRANGEMENT = 8
MOST_REARRANGEMENTS = 60
SOON = 6
"""A card within this many ranks of the lowest corner deserves a space."""
CARDS_FOR_A_SPACE = 4
"""A dig must take this many cards off the waste for each space that it uses up."""


class Arrangement(NamedTuple):
    """A way to lay out the cards of the cross, with the moves that lead to it."""

    cross: Cross
    moves: tuple[str, ...]


@dataclass(frozen=True)
class Habits:
    """Which habits the player keeps to. The defaults are the guide's."""

    digs: bool = True
    """Rearrange the cross to uncover a card that can go home."""
    looks: bool = True
    """Rearrange the cross to find a place for the waste's top card."""
    joins: bool = True
    """Join piles whenever that frees a space."""
    spaces_for: Literal["soon", "any", "late", "none"] = "soon"
    """Which cards take a space, by how soon the corners want them."""
    guards_last: bool = True
    """The last space takes only a card that is one rank sooner still."""
    spends_spares: bool = False
    """Any card takes a space, if there is another."""
    frees: bool = False
    """Any card takes a space, if the card beneath it can then move."""
    holds: bool = True
    """Any card takes a space, if a whole pile can then move onto it."""
    delays_bases: bool = False
    """A base card stays in the cross until the next of its suit turns up."""
    digs_waste: bool = True
    """Spend spaces on digging into the waste, if enough cards come off it."""
    lifts_covers: bool = False
    """A space takes a card one rank later, if it lies above an earlier one of its suit."""
    lifts_equals: bool = False
    """The same, if another of its rank is in the waste."""
    prizes_home: bool = False
    """In a dig, each card that goes home is worth two more cards off the waste."""
    readies_tops: bool = False
    """Before a draw, rearrange so that the most unseen cards fit on a top card."""


def play(game: str, number: int, **changes: Any) -> tuple[bool, tuple[str, ...]]:
    """Play a deal by the habits, with these changes. Return whether it won, and the moves."""
    player = Player(game, number, Habits(**changes))
    while player.make_free_move() or player.fill_space() or player.dig_waste() or player.draw():
        pass
    return sum(player.home) == 52, player.moves


def height(card: int) -> int:
    """Return how many cards of its suit go home before this one."""
    return card // 4


def suit(card: int) -> int:
    """Return the index of the card's suit, from 0 to 3."""
    return card % 4


def fits_on(card: int, top: int) -> bool:
    """Return whether `card` may be put on `top` in the cross."""
    return top // 4 == (card // 4 + 1) % KING


def count_spaces(cross: Cross) -> int:
    return cross.count(b"")


def with_pile(cross: Cross, index: int, pile: bytes) -> Cross:
    """Return the cross with one pile replaced."""
    return (*cross[:index], pile, *cross[index + 1 :])


@lru_cache(maxsize=4096)
def nearest_arrangements(cross: Cross) -> list[Arrangement]:
    """Return the arrangements that the fewest moves reach, by breadth-first search."""
    found = [Arrangement(cross, ())]
    seen = {frozenset(cross)}
    for piles, moves in found:
        if len(moves) == LONGEST_REARRANGEMENT or len(found) >= MOST_REARRANGEMENTS:
            break
        for source, pile in enumerate(piles):
            for target, other in enumerate(piles if pile else ()):
                if target == source or (other and not fits_on(pile[-1], other[-1])):
                    continue
                after = list(piles)
                after[source] = pile[:-1]
                after[target] = other + pile[-1:]
                if (key := frozenset(after)) not in seen:
                    seen.add(key)
                    found.append(Arrangement(tuple(after), (*moves, f"{source + 1}-{target + 1}")))
    return found


class Player:
    """A game in progress. Each method that tries a kind of move returns whether it made one."""

    def __init__(self, game: str, number: int, habits: Habits) -> None:
        position = deal(game, number)

        def packed(cards: Pile) -> bytes:
            """Return the cards in this module's packed form."""
            return bytes(
                4 * ((card.rank - position.base) % KING) + SUITS.index(card.suit) for card in cards
            )

        self.habits = habits
        self.moves: tuple[str, ...] = ()
        self.cross = tuple(map(packed, position.piles))
        self.stock = packed(position.stock)
        self.waste = b""
        self.home = bytes(4)
        """How many cards of each suit are home."""
        self._add_to_corner(packed(position.foundations[0])[0])

    def make_free_move(self) -> bool:
        """Try to send a card home, to join piles, or to build the waste's top card on a pile."""
        return self._send_home() or self._join_piles() or self._build_from_waste()

    def fill_space(self, with_any: bool = False) -> bool:
        """Try to put the waste's top card in a space, if it deserves one or `with_any` is set."""
        if not (self.waste and count_spaces(self.cross) and (with_any or self._deserves_space())):
            return False
        index = self.cross.index(b"")
        self._record(with_pile(self.cross, index, self._take_from_waste()), f"w-{index + 1}")
        return True

    def dig_waste(self) -> bool:
        """Try digging into the waste on a copy, and keep the result if it is worth its spaces.

        The waste's cards have all been seen, so that is fair.
        """
        trial = copy(self)
        while self.habits.digs_waste and trial.fill_space(with_any=True):
            while trial.make_free_move():
                pass
            spent = count_spaces(self.cross) - count_spaces(trial.cross)
            prize = 2 * (sum(trial.home) - sum(self.home)) if self.habits.prizes_home else 0
            if len(self.waste) - len(trial.waste) + prize >= CARDS_FOR_A_SPACE * spent:
                vars(self).update(vars(trial))
                return True
        return False

    def draw(self) -> bool:
        """Try to turn a card of the stock onto the waste."""
        if self.habits.readies_tops:
            self._ready_tops()
        if not self.stock:
            return False
        self.waste += self.stock[:1]
        self.stock = self.stock[1:]
        self._record(self.cross, "d")
        return True

    @property
    def _cross_cards(self) -> bytes:
        """Every card of the cross, in one string of bytes."""
        return b"".join(self.cross)

    def _fits_home(self, card: int) -> bool:
        """Return whether the card is the next that its corner wants."""
        return self.home[suit(card)] == height(card)

    def _add_to_corner(self, card: int) -> None:
        """Count the card as home. The caller takes it from where it lay."""
        self.home = bytes(count + (each == suit(card)) for each, count in enumerate(self.home))

    def _take_from_waste(self) -> bytes:
        """Remove the waste's top card, and return it as a pile of one."""
        card = self.waste[-1:]
        self.waste = self.waste[:-1]
        return card

    def _record(self, cross: Cross, *moves: str) -> None:
        """Add moves to the game, and take the cross that they leave."""
        self.cross = cross
        self.moves += moves

    def _arrangements(self, may_rearrange: bool) -> list[Arrangement]:
        """Return the nearest arrangements, or unless `may_rearrange` only the present one."""
        return nearest_arrangements(self.cross) if may_rearrange else [Arrangement(self.cross, ())]

    def _send_home(self) -> bool:
        """Try to send home the waste's top card, or else a card of the cross."""
        if self.waste and self._fits_home(self.waste[-1]):
            self._add_to_corner(self._take_from_waste()[0])
            self._record(self.cross, "w-h")
            return True
        may_dig = self.habits.digs and any(map(self._fits_home, self._cross_cards))
        for cross, moves in self._arrangements(may_dig):
            for index, pile in enumerate(cross):
                if pile and self._fits_home(pile[-1]) and not self._is_delayed(pile[-1]):
                    self._add_to_corner(pile[-1])
                    self._record(with_pile(cross, index, pile[:-1]), *moves, f"{index + 1}-h")
                    return True
        return False

    def _is_delayed(self, card: int) -> bool:
        """Return whether this is a base card that waits in the cross for the next of its suit."""
        is_waiting_base = self.habits.delays_bases and height(card) == 0
        return is_waiting_base and card + 4 not in self.waste + self._cross_cards

    def _join_piles(self) -> bool:
        """Try to rearrange the cross so that it has more spaces."""
        best = max(self._arrangements(self.habits.joins), key=lambda each: count_spaces(each.cross))
        self._record(best.cross, *best.moves)
        return bool(best.moves)

    def _build_from_waste(self) -> bool:
        """Try to put the waste's top card on another card, without losing a space."""
        if not (self.waste and any(fits_on(self.waste[-1], card) for card in self._cross_cards)):
            return False
        for cross, moves in self._arrangements(self.habits.looks):
            if count_spaces(cross) < count_spaces(self.cross):
                continue
            for index, pile in enumerate(cross):
                if pile and fits_on(self.waste[-1], pile[-1]):
                    built = with_pile(cross, index, pile + self._take_from_waste())
                    self._record(built, *moves, f"w-{index + 1}")
                    return True
        return False

    def _deserves_space(self) -> bool:
        """Return whether the habits give a space to the waste's top card."""
        habits = self.habits
        spaces = count_spaces(self.cross)
        card = self.waste[-1]
        latest = SOON - (habits.guards_last and spaces == 1) + self._leeway(card)
        is_soon = height(card) - min(self.home) <= latest
        by_rank = {"soon": is_soon, "any": True, "late": not is_soon, "none": False}
        frees = any(self._fits_home(under) or fits_on(under, card) for under in self.waste[-2:-1])
        movable = (pile for pile in self.cross if 0 < len(pile) <= 2 ** (spaces - 1))
        return (
            not self.stock
            or by_rank[habits.spaces_for]
            or (habits.spends_spares and spaces > 1)
            or (habits.frees and frees)
            or (habits.holds and habits.joins and any(fits_on(pile[0], card) for pile in movable))
        )

    def _leeway(self, card: int) -> int:
        """Return how many ranks later than usual the waste's top card may be, and take a space."""
        beneath = self.waste[:-1]
        covers = self.habits.lifts_covers and any(
            suit(each) == suit(card) and each < card for each in beneath
        )
        has_equal = self.habits.lifts_equals and height(card) in map(height, beneath)
        return covers + has_equal

    def _ready_tops(self) -> None:
        """Rearrange the cross so that the most unseen cards fit on a top card, losing no space."""

        def count_places(arrangement: Arrangement) -> int:
            """Count the unseen cards that would fit on a top card of the arrangement."""
            tops = [pile[-1] for pile in arrangement.cross if pile]
            return sum(any(fits_on(card, top) for top in tops) for card in self.stock)

        spaces = count_spaces(self.cross)
        nearest = nearest_arrangements(self.cross)
        best = max(
            (each for each in nearest if count_spaces(each.cross) >= spaces), key=count_places
        )
        self._record(best.cross, *best.moves)
