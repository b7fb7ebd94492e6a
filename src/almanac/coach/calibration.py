"""Whether the coach may quote the fair player's estimates as chances.

A game with house rules borrows another game's network. That plays well enough, but nobody has
checked its estimates against results under those rules, so no chance, cost, luck or score may rest
on them. Exact endings and the solver's proofs need no network, and are given in every game.
"""

from almanac import engine
from almanac.languages import t
from almanac.rules import AlmanacError, Game, Position


def is_calibrated(game: Game) -> bool:
    """Return whether the game's network has been calibrated, so that its estimates are chances."""
    return bool(engine.fair_network(game).calibration)


def may_have_chance(position: Position) -> bool:
    """Return whether a chance could be given here: a calibrated estimate, or an exact ending."""
    return position.unseen <= engine.MOST_UNSEEN_IN_ENDING or is_calibrated(position.game)


def require_calibration(game: Game) -> None:
    """Raise AlmanacError unless the game's network has been calibrated."""
    if not is_calibrated(game):
        raise AlmanacError(
            t(
                "a turn of {game} cannot be judged while cards are unseen: "
                "the coach's estimates have not been calibrated for these rules",
                game=game,
            )
        )
