"""The terms that count the room in the cross: to join, to rearrange, and to take the next card."""

from almanac.coach.families.cross.table import (
    SOON,
    CrossTable,
    Remedy,
    key_card,
    piles_filled,
    remedy_for_card,
    remedy_of_joining,
)
from almanac.coach.families.terms import BAD, GOOD, Finding, Term
from almanac.languages import t, tn
from almanac.rules import Card, Pile
from almanac.rules.cards import rank_name


def _piles_filled(table: CrossTable) -> int:
    """Count the piles that the cross would fill if it were joined as far as its ranks allow."""
    return piles_filled(table.by_height(table.cross))


def _tell_piles_filled(better: CrossTable, yours: CrossTable) -> Finding:
    """Name the card that makes the player's cross fill more piles than the better one."""
    card = key_card(better, yours)
    assert card is not None, "crosses with the same cards fill the same number of piles"
    count = _piles_filled(yours)
    parts = {"card": card.name, "fewer": _piles_filled(better)}
    if card in yours.cross:
        fault = tn(
            "With the {card} in it, your cross fills {count} pile, "
            "against {fewer} after the better turn.",
            "With the {card} in it, your cross cannot be joined into fewer than {count} piles, "
            "against {fewer} after the better turn.",
            count,
            **parts,
        )
    else:
        fault = tn(
            "Without the {card}, your cross fills {count} pile, "
            "against {fewer} after the better turn.",
            "Without the {card}, your cross cannot be joined into fewer than {count} piles, "
            "against {fewer} after the better turn.",
            count,
            **parts,
        )
    return yours.finding(fault, [card], remedy_for_card(better, yours, card))


def _loose_cards(table: CrossTable) -> list[Card]:
    """Return the top cards that could move onto another pile."""
    return [pile[-1] for pile in table.piles if table.holder(pile[-1])]


def _loose_tops(table: CrossTable) -> int:
    """Count the top cards that could move onto another pile."""
    return len(_loose_cards(table))


def _tell_loose_tops(better: CrossTable, yours: CrossTable) -> Finding:
    """Say that the player's top cards are stuck, and name one that the better table can move."""
    loose = _loose_cards(yours)
    card = next(card for card in _loose_cards(better) if card not in loose)
    holder = better.holder(card)
    assert holder is not None, "the card is loose on the better table"
    fault = (
        t("Fewer of your top cards can move to another pile, so the cross is harder to rearrange.")
        if loose
        else t("None of your top cards can move onto another, so the cross is hard to rearrange.")
    )
    remedy = t(
        "After the better turn, the {card} can move onto the {other} without using a space.",
        card=card.name,
        other=holder.name,
    )
    return yours.finding(fault, [], Remedy(remedy, (card, holder)))


def _long_piles(table: CrossTable) -> list[Pile]:
    """Return the piles that are too long to move through the spaces, a card at a time."""
    if table.position.game.runs:
        return []
    return [pile for pile in table.piles if len(pile) > 2**table.spare_spaces]


def _unmovable_runs(table: CrossTable) -> int:
    """Count the piles that are too long to move through the spaces, a card at a time."""
    return len(_long_piles(table))


def _tell_unmovable_runs(better: CrossTable, yours: CrossTable) -> Finding:
    """Say that the player has no space left, or name a run that is too long to move."""
    if better.spare_spaces and not yours.spare_spaces:
        fault = t("You have no space left to move a run through, or to uncover a card with.")
        return yours.finding(fault, [], _remedy_of_spaces(better, yours))
    anyway = {pile[0] for pile in _long_piles(better)}
    pile = min((pile for pile in _long_piles(yours) if pile[0] not in anyway), key=len)
    fault = t(
        "Your run of {number} cards that starts with the {card} "
        "is too long to move through spaces alone.",
        number=len(pile),
        card=pile[0].name,
    )
    if better.spare_spaces > yours.spare_spaces:
        return yours.finding(fault, pile, _remedy_of_spaces(better, yours))
    kept = next((each for each in better.piles if each[0] == pile[0]), ())
    moved = next(card for card in pile if card not in kept)
    return yours.finding(fault, pile, remedy_for_card(better, yours, moved))


def _remedy_of_spaces(better: CrossTable, yours: CrossTable) -> Remedy:
    """Say how the better turn comes to have more spaces, or a move that frees one."""
    if better.spaces <= yours.spaces:
        return remedy_of_joining(
            better, next(card for card in better.joinable if card not in yours.joinable)
        )
    starts = {pile[0] for pile in better.piles}
    extra = [pile[0] for pile in yours.piles if pile[0] not in starts]
    card = max(extra, key=lambda card: (card not in better.cross, yours.height(card)))
    words, cards = remedy_for_card(better, yours, card)
    spaces = tn("It keeps a space.", "It keeps {count} spaces.", better.spaces)
    return Remedy(f"{words} {spaces}", cards)


def _places_for_the_stock(table: CrossTable) -> int:
    """Count the unseen cards that would fit on a top card."""
    return sum(table.holder(card) is not None for card in table.unseen)


def _tell_places_for_the_stock(better: CrossTable, yours: CrossTable) -> Finding:
    """Say how few unseen cards fit on the player's top cards, and name a better top card."""
    gained = sorted(card for card in yours.unseen if better.holder(card) and not yours.holder(card))
    guest = max(gained, key=lambda card: sum(each.rank == card.rank for each in gained))
    holder = better.holder(guest)
    assert holder is not None, "the better table has a place for the card"
    count = _places_for_the_stock(yours)
    fault = (
        tn(
            "Only {count} of the unseen cards fits on one of your top cards.",
            "Only {count} of the unseen cards fit on one of your top cards.",
            count,
        )
        if count
        else t("None of the unseen cards fits on one of your top cards.")
    )
    remedy = t(
        "The better turn raises that to {number}: it has the {card} on top, ready for {rank:a}.",
        number=_places_for_the_stock(better),
        card=holder.name,
        rank=rank_name(guest.rank),
    )
    return yours.finding(fault, [], Remedy(remedy, (holder,)))


def _early_cards_unplaced(table: CrossTable) -> list[Card]:
    """Return the unseen cards that are wanted soon and would fit nowhere, not even in a space."""
    soon = (
        card for card in table.unseen if table.lateness(card) <= SOON and not table.spare_spaces
    )
    return sorted(card for card in soon if not (table.holder(card) or table.fits_home(card)))


def _early_cards_with_no_place(table: CrossTable) -> int:
    """Count the unseen cards that the guide would give a space, and that would fit nowhere."""
    return len(_early_cards_unplaced(table))


def _tell_early_cards_with_no_place(better: CrossTable, yours: CrossTable) -> Finding:
    """Say how many unseen cards that are wanted soon would fit nowhere."""
    fault = tn(
        "You have no space left, and {count} unseen card that is wanted soon would fit nowhere.",
        "You have no space left, and {count} unseen cards that are wanted soon would fit nowhere.",
        len(_early_cards_unplaced(yours)),
    )
    if better.spare_spaces:
        return yours.finding(fault, [], _remedy_of_spaces(better, yours))
    fewer = len(_early_cards_unplaced(better))
    holder = next(filter(None, map(better.holder, _early_cards_unplaced(yours))), None)
    if holder is None:
        words = t("The better turn lowers that to {number}.", number=fewer)
        return yours.finding(fault, [pile[-1] for pile in yours.piles], Remedy(words, ()))
    words = t(
        "The better turn lowers that to {number}: it has the {card} on top.",
        number=fewer,
        card=holder.name,
    )
    return yours.finding(fault, [], Remedy(words, (holder,)))


ROOM_TERMS = {
    "piles filled": Term(BAD, _piles_filled, _tell_piles_filled),
    "loose top cards": Term(GOOD, _loose_tops, _tell_loose_tops),
    "unmovable runs": Term(BAD, _unmovable_runs, _tell_unmovable_runs),
    "places for the stock": Term(GOOD, _places_for_the_stock, _tell_places_for_the_stock),
    "early cards with no place": Term(
        BAD, _early_cards_with_no_place, _tell_early_cards_with_no_place
    ),
}
