"""How one way to end a turn differs from another, in terms of what each leaves on the table.

Every sentence is a plain fact about the two tables, and a count that is a difference between them
says so. Whether a difference matters is for `almanac.coach.why` to say.
"""

from collections.abc import Iterator
from itertools import chain, islice
from typing import Literal

from almanac.languages import t, tn
from almanac.rules import Card, Position
from almanac.rules.cards import KING, rank_name
from almanac.rules.families.cross import takes

Idea = Literal["space", "bury", "dig", "home", "order", "hold", "court", "uncover", "chain"]
"""The first five are of the cross, and the rest of the rows."""

_MOST_POINTS, _JACK = 2, 11

_Lying = tuple[Card, int]
"""A card, and the number of its pile."""


def why(better: Position, other: Position) -> str:
    """How the better table differs, the most telling first. Both are just before the same draw."""
    points = _in_the_rows if better.only_goes_home else _in_the_cross
    return " ".join(islice(points(better, other), _MOST_POINTS))


def idea(better: Position, other: Position) -> Idea:
    """What the choice between two tables is about."""
    if better.only_goes_home:
        played, held = _left_in(other, better), _left_in(better, other)
        if not (played and held):
            return "court" if all(card.rank >= _JACK for card, _ in played + held) else "hold"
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
    if gained > 0 and () in other.piles:
        yield tn("It keeps another space.", "It keeps {count} more spaces.", gained)
    elif gained > 0:
        yield tn("It keeps a space.", "It keeps {count} spaces.", gained)
    saved, left = other.waste[len(better.waste) :], better.waste[len(other.waste) :]
    if len(saved) == 1:
        yield t("It does not bury the {card}.", card=saved[0].name)
    elif len(saved) == 2:
        yield t(
            "It digs the {card} and the {other} out of the waste.",
            card=saved[0].name,
            other=saved[1].name,
        )
    elif saved:
        yield tn(
            "It digs {count} card deeper into the waste, down to the {card}.",
            "It digs {count} cards deeper into the waste, down to the {card}.",
            len(saved),
            card=saved[0].name,
        )
    elif left:
        yield tn(
            "It leaves the {card} in the waste.",
            "It takes {count} fewer cards from the waste, stopping at the {card}.",
            len(left),
            card=left[-1].name,
        )
    yield from _homeward(better, other, named=(*saved, *left))
    if better.home == other.home and not (gained > 0 or saved or left):
        yield from _arrangement(better, other)


def _homeward(better: Position, other: Position, named: tuple[Card, ...] = ()) -> Iterator[str]:
    ours, theirs = (set(sum(table.foundations, ())) for table in (better, other))
    if sent := sorted(ours - theirs - set(named), key=lambda card: _order(better, card)):
        yield tn(
            "It sends the {card} home.",
            "It sends {count} more cards home, from the {card} up.",
            len(sent),
            card=sent[0].name,
        )
    elif held := sorted(theirs - ours - set(named), key=lambda card: _order(better, card)):
        yield tn(
            "It holds back the {card}.",
            "It holds back {count} cards, from the {card} up.",
            len(held),
            card=held[0].name,
        )


def _arrangement(better: Position, other: Position) -> Iterator[str]:
    def places(table: Position) -> int:
        return sum(any(pile and takes(pile, card) for pile in table.piles) for card in table.stock)

    tops, others = ({pile[-1] for pile in table.piles if pile} for table in (better, other))
    if places(better) > places(other):
        yield t("It has a place ready for more of the cards to come.")
    if uncovered := sorted(tops - others, key=lambda card: _order(better, card)):
        yield t("It has the {card} on top.", card=uncovered[0].name)
    elif sorted(better.piles) != sorted(other.piles):
        yield t("It shares the cards between the piles in another way.")


def _in_the_rows(better: Position, other: Position) -> Iterator[str]:
    played, held = _left_in(other, better), _left_in(better, other)
    if played:
        yield _playing(better, other, played, held)
    is_for_others = not played and all(_has_rival(better, card) for card, _ in held)
    if is_for_others and len(held) == 1:
        yield t(
            "It holds back the {card} in pile {pile} to leave a foundation for another {rank}.",
            **_parts(held[0]),
            rank=rank_name(held[0][0].rank),
        )
    elif is_for_others and held:
        yield t(
            "It holds back cards such as the {card} in pile {pile} "
            "to leave their foundations for cards that may be more in the way.",
            **_parts(next(each for each in held if better.piles[each[1] - 1][-1] == each[0])),
        )
    elif held:
        yield tn(
            "It holds back the {card} in pile {pile}.",
            "It holds back {count} cards, such as the {card} in pile {pile}.",
            len(held),
            **_parts(held[0]),
        )


def _playing(better: Position, other: Position, played: list[_Lying], held: list[_Lying]) -> str:
    parts = _parts(played[0])
    if covering := _covering(better, played, held):
        return covering
    if held and (more := better.home - other.home) > 0:
        return tn(
            "It sends one more card home by playing the {card} in pile {pile}.",
            "It sends {count} more cards home by playing the {card} in pile {pile}.",
            more,
            **parts,
        )
    if other.stock:
        return tn(
            "It does not bury the {card} in pile {pile}.",
            "It does not bury {count} cards, such as the {card} in pile {pile}.",
            len(played),
            **parts,
        )
    return tn(
        "It sends home the {card} in pile {pile}.",
        "It sends home {count} more cards, such as the {card} in pile {pile}.",
        len(played),
        **parts,
    )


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
    return t(
        "It plays the {card} in pile {pile}, which lies above {rank:a}.",
        **_parts(urgent),
        rank=rank_name(lowest(urgent)),
    )


def _has_rival(table: Position, card: Card) -> bool:
    return sum(each.rank == card.rank for each in chain(table.stock, *table.piles)) > 1


def _parts(lying: _Lying) -> dict[str, object]:
    return {"card": lying[0].name, "pile": lying[1]}


def _order(position: Position, card: Card) -> tuple[int, str]:
    return (card.rank - position.base) % KING, card.suit
