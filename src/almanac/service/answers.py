"""One function for each question."""

from dataclasses import asdict

from almanac.coach import hints
from almanac.coach.review import reviewing
from almanac.coach.review.exercises import Task, before_draw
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
    """The games, and the limits on a request."""
    described = [{**asdict(game), "grades": catalogue.grades(game)} for game in GAMES]
    return {"games": described, "limits": {"moves": MOST_MOVES, "bytes": MOST_BYTES}}


def page_catalogue() -> Data:
    """What the page knows before it shows anything."""
    return games() | catalogue.as_data()


def new_deal(game: str, kind: catalogue.Kind) -> Data:
    return catalogue.described_deal(find_game(game), catalogue.choose_deal(game, kind))


def daily(game: str, date: str) -> Data:
    day = catalogue.read_day(date)
    number = catalogue.daily_deal(game, day)
    return {"game": find_game(game).name, "date": day.isoformat(), "deal": str(number)}


def import_text(request: Data) -> Data:
    """The record that a text holds, or the deck or deal number that it gives for the game."""
    return as_request(read_any(bytes(request["text"]), request["game"] or None))


def export_text(request: Data) -> str:
    check(request)
    return write_record(record_of(request))


def refusal(error: AlmanacError) -> Data:
    """What is wrong, and in a text, where: from and up to which character."""
    return {"error": str(error)} | ({"span": error.span} if error.span else {})


def check(request: Data) -> None:
    """Refuse a request whose moves are not a game."""
    _position(request)


def hint_without_search(request: Data) -> Data:
    """The hint for when there is no time to search."""
    return hints.without_search(_position(request)).to_dict() | {"busy": True}


def entering(request: Data) -> Data:
    """For real cards: enter `card`, or put it at `place`, and say what must be entered next."""
    record, dropped = record_of(request), list[str]()
    if request.get("card") is not None:
        card, place = Card.parse(request["card"]), request.get("place")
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
    return {"game": find_game(game).name, "positions": practice.positions(game)}


def hint(request: Data) -> Steps[Data]:
    """What to do next. Under overload, the labelled rule of thumb."""
    advice = yield from hints.hinting(_position(request), request.get("fair", False))
    return advice.to_dict()


def status(request: Data) -> Steps[Data]:
    """Whether the game can still be won, and the line that wins it."""
    # By way of the hint, so that a player who is following a sure line is told the same.
    advice = yield from hints.hinting(_position(request), fair=False)
    line = advice.moves if advice.sure else ()
    return {"verdict": advice.verdict, "moves": [*map(str, line)], "busy": False}


def unknown_status(_: Data) -> Data:
    return {"verdict": "unknown", "moves": [], "busy": True}


def review(request: Data) -> Steps[Data]:
    """Where the game was lost. With `Accept: application/x-ndjson`, progress comes first."""
    found = yield from reviewing(record_of(request))
    return found.to_dict()


def judge(request: Data) -> Steps[Data]:
    """Each turn's cost and luck, and the lessons, without waiting for the review's hindsight."""
    judgement = yield from judging_game(record_of(request))
    return judgement.to_dict()


def turn(request: Data) -> Steps[Data]:
    """What the turn under way would cost, if it ended with a draw now."""
    check_turn(request)
    judged = yield from judging_under_way(record_of(request))
    return judged.to_dict()


def weigh(request: Data) -> Steps[Data]:
    """The chance of the table if the player drew now, beside that of the turn's best."""
    weight = yield from weighing(record_of(request))
    return weight._asdict()


def exercise(request: Data) -> Steps[Data]:
    """Mark the turn `tried` from the record's end, against a good `answer` and a `trap`."""
    check_exercise(request)
    answer, trap, tried = (_line(request[name]) for name in ("answer", "trap", "tried"))
    task = Task(_position(request), answer, trap)
    yield None
    return task.mark(tried).to_dict()


def _line(moves: list[str]) -> tuple[Move, ...]:
    check_length(len(moves))
    return parse_moves(moves)


def check_turn(request: Data) -> None:
    if not _position(request).unseen:
        raise AlmanacError(t("every card has been seen, so no draw is left to judge"))


def check_exercise(request: Data) -> None:
    check_turn(request)
    for name in ("answer", "trap", "tried"):
        before_draw(_position(request), _line(request[name]))


def demonstration(request: Data) -> Steps[Data]:
    """The rest of the game as the fair player plays it, with its reasons."""
    moves, reasons = yield from hints.demonstrating(_position(request))
    return {"moves": [*map(str, moves)], "reasons": reasons}


def _position(request: Data) -> Position:
    return record_of(request).position()
