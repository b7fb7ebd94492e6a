"""The command that prints a table: `almanac show`."""

from almanac.cli import options
from almanac.cli.output import print_json, print_moves, print_rich
from almanac.cli.picture import picture
from almanac.play.endings import finish, is_over
from almanac.rules import Position
from almanac.rules.errors import speaking_if_given


def show(
    game: options.GameName = None,
    deal: options.DealNumber = None,
    moves: options.Moves = "",
    cards: options.CardsFile = None,
    saved: options.RecordFile = None,
    as_json: options.AsJson = False,
    language: options.Language = None,
) -> None:
    """Show the table and the legal moves."""
    with speaking_if_given(language):
        record = options.record_from(game, deal, moves, cards, saved)
    position = record.position()
    if as_json:
        print_json(position.to_dict() | _moves_and_ending(position))
        return
    print_rich(picture(record))
    if position.is_won:
        print("The game is won.")
    elif is_over(position):
        print("The game is over: no move leads anywhere.")
    elif last_moves := finish(position):
        print_moves(["Only moves home remain:", *last_moves])
    else:
        print_moves(["Legal moves:", *position.legal_moves()])


def _moves_and_ending(position: Position) -> dict[str, object]:
    """Return the legal moves, whether the game is won or over, and the moves that finish it."""
    return {
        "legal_moves": [str(move) for move in position.legal_moves()],
        "won": position.is_won,
        "over": is_over(position),
        "finish": [str(move) for move in finish(position)],
    }
