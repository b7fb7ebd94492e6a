"""The terms that count what lies in the waste.

Of two tables of one turn, one waste is the other with more cards on top. So where a waste counts as
worse, the cause is a card that the better turn took out of it.
"""

from collections import Counter
from collections.abc import Iterator
from itertools import accumulate

from almanac.coach.families.cross.table import (
    CrossTable,
    Remedy,
    key_card,
    piles_filled,
    remedy_for_card,
)
from almanac.coach.families.terms import BAD, GOOD, Finding, Term
from almanac.languages import t, tn
from almanac.rules import Card, Pile
from almanac.rules.cards import KING, rank_after

_FIRST_CARDS = 4
_PAIR = 2
_EASY_DIG = 4
"""A dig that needs no more piles than this leaves one to spare."""


def _left_in_waste(better: CrossTable, yours: CrossTable) -> Pile:
    """Return the cards of the player's waste that the better turn takes out of it."""
    return yours.waste[len(better.waste) :]


def _early_cards(table: CrossTable) -> int:
    """Count the cards of the waste that are among the first four of their corners."""
    return sum(table.height(card) < _FIRST_CARDS for card in table.waste)


def _tell_early_cards(better: CrossTable, yours: CrossTable) -> Finding:
    """Name the earliest card that only the player leaves in the waste."""
    card = min(_left_in_waste(better, yours), key=yours.height)
    fault = t(
        "You leave the {card} to be buried in the waste, "
        "though it is one of the first four cards of its corner.",
        card=card.name,
    )
    return yours.finding(fault, [card], remedy_for_card(better, yours, card))


def _held_up_by_suit(table: CrossTable) -> dict[str, int]:
    """Return, for each suit in the waste, how many cards must follow its earliest one home."""
    latest_first = sorted(table.waste, key=table.height, reverse=True)
    return {card.suit: KING - 1 - table.height(card) for card in latest_first}


def _held_up(table: CrossTable) -> int:
    """Count the cards that cannot go home until an earlier one has left the waste."""
    return sum(_held_up_by_suit(table).values())


def _tell_held_up(better: CrossTable, yours: CrossTable) -> Finding:
    """Name the card left in the waste that holds up the most further cards of its suit."""
    held = _held_up_by_suit(yours)
    anyway = _held_up_by_suit(better)
    suit = max(held, key=lambda suit: held[suit] - anyway.get(suit, 0))
    card = min((card for card in yours.waste if card.suit == suit), key=yours.height)
    fault = tn(
        "You leave the {card} to be buried in the waste, "
        "and {count} more card of its suit cannot go home until you dig it out.",
        "You leave the {card} to be buried in the waste, "
        "and {count} more cards of its suit cannot go home until you dig it out.",
        held[suit],
        card=card.name,
    )
    return yours.finding(fault, [card], remedy_for_card(better, yours, card))


def _wrong_order(table: CrossTable) -> int:
    """Count the pairs of one suit in the waste that lie with the later card above."""
    return sum(map(len, table.covered.values()))


def _tell_wrong_order(better: CrossTable, yours: CrossTable) -> Finding:
    """Name a card left in the waste above an earlier one of its suit."""
    card = max(_left_in_waste(better, yours), key=lambda card: len(yours.covered[card]))
    earliest = min(yours.covered[card], key=yours.height)
    fault = t(
        "In your waste the {card} lies above the {other}, which must go home first, "
        "so the {card} will still need a place in the cross.",
        card=card.name,
        other=earliest.name,
    )
    return yours.finding(fault, [card, earliest], remedy_for_card(better, yours, card))


def _equal_ranks(table: CrossTable) -> int:
    """Count the third and fourth cards of a rank in the waste."""
    return sum(max(count - _PAIR, 0) for count in table.by_height(table.waste))


def _tell_equal_ranks(better: CrossTable, yours: CrossTable) -> Finding:
    """Name a card left in the waste with the most others of its rank."""
    counts = Counter(card.rank for card in yours.waste)
    card = max(_left_in_waste(better, yours), key=lambda card: counts[card.rank])
    equals = [each for each in yours.waste if each.rank == card.rank]
    fault = t(
        "With the {card}, your waste holds {number} cards of one rank. "
        "They cannot go on one another, so they will be hard to dig through.",
        card=card.name,
        number=len(equals),
    )
    return yours.finding(fault, [card, *equals], remedy_for_card(better, yours, card))


def _waste_cards_with_place(table: CrossTable) -> list[Card]:
    """Return the waste's cards that cover an earlier one of their suit, and fit on a top card."""
    return [card for card, covered in table.covered.items() if covered and table.holder(card)]


def _places_for_the_waste(table: CrossTable) -> int:
    """Count the waste's cards that must pass through the cross, and have a top card to go on."""
    return len(_waste_cards_with_place(table))


def _tell_places_for_the_waste(better: CrossTable, yours: CrossTable) -> Finding:
    """Name a card of the waste for which only the better table has a place in the cross."""
    provided = _waste_cards_with_place(yours)
    card = [card for card in _waste_cards_with_place(better) if card not in provided][-1]
    holder = better.holder(card)
    assert holder is not None, "the better table provides for the card"
    words = t("The better turn has the {card} on top, as a place for it.", card=holder.name)
    remedy = Remedy(words, (holder,))
    if card not in yours.waste:
        fault = t("The {card} could have waited in the waste.", card=card.name)
        return yours.finding(fault, [card], remedy)
    earliest = min(yours.covered[card], key=yours.height)
    fault = t(
        "To reach the {other} in the waste you must move the {card}, "
        "and that fits on none of your top cards.",
        other=earliest.name,
        card=card.name,
    )
    return yours.finding(fault, [card, earliest], remedy)


def _piles_for_each_depth(table: CrossTable) -> list[int]:
    """Return the piles needed to uncover the waste's second card, its third, and so on."""
    return [*accumulate(_piles_while_digging(table), max)][1:]


def _piles_while_digging(table: CrossTable) -> Iterator[int]:
    """Yield the fewest piles that could hold the cross now, and as each card leaves the waste.

    No card is drawn. A card that could go home may go, or stay to join two runs.
    """
    freed = set[Card]()
    home = dict(table.home)
    base = table.position.base
    least = [0] * KING
    most = [0] * KING
    for cards in (table.cross, *([card] for card in reversed(table.waste[1:]))):
        freed.update(cards)
        for height in map(table.height, cards):
            least[height] += 1
            most[height] += 1
        for suit in home:
            while home[suit] < KING and Card(rank_after(base, home[suit]), suit) in freed:
                least[home[suit]] -= 1
                home[suit] += 1
        yield piles_filled(_most_level(least, most))


def _most_level(least: list[int], most: list[int]) -> list[int]:
    """Return counts between the bounds that change as little as they can, all round the ranks."""
    level = 0
    counts = []
    for low, high in 2 * [*zip(least, most, strict=True)]:
        level = min(max(level, low), high)
        counts.append(level)
    return counts[KING:]


def _piles_to_dig(table: CrossTable) -> int:
    """Count the piles that digging out the whole waste would need now. Fewer count as four."""
    return max([_EASY_DIG, *_piles_for_each_depth(table)])


def _tell_piles_to_dig(better: CrossTable, yours: CrossTable) -> Finding:
    """Say how many piles the player would need to dig out an early card of the waste."""
    needs = _piles_for_each_depth(yours)
    beneath = yours.waste[: len(yours.waste) - needs.index(max(needs)) - 1]
    card = min(beneath, key=yours.height)
    in_the_way = yours.waste[yours.waste.index(card) :]
    parts = {"card": card.name, "number": max(needs)}
    if card not in better.waste[:-1]:
        fault = t("To dig out the {card} you would now need at least {number} piles.", **parts)
        moved = yours.waste[len(better.waste)] if card in better.waste else card
        return yours.finding(fault, in_the_way, remedy_for_card(better, yours, moved))
    depth = len(better.waste) - 1 - better.waste.index(card)
    fault = t(
        "To dig out the {card} you would now need at least {number} piles, "
        "against {fewer} after the better turn.",
        **parts,
        fewer=_piles_for_each_depth(better)[depth - 1],
    )
    moved = key_card(better, yours) or min({*yours.waste} ^ {*better.waste})
    return yours.finding(fault, in_the_way, remedy_for_card(better, yours, moved))


WASTE_TERMS = {
    "early cards in the waste": Term(BAD, _early_cards, _tell_early_cards),
    "cards held up by the waste": Term(BAD, _held_up, _tell_held_up),
    "wrong order in the waste": Term(BAD, _wrong_order, _tell_wrong_order),
    "equal ranks in the waste": Term(BAD, _equal_ranks, _tell_equal_ranks),
    "places for the waste": Term(GOOD, _places_for_the_waste, _tell_places_for_the_waste),
    "piles to dig": Term(BAD, _piles_to_dig, _tell_piles_to_dig),
}
