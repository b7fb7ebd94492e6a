"""The terms that count how long the piles of the cross must wait before they can go home.

A pile is known by the card that starts it, which is the last to leave.
"""

from collections.abc import Callable

from almanac.coach.families.cross.table import CrossTable, Remedy, remedy_for_card
from almanac.coach.families.terms import BAD, Finding, Term
from almanac.languages import t, tn
from almanac.rules import Card, Pile

_LONGEST_WAIT = 6
_SLOW_WAIT = 3
_HARMLESS_SLOW_PILES = 2

_Measure = Callable[[CrossTable, Pile], int]


def _worst_pile(better: CrossTable, yours: CrossTable, measure: _Measure) -> Pile:
    """Return the player's pile that compares worst with the better table's of the same start."""
    anyway = {pile[0]: measure(better, pile) for pile in better.settled_piles}

    def excess(pile: Pile) -> tuple[bool, bool, int]:
        """Rank a pile by its excess, preferring one whose start is not in the better cross."""
        more = measure(yours, pile) - anyway.get(pile[0], 0)
        return more > 0, pile[0] not in better.cross, more

    return max(yours.settled_piles, key=excess)


def _remedy_of_waiting(better: CrossTable, yours: CrossTable, pile: Pile) -> Remedy:
    """Say what the better turn does so that the pile waits for less."""
    kept = next((each for each in better.settled_piles if each[0] == pile[0]), None)
    if kept is None:
        return remedy_for_card(better, yours, pile[0])
    spared = [card for card in yours.awaited[pile] if card not in better.awaited[kept]]
    dug = [card for card in spared if card in yours.waste and card not in better.waste]
    moved = [card for card in pile if card not in kept and yours.earlier(card, spared)]
    return remedy_for_card(better, yours, [*dug, *moved][0])


def _capped_wait(table: CrossTable, pile: Pile) -> int:
    """Count the cards of the stock and the waste that the pile waits for, up to six."""
    return min(len(table.awaited[pile]), _LONGEST_WAIT)


def _cards_awaited(table: CrossTable) -> int:
    """Count the cards of the stock and the waste that each pile waits for, up to six a pile."""
    return sum(_capped_wait(table, pile) for pile in table.settled_piles)


def _tell_cards_awaited(better: CrossTable, yours: CrossTable) -> Finding:
    """Name a pile that waits longer than on the better table, and say for how many cards."""
    pile = _worst_pile(better, yours, _capped_wait)
    fault = tn(
        "Your pile that starts with the {card} cannot all go home "
        "until {count} card has come from the stock or the waste.",
        "Your pile that starts with the {card} cannot all go home "
        "until {count} cards have come from the stock or the waste.",
        len(yours.awaited[pile]),
        card=pile[0].name,
    )
    return yours.finding(fault, pile, _remedy_of_waiting(better, yours, pile))


def _is_slow(table: CrossTable, pile: Pile) -> bool:
    """Return whether the pile waits for three cards or more."""
    return len(table.awaited[pile]) >= _SLOW_WAIT


def _slow_piles(table: CrossTable) -> int:
    """Count the piles that wait for three cards or more. Fewer than two piles count as two."""
    return max(sum(_is_slow(table, pile) for pile in table.settled_piles), _HARMLESS_SLOW_PILES)


def _tell_slow_piles(better: CrossTable, yours: CrossTable) -> Finding:
    """Say how many of the player's piles wait for three cards or more."""
    slow = [pile for pile in yours.piles if _is_slow(yours, pile)]
    fault = t(
        "You have {number} piles that must each wait for three cards or more before they can go "
        "home, so they will be slow to clear.",
        number=len(slow),
    )
    remedy = _remedy_of_waiting(better, yours, _worst_pile(better, yours, _is_slow))
    return yours.finding(fault, [pile[0] for pile in slow], remedy)


def _buried_for(table: CrossTable, pile: Pile) -> list[Card]:
    """Return the cards of the waste that the pile waits for, the deepest first."""
    return [card for card in table.awaited[pile] if card in table.waste]


def _is_blocked(table: CrossTable, pile: Pile) -> bool:
    """Return whether the pile waits for a card of the waste."""
    return bool(_buried_for(table, pile))


def _blocked_piles(table: CrossTable) -> int:
    """Count the piles that wait for a card of the waste."""
    return sum(_is_blocked(table, pile) for pile in table.settled_piles)


def _tell_blocked_piles(better: CrossTable, yours: CrossTable) -> Finding:
    """Name a pile that waits for a card of the waste, and that card."""
    pile = _worst_pile(better, yours, _is_blocked)
    buried = _buried_for(yours, pile)[0]
    fault = t(
        "Your pile that starts with the {card} cannot all go home "
        "until you dig the {other} out of the waste.",
        card=pile[0].name,
        other=buried.name,
    )
    return yours.finding(fault, [*pile, buried], _remedy_of_waiting(better, yours, pile))


def _start_height(table: CrossTable, pile: Pile) -> int:
    """Count the cards of its suit that go home before the pile's bottom card."""
    return table.height(pile[0])


def _late_starts(table: CrossTable) -> int:
    """Count, for the card that starts each pile, the cards of its suit that come before it."""
    return sum(_start_height(table, pile) for pile in table.settled_piles)


def _tell_late_starts(better: CrossTable, yours: CrossTable) -> Finding:
    """Name a card that takes up a pile, and say how many of its suit must go home first."""
    card = _worst_pile(better, yours, _start_height)[0]
    before = yours.height(card) - yours.home[card.suit]
    if not before:
        fault = t("The {card} takes up a pile, though it fits in its corner.", card=card.name)
    else:
        fault = tn(
            "The {card} takes up a pile, and {count} card of its suit must go home before it can.",
            "The {card} takes up a pile, and {count} cards of its suit must go home before it can.",
            before,
            card=card.name,
        )
    return yours.finding(fault, [card], remedy_for_card(better, yours, card))


WAITING_TERMS = {
    "cards awaited": Term(BAD, _cards_awaited, _tell_cards_awaited),
    "slow piles": Term(BAD, _slow_piles, _tell_slow_piles),
    "blocked piles": Term(BAD, _blocked_piles, _tell_blocked_piles),
    "late starts": Term(BAD, _late_starts, _tell_late_starts),
}
