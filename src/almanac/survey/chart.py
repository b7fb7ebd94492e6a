"""A survey as a picture. Importing this module needs matplotlib, the `plot` extra."""

from pathlib import Path

from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.ticker import PercentFormatter, StrMethodFormatter

from almanac.rules.errors import writing
from almanac.survey.tally import Share, Tally

_COLOURS = ("#2f7355", "#b0432f", "#a9a493")
"""For the wins, the losses and the unknowns."""


def draw(tally: Tally, proves_losses: bool, title: str, path: Path) -> None:
    """Save a chart of a survey's results, in the format that the path's suffix names."""
    figure = Figure(figsize=(10, 3.6), dpi=150, layout="constrained")
    figure.suptitle(title, fontweight="bold")
    shares, convergence = figure.subplots(1, 2)
    _draw_shares(shares, tally.labelled(proves_losses))
    _draw_convergence(convergence, [*tally.milestones, tally.shares["won"]])
    for axes in (shares, convergence):
        axes.spines[["top", "right"]].set_visible(False)
    with writing(path):
        figure.savefig(path)


def _draw_shares(axes: Axes, shares: dict[str, Share]) -> None:
    """Draw a horizontal bar for each share of the deals, with its 95% interval."""
    for (name, share), colour in zip(shares.items(), _COLOURS, strict=False):
        low, high = share.interval
        error_bars = [[share.rate - low], [high - share.rate]]
        label = f"{name}\n{share.rate:.2%}"
        axes.barh(label, share.rate, xerr=error_bars, color=colour, capsize=4)
    axes.set(xlim=(0, 1), xlabel="Share of deals, with its 95% interval")
    axes.xaxis.set_major_formatter(PercentFormatter(1))
    axes.invert_yaxis()


def _draw_convergence(axes: Axes, wins: list[Share]) -> None:
    """Plot the win rate and its interval against the number of deals played so far.

    The first 1% of the deals are left out, since they would swamp the scale.
    """
    settled = [share for share in wins if 100 * share.of >= wins[-1].of]
    played = [share.of for share in settled]
    lows, highs = zip(*(share.interval for share in settled), strict=True)
    axes.fill_between(played, lows, highs, color=_COLOURS[0], alpha=0.2, linewidth=0)
    axes.plot(played, [share.rate for share in settled], color=_COLOURS[0])
    axes.set(xscale="log", xlabel="Deals played", ylabel="Won so far")
    axes.xaxis.set_major_formatter(StrMethodFormatter("{x:,.0f}"))
    axes.yaxis.set_major_formatter(PercentFormatter(1))
