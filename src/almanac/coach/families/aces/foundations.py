"""The terms that count how ready the foundations are for the unseen cards."""

from almanac.coach.families.aces.table import Lying, RowsTable
from almanac.coach.families.terms import BAD, GOOD, Finding, Term
from almanac.languages import t, tn
from almanac.rules.cards import ACE, KING, rank_name

_RANKS = range(ACE + 1, KING + 1)


def _cause(more: RowsTable, fewer: RowsTable, rank: int) -> Lying:
    """Return a card that makes more foundations want the rank on one table than on the other.

    The first table has held back a card of that rank, or played one of the rank below.
    """

    def of_rank(table: RowsTable, wanted: int) -> int:
        return sum(lying.card.rank == wanted for lying in table.cards)

    if of_rank(more, rank) > of_rank(fewer, rank):
        return next(lying for lying in more.left_unlike(fewer) if lying.card.rank == rank)
    return next(lying for lying in fewer.left_unlike(more) if lying.card.rank == rank - 1)


def _instead(better: RowsTable, lying: Lying) -> str:
    """Say how the better turn, which has just been named, treats a card."""
    if better.has(lying):
        return t("For that, it holds back the {card} in pile {pile}.", **lying.parts)
    return t("For that, it plays the {card} in pile {pile}.", **lying.parts)


def _awaited(table: RowsTable) -> int:
    """Count the unseen cards that a foundation wants now."""
    return sum(table.unseen[rank] for rank in _RANKS if table.wanted[rank])


def _tell_awaited(better: RowsTable, yours: RowsTable) -> Finding:
    missed = (rank for rank in _RANKS if better.wanted[rank] and not yours.wanted[rank])
    return _unwanted(better, yours, max(missed, key=yours.unseen.__getitem__))


def _unwanted(better: RowsTable, yours: RowsTable, rank: int) -> Finding:
    fault = tn(
        "None of your foundations is ready for {rank:a}, "
        "and {count} of that rank is still to come.",
        "None of your foundations is ready for {rank:a}, "
        "and {count} of that rank are still to come.",
        yours.unseen[rank],
        rank=rank_name(rank),
    )
    cause = _cause(better, yours, rank)
    remedy = (
        t(
            "The better turn keeps one ready by holding back the {card} in pile {pile}.",
            **cause.parts,
        )
        if better.has(cause)
        else t(
            "The better turn makes one ready by playing the {card} in pile {pile}.", **cause.parts
        )
    )
    return yours.finding(fault, remedy, cause=cause)


def _gap(table: RowsTable, rank: int) -> int:
    """Return how many cards the nearest foundation needs before it takes this rank."""
    return next((rank - lower for lower in range(rank, ACE, -1) if table.wanted[lower]), 0)


def _mean_gap(table: RowsTable) -> float:
    """Return the mean, over the unseen cards, of the cards that a foundation needs before each."""
    gaps = sum(table.unseen[rank] * _gap(table, rank) for rank in _RANKS)
    return gaps / max(table.unseen.total(), 1)


def _tell_mean_gap(better: RowsTable, yours: RowsTable) -> Finding:
    further = [r for r in _RANKS if yours.unseen[r] and _gap(yours, r) > _gap(better, r)]
    rank = max(further, key=lambda r: (_gap(yours, r) - _gap(better, r), _gap(yours, r)))
    if not _gap(better, rank):
        return _unwanted(better, yours, rank)
    fault = t(
        "If {rank:a} is dealt, your nearest foundation for it shows only {low:a}, "
        "where the better turn has one that shows {high:a}.",
        rank=rank_name(rank),
        low=rank_name(rank - _gap(yours, rank) - 1),
        high=rank_name(rank - _gap(better, rank) - 1),
    )
    cause = _cause(better, yours, rank - _gap(better, rank))
    return yours.finding(fault, _instead(better, cause), cause=cause)


def _ready(table: RowsTable, rank: int) -> int:
    return min(table.wanted[rank], table.unseen[rank], 2)


def _spread(table: RowsTable) -> int:
    """Count the foundations that an unseen card could go to, up to two for each rank."""
    return sum(_ready(table, rank) for rank in _RANKS)


def _tell_spread(better: RowsTable, yours: RowsTable) -> Finding:
    fewer = (rank for rank in _RANKS if _ready(yours, rank) < _ready(better, rank))
    rank = max(fewer, key=lambda rank: (not yours.wanted[rank], yours.unseen[rank]))
    if not yours.wanted[rank]:
        return _unwanted(better, yours, rank)
    fault = t(
        "Only one of your foundations is ready for {rank:a}, and {number} of that rank are still "
        "to come. The better turn has {more} ready.",
        rank=rank_name(rank),
        number=yours.unseen[rank],
        more=better.wanted[rank],
    )
    cause = _cause(better, yours, rank)
    return yours.finding(fault, _instead(better, cause), cause=cause)


FOUNDATION_TERMS = {
    "unseen cards awaited": Term(GOOD, _awaited, _tell_awaited),
    "gap to a foundation": Term(BAD, _mean_gap, _tell_mean_gap),
    "spread of foundations": Term(GOOD, _spread, _tell_spread),
}
