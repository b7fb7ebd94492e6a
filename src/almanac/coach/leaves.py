"""Why one way to end a turn is better than another, in terms of what each leaves on the table.

Every phrase is a plain fact about the two tables, to be read after "it".
"""

from collections.abc import Iterator
from typing import Literal, NamedTuple

from almanac.rules import Card, Position
from almanac.rules.cards import KING
from almanac.rules.families.cross import takes

Idea = Literal["space", "bury", "dig", "home", "leave", "hold", "order"]

_MOST_POINTS = 2
_NUMBERS = {2: "two", 3: "three", 4: "four"}


class Point(NamedTuple):
    idea: Idea
    phrase: str


def contrast(better: Position, other: Position) -> list[Point]:
    """How the better table differs, the most telling first. Both are just before the same draw."""
    points = _in_the_rows if better.only_goes_home else _in_the_cross
    return list(points(better, other))[:_MOST_POINTS]


def in_words(points: list[Point]) -> str:
    return ", and ".join(point.phrase for point in points)


def _in_the_cross(better: Position, other: Position) -> Iterator[Point]:
    gained = better.piles.count(()) - other.piles.count(())
    if gained > 0:
        more = " more" * (() in other.piles)
        one = "another space" if more else "a space"
        yield Point(
            "space", f"keeps {one if gained == 1 else f'{_NUMBERS.get(gained)}{more} spaces'}"
        )
    saved, left = other.waste[len(better.waste) :], better.waste[len(other.waste) :]
    if len(saved) > 1:
        yield Point("dig", f"digs {_cards(saved)} out of the waste")
    elif saved:
        yield Point("bury", f"does not bury the {saved[0].name}")
    elif left:
        yield Point("leave", f"leaves {_cards(left)} in the waste")
    yield from _homeward(better, other, named=(*saved, *left))
    if better.home == other.home and not (gained > 0 or saved or left):
        yield from _arrangement(better, other)


def _homeward(better: Position, other: Position, named: tuple[Card, ...] = ()) -> Iterator[Point]:
    ours, theirs = (set(sum(table.foundations, ())) for table in (better, other))
    if sent := sorted(ours - theirs - set(named), key=lambda card: _height(better, card)):
        yield Point("home", f"sends {_cards(sent)} home")
    elif held := sorted(theirs - ours - set(named), key=lambda card: _height(better, card)):
        yield Point("hold", f"holds back {_cards(held)}")


def _arrangement(better: Position, other: Position) -> Iterator[Point]:
    def places(table: Position) -> int:
        return sum(any(pile and takes(pile, card) for pile in table.piles) for card in table.stock)

    tops, others = ({pile[-1] for pile in table.piles if pile} for table in (better, other))
    if places(better) > places(other):
        yield Point("order", "has a place ready for more of the cards to come")
    if uncovered := sorted(tops - others, key=lambda card: _height(better, card)):
        yield Point("order", f"has the {uncovered[0].name} on top")
    elif sorted(better.piles) != sorted(other.piles):
        yield Point("order", "shares the cards between the piles in another way")


def _in_the_rows(better: Position, other: Position) -> Iterator[Point]:
    pairs = list(zip(better.piles, other.piles, strict=True))
    played = [card for ours, theirs in pairs for card in theirs[len(ours) :]]
    held = [card for ours, theirs in pairs for card in ours[len(theirs) :]]
    if played:
        yield Point("bury", f"does not bury {_cards(sorted(played))}")
    if held:
        yield Point("hold", f"holds back {_cards(sorted(held))}")


def _height(position: Position, card: Card) -> int:
    return (card.rank - position.base) % KING


def _cards(cards: tuple[Card, ...] | list[Card]) -> str:
    if len(cards) <= 2:
        return " and ".join(f"the {card.name}" for card in cards)
    return f"the {cards[0].name} and {len(cards) - 1} more"
