"""How two tables of one turn differ in the cross family."""

from collections.abc import Hashable, Iterable, Iterator

from almanac.coach.habits import Habit
from almanac.languages import t, tn
from almanac.rules import Card, Pile
from almanac.rules.families.cross import CrossPosition


def table_key(table: CrossPosition) -> Hashable:
    """Return the table's piles, in no order, and its waste."""
    return frozenset(table.piles), table.waste


def habit_between(better: CrossPosition, other: CrossPosition) -> Habit:
    """Return the habit that the choice between the two tables is about."""
    waste_gap = abs(len(better.waste) - len(other.waste))
    if waste_gap > 1:
        return "dig"
    if not waste_gap and better.home != other.home:
        return "home"
    if _spaces(better) != _spaces(other):
        return "space"
    return "bury" if waste_gap else "order"


def differences(better: CrossPosition, other: CrossPosition) -> Iterator[str]:
    """Yield sentences on the better table's spaces, waste and corners, or else its arrangement."""
    gained = _spaces(better) - _spaces(other)
    if gained > 0 and _spaces(other):
        yield tn("It keeps another space.", "It keeps {count} more spaces.", gained)
    elif gained > 0:
        yield tn("It keeps a space.", "It keeps {count} spaces.", gained)
    dug = other.waste[len(better.waste) :]
    left = better.waste[len(other.waste) :]
    if dug:
        yield _describe_digging(dug, will_be_buried=bool(other.stock))
    elif left:
        yield tn(
            "It leaves the {card} in the waste.",
            "It takes {count} fewer cards from the waste, stopping at the {card}.",
            len(left),
            card=left[-1].name,
        )
    yield from _describe_corners(better, other, already_named={*dug, *left})
    if better.home == other.home and not (gained > 0 or dug or left):
        yield from _describe_arrangement(better, other)


def _describe_digging(dug: Pile, will_be_buried: bool) -> str:
    """Return a sentence on the cards that only the better turn takes from the waste."""
    deepest = dug[0].name
    if len(dug) == 1 and will_be_buried:
        return t("It does not bury the {card}.", card=deepest)
    if len(dug) == 1:
        return t("It takes the {card} from the waste.", card=deepest)
    if len(dug) == 2:
        return t(
            "It digs the {card} and the {other} out of the waste.", card=deepest, other=dug[1].name
        )
    return tn(
        "It digs {count} card deeper into the waste, down to the {card}.",
        "It digs {count} cards deeper into the waste, down to the {card}.",
        len(dug),
        card=deepest,
    )


def _describe_corners(
    better: CrossPosition, other: CrossPosition, already_named: set[Card]
) -> Iterator[str]:
    """Yield a sentence on any cards that only one of the tables has sent home."""
    if sent := _cards_home(better) - _cards_home(other) - already_named:
        yield tn(
            "It sends the {card} home.",
            "It sends {count} more cards home, from the {card} up.",
            len(sent),
            card=_first_due(better, sent).name,
        )
    elif held := _cards_home(other) - _cards_home(better) - already_named:
        yield tn(
            "It holds back the {card}.",
            "It holds back {count} cards, from the {card} up.",
            len(held),
            card=_first_due(better, held).name,
        )


def _describe_arrangement(better: CrossPosition, other: CrossPosition) -> Iterator[str]:
    """Yield sentences on how the better table lays out the same cards in the cross."""
    if _places_ready(better) > _places_ready(other):
        yield t("It has a place ready for more of the cards to come.")
    if uncovered := _top_cards(better) - _top_cards(other):
        yield t("It has the {card} on top.", card=_first_due(better, uncovered).name)
    elif sorted(better.piles) != sorted(other.piles):
        yield t("It shares the cards between the piles in another way.")


def _spaces(table: CrossPosition) -> int:
    """Count the empty piles."""
    return table.piles.count(())


def _cards_home(table: CrossPosition) -> set[Card]:
    """Return the cards that are on the corners."""
    return {card for corner in table.foundations for card in corner}


def _top_cards(table: CrossPosition) -> set[Card]:
    """Return the top card of each pile that has one."""
    return {pile[-1] for pile in table.piles if pile}


def _places_ready(table: CrossPosition) -> int:
    """Count the cards of the stock that would fit on a top card of the cross."""
    piles = [pile for pile in table.piles if pile]
    return sum(any(table.takes(pile, card) for pile in piles) for card in table.stock)


def _first_due(table: CrossPosition, cards: Iterable[Card]) -> Card:
    """Return the card that the corners want soonest."""
    return min(cards, key=lambda card: (table.height(card), card.suit))
