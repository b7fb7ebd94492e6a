"""The terms that count what is left in the piles.

Of two tables of one turn, each pile is the other's with more or fewer cards on top. So where the
piles count as worse, the cause is a card that the better turn played.
"""

from collections import Counter

from almanac.coach.families.aces.table import Lying, RowsTable
from almanac.coach.families.terms import BAD, GOOD, Finding, Term
from almanac.languages import t
from almanac.rules.cards import KING, rank_name

_HIGHEST_LOW = 7


def _rank(lying: Lying) -> int:
    return lying.card.rank


def _low_cards(table: RowsTable) -> int:
    """Count the cards of the piles from the 2 to the 7."""
    return sum(_rank(lying) <= _HIGHEST_LOW for lying in table.cards)


def _tell_low_cards(better: RowsTable, yours: RowsTable) -> Finding:
    surplus = Counter(map(_rank, yours.cards)) - Counter(map(_rank, better.cards))
    left = min((each for each in yours.left_unlike(better) if surplus[_rank(each)]), key=_rank)
    fault = t(
        "The next row will bury the {card} in pile {pile}, and low cards are needed first.",
        **left.parts,
    )
    return yours.finding(fault, t("The better turn plays it now."), cards=[left])


def _trapped(pile: list[Lying]) -> list[Lying]:
    """Return the low cards of a pile that lie beneath a higher card."""
    trapped, highest = [], 0
    for lying in reversed(pile):
        if _rank(lying) < highest and _rank(lying) <= _HIGHEST_LOW:
            trapped.append(lying)
        highest = max(highest, _rank(lying))
    return trapped


def _trapped_cards(table: RowsTable) -> int:
    """Count the cards from the 2 to the 7 that lie beneath a higher card."""
    return sum(len(_trapped(pile)) for pile in table.piles)


def _tell_trapped_cards(better: RowsTable, yours: RowsTable) -> Finding:
    anyway = {lying for pile in better.piles for lying in _trapped(pile)}
    trapped = (lying for pile in yours.piles for lying in _trapped(pile) if lying not in anyway)
    low = min(trapped, key=_rank)
    cover = max(yours.piles[low.pile - 1][low.level :], key=_rank)
    return _covering(yours, cover, low)


def _covering(yours: RowsTable, cover: Lying, low: Lying) -> Finding:
    fault = t(
        "In pile {pile} you leave the {card} above the {other}, which the foundations need sooner.",
        **cover.parts,
        other=low.card.name,
    )
    remedy = t("The better turn plays the {card}.", card=cover.card.name)
    return yours.finding(fault, remedy, cards=[cover, low])


def _lowest(pile: list[Lying]) -> int:
    return min(map(_rank, pile), default=KING + 1)


def _lowest_ranks(table: RowsTable) -> int:
    """Add up the lowest rank of each pile, with 14 for an empty one."""
    return sum(map(_lowest, table.piles))


def _tell_lowest_ranks(better: RowsTable, yours: RowsTable) -> Finding:
    pairs = zip(better.piles, yours.piles, strict=True)
    cleared, pile = max(pairs, key=lambda pair: _lowest(pair[0]) - _lowest(pair[1]))
    low = min(pile, key=_rank)
    fault = (
        t("The next row will bury the {card} in pile {pile}.", **low.parts)
        if _rank(low) == KING
        else t(
            "You leave the {card} in pile {pile}, where any higher card will block it.", **low.parts
        )
    )
    remedy = (
        t(
            "The better turn plays it, and leaves nothing there below {rank:a}.",
            rank=rank_name(_lowest(cleared)),
        )
        if cleared
        else t("The better turn clears that pile.")
    )
    return yours.finding(fault, remedy, cards=[low])


def _blockers(pile: list[Lying]) -> dict[Lying, Lying]:
    """Return each card of a pile that lies above a lower one, with the lowest beneath it."""
    blockers: dict[Lying, Lying] = {}
    for lying in pile:
        lowest = min(pile[: lying.level + 1], key=_rank)
        if _rank(lowest) < _rank(lying):
            blockers[lying] = lowest
    return blockers


def _blocking_cards(table: RowsTable) -> int:
    """Count the cards that lie above a lower one."""
    return sum(len(_blockers(pile)) for pile in table.piles)


def _tell_blocking_cards(better: RowsTable, yours: RowsTable) -> Finding:
    pairs = (pair for pile in yours.piles for pair in _blockers(pile).items())
    left = (pair for pair in pairs if not better.has(pair[0]))
    return _covering(yours, *max(left, key=lambda pair: _rank(pair[0]) - _rank(pair[1])))


PILE_TERMS = {
    "low cards left": Term(BAD, _low_cards, _tell_low_cards),
    "trapped low cards": Term(BAD, _trapped_cards, _tell_trapped_cards),
    "blocking cards": Term(BAD, _blocking_cards, _tell_blocking_cards),
    "lowest ranks": Term(GOOD, _lowest_ranks, _tell_lowest_ranks),
}
