"""Why one way to end a turn is better than another, told as a consequence with its cards.

Each family has a few terms that a person can count on the table, and each game has fitted weights
for them. If their sum favours the better table, the reason is the term that favours it most.
"""

from typing import NamedTuple

from almanac.coach.families import family_of
from almanac.coach.habits import Habit
from almanac.coach.why.weights import WEIGHTS
from almanac.rules import Card, Game, Observation, Position, find_game

_LEAST_SUM = 1e-9
"""A smaller sum is a tie, but for rounding."""


class Why(NamedTuple):
    """What is wrong with a table, said to the player who left it."""

    sentence: str
    """Whole sentences in the current language, or "" if the terms find no fault."""
    cards: tuple[Card, ...]
    """The cards on view that the sentences name or count."""
    piles: tuple[str, ...]
    """For each of those cards, the id of the place where it lies on that player's table."""
    habit: Habit
    """The habit that the choice between the tables is about."""


def explain(better: Position, other: Position, *, gives_remedy: bool = True) -> Why:
    """Say why `other` is worse than `better`. Both must come from one table, with no draw since.

    The sentence is empty if the terms do not favour `better`, or if every card has been seen. It
    is empty under house rules too, since the terms count and speak by the standard rules.
    Without `gives_remedy`, it leaves out what the better turn does.
    """
    better = Observation(better).table
    other = Observation(other).table
    family = family_of(other.game)
    habit = family.habit_between(better, other)
    if other.game.has_house_rules or not other.unseen:
        return Why("", (), (), habit)
    leads = weighted_leads(better, other)
    if sum(leads.values()) < _LEAST_SUM:
        return Why("", (), (), habit)
    heaviest = max(leads, key=leads.__getitem__)
    finding = family.vocabulary.tell(heaviest, better, other)
    sentence = finding.words if gives_remedy else finding.fault
    marked = finding.marked if gives_remedy else finding.marked_in_fault
    cards = tuple(each.card for each in marked)
    return Why(sentence, cards, tuple(each.place for each in marked), habit)


def weighted_leads(better: Position, other: Position) -> dict[str, float]:
    """Return how much each term favours `better` over `other`, by its name.

    Neither table may hold an unknown card.
    """
    vocabulary = family_of(other.game).vocabulary
    weights = WEIGHTS[fitted_game(other.game).name]
    shares = vocabulary.phase_shares(better, other)
    return {
        name: lead
        * sum(weight * share for weight, share in zip(weights[name], shares, strict=True))
        for name, lead in vocabulary.leads(better, other).items()
    }


def fitted_game(game: Game) -> Game:
    """Return the game whose weights this one uses: itself, or its family's nearest in size."""
    same_family = (each for each in map(find_game, WEIGHTS) if each.family == game.family)
    return min(same_family, key=lambda each: (each.name != game.name, abs(each.decks - game.decks)))
