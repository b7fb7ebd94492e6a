"""Records as the page sends and receives them."""

from collections.abc import Callable
from typing import Any, TypeVar

from almanac.languages import speaking
from almanac.rules import AlmanacError, Record
from almanac.rules.errors import language_of
from almanac.text.reading import check_length

Data = dict[str, Any]
T = TypeVar("T")


def call_in_language(answer: Callable[[Data], T], request: Data) -> T:
    """Return `answer(request)`, with its messages in the request's `language` if it names one."""
    with speaking(language_of(request.get("language"))):
        return answer(request)


def record_of(request: Data) -> Record:
    """Return the record in a request, without replaying its moves."""
    deal = request.get("deal")
    cards = request.get("cards")
    moves = request.get("moves", [])
    check_length(len(moves))
    if deal is not None and cards is None:
        return Record.of(request["game"], str(deal), moves)
    if cards is not None and deal is None:
        return Record.of(request["game"], cards, moves)
    raise AlmanacError("give either 'deal' or 'cards', and not both")


def as_request(record: Record) -> Data:
    """Return a record as the plain data that `record_of` reads."""
    deal = record.deal
    source: Data = {"deal": str(deal)} if isinstance(deal, int) else {"cards": [*map(str, deal)]}
    return {"game": record.game.name, **source, "moves": [*map(str, record.moves)]}
