"""A plain player of Quadrennial and Leap Year, which keeps to the guide's habits.

It sees the table and nothing else. A card is its rank.
"""

from copy import copy
from dataclasses import dataclass
from typing import Literal

from almanac.rules import deal
from almanac.rules.cards import KING

JACK, NONE = 11, KING + 2
FAR_BELOW, FEW_FOUNDATIONS = 4, 3


@dataclass(frozen=True)
class Habits:
    first: Literal["lowest", "covering"] = "covering"
    """Which goes first: the lowest card that fits, or the pile with the lowest card in it."""
    holds_courts: bool = True
    holds_after_redeal: bool = True
    counts: bool = True


class Table:
    def __init__(self, game: str, number: int, habits: Habits) -> None:
        position = deal(game, number)
        self.habits, self.passes, self.pass_number = habits, position.game.passes, 1
        self.moves: list[str] = []
        self.piles = [bytes(card.rank for card in pile) for pile in position.piles]
        self.stock = bytes(card.rank for card in position.stock)
        self.wanted = [0, 0, len(position.foundations), *[0] * (KING - 1)]

    def play(self) -> tuple[bool, tuple[str, ...]]:
        """Whether it wins, and its moves."""
        while self.play_one() or self.deal():
            pass
        return not any(self.piles), tuple(self.moves)

    def play_one(self) -> bool:
        if not (choices := self.choices()):
            return False
        index = max(choices, key=self.chain) if self.habits.counts and choices[1:] else choices[0]
        self.send_home(index)
        self.moves.append(f"{index + 1}-h")
        return True

    def choices(self) -> list[int]:
        """The piles that it would play from, the most urgent first."""
        fitting = [n for n, pile in enumerate(self.piles) if pile and self.wanted[pile[-1]]]
        return sorted((n for n in fitting if not self.is_held(self.piles[n])), key=self.urgency)

    def send_home(self, index: int) -> bool:
        """Whether the card lay on a lower one."""
        card, self.piles[index] = self.piles[index][-1], self.piles[index][:-1]
        self.wanted[card] -= 1
        self.wanted[card + 1] += 1
        return min(self.piles[index], default=NONE) < card

    def chain(self, index: int) -> int:
        """How many cards that lie on lower ones would go before the next deal, starting here."""
        trial = copy(self)
        trial.piles, trial.wanted = [*self.piles], [*self.wanted]
        freed = int(trial.send_home(index))
        while choices := trial.choices():
            freed += trial.send_home(choices[0])
        return freed

    def urgency(self, index: int) -> tuple[int, ...]:
        pile = self.piles[index]
        if self.habits.first == "covering":
            return min(pile), pile[-1]
        return pile[-1], min(pile[:-1], default=NONE), -len(pile)

    def is_held(self, pile: bytes) -> bool:
        if pile[-1] < JACK or not self.stock or not self.habits.holds_courts:
            return False
        may_hold = self.pass_number == 1 or self.habits.holds_after_redeal
        return may_hold and self.is_idle_court(pile)

    def is_idle_court(self, pile: bytes) -> bool:
        card = pile[-1]
        if card - min(pile) >= FAR_BELOW or self.wanted[card] > FEW_FOUNDATIONS:
            return False
        is_awaited = any(other and other[-1] == card + 1 for other in self.piles)
        return not is_awaited or self.wanted[card + 1] > 0

    def deal(self) -> bool:
        if not self.stock:
            if self.pass_number == self.passes or not any(self.piles):
                return False
            self.stock = b"".join(reversed(self.piles))
            self.piles, self.pass_number = [b""] * len(self.piles), self.pass_number + 1
        self.piles = [pile + self.stock[n : n + 1] for n, pile in enumerate(self.piles)]
        self.stock = self.stock[len(self.piles) :]
        self.moves.append("d")
        return True
