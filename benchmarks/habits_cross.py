"""A plain player of Four Seasons, which does only what the guide's habits say.

It sees the table and nothing else. For speed a card is 4 * height + suit, and a pile is bytes.
"""

from copy import copy
from dataclasses import dataclass
from functools import lru_cache
from typing import Literal

from almanac.rules import Pile, deal
from almanac.rules.cards import KING, SUITS

Cross = tuple[bytes, ...]
Way = tuple[Cross, tuple[str, ...]]
"""An arrangement, with the moves that lead to it."""

LONGEST_SHUFFLE, MOST_TRIED, SOON = 8, 60, 6
CARDS_FOR_A_SPACE = 4


@dataclass(frozen=True)
class Habits:
    digs: bool = True
    looks: bool = True
    joins: bool = True
    spaces_for: Literal["soon", "any", "late", "none"] = "soon"
    guards_last: bool = True
    spends_spares: bool = False
    frees: bool = False
    holds: bool = True
    delays_bases: bool = False
    digs_waste: bool = True
    lifts_covers: bool = False
    """A space takes a card one rank later, if it lies above an earlier one of its suit."""
    lifts_equals: bool = False
    """The same, if another of its rank is in the waste."""
    prizes_home: bool = False
    """In a dig, each card that goes home is worth two more cards off the waste."""
    readies_tops: bool = False
    """Before a draw, rearrange so that the most unseen cards fit on a top card."""


def holds(top: int, card: int) -> bool:
    return top // 4 == (card // 4 + 1) % KING


def spaces(cross: Cross) -> int:
    return cross.count(b"")


def with_pile(cross: Cross, index: int, pile: bytes) -> Cross:
    return (*cross[:index], pile, *cross[index + 1 :])


@lru_cache(maxsize=4096)
def shuffles(cross: Cross) -> list[Way]:
    """The nearest arrangements."""
    found: list[Way] = [(cross, ())]
    seen = {frozenset(cross)}
    for piles, moves in found:
        if len(moves) == LONGEST_SHUFFLE or len(found) >= MOST_TRIED:
            break
        for source, pile in enumerate(piles):
            for target, other in enumerate(piles if pile else ()):
                if target != source and (not other or holds(other[-1], pile[-1])):
                    after = list(piles)
                    after[source], after[target] = pile[:-1], other + pile[-1:]
                    if (key := frozenset(after)) not in seen:
                        seen.add(key)
                        found.append((tuple(after), (*moves, f"{source + 1}-{target + 1}")))
    return found


class Table:
    def __init__(self, game: str, number: int, habits: Habits) -> None:
        position = deal(game, number)

        def packed(cards: Pile) -> bytes:
            return bytes(4 * ((c.rank - position.base) % KING) + SUITS.index(c.suit) for c in cards)

        self.habits, self.moves = habits, tuple[str, ...]()
        self.cross, self.stock = tuple(map(packed, position.piles)), packed(position.stock)
        self.waste, self.home = b"", bytes(4)
        self.take_home(packed(position.foundations[0])[0])

    def play(self) -> tuple[bool, tuple[str, ...]]:
        """Whether it wins, and its moves."""
        while self.tidy() or self.fill_space() or self.dig_waste() or self.draw():
            pass
        return sum(self.home) == 52, self.moves

    def tidy(self) -> bool:
        return self.send_home() or self.join() or self.build()

    def fits(self, card: int) -> bool:
        return self.home[card % 4] == card // 4

    def take_home(self, card: int) -> None:
        self.home = bytes(count + (suit == card % 4) for suit, count in enumerate(self.home))

    def ways(self, may_shuffle: bool) -> list[Way]:
        return shuffles(self.cross) if may_shuffle else [(self.cross, ())]

    def make(self, cross: Cross, *moves: str) -> bool:
        self.cross = cross
        self.moves += moves
        return True

    def from_waste(self) -> bytes:
        card, self.waste = self.waste[-1:], self.waste[:-1]
        return card

    def send_home(self) -> bool:
        if self.waste and self.fits(self.waste[-1]):
            self.take_home(self.from_waste()[0])
            return self.make(self.cross, "w-h")
        for cross, moves in self.ways(self.habits.digs and any(map(self.fits, self.cards))):
            for index, pile in enumerate(cross):
                if pile and self.fits(pile[-1]) and not self.is_delayed(pile[-1]):
                    self.take_home(pile[-1])
                    return self.make(with_pile(cross, index, pile[:-1]), *moves, f"{index + 1}-h")
        return False

    @property
    def cards(self) -> bytes:
        return b"".join(self.cross)

    def is_delayed(self, card: int) -> bool:
        """A base card could hold the last rank, until the next of its suit turns up."""
        return self.habits.delays_bases and card < 4 and card + 4 not in self.waste + self.cards

    def join(self) -> bool:
        cross, moves = max(self.ways(self.habits.joins), key=lambda way: spaces(way[0]))
        return bool(moves) and self.make(cross, *moves)

    def build(self) -> bool:
        if not (self.waste and any(holds(card, self.waste[-1]) for card in self.cards)):
            return False
        for cross, moves in self.ways(self.habits.looks):
            for index, pile in enumerate(cross if spaces(cross) >= spaces(self.cross) else ()):
                if pile and holds(pile[-1], self.waste[-1]):
                    built = with_pile(cross, index, pile + self.from_waste())
                    return self.make(built, *moves, f"w-{index + 1}")
        return False

    def fill_space(self, with_any: bool = False) -> bool:
        if not (self.waste and spaces(self.cross) and (with_any or self.deserves_space())):
            return False
        index = self.cross.index(b"")
        return self.make(with_pile(self.cross, index, self.from_waste()), f"w-{index + 1}")

    def deserves_space(self) -> bool:
        habits, free, card, under = (
            self.habits,
            spaces(self.cross),
            self.waste[-1],
            self.waste[-2:-1],
        )
        latest = SOON - (habits.guards_last and free == 1) + self.leeway(card)
        is_soon = card // 4 - min(self.home) <= latest
        by_rank = {"soon": is_soon, "any": True, "late": not is_soon, "none": False}
        frees = bool(under) and (self.fits(under[0]) or holds(card, under[0]))
        movable = (pile for pile in self.cross if 0 < len(pile) <= 2 ** (free - 1))
        return (
            not self.stock
            or by_rank[habits.spaces_for]
            or (habits.spends_spares and free > 1)
            or (habits.frees and frees)
            or (habits.holds and habits.joins and any(holds(card, pile[0]) for pile in movable))
        )

    def leeway(self, card: int) -> int:
        """Return how many ranks later than usual the waste's top card may be, and take a space."""
        habits, beneath = self.habits, self.waste[:-1]
        covers = habits.lifts_covers and any(b % 4 == card % 4 and b < card for b in beneath)
        has_equal = habits.lifts_equals and any(b // 4 == card // 4 for b in beneath)
        return covers + has_equal

    def dig_waste(self) -> bool:
        """Try it in the mind's eye. The waste's cards have all been seen, so that is fair."""
        trial = copy(self)
        while self.habits.digs_waste and trial.fill_space(with_any=True):
            while trial.tidy():
                pass
            spent = spaces(self.cross) - spaces(trial.cross)
            prize = 2 * (sum(trial.home) - sum(self.home)) if self.habits.prizes_home else 0
            if len(self.waste) - len(trial.waste) + prize >= CARDS_FOR_A_SPACE * spent:
                vars(self).update(vars(trial))
                return True
        return False

    def ready_tops(self) -> None:
        def places(way: Way) -> int:
            tops = [pile[-1] for pile in way[0] if pile]
            return sum(any(holds(top, card) for top in tops) for card in self.stock)

        ways = (way for way in shuffles(self.cross) if spaces(way[0]) >= spaces(self.cross))
        cross, moves = max(ways, key=places)
        self.make(cross, *moves)

    def draw(self) -> bool:
        if self.habits.readies_tops:
            self.ready_tops()
        self.waste, self.stock, drawn = self.waste + self.stock[:1], self.stock[1:], self.stock[:1]
        return bool(drawn) and self.make(self.cross, "d")
