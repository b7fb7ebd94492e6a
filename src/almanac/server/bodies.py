"""The bodies of requests."""

from typing import Self

from pydantic import BaseModel, ConfigDict, Field

from almanac.rules import AlmanacError, Record
from almanac.rules.reading import read_number
from almanac.rules.spelling import plain_card


class RecordBody(BaseModel):
    """A game, its deal number or else its cards, and the moves played."""

    model_config = ConfigDict(strict=True)

    game: str = Field(examples=["four-seasons"])
    deal: str | int | None = Field(default=None, examples=["617"])
    cards: list[str] | None = Field(default=None, examples=[None], fail_fast=True)
    moves: list[str] = Field(default=[], examples=[["d"]], fail_fast=True)

    @classmethod
    def of(cls, record: Record) -> Self:
        moves = [str(move) for move in record.moves]
        if isinstance(record.deal, int):
            return cls(game=record.game.name, deal=str(record.deal), moves=moves)
        return cls(game=record.game.name, cards=[str(card) for card in record.deal], moves=moves)

    def record(self) -> Record:
        if self.deal is not None and self.cards is None:
            return Record.of(self.game, read_number(str(self.deal)), self.moves)
        if self.cards is not None and self.deal is None:
            cards = (plain_card(card) or card for card in self.cards)
            return Record.of(self.game, cards, self.moves)
        raise AlmanacError("give either 'deal' or 'cards', and not both")


class ViewBody(RecordBody):
    """A record. `history` asks for every earlier table too, `attempt` why a move is refused."""

    history: bool = False
    attempt: str | None = Field(default=None, examples=[None])


class HintBody(RecordBody):
    """A record, and whether the hint may use only what a person at the table has seen."""

    fair: bool = False
