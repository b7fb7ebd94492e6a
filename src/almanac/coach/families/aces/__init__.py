"""How the coach speaks of the aces family's games, and judges them."""

from almanac.coach.families.aces import comparison, reasons
from almanac.coach.families.aces.vocabulary import VOCABULARY
from almanac.coach.families.family import Family
from almanac.engine import MOST_UNSEEN_IN_ENDING
from almanac.rules import Position


def _is_last_row_before_redeals(table: Position) -> bool:
    """Return whether only a short last row is unseen, in a game with redeals.

    No network foresees which of that row's cards the redeals will lock in.
    """
    return table.game.passes > 1 and table.unseen <= MOST_UNSEEN_IN_ENDING


ACES = Family[Position](
    move_reason=reasons.move_reason,
    draw_reason=reasons.draw_reason,
    differences=comparison.differences,
    habit_between=comparison.habit_between,
    table_key=lambda table: table.piles,
    vocabulary=VOCABULARY,
    stocks_to_try=lambda table: None,
    needs_solver=_is_last_row_before_redeals,
)
