"""What the table offers differently in each family."""

from collections.abc import Callable
from dataclasses import dataclass

from almanac.languages import t
from almanac.rules import Game
from almanac.rules.games import Family


@dataclass(frozen=True)
class PlayFamily:
    """What `play` needs to know about a family, beyond its rules."""

    has_play_all: bool
    """Whether the table offers to send home every card that fits."""
    builds_runs: bool
    """Whether cards move from pile to pile, so that piles hold runs."""
    deals_to_foundations: bool
    """Whether the cards that start on the foundations come from the deal."""
    gathering_words: Callable[[], str]
    """Says how to gather real cards for a redeal."""


_FAMILIES: dict[Family, PlayFamily] = {
    "cross": PlayFamily(
        has_play_all=False,
        builds_runs=True,
        deals_to_foundations=True,
        gathering_words=lambda: t("Turn the waste over, and do not shuffle."),
    ),
    "aces": PlayFamily(
        has_play_all=True,
        builds_runs=False,
        deals_to_foundations=False,
        gathering_words=lambda: t(
            "Gather face up, each pile onto the one to its right, pile 1 on top. "
            "Turn the pack over, and do not shuffle."
        ),
    ),
}


def family_of(game: Game) -> PlayFamily:
    """Return what the table offers in the game's family."""
    return _FAMILIES[game.family]
