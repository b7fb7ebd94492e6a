"""One function for each operation. The docstrings of the searches also describe their routes."""

from dataclasses import asdict

from almanac.coach import hints
from almanac.coach.review import reviewing
from almanac.coach.review.exercises import Exercise, before_draw
from almanac.coach.review.games import judging_game
from almanac.coach.review.under_way import judging_under_way, weighing
from almanac.deals import catalogue, practice
from almanac.languages import t
from almanac.play import real_cards
from almanac.rules import GAMES, AlmanacError, Card, Move, Position, find_game
from almanac.rules.record import parse_moves
from almanac.service.requests import Data, as_request, record_of
from almanac.steps import Steps
from almanac.text.reading import MOST_BYTES, MOST_MOVES, check_length
from almanac.text.records import read_any, write_record


def games() -> Data:
    """Return the named games with their grades of deal, and the limits on a request."""
    described = [{**asdict(game), "grades": catalogue.grades(game)} for game in GAMES]
    return {"games": described, "limits": {"moves": MOST_MOVES, "bytes": MOST_BYTES}}


def page_catalogue() -> Data:
    """Return what the page needs before it shows anything: the games and their known deals."""
    return games() | catalogue.as_data()


def new_deal(game: str, kind: catalogue.Kind) -> Data:
    """Return the number and the grade of a random deal of this kind."""
    return catalogue.described_deal(find_game(game), catalogue.choose_deal(game, kind))


def daily(game: str, date: str) -> Data:
    """Return the game's daily deal for a date, which is written YYYY-MM-DD."""
    day = catalogue.read_day(date)
    number = catalogue.daily_deal(game, day)
    return {"game": find_game(game).name, "date": day.isoformat(), "deal": str(number)}


def import_text(request: Data) -> Data:
    """Return the record in the request's `text`, which may be a deck or a number for its `game`."""
    return as_request(read_any(bytes(request["text"]), request["game"] or None))


def export_text(request: Data) -> str:
    """Return the request's record in the text format, after checking its moves."""
    check(request)
    return write_record(record_of(request))


def refusal(error: AlmanacError) -> Data:
    """Return an error as data: its message, and the `span` of any text that is at fault."""
    return {"error": str(error)} | ({"span": error.span} if error.span else {})


def check(request: Data) -> None:
    """Raise AlmanacError unless the request is a record whose moves are legal."""
    _position_of(request)


def hint_without_search(request: Data) -> Data:
    """Return a rule-of-thumb hint, marked `busy`, for when the server has no room to search."""
    return hints.without_search(_position_of(request)).to_dict() | {"busy": True}


def entering(request: Data) -> Data:
    """Add a real `card` to the record, or correct the one at `place`.

    Returns the new record, the places whose cards come next, the cards not yet entered, and any
    moves that a correction dropped.
    """
    record = record_of(request)
    dropped: list[str] = []
    if request.get("card") is not None:
        card = Card.parse(request["card"])
        place = request.get("place")
        if place is None:
            record = real_cards.with_card(record, card)
        else:
            record, dropped = real_cards.corrected(record, place, card)
    opening = real_cards.opening_places(record)
    return {
        "record": as_request(record),
        "is_dealt": not opening,
        "places": opening or real_cards.drawing_places(record),
        "left": [*map(str, real_cards.cards_left(record))],
        "dropped": dropped,
    }


def practice_positions(game: str = practice.GAME) -> Data:
    """Return a game's practice positions, with the game's canonical name."""
    return {"game": find_game(game).name, "positions": practice.positions(game)}


def hint(request: Data) -> Steps[Data]:
    """Return what to play next, and why. Under overload it is a rule of thumb, marked `busy`."""
    advice = yield from hints.hinting(_position_of(request), request.get("fair", False))
    return advice.to_dict()


def status(request: Data) -> Steps[Data]:
    """Return whether the game can still be won, and the moves that win it."""
    # By way of the hint, so that a player who is following a sure line is told the same.
    advice = yield from hints.hinting(_position_of(request), fair=False)
    line = advice.moves if advice.sure else ()
    return {"verdict": advice.verdict, "moves": [*map(str, line)], "busy": False}


def unknown_status(_: Data) -> Data:
    """Return the status `unknown`, marked `busy`, for when the server has no room to search."""
    return {"verdict": "unknown", "moves": [], "busy": True}


def review(request: Data) -> Steps[Data]:
    """Return the game's review: its mistakes, its luck, and where it was lost.

    With `Accept: application/x-ndjson`, lines of progress come first.
    """
    found = yield from reviewing(record_of(request))
    return found.to_dict()


def judge(request: Data) -> Steps[Data]:
    """Return each turn's cost and luck, and the lessons, without the review's slower hindsight."""
    judgement = yield from judging_game(record_of(request))
    return judgement.to_dict()


def turn(request: Data) -> Steps[Data]:
    """Return what the turn under way would cost, if it ended with a draw now."""
    check_turn(request)
    judged = yield from judging_under_way(record_of(request))
    return judged.to_dict()


def weigh(request: Data) -> Steps[Data]:
    """Return the chance of the turn's `aim` if the player drew now, beside the best turn's."""
    weight = yield from weighing(record_of(request))
    return weight._asdict()


def exercise(request: Data) -> Steps[Data]:
    """Mark the turn `tried` from the record's end, against a good `answer` and a `trap`."""
    check_exercise(request)
    answer, trap, tried = (_read_moves(request[name]) for name in ("answer", "trap", "tried"))
    posed = Exercise(_position_of(request), answer, trap)
    yield None
    return posed.mark(tried).to_dict()


def _read_moves(moves: list[str]) -> tuple[Move, ...]:
    """Return the moves in a list of notation, refusing a list that is over the limit."""
    check_length(len(moves))
    return parse_moves(moves)


def check_turn(request: Data) -> None:
    """Raise AlmanacError unless the record is legal and has an unseen card left to draw."""
    if not _position_of(request).unseen:
        raise AlmanacError(t("every card has been seen, so no draw is left to judge"))


def check_exercise(request: Data) -> None:
    """Raise AlmanacError unless `answer`, `trap` and `tried` are legal turns from the record."""
    check_turn(request)
    for name in ("answer", "trap", "tried"):
        before_draw(_position_of(request), _read_moves(request[name]))


def demonstration(request: Data) -> Steps[Data]:
    """Return the rest of the game as the fair player plays it, with a reason for each move."""
    moves, reasons = yield from hints.demonstrating(_position_of(request))
    return {"moves": [*map(str, moves)], "reasons": reasons}


def _position_of(request: Data) -> Position:
    """Return the position after the request's moves."""
    return record_of(request).position()
