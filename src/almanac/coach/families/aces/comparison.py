"""How two tables of one turn differ in the aces family.

A card is *played* if only the better turn sends it home, and *held* if only the other turn does.
"""

from collections.abc import Iterator
from itertools import chain

from almanac.coach.families.aces.table import JACK, PileCard
from almanac.coach.habits import Habit
from almanac.languages import t, tn
from almanac.rules import Card, Position
from almanac.rules.cards import KING, rank_name


def habit_between(better: Position, other: Position) -> Habit:
    """Return the habit that the choice between the two tables is about."""
    played = _cards_only_in(other, better)
    held = _cards_only_in(better, other)
    if played and held:
        return "uncover" if _describe_uncovering(better, played, held) else "chain"
    return "court" if all(each.card.rank >= JACK for each in played + held) else "hold"


def differences(better: Position, other: Position) -> Iterator[str]:
    """Yield a sentence on the played cards, if there are any, and then one on the held cards."""
    played = _cards_only_in(other, better)
    held = _cards_only_in(better, other)
    if played:
        yield _describe_playing(better, other, played, held)
    if held:
        is_for_rivals = not played and all(_has_rival(better, each.card) for each in held)
        yield _describe_holding(better, held, is_for_rivals)


def _describe_playing(
    better: Position, other: Position, played: list[PileCard], held: list[PileCard]
) -> str:
    """Return a sentence on what the better turn gains by the cards that it plays."""
    if uncovering := _describe_uncovering(better, played, held):
        return uncovering
    parts = played[0].parts
    if held and (more := better.home - other.home) > 0:
        return tn(
            "It sends one more card home by playing the {card} in pile {pile}.",
            "It sends {count} more cards home by playing the {card} in pile {pile}.",
            more,
            **parts,
        )
    if all(each.pile <= len(other.stock) for each in played):  # A short row misses some piles.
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


def _describe_holding(better: Position, held: list[PileCard], is_for_rivals: bool) -> str:
    """Return a sentence on the held cards. `is_for_rivals` adds that others need their places."""
    if not is_for_rivals:
        return tn(
            "It holds back the {card} in pile {pile}.",
            "It holds back {count} cards, such as the {card} in pile {pile}.",
            len(held),
            **held[0].parts,
        )
    if len(held) == 1:
        return t(
            "It holds back the {card} in pile {pile} to leave a foundation for another {rank}.",
            **held[0].parts,
            rank=rank_name(held[0].card.rank),
        )
    on_top = next(each for each in held if better.piles[each.pile - 1][-1] == each.card)
    return t(
        "It holds back cards such as the {card} in pile {pile} "
        "to leave their foundations for cards that may be more in the way.",
        **on_top.parts,
    )


def _describe_uncovering(better: Position, played: list[PileCard], held: list[PileCard]) -> str:
    """Return a sentence if a played card lay above a lower rank than any held card does, or ""."""

    def lowest_rank_left(each: PileCard) -> int:
        """Return the lowest rank in the card's pile on the better table, or a king's if none."""
        return min((card.rank for card in better.piles[each.pile - 1]), default=KING)

    urgent = min(played, key=lowest_rank_left)
    if lowest_rank_left(urgent) >= min([urgent.card.rank, *map(lowest_rank_left, held)]):
        return ""
    return t(
        "It plays the {card} in pile {pile}, which lies above {rank:a}.",
        **urgent.parts,
        rank=rank_name(lowest_rank_left(urgent)),
    )


def _cards_only_in(table: Position, other: Position) -> list[PileCard]:
    """Return the cards of the table's piles that the other table has sent home, lowest first."""
    return sorted(
        PileCard(pile[level], number, level)
        for number, pile in enumerate(table.piles, 1)
        for level in range(len(other.piles[number - 1]), len(pile))
    )


def _has_rival(table: Position, card: Card) -> bool:
    """Return whether another card of the same rank is still in the stock or the piles."""
    return sum(each.rank == card.rank for each in chain(table.stock, *table.piles)) > 1
