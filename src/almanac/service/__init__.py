"""The engine's questions, as plain data in and out. The server and the browser's worker both ask.

A *request* is a game's record as JSON has it: `game`, `deal` or `cards`, and `moves`, and perhaps a
`language`. Whatever searches is `Steps`, so that its driver can answer others meanwhile, or drop
it.
"""

from almanac.service import answers
from almanac.service.operations import AT_ONCE, SEARCHES, Search
from almanac.service.requests import Data, spoken

__all__ = ["AT_ONCE", "SEARCHES", "Data", "Search", "answers", "spoken"]
