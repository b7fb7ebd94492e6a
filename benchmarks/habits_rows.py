"""A plain player of Quadrennial, which keeps to the guide's habits. A card is its rank."""

from dataclasses import dataclass

from almanac.rules import deal


@dataclass(frozen=True)
class Habits:
    uncovers: bool = True
    holds_in: tuple[int, ...] = ()
    """The passes in which it holds cards back."""
    side: str | None = None
    """In the first two passes, choose between equal cards by side: "left" or "right"."""


class Table:
    def __init__(self, number, habits):
        position = deal("quadrennial", number)
        self.habits, self.moves, self.pass_number = habits, [], 1
        self.piles = [[card.rank for card in pile] for pile in position.piles]
        self.stock = [card.rank for card in position.stock]
        self.wanted = dict.fromkeys(range(2, 15), 0) | {2: 16}

    def play(self):
        """Whether it wins, and its moves."""
        while self.send_home() or self.deal():
            pass
        return self.wanted[14] == 16, self.moves

    def send_home(self):
        fitting = [n for n, pile in enumerate(self.piles) if pile and self.wanted[pile[-1]]]
        if not (fitting := [n for n in fitting if not self.is_held(self.piles[n])]):
            return False
        index = min(fitting, key=self.urgency)
        card = self.piles[index].pop()
        self.wanted[card] -= 1
        self.wanted[card + 1] += 1
        self.moves.append(f"{index + 1}-h")
        return True

    def urgency(self, index):
        pile = self.piles[index]
        if self.habits.side and self.pass_number < 3:
            return pile[-1], index if self.habits.side == "left" else -index
        return pile[-1], min(pile[:-1], default=14) if self.habits.uncovers else 0, -len(pile)

    def is_held(self, pile):
        """A card that covers nothing lower can wait, if others of its rank need its place."""
        card = pile[-1]
        if self.pass_number not in self.habits.holds_in or min(pile) < card:
            return False
        in_the_way = sum(
            other == card and min(each[:depth], default=14) < card
            for each in self.piles
            for depth, other in enumerate(each)
        )
        return bool(self.stock) and self.wanted[card] <= in_the_way

    def deal(self):
        if not self.stock:
            if self.pass_number == 3 or not any(self.piles):
                return False
            self.stock = [card for pile in reversed(self.piles) for card in pile]
            self.piles, self.pass_number = [[] for _ in self.piles], self.pass_number + 1
        for pile, card in zip(self.piles, self.stock, strict=False):
            pile.append(card)
        del self.stock[: len(self.piles)]
        self.moves.append("d")
        return True
