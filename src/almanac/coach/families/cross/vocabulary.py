"""The terms and words of the cross games."""

from almanac.coach.families.cross.room import ROOM_TERMS
from almanac.coach.families.cross.table import SOON, CrossTable
from almanac.coach.families.cross.waiting import WAITING_TERMS
from almanac.coach.families.cross.waste import WASTE_TERMS
from almanac.coach.families.terms import Vocabulary
from almanac.languages import t
from almanac.rules import Card, Position

_DEEP_WASTE = 16


def _phase_shares(better: Position, other: Position) -> tuple[float, ...]:
    """Return each phase's share, by the size of the stock and of the smaller of the two wastes."""
    early = len(other.stock) / (other.game.size - 1 - other.game.piles)
    deep = min(len(better.waste), len(other.waste), _DEEP_WASTE) / _DEEP_WASTE
    return tuple(time * depth for time in (early, 1 - early) for depth in (1 - deep, deep))


def _exception_note(better: CrossTable, yours: CrossTable, cards: set[Card]) -> str:
    """Return a sentence if the better table treats one of the cards against the guide, or "".

    The guide gives spaces to early cards only, and sends home whatever fits.
    """
    in_spaces = cards & {pile[0] for pile in better.piles} & {*yours.waste}
    late = {card for card in in_spaces if yours.lateness(card) > SOON}
    if late and better.spaces < yours.spaces:
        if late.isdisjoint(better.joinable.values()):
            return t("A late card seldom deserves a space, but this is an exception.")
        return t(
            "A late card seldom deserves a space, but here another pile can move onto it, "
            "which gives the space back."
        )
    passed_over = cards & {*better.waste[-1:]} & {pile[0] for pile in yours.piles}
    if better.spaces and any(better.lateness(card) < SOON for card in passed_over):
        return t("An early card usually deserves a space, but this is an exception.")
    held = {*better.cross} - {*yours.cross, *yours.waste}
    if held & cards and any(map(better.fits_home, held)):
        return t("A card that fits should usually go home, but this is an exception.")
    return ""


VOCABULARY = Vocabulary(
    CrossTable,
    ROOM_TERMS | WAITING_TERMS | WASTE_TERMS,
    (
        "full stock, no waste",
        "full stock, deep waste",
        "no stock, no waste",
        "no stock, deep waste",
    ),
    _phase_shares,
    _exception_note,
)
