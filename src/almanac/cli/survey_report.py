"""What `almanac survey` prints: one survey's totals, and a paired comparison with another."""

from dataclasses import asdict
from typing import Any, NamedTuple

from almanac.cli.output import print_table
from almanac.rules import find_game
from almanac.survey.ranges import format_range
from almanac.survey.settings import BUILT_IN_PLAYERS, Settings
from almanac.survey.tally import Difference, Tally


class Survey(NamedTuple):
    """A finished survey: what was played, and its totals."""

    settings: Settings
    deals: range
    tally: Tally

    @property
    def game_title(self) -> str:
        return find_game(self.settings.game).title

    @property
    def player_name(self) -> str:
        """The player as a sentence names it, such as `the fair player`."""
        player = self.settings.player
        if player not in BUILT_IN_PLAYERS:
            return str(player)
        return "the solver" if player == "solver" else f"the {player} player"

    @property
    def title(self) -> str:
        """A line with the game, the deals and the player."""
        return f"{self.game_title}, deals {format_range(self.deals)}: {self.player_name}"

    @property
    def is_solver(self) -> bool:
        return self.settings.player == "solver"


def as_data(survey: Survey, rival: Survey | None) -> dict[str, Any]:
    """Return what `--json` prints: the settings, the totals, and any comparison as `against`."""
    shares = survey.tally.shares
    data = {
        **asdict(survey.settings),
        "deals": format_range(survey.deals),
        "played": survey.tally.played,
        **{name: share.deals for name, share in shares.items()},
        "intervals": {name: share.interval for name, share in shares.items()},
        "mean_home": None if survey.is_solver else survey.tally.mean_home,
    }
    if rival:
        difference = _difference(survey, rival)
        data["against"] = {
            "game": rival.settings.game,
            "player": rival.settings.player,
            **{name: share.deals for name, share in rival.tally.shares.items()},
            "difference": difference.rate,
            "interval": difference.interval,
        }
    return data


def print_totals(title: str, survey: Survey) -> None:
    """Print a table of the wins and losses with their intervals, beneath the title."""
    print(title, end="\n\n")
    rows = [
        (name, f"{share.deals:,}", f"{share.rate:.2%}", "{:.2%} to {:.2%}".format(*share.interval))
        for name, share in survey.tally.labelled(survey.is_solver).items()
    ]
    print_table(("", "Deals", "Share", "95% interval"), rows)
    if not survey.is_solver:
        print(f"\nOn average {survey.tally.mean_home:.1f} cards went home.")


def print_comparison(survey: Survey, rival: Survey) -> None:
    """Print the rival's wins and the paired difference, naming both games if they differ."""
    difference = _difference(survey, rival)
    won = rival.tally.shares["won"].deals
    unknown = rival.tally.shares["unknown"].deals
    undecided = f", and left {unknown:,} unknown" if rival.is_solver and unknown else ""
    figure = "{:+.2%} (95% interval: {:+.2%} to {:+.2%})".format(
        difference.rate, *difference.interval
    )
    first, second = difference.games
    if first == second:
        print(f"\nOn the same deals {rival.player_name} won {won:,}{undecided}.")
        print(f"The difference is {figure}.")
    else:
        print(f"\nOn the same deals of {second} {rival.player_name} won {won:,}{undecided}.")
        print(f"The difference is {figure}, for {first} against {second}.")


def _difference(survey: Survey, rival: Survey) -> Difference:
    """Return the paired difference of two surveys that kept the numbers of their won deals."""
    return Difference.between(
        survey.tally.deals_won or set(),
        rival.tally.deals_won or set(),
        survey.tally.played,
        (survey.settings.game, rival.settings.game),
    )
