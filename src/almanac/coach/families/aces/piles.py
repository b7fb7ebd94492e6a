"""The terms that count what is left in the piles.

Of two tables of one turn, each pile is the other's with more or fewer cards on top. So where the
piles count as worse, the cause is a card that the better turn played.
"""

from collections import Counter

from almanac.coach.families.aces.table import AcesTable, PileCard
from almanac.coach.families.terms import BAD, GOOD, Finding, Term
from almanac.languages import t
from almanac.rules.cards import KING, rank_name

_HIGHEST_LOW = 7


def _rank(pile_card: PileCard) -> int:
    return pile_card.card.rank


def _low_cards(table: AcesTable) -> int:
    """Count the cards of the piles from the 2 to the 7."""
    return sum(_rank(each) <= _HIGHEST_LOW for each in table.cards)


def _tell_low_cards(better: AcesTable, yours: AcesTable) -> Finding:
    """Say that the next row will bury a low card that the better turn plays."""
    surplus = Counter(map(_rank, yours.cards)) - Counter(map(_rank, better.cards))
    left = min((each for each in yours.cards_not_in(better) if surplus[_rank(each)]), key=_rank)
    fault = t(
        "The next row will bury the {card} in pile {pile}, and low cards are needed first.",
        **left.parts,
    )
    return yours.finding(fault, t("The better turn plays it now."), cards=[left])


def _trapped(pile: list[PileCard]) -> list[PileCard]:
    """Return the low cards of a pile that lie beneath a higher card."""
    trapped = []
    highest = 0
    for each in reversed(pile):
        if _rank(each) < highest and _rank(each) <= _HIGHEST_LOW:
            trapped.append(each)
        highest = max(highest, _rank(each))
    return trapped


def _trapped_cards(table: AcesTable) -> int:
    """Count the cards from the 2 to the 7 that lie beneath a higher card."""
    return sum(len(_trapped(pile)) for pile in table.piles)


def _tell_trapped_cards(better: AcesTable, yours: AcesTable) -> Finding:
    """Name the lowest card that only the player leaves trapped, and the card above it."""
    anyway = {each for pile in better.piles for each in _trapped(pile)}
    trapped = (each for pile in yours.piles for each in _trapped(pile) if each not in anyway)
    low = min(trapped, key=_rank)
    cover = max(yours.piles[low.pile - 1][low.level :], key=_rank)
    return _tell_covering(yours, cover, low)


def _tell_covering(yours: AcesTable, cover: PileCard, low: PileCard) -> Finding:
    """Say that the player leaves `cover` above `low`, and that the better turn plays `cover`."""
    fault = t(
        "In pile {pile} you leave the {card} above the {other}, which the foundations need sooner.",
        **cover.parts,
        other=low.card.name,
    )
    remedy = t("The better turn plays the {card}.", card=cover.card.name)
    return yours.finding(fault, remedy, cards=[cover, low])


def _lowest_rank(pile: list[PileCard]) -> int:
    """Return the lowest rank in a pile, or 14 if it is empty."""
    return min(map(_rank, pile), default=KING + 1)


def _lowest_ranks(table: AcesTable) -> int:
    """Add up the lowest rank of each pile, with 14 for an empty one."""
    return sum(map(_lowest_rank, table.piles))


def _tell_lowest_ranks(better: AcesTable, yours: AcesTable) -> Finding:
    """Name the lowest card of the pile whose lowest rank the better turn raises most."""
    pairs = zip(better.piles, yours.piles, strict=True)
    cleared, pile = max(pairs, key=lambda pair: _lowest_rank(pair[0]) - _lowest_rank(pair[1]))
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
            rank=rank_name(_lowest_rank(cleared)),
        )
        if cleared
        else t("The better turn clears that pile.")
    )
    return yours.finding(fault, remedy, cards=[low])


def _blockers(pile: list[PileCard]) -> dict[PileCard, PileCard]:
    """Return each card of a pile that lies above a lower one, with the lowest beneath it."""
    blockers: dict[PileCard, PileCard] = {}
    for each in pile:
        lowest = min(pile[: each.level + 1], key=_rank)
        if _rank(lowest) < _rank(each):
            blockers[each] = lowest
    return blockers


def _blocking_cards(table: AcesTable) -> int:
    """Count the cards that lie above a lower one."""
    return sum(len(_blockers(pile)) for pile in table.piles)


def _tell_blocking_cards(better: AcesTable, yours: AcesTable) -> Finding:
    """Of the cards that only the player leaves, name the one that most outranks a card beneath."""
    pairs = (pair for pile in yours.piles for pair in _blockers(pile).items())
    left = (pair for pair in pairs if not better.has(pair[0]))
    return _tell_covering(yours, *max(left, key=lambda pair: _rank(pair[0]) - _rank(pair[1])))


PILE_TERMS = {
    "low cards left": Term(BAD, _low_cards, _tell_low_cards),
    "trapped low cards": Term(BAD, _trapped_cards, _tell_trapped_cards),
    "blocking cards": Term(BAD, _blocking_cards, _tell_blocking_cards),
    "lowest ranks": Term(GOOD, _lowest_ranks, _tell_lowest_ranks),
}
