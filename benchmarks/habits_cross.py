"""A plain player of Four Seasons, which does only what the guide's habits say.

It sees the table and nothing else. For speed a card is 4 * height + suit, and a pile is bytes.
"""

from dataclasses import dataclass
from functools import lru_cache

from almanac.rules import deal
from almanac.rules.cards import SUITS

LONGEST_SHUFFLE, MOST_TRIED, SOON = 8, 60, 6


@dataclass(frozen=True)
class Habits:
    digs: bool = True
    looks: bool = True
    joins: bool = True
    spaces_for: str = "soon"
    """Which cards may take a space: "soon", "any", "late" or "none"."""
    spends_spares: bool = False
    frees: bool = False
    holds: bool = True
    delays_bases: bool = False


def holds(top, card):
    return top // 4 == (card // 4 + 1) % 13


def spaces(cross):
    return cross.count(b"")


def with_pile(cross, index, pile):
    return (*cross[:index], pile, *cross[index + 1 :])


@lru_cache(maxsize=4096)
def shuffles(cross):
    """The nearest arrangements, each with the moves that lead to it."""
    found, seen = [(cross, ())], {tuple(sorted(cross))}
    for piles, moves in found:
        if len(moves) == LONGEST_SHUFFLE or len(found) >= MOST_TRIED:
            break
        for source, pile in enumerate(piles):
            for target, other in enumerate(piles if pile else ()):
                if target != source and (not other or holds(other[-1], pile[-1])):
                    after = with_pile(
                        with_pile(piles, source, pile[:-1]), target, other + pile[-1:]
                    )
                    if (key := tuple(sorted(after))) not in seen:
                        seen.add(key)
                        found.append((after, (*moves, f"{source + 1}-{target + 1}")))
    return found


class Table:
    def __init__(self, number, habits):
        position = deal("four-seasons", number)

        def packed(cards):
            return bytes(4 * position.height(card) + SUITS.index(card.suit) for card in cards)

        self.habits, self.moves = habits, []
        self.cross, self.stock = tuple(map(packed, position.piles)), packed(position.stock)
        self.waste, self.home = b"", [0] * 4
        self.home[packed(position.foundations[0])[0]] = 1

    def play(self):
        """Whether it wins, and its moves."""
        while self.send_home() or self.join() or self.build() or self.fill_space() or self.draw():
            pass
        return sum(self.home) == 52, self.moves

    def fits(self, card):
        return self.home[card % 4] == card // 4

    def ways(self, may_shuffle):
        return shuffles(self.cross) if may_shuffle else [(self.cross, ())]

    def make(self, cross, *moves):
        self.cross = cross
        self.moves += moves
        return True

    def from_waste(self):
        card, self.waste = self.waste[-1:], self.waste[:-1]
        return card

    def send_home(self):
        if self.waste and self.fits(self.waste[-1]):
            self.home[self.from_waste()[0] % 4] += 1
            return self.make(self.cross, "w-h")
        for cross, moves in self.ways(self.habits.digs):
            for index, pile in enumerate(cross):
                if pile and self.fits(pile[-1]) and not self.is_delayed(pile[-1]):
                    self.home[pile[-1] % 4] += 1
                    return self.make(with_pile(cross, index, pile[:-1]), *moves, f"{index + 1}-h")
        return False

    def is_delayed(self, card):
        """A base card could hold the last rank, until the next of its suit turns up."""
        is_needed = card + 4 in self.waste + b"".join(self.cross)
        return self.habits.delays_bases and card < 4 and not is_needed

    def join(self):
        cross, moves = max(self.ways(self.habits.joins), key=lambda way: spaces(way[0]))
        return bool(moves) and self.make(cross, *moves)

    def build(self):
        for cross, moves in self.ways(self.habits.looks) if self.waste else ():
            for index, pile in enumerate(cross if spaces(cross) >= spaces(self.cross) else ()):
                if pile and holds(pile[-1], self.waste[-1]):
                    built = with_pile(cross, index, pile + self.from_waste())
                    return self.make(built, *moves, f"w-{index + 1}")
        return False

    def fill_space(self):
        if not (self.waste and spaces(self.cross) and self.deserves_space(self.waste[-1])):
            return False
        index = self.cross.index(b"")
        return self.make(with_pile(self.cross, index, self.from_waste()), f"w-{index + 1}")

    def deserves_space(self, card):
        habits, free, under = self.habits, spaces(self.cross), self.waste[-2:-1]
        is_soon = card // 4 - min(self.home) <= SOON
        by_rank = {"soon": is_soon, "any": True, "late": not is_soon, "none": False}
        frees = under and (self.fits(under[0]) or holds(card, under[0]))
        movable = (pile for pile in self.cross if 0 < len(pile) <= 2 ** (free - 1))
        return (
            not self.stock
            or by_rank[habits.spaces_for]
            or (habits.spends_spares and free > 1)
            or (habits.frees and frees)
            or (habits.holds and habits.joins and any(holds(card, pile[0]) for pile in movable))
        )

    def draw(self):
        self.waste, self.stock, drawn = self.waste + self.stock[:1], self.stock[1:], self.stock[:1]
        return bool(drawn) and self.make(self.cross, "d")
