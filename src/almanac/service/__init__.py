"""What the page asks for, as plain data in and out. The server and the browser's worker both ask.

A *request* is a game's record as JSON has it: `game`, `deal` or `cards`, and `moves`. Whatever
searches is `Steps`, so that its driver can answer moves meanwhile, or drop it.
"""

from almanac.service.answers import (
    SEARCHES,
    check,
    check_turn,
    daily,
    entering,
    export_text,
    games,
    import_text,
    new_deal,
    practice_positions,
    rule_of_thumb,
    view,
)
from almanac.service.requests import Data

__all__ = [
    "SEARCHES",
    "Data",
    "check",
    "check_turn",
    "daily",
    "entering",
    "export_text",
    "games",
    "import_text",
    "new_deal",
    "practice_positions",
    "rule_of_thumb",
    "view",
]
