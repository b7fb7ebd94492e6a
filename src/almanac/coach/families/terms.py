"""What a term is, and how a family's terms compare two tables."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Generic, Literal, NamedTuple, TypeVar

from almanac.rules import Card, Position

View = TypeVar("View")
"""A family's own reading of a table, with whatever several of its terms need."""

GOOD: Literal[1] = 1
BAD: Literal[-1] = -1


class Marked(NamedTuple):
    """A card for the page to highlight, and the id of its place."""

    card: Card
    place: str


class Finding(NamedTuple):
    """Whole sentences on what is wrong with a table, and on what the better turn does about it."""

    fault: str
    marked_in_fault: tuple[Marked, ...]
    remedy: str
    marked_in_remedy: tuple[Marked, ...] = ()

    @property
    def words(self) -> str:
        """The fault and then the remedy, as one text."""
        return f"{self.fault} {self.remedy}"

    @property
    def marked(self) -> tuple[Marked, ...]:
        """The cards of the faulted table that the words concern."""
        return tuple(dict.fromkeys((*self.marked_in_fault, *self.marked_in_remedy)))


@dataclass(frozen=True)
class Term(Generic[View]):
    """Something to count on a table, and the words for it."""

    sign: Literal[1, -1]
    """Whether more of it is `GOOD` or `BAD`. Fitting the weights cannot reverse that."""
    count: Callable[[View], float]
    tell: Callable[[View, View], Finding]
    """Returns a finding, from the better table and the player's. `count` must favour the first."""


@dataclass(frozen=True)
class Vocabulary(Generic[View]):
    """A family's terms and words."""

    view: Callable[[Position], View]
    """Reads a position into the form that the terms count."""
    terms: dict[str, Term[View]]
    phases: tuple[str, ...]
    """The extremes of a game, at each of which a term has a weight."""
    phase_shares: Callable[[Position, Position], tuple[float, ...]]
    """Returns each phase's share in a choice between two tables. The shares add up to 1."""
    exception_note: Callable[[View, View, set[Card]], str]
    """Returns a sentence if the better table treats one of the cards against the guide, or ""."""

    def leads(self, better: Position, other: Position) -> dict[str, float]:
        """Return, for each term, how far `better` is ahead: a negative number if it is behind."""
        ahead = self.view(better)
        behind = self.view(other)
        return {
            name: term.sign * (term.count(ahead) - term.count(behind))
            for name, term in self.terms.items()
        }

    def tell(self, name: str, better: Position, other: Position) -> Finding:
        """Return the finding that puts the named term in words. `better` must be ahead in it."""
        views = self.view(better), self.view(other)
        found = self.terms[name].tell(*views)
        cards = {each.card for each in found.marked}
        note = self.exception_note(*views, cards)
        return found._replace(fault=f"{note} {found.fault}".lstrip())
