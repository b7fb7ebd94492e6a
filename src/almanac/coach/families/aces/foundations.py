"""The terms that count how ready the foundations are for the unseen cards."""

from almanac.coach.families.aces.table import AcesTable, PileCard
from almanac.coach.families.terms import BAD, GOOD, Finding, Term
from almanac.languages import t, tn
from almanac.rules.cards import ACE, KING, rank_name

_RANKS = range(ACE + 1, KING + 1)


def _card_behind_want(more: AcesTable, fewer: AcesTable, rank: int) -> PileCard:
    """Return a card that makes more foundations want the rank on one table than on the other.

    The first table has held back a card of that rank, or played one of the rank below.
    """

    def of_rank(table: AcesTable, wanted: int) -> int:
        """Count the cards of a rank in the table's piles."""
        return sum(each.card.rank == wanted for each in table.cards)

    if of_rank(more, rank) > of_rank(fewer, rank):
        return next(each for each in more.cards_not_in(fewer) if each.card.rank == rank)
    return next(each for each in fewer.cards_not_in(more) if each.card.rank == rank - 1)


def _remedy_for(better: AcesTable, each: PileCard) -> str:
    """Return a sentence on whether the better turn holds back the card or plays it."""
    if better.has(each):
        return t("For that, it holds back the {card} in pile {pile}.", **each.parts)
    return t("For that, it plays the {card} in pile {pile}.", **each.parts)


def _awaited_cards(table: AcesTable) -> int:
    """Count the unseen cards that a foundation wants now."""
    return sum(table.unseen[rank] for rank in _RANKS if table.wanted[rank])


def _tell_awaited_cards(better: AcesTable, yours: AcesTable) -> Finding:
    """Name the commonest unseen rank that only the better table has a foundation ready for."""
    missed = (rank for rank in _RANKS if better.wanted[rank] and not yours.wanted[rank])
    return _tell_unwanted(better, yours, max(missed, key=yours.unseen.__getitem__))


def _tell_unwanted(better: AcesTable, yours: AcesTable, rank: int) -> Finding:
    """Say that none of the player's foundations wants the rank, and how the better turn has one."""
    fault = tn(
        "None of your foundations is ready for {rank:a}, "
        "and {count} of that rank is still to come.",
        "None of your foundations is ready for {rank:a}, "
        "and {count} of that rank are still to come.",
        yours.unseen[rank],
        rank=rank_name(rank),
    )
    cause = _card_behind_want(better, yours, rank)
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


def _gap(table: AcesTable, rank: int) -> int:
    """Return how many cards the nearest foundation needs before it takes this rank."""
    return next((rank - lower for lower in range(rank, ACE, -1) if table.wanted[lower]), 0)


def _mean_gap(table: AcesTable) -> float:
    """Return the mean, over the unseen cards, of the cards that a foundation needs before each."""
    gaps = sum(table.unseen[rank] * _gap(table, rank) for rank in _RANKS)
    return gaps / max(table.unseen.total(), 1)


def _tell_mean_gap(better: AcesTable, yours: AcesTable) -> Finding:
    """Name the unseen rank that the player's foundations lag furthest behind on."""
    lags = {rank: _gap(yours, rank) - _gap(better, rank) for rank in _RANKS if yours.unseen[rank]}
    rank = max(lags, key=lambda rank: (lags[rank], _gap(yours, rank)))
    if not _gap(better, rank):
        return _tell_unwanted(better, yours, rank)
    fault = t(
        "If {rank:a} is dealt, your nearest foundation for it shows only {low:a}, "
        "where the better turn has one that shows {high:a}.",
        rank=rank_name(rank),
        low=rank_name(rank - _gap(yours, rank) - 1),
        high=rank_name(rank - _gap(better, rank) - 1),
    )
    cause = _card_behind_want(better, yours, rank - _gap(better, rank))
    return yours.finding(fault, _remedy_for(better, cause), cause=cause)


def _ready_foundations(table: AcesTable, rank: int) -> int:
    """Count the foundations that unseen cards of this rank could go to, up to two."""
    return min(table.wanted[rank], table.unseen[rank], 2)


def _spread(table: AcesTable) -> int:
    """Count the foundations that an unseen card could go to, up to two for each rank."""
    return sum(_ready_foundations(table, rank) for rank in _RANKS)


def _tell_spread(better: AcesTable, yours: AcesTable) -> Finding:
    """Name an unseen rank for which the player has fewer foundations ready."""
    fewer = (
        rank
        for rank in _RANKS
        if _ready_foundations(yours, rank) < _ready_foundations(better, rank)
    )
    rank = max(fewer, key=lambda rank: (not yours.wanted[rank], yours.unseen[rank]))
    if not yours.wanted[rank]:
        return _tell_unwanted(better, yours, rank)
    fault = t(
        "Only one of your foundations is ready for {rank:a}, and {number} of that rank are still "
        "to come. The better turn has {more} ready.",
        rank=rank_name(rank),
        number=yours.unseen[rank],
        more=better.wanted[rank],
    )
    cause = _card_behind_want(better, yours, rank)
    return yours.finding(fault, _remedy_for(better, cause), cause=cause)


FOUNDATION_TERMS = {
    "unseen cards awaited": Term(GOOD, _awaited_cards, _tell_awaited_cards),
    "gap to a foundation": Term(BAD, _mean_gap, _tell_mean_gap),
    "spread of foundations": Term(GOOD, _spread, _tell_spread),
}
