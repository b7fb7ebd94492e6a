"""A plain player of Quadrennial and Leap Year, which keeps to the guide's habits.

It sees the table and nothing else. For speed a card is its rank, and a pile is bytes.
"""

from copy import copy
from dataclasses import dataclass
from typing import Any, Literal

from almanac.rules import deal
from almanac.rules.cards import KING

JACK = 11
ABOVE_EVERY_RANK = KING + 2
FAR_BELOW = 4
"""A court card is played if a card this many ranks lower lies beneath it."""
FEW_FOUNDATIONS = 3
"""A court card is played if more foundations than this want its rank."""


@dataclass(frozen=True)
class Habits:
    """Which habits the player keeps to. The defaults are the guide's."""

    first: Literal["lowest", "covering"] = "covering"
    """Which goes first: the lowest card that fits, or the pile with the lowest card in it."""
    holds_courts: bool = True
    """Hold back a court card that is in nobody's way."""
    holds_after_redeal: bool = True
    """Hold such cards back in later passes too."""
    counts: bool = True
    """Of several cards that fit, play the one that starts the longest chain."""


def play(game: str, number: int, **changes: Any) -> tuple[bool, tuple[str, ...]]:
    """Play a deal by the habits, with these changes. Return whether it won, and the moves."""
    player = Player(game, number, Habits(**changes))
    while player.play_card() or player.draw():
        pass
    return not any(player.piles), tuple(player.moves)


class Player:
    """A game in progress."""

    def __init__(self, game: str, number: int, habits: Habits) -> None:
        position = deal(game, number)
        self.habits = habits
        self.passes = position.game.passes
        self.pass_number = 1
        self.moves: list[str] = []
        self.piles = [bytes(card.rank for card in pile) for pile in position.piles]
        self.stock = bytes(card.rank for card in position.stock)
        self.wanted = [0, 0, len(position.foundations), *[0] * (KING - 1)]
        """How many foundations want each rank."""

    def play_card(self) -> bool:
        """Send home the card that the habits choose, and return whether there was one."""
        choices = self._playable_piles()
        if not choices:
            return False
        is_counting = self.habits.counts and len(choices) > 1
        index = max(choices, key=self._chain_length) if is_counting else choices[0]
        self._send_home(index)
        self.moves.append(f"{index + 1}-h")
        return True

    def draw(self) -> bool:
        """Deal a row, after a redeal if the stock is empty, and return whether it could."""
        if not self.stock:
            if self.pass_number == self.passes or not any(self.piles):
                return False
            self.stock = b"".join(reversed(self.piles))
            self.piles = [b""] * len(self.piles)
            self.pass_number += 1
        self.piles = [pile + self.stock[n : n + 1] for n, pile in enumerate(self.piles)]
        self.stock = self.stock[len(self.piles) :]
        self.moves.append("d")
        return True

    def _playable_piles(self) -> list[int]:
        """Return the indices of the piles that it would play from, the most urgent first."""
        fitting = [n for n, pile in enumerate(self.piles) if pile and self.wanted[pile[-1]]]
        return sorted((n for n in fitting if not self._is_held(self.piles[n])), key=self._urgency)

    def _send_home(self, index: int) -> bool:
        """Send a pile's top card home, and return whether it lay above a lower card."""
        card = self.piles[index][-1]
        self.piles[index] = self.piles[index][:-1]
        self.wanted[card] -= 1
        self.wanted[card + 1] += 1
        return min(self.piles[index], default=ABOVE_EVERY_RANK) < card

    def _chain_length(self, index: int) -> int:
        """Count the cards above lower ones that would go home this turn, starting at this pile."""
        trial = copy(self)
        trial.piles = [*self.piles]
        trial.wanted = [*self.wanted]
        freed = int(trial._send_home(index))
        while choices := trial._playable_piles():
            freed += trial._send_home(choices[0])
        return freed

    def _urgency(self, index: int) -> tuple[int, ...]:
        """Return a pile's sort key: the lower it is, the sooner the pile is played from."""
        pile = self.piles[index]
        if self.habits.first == "covering":
            return min(pile), pile[-1]
        return pile[-1], min(pile[:-1], default=ABOVE_EVERY_RANK), -len(pile)

    def _is_held(self, pile: bytes) -> bool:
        """Return whether the habits hold back the pile's top card, though it fits."""
        if pile[-1] < JACK or not self.stock or not self.habits.holds_courts:
            return False
        may_hold = self.pass_number == 1 or self.habits.holds_after_redeal
        return may_hold and self._can_wait(pile)

    def _can_wait(self, pile: bytes) -> bool:
        """Return whether the court card on top is worth holding back.

        It must cover nothing far lower, have few foundations, and keep no other top card waiting.
        """
        card = pile[-1]
        if card - min(pile) >= FAR_BELOW or self.wanted[card] > FEW_FOUNDATIONS:
            return False
        is_awaited = any(other and other[-1] == card + 1 for other in self.piles)
        return not is_awaited or self.wanted[card + 1] > 0
