"""How the fair player does on the deal that is being reviewed."""

from typing import Any, NamedTuple

from almanac.languages import t, tn
from almanac.players import fair
from almanac.rules import Observation, Position
from almanac.steps import Steps


class FairPlay(NamedTuple):
    """The end of the fair player's game."""

    won: bool
    passes: int
    home: int
    words: str

    def to_dict(self) -> dict[str, Any]:
        """Return the result as plain data."""
        return self._asdict()


def playing_fairly(opening: Position) -> Steps[FairPlay | None]:
    """Let the fair player play the deal, whose cards must all be known. Returns None if stopped."""
    position = opening
    while moves := (yield from fair.planning(Observation(position))).moves:
        position = position.play_all(moves)
        if (yield None):
            return None
    return FairPlay(position.is_won, position.pass_number, position.home, _describe_end(position))


def _describe_end(end: Position) -> str:
    """Return a sentence on how the fair player's game ended."""
    if not end.is_won:
        return tn(
            "The fair player, who cannot see the stock, loses this deal with {count} card home.",
            "The fair player, who cannot see the stock, loses this deal with {count} cards home.",
            end.home,
        )
    if end.game.passes == 1:
        return t("The fair player, who cannot see the stock, wins this deal.")
    return tn(
        "The fair player, who cannot see the stock, wins this deal in one pass.",
        "The fair player, who cannot see the stock, wins this deal in {count} passes.",
        end.pass_number,
    )
