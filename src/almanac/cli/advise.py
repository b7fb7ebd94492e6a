"""The command for real cards on a real table: `almanac advise`."""

import sys
from collections.abc import Sequence
from dataclasses import replace
from datetime import datetime
from pathlib import Path
from typing import Annotated

import typer
from platformdirs import user_state_path

from almanac import ctrl_c
from almanac.cli import analysis, options
from almanac.cli.output import print_rich
from almanac.cli.picture import picture
from almanac.coach import hints
from almanac.coach.review import reviewing
from almanac.play import real_cards
from almanac.play.endings import is_over
from almanac.rules import AlmanacError, Card, Game, Move, Record, find_game
from almanac.rules.cards import THE_REST, parse_cards
from almanac.rules.errors import speaking_if_given, writing
from almanac.rules.spelling import tidy
from almanac.steps import run
from almanac.text.decks import tokenize_deck
from almanac.text.reading import Piece
from almanac.text.records import read_any, read_moves, read_source, write_record

_HELP = """Enter plays the advice. Or type your own moves, such as w-3 d.
  undo          takes back the last move; the cards of a draw are then asked for again
  fix 7H 8H     puts right a card that was entered wrongly; so does fix 12 8H, by its place
  review        reviews the game so far
  quit          stops; so does Ctrl-C"""


def advise(
    game: options.GameName = None,
    saved: Annotated[
        Path | None,
        typer.Option("--record", metavar="FILE", help="Keep the game here, and go on from it."),
    ] = None,
    language: options.Language = None,
) -> None:
    """Ask which cards come up on a real table, and advise."""
    with speaking_if_given(language):
        session = _Session(*_open_game(game, saved), language)
    print(_HELP)
    try:
        while not session.is_over:
            session.step()
    except (EOFError, KeyboardInterrupt) as stop:
        if session.path.exists():
            print(f'\nThe game is kept. To go on: almanac advise --record "{session.path}"')
        raise typer.Exit(ctrl_c.EXIT_CODE if isinstance(stop, KeyboardInterrupt) else 0) from None
    session.review()
    print(f"The record is in {session.path}")


def _open_game(name: str | None, path: Path | None) -> tuple[Record, Path]:
    """Return the record to go on from, or a new one, and the path at which to save it."""
    game = find_game(name) if name else None
    if path and path.exists():
        record = read_any(read_source(path), None, may_be_undealt=True)
        if game and not game.has_rules_of(record.game):
            raise AlmanacError(f"{path} is a record of {record.game}, not of {game}")
        real_cards.known_cards(record)
        return record, path
    if not game:
        raise AlmanacError("give a GAME, or the --record of one to go on with")
    return Record(game, (THE_REST,)), path or _new_record_path(game)


def _new_record_path(game: Game) -> Path:
    """Return a path in the user's state folder, named after the game and the time.

    The name has no comma or equals sign, at which the shells of Windows would split it.
    """
    name = game.name.replace(",", "_").replace("=", "-")
    folder = user_state_path("almanac", appauthor=False)
    return folder / f"{name}-{datetime.now():%Y%m%d-%H%M%S}.txt"


class _Session:
    """A dialogue in the terminal about one game with real cards, which is saved at each change."""

    def __init__(self, record: Record, path: Path, language: str | None) -> None:
        self.record = record
        self.path = path
        self._language = language
        self._pending: list[Move] = []
        """Moves that have been asked for, and may be waiting for a card."""
        self._is_redeal_announced = False

    @property
    def is_over(self) -> bool:
        """Whether the game has been dealt, and is now won or has no useful move."""
        if real_cards.opening_places(self.record):
            return False
        position = self.record.position()
        return position.is_won or is_over(position)

    def step(self) -> None:
        """Do the next thing: ask for a card, play a pending move, or advise and ask for moves."""
        try:
            if places := self._places_needing_cards():
                self._ask_cards(places[0])
            elif self._pending:
                self._play(self._pending.pop(0))
            else:
                self._ask_moves()
        except AlmanacError as error:
            print(f"almanac: {error}", file=sys.stderr)

    def review(self) -> None:
        """Print the table, and the review of the turns so far."""
        print_rich(picture(self.record))
        analysis.print_turns(run(reviewing(self.record)), self.record)

    def _places_needing_cards(self) -> list[str]:
        """Return the places whose cards must be entered before play can go on."""
        if opening := real_cards.opening_places(self.record):
            return opening
        is_drawing = bool(self._pending) and self._pending[0].is_draw
        return real_cards.drawing_places(self.record) if is_drawing else []

    def _ask_cards(self, place: str) -> None:
        """Ask which card came up at a place, and add the cards that are typed to the record."""
        line = _prompt(f"Which card came up for {place}? ")
        if not self._run_command(line):
            with speaking_if_given(self._language):
                cards = parse_cards(piece.text for piece in tokenize_deck(Piece(tidy(line))))
            for card in cards:
                self._save(real_cards.with_card(self.record, card))

    def _read_card(self, text: str) -> Card:
        """Return the card that a word spells, in English or in the session's language."""
        with speaking_if_given(self._language):
            return Card.parse(text)

    def _ask_moves(self) -> None:
        """Print the table and a fair hint, and queue the moves typed, or else the hint's."""
        hint = hints.hint(self.record, fair=True)
        print_rich(picture(self.record))
        analysis.print_hint(hint)
        self._is_redeal_announced = False
        self._announce_redeal(hint.moves)
        if not hint.moves:
            print("Type review to go over the game, or quit.")
        line = _prompt("Your moves: ")
        if not self._run_command(line):
            self._pending = list(read_moves(line) or hint.moves)

    def _announce_redeal(self, moves: Sequence[Move]) -> None:
        """Say how to gather the cards if these moves have a redeal, once for each prompt."""
        if not self._is_redeal_announced and real_cards.has_redeal(self.record.position(), moves):
            print(f"At the redeal: {real_cards.gathering_words(self.record.game)}")
            self._is_redeal_announced = True

    def _play(self, move: Move) -> None:
        """Play and save a move. If it is illegal, drop the pending moves and raise."""
        waiting = self._pending
        self._pending = []
        self.record.position().play(move)
        self._announce_redeal([move])
        self._save(replace(self.record, moves=(*self.record.moves, move)))
        self._pending = waiting

    def _run_command(self, line: str) -> bool:
        """Run the line if it is a command such as `undo`, and return whether it was one."""
        match line.lower().split():
            case ["quit" | "q" | "exit"]:
                raise EOFError
            case ["help" | "?"]:
                print(_HELP)
            case ["review"]:
                self.review()
            case ["undo" | "u"]:
                take_back = real_cards.without_next_draw if self._pending else real_cards.undone
                self._pending = []
                self._save(take_back(self.record))
            case ["fix", wrong, right]:
                self._correct_card(wrong, self._read_card(right))
            case _:
                return False
        return True

    def _correct_card(self, wrong: str, right: Card) -> None:
        """Replace a card that was entered wrongly. `wrong` is that card, or its number."""
        known = real_cards.known_cards(self.record)
        if wrong.isdecimal():
            place = int(wrong)
        elif (card := self._read_card(wrong)) in known:
            place = len(known) - known[::-1].index(card)
        else:
            raise AlmanacError(f"the {card.name} has not been entered")
        record, dropped = real_cards.corrected(self.record, place, right)
        self._save(record)
        if dropped:
            print(f"These moves no longer fit, and were taken out: {', '.join(dropped)}.")

    def _save(self, record: Record) -> None:
        """Make this the present record, and write it to the file, whole or not at all."""
        self.record = record
        unfinished = self.path.with_name(f"{self.path.name}.part")
        with writing(self.path):
            self.path.parent.mkdir(parents=True, exist_ok=True)
            unfinished.write_text(write_record(record))
            unfinished.replace(self.path)


def _prompt(question: str) -> str:
    """Print a question and return the line that is typed. Raises EOFError if input has ended."""
    if sys.stdin is None:
        raise EOFError
    return input(question)
