"""Opening a review without the long searches that it starts in the background."""

from tests.browser.searches import SearchGate
from tests.browser.table import Gate


def hold_back_searches(table):
    """Hold back a review's hindsight, and its search for whether an unfinished game is lost.

    Either may take seconds. Return the `SearchGate`, which holds hints back too.
    """
    Gate(table, "review")
    return SearchGate(table)


def open_review(table):
    """Open the review of the table's game with its searches held back, and return the table."""
    hold_back_searches(table)
    table.press("Menu", "Review this game")
    table.page.locator(".summary").wait_for()
    return table
