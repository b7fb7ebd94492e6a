"""The command for real cards on a real table: `almanac advise`."""

import sys
from collections.abc import Sequence
from dataclasses import replace
from datetime import datetime
from pathlib import Path
from typing import Annotated

import typer
from platformdirs import user_state_path

from almanac.cli import analysis, options
from almanac.cli.output import print_rich
from almanac.cli.picture import picture
from almanac.coach import hints
from almanac.coach.review import reviewing
from almanac.languages import ENGLISH, speaking
from almanac.play import real_cards
from almanac.play.endings import is_over
from almanac.rules import AlmanacError, Card, Move, Record, find_game
from almanac.rules.cards import THE_REST, parse_cards
from almanac.rules.errors import writing
from almanac.rules.spelling import tidy
from almanac.steps import run
from almanac.text.decks import pieces_in
from almanac.text.reading import Piece
from almanac.text.records import contents, read_any, read_moves, write_record

_HELP = """Enter plays the advice. Or type your own moves, such as w-3 d.
  undo          takes back the last move; the cards of a draw are then asked for again
  fix 7H 8H     puts right a card that was entered wrongly; so does fix 12 8H, by its place
  review        reviews the game so far
  quit          stops; so does Ctrl-C"""
_INTERRUPTED = 130


def advise(
    game: options.GameName = None,
    saved: Annotated[
        Path | None,
        typer.Option("--record", metavar="FILE", help="Keep the game here, and go on from it."),
    ] = None,
) -> None:
    """Ask which cards come up on a real table, and advise."""
    session = _Session(*_opened(game, saved))
    print(_HELP)
    try:
        while not session.is_over:
            session.take_turn()
    except (EOFError, KeyboardInterrupt) as stop:
        if session.path.exists():
            print(f"\nThe game is kept. To go on: almanac advise --record {session.path}")
        raise typer.Exit(_INTERRUPTED * isinstance(stop, KeyboardInterrupt)) from None
    session.review()
    print(f"The record is in {session.path}")


def _opened(name: str | None, path: Path | None) -> tuple[Record, Path]:
    game = find_game(name) if name else None
    if path and path.exists():
        record = read_any(contents(path), None, may_be_undealt=True)
        if game and game != record.game:
            raise AlmanacError(f"{path} is a record of {record.game}, not of {game}")
        real_cards.known_cards(record)
        return record, path
    if not game:
        raise AlmanacError("give a GAME, or the --record of one to go on with")
    usual = (
        user_state_path("almanac", appauthor=False) / f"{game}-{datetime.now():%Y%m%d-%H%M%S}.txt"
    )
    return Record(game, (THE_REST,)), path or usual


class _Session:
    def __init__(self, record: Record, path: Path) -> None:
        self.record, self.path = record, path
        self._pending: list[Move] = []
        """Moves that have been asked for, and may be waiting for a card."""

    @property
    def is_over(self) -> bool:
        if real_cards.opening_places(self.record):
            return False
        position = self.record.position()
        return position.is_won or is_over(position)

    def take_turn(self) -> None:
        try:
            if places := self._places_waiting():
                self._ask_cards(places[0])
            elif self._pending:
                self._play(self._pending.pop(0))
            else:
                self._ask_moves()
        except AlmanacError as error:
            print(f"almanac: {error}", file=sys.stderr)

    def review(self) -> None:
        print_rich(picture(self.record))
        with speaking(ENGLISH):
            analysis.print_turns(run(reviewing(self.record)), self.record)

    def _places_waiting(self) -> list[str]:
        is_drawing = bool(self._pending) and self._pending[0].is_draw
        opening = real_cards.opening_places(self.record)
        return opening or (real_cards.drawing_places(self.record) if is_drawing else [])

    def _ask_cards(self, place: str) -> None:
        line = _asked(f"Which card came up for {place}? ")
        if not self._obey(line):
            for card in parse_cards(piece.text for piece in pieces_in(Piece(tidy(line)))):
                self._keep(real_cards.with_card(self.record, card))

    def _ask_moves(self) -> None:
        hint = hints.hint(self.record, fair=True)
        print_rich(picture(self.record))
        analysis.print_hint(hint)
        is_warned = self._tell_of_redeal(hint.moves)
        if not hint.moves:
            print("Type review to go over the game, or quit.")
        line = _asked("Your moves: ")
        if not self._obey(line):
            self._pending = list(read_moves(line) or hint.moves)
            if not is_warned:
                self._tell_of_redeal(self._pending)

    def _tell_of_redeal(self, moves: Sequence[Move]) -> bool:
        """Say how to gather the piles if the moves have a redeal, and return whether they do."""
        has_redeal = real_cards.has_redeal(self.record.position(), moves)
        if has_redeal:
            with speaking(ENGLISH):
                print(f"At the redeal: {real_cards.gathering_words()}")
        return has_redeal

    def _play(self, move: Move) -> None:
        waiting, self._pending = self._pending, []
        self.record.position().play(move)
        self._keep(replace(self.record, moves=(*self.record.moves, move)))
        self._pending = waiting

    def _obey(self, line: str) -> bool:
        """Whether the line was a command."""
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
                self._keep(take_back(self.record))
            case ["fix", wrong, right]:
                self._fix(wrong, Card.parse(right))
            case _:
                return False
        return True

    def _fix(self, wrong: str, right: Card) -> None:
        known = real_cards.known_cards(self.record)
        if not wrong.isdecimal() and Card.parse(wrong) not in known:
            raise AlmanacError(f"the {Card.parse(wrong).name} has not been entered")
        place = (
            int(wrong) if wrong.isdecimal() else len(known) - known[::-1].index(Card.parse(wrong))
        )
        record, dropped = real_cards.corrected(self.record, place, right)
        self._keep(record)
        if dropped:
            print(f"These moves no longer fit, and were taken out: {', '.join(dropped)}.")

    def _keep(self, record: Record) -> None:
        self.record = record
        unfinished = self.path.with_name(f"{self.path.name}.part")
        with writing(self.path):
            self.path.parent.mkdir(parents=True, exist_ok=True)
            unfinished.write_text(write_record(record))
            unfinished.replace(self.path)


def _asked(question: str) -> str:
    if sys.stdin is None:
        raise EOFError
    return input(question)
