"""The commands that only look: `almanac games` and `almanac show`."""

from dataclasses import asdict

from almanac.cli import options
from almanac.cli.output import print_json, print_moves, print_rich, print_table
from almanac.cli.picture import picture
from almanac.play.endings import finish, is_over
from almanac.rules import GAMES, Position
from almanac.rules.errors import speaking_if_given


def games(as_json: options.AsJson = False) -> None:
    """List the games."""
    if as_json:
        print_json([asdict(game) for game in GAMES])
        return
    rows = [(g.name, g.title, g.family, g.decks, g.piles, g.passes) for g in GAMES]
    print_table(("Name", "Title", "Family", "Decks", "Piles", "Passes"), rows)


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
