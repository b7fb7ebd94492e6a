"""The operations that the server and the browser's worker offer, as plain data in and out.

A *request* is a game's record as JSON has it: `game`, `deal` or `cards`, and `moves`, and perhaps a
`language`. An operation that searches is a `Steps` generator, so that its caller can serve other
requests meanwhile, or drop it.
"""

from almanac.service import answers
from almanac.service.operations import SEARCHES, WITHOUT_SEARCH, SearchOperation
from almanac.service.requests import Data, call_in_language

__all__ = ["SEARCHES", "WITHOUT_SEARCH", "Data", "SearchOperation", "answers", "call_in_language"]
