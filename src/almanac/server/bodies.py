"""The bodies of requests."""

from pydantic import BaseModel, ConfigDict, Field


class RecordBody(BaseModel):
    """A game, its deal number or else its cards, the moves played, and the answer's language."""

    model_config = ConfigDict(strict=True)

    game: str = Field(examples=["four-seasons"])
    deal: str | int | None = Field(default=None, examples=["617"])
    cards: list[str] | None = Field(default=None, examples=[None], fail_fast=True)
    moves: list[str] = Field(default=[], examples=[["d"]], fail_fast=True)
    language: str | None = Field(default=None, examples=[None])


class Lift(BaseModel):
    """The cards that a player has picked up: `count` of them from the top of `source`."""

    source: str
    count: int


class ViewBody(RecordBody):
    """A record, and the optional fields to add to its view."""

    history: bool = False
    attempt: str | None = Field(default=None, examples=[None])
    line: list[str] | None = Field(default=None, examples=[None], fail_fast=True)
    lift: Lift | None = Field(default=None, examples=[None])


class HintBody(RecordBody):
    """A record, and whether the hint may use only what a person at the table has seen."""

    fair: bool = False


class ExerciseBody(RecordBody):
    """A record, and three turns that could follow it, each ending with its draw."""

    answer: list[str] = Field(examples=[["d"]], fail_fast=True)
    trap: list[str] = Field(examples=[["d"]], fail_fast=True)
    tried: list[str] = Field(examples=[["d"]], fail_fast=True)


class EntryBody(RecordBody):
    """A record with unknown cards, and a card to enter: the next, or else the one at `place`."""

    card: str | None = Field(default=None, examples=[None])
    place: int | None = Field(default=None, examples=[None])
