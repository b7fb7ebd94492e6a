"""Why one way to end a turn is better than another, told as a consequence with its cards.

Each family has a few terms that a person can count on the table, and each game has fitted weights
for them. If their sum favours the better table, the reason is the term that favours it most.
"""

from typing import Any, NamedTuple

from almanac.coach import comparison
from almanac.coach.comparison import Idea
from almanac.coach.families.aces.vocabulary import ROWS
from almanac.coach.families.cross.vocabulary import CROSS
from almanac.coach.families.terms import Vocabulary
from almanac.coach.why.weights import WEIGHTS
from almanac.rules import Card, Game, Observation, Position, find_game

__all__ = ["Why", "explain", "fitted_game", "vocabulary_of", "weigh"]

_VOCABULARIES: dict[str, Vocabulary[Any]] = {"cross": CROSS, "aces": ROWS}
_LEAST_SUM = 1e-9
"""A smaller sum is a tie, but for rounding."""


class Why(NamedTuple):
    """What is wrong with a table, said to the player who left it."""

    sentence: str
    """Whole sentences in the language being spoken, or "" if the terms find no fault."""
    cards: tuple[Card, ...]
    """The cards on view that it names or counts."""
    piles: tuple[str, ...]
    """For each of those cards, the id of the place where it lies on that player's table."""
    idea: Idea
    """The habit that the choice between the tables is about."""


def explain(better: Position, other: Position, *, gives_remedy: bool = True) -> Why:
    """Say why `other` is worse than `better`. Both must come from one table, with no draw since.

    The sentence is empty if the terms do not favour `better`, or if every card has been seen.
    Without `gives_remedy`, it leaves out what the better turn does.
    """
    better, other = Observation(better).table, Observation(other).table
    idea = comparison.idea(better, other)
    shares = weigh(better, other)
    if not other.unseen or sum(shares.values()) < _LEAST_SUM:
        return Why("", (), (), idea)
    heaviest = max(shares, key=shares.__getitem__)
    found = vocabulary_of(other.game).tell(heaviest, better, other)
    sentence = found.words if gives_remedy else found.fault
    marked = found.marked if gives_remedy else found.marked_in_fault
    cards = tuple(each.card for each in marked)
    return Why(sentence, cards, tuple(each.place for each in marked), idea)


def weigh(better: Position, other: Position) -> dict[str, float]:
    """Return how much each term favours `better` over `other`, by its name. No card is unknown."""
    vocabulary, weights = vocabulary_of(other.game), WEIGHTS[fitted_game(other.game).name]
    blend = vocabulary.blend(better, other)
    return {
        name: lead * sum(weight * share for weight, share in zip(weights[name], blend, strict=True))
        for name, lead in vocabulary.leads(better, other).items()
    }


def vocabulary_of(game: Game) -> Vocabulary[Any]:
    """Return the terms and words of the game's family."""
    return _VOCABULARIES[game.family]


def fitted_game(game: Game) -> Game:
    """Return the game whose weights this one uses: itself, or its family's nearest in size."""
    kin = (each for each in map(find_game, WEIGHTS) if each.family == game.family)
    return min(kin, key=lambda each: (each.name != game.name, abs(each.decks - game.decks)))
