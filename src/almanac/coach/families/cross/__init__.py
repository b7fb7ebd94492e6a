"""How the coach speaks of the cross family's games, and judges them."""

from almanac.coach.families.cross import comparison, reasons
from almanac.coach.families.cross.vocabulary import VOCABULARY
from almanac.coach.families.family import Family
from almanac.rules import Pile
from almanac.rules.families.cross import CrossPosition


def _stock_with_each_card_first(table: CrossPosition) -> list[Pile]:
    """Return every rotation of the stock, so that each card in turn is the next one drawn."""
    return [table.stock[index:] + table.stock[:index] for index in range(len(table.stock))]


CROSS = Family[CrossPosition](
    move_reason=reasons.move_reason,
    draw_reason=reasons.draw_reason,
    differences=comparison.differences,
    habit_between=comparison.habit_between,
    table_key=comparison.table_key,
    vocabulary=VOCABULARY,
    stocks_to_try=_stock_with_each_card_first,
    needs_solver=lambda table: False,
)
