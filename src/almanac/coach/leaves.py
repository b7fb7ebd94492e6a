"""Why one way to end a turn is better than another, in terms of what each leaves on the table.

Every phrase is a plain fact about the two tables, to be read after "it".
"""

from collections.abc import Iterator, Sequence
from itertools import chain, islice
from typing import Literal

from almanac.rules import Card, Position
from almanac.rules.cards import KING, a_rank, rank_name
from almanac.rules.families.cross import takes

Idea = Literal["space", "bury", "dig", "home", "order", "hold", "uncover", "chain"]
"""The first five are of the cross, and the rest of the rows."""

_MOST_POINTS = 2
_NUMBERS = {2: "two", 3: "three", 4: "four"}

_Lying = tuple[Card, int]
"""A card, and the number of its pile."""


def why(better: Position, other: Position) -> str:
    """How the better table differs, the most telling first. Both are just before the same draw."""
    points = _in_the_rows if better.only_goes_home else _in_the_cross
    return ", and ".join(islice(points(better, other), _MOST_POINTS))


def idea(better: Position, other: Position) -> Idea:
    """What the choice between two tables is about."""
    if better.only_goes_home:
        played, held = _left_in(other, better), _left_in(better, other)
        if not (played and held):
            return "hold"
        return "uncover" if _covering(better, played, held) else "chain"
    dug, has_spaces = abs(len(better.waste) - len(other.waste)), _spaces(better) != _spaces(other)
    if dug:
        return "dig" if dug > 1 else "space" if has_spaces else "bury"
    return "home" if better.home != other.home else "space" if has_spaces else "order"


def essence(table: Position) -> object:
    """The same for tables of one turn that differ in nothing that matters."""
    return table.piles if table.only_goes_home else (frozenset(table.piles), table.waste)


def _spaces(table: Position) -> int:
    return table.piles.count(())


def _in_the_cross(better: Position, other: Position) -> Iterator[str]:
    gained = _spaces(better) - _spaces(other)
    if gained > 0:
        more = " more" * (() in other.piles)
        one = "another space" if more else "a space"
        yield f"keeps {one if gained == 1 else f'{_NUMBERS.get(gained)}{more} spaces'}"
    saved, left = other.waste[len(better.waste) :], better.waste[len(other.waste) :]
    if len(saved) > 1:
        yield f"digs {_cards(saved)} out of the waste"
    elif saved:
        yield f"does not bury the {saved[0].name}"
    elif left:
        yield f"leaves {_cards(left)} in the waste"
    yield from _homeward(better, other, named=(*saved, *left))
    if better.home == other.home and not (gained > 0 or saved or left):
        yield from _arrangement(better, other)


def _homeward(better: Position, other: Position, named: tuple[Card, ...] = ()) -> Iterator[str]:
    ours, theirs = (set(sum(table.foundations, ())) for table in (better, other))
    if sent := sorted(ours - theirs - set(named), key=lambda card: _height(better, card)):
        yield f"sends {_cards(sent)} home"
    elif held := sorted(theirs - ours - set(named), key=lambda card: _height(better, card)):
        yield f"holds back {_cards(held)}"


def _arrangement(better: Position, other: Position) -> Iterator[str]:
    def places(table: Position) -> int:
        return sum(any(pile and takes(pile, card) for pile in table.piles) for card in table.stock)

    tops, others = ({pile[-1] for pile in table.piles if pile} for table in (better, other))
    if places(better) > places(other):
        yield "has a place ready for more of the cards to come"
    if uncovered := sorted(tops - others, key=lambda card: _height(better, card)):
        yield f"has the {uncovered[0].name} on top"
    elif sorted(better.piles) != sorted(other.piles):
        yield "shares the cards between the piles in another way"


def _in_the_rows(better: Position, other: Position) -> Iterator[str]:
    played, held = _left_in(other, better), _left_in(better, other)
    if played and (covering := _covering(better, played, held)):
        yield covering
    elif played and held and (more := better.home - other.home) > 0:
        cards = "one more card" if more == 1 else f"{_NUMBERS.get(more, more)} more cards"
        yield f"sends {cards} home by playing {_in_pile(played[0])}"
    elif played:
        yield (
            f"does not bury {_in_piles(played)}"
            if other.stock
            else f"sends home {_in_piles(played)}"
        )
    if len(held) == 1 and not played and _has_rival(better, held[0][0]):
        rank = rank_name(held[0][0].rank)
        yield f"holds back {_in_pile(held[0])} to leave a foundation for another {rank}"
    elif held:
        yield f"holds back {_in_piles(held)}"


def _left_in(table: Position, other: Position) -> list[_Lying]:
    """The cards that only the other table has sent home, the lowest first."""
    pairs = enumerate(zip(table.piles, other.piles, strict=True), 1)
    return sorted(
        (card, number) for number, (ours, theirs) in pairs for card in ours[len(theirs) :]
    )


def _covering(better: Position, played: list[_Lying], held: list[_Lying]) -> str:
    """Where a card that was played lay above a lower one than any that was held does."""

    def lowest(lying: _Lying) -> int:
        return min((card.rank for card in better.piles[lying[1] - 1]), default=KING)

    urgent = min(played, key=lowest)
    if lowest(urgent) >= min([urgent[0].rank, *map(lowest, held)]):
        return ""
    return f"plays {_in_pile(urgent)}, which lies above {a_rank(lowest(urgent))}"


def _has_rival(table: Position, card: Card) -> bool:
    return sum(each.rank == card.rank for each in chain(table.stock, *table.piles)) > 1


def _in_pile(lying: _Lying) -> str:
    return f"the {lying[0].name} in pile {lying[1]}"


def _in_piles(cards: Sequence[_Lying]) -> str:
    if len(cards) <= 2:
        return " and ".join(map(_in_pile, cards))
    return f"{len(cards)} cards, such as {_in_pile(cards[0])}"


def _height(position: Position, card: Card) -> int:
    return (card.rank - position.base) % KING


def _cards(cards: Sequence[Card]) -> str:
    if len(cards) <= 2:
        return " and ".join(f"the {card.name}" for card in cards)
    return f"the {cards[0].name} and {len(cards) - 1} more"
