"""The command that plays many deals: `almanac survey`."""

import sys
from contextlib import nullcontext
from dataclasses import asdict
from importlib.util import find_spec
from pathlib import Path
from typing import Annotated, Any, NoReturn

import typer

from almanac import ctrl_c
from almanac.cli import options
from almanac.cli.compiling import compiling_meanwhile
from almanac.cli.output import counted, print_json, print_table
from almanac.cli.progress import progress
from almanac.rules import AlmanacError, find_game
from almanac.survey.assignment import Assignment
from almanac.survey.cluster import cluster_workers
from almanac.survey.executors import WorkersLostError, local_workers
from almanac.survey.ranges import format_range, range_size, read_range
from almanac.survey.run import read_survey, run_survey
from almanac.survey.settings import BUILT_IN_PLAYERS, Settings
from almanac.survey.tally import Difference, Tally

_CHART_FORMATS = (".png", ".svg", ".pdf")
_FAILED = 1

_Jobs = Annotated[
    int | None, typer.Option(min=1, metavar="N", help="Processes. By default, one for each core.")
]
_Scheduler = Annotated[
    str | None, typer.Option(metavar="ADDRESS", help="Run on this Dask scheduler's cluster.")
]
_Out = Annotated[
    Path | None, typer.Option(metavar="FILE", help="Keep a JSON line for each deal, and resume.")
]
_Plot = Annotated[
    Path | None, typer.Option(metavar="FILE", help="Draw a chart: .png, .svg or .pdf.")
]


def survey(
    game: options.RequiredGameName,
    deals: Annotated[str, typer.Option(metavar="FIRST-LAST", help="Which deals.")] = "1-2400",
    player: Annotated[
        str, typer.Option(help="solver, fair, simple or MODULE:FUNCTION.")
    ] = "solver",
    against: Annotated[
        str | None, typer.Option(metavar="PLAYER", help="Another, to compare on the same deals.")
    ] = None,
    nodes: options.Nodes = None,
    seconds: options.Seconds = None,
    jobs: _Jobs = None,
    scheduler: _Scheduler = None,
    out: _Out = None,
    read_only: Annotated[
        bool, typer.Option("--read-only", help="Total the --out file as it is, and play nothing.")
    ] = False,
    plot: _Plot = None,
    as_json: options.AsJson = False,
) -> None:
    """Play a range of deals, and report how many are won."""
    settings, numbers = Settings(find_game(game).name, player, nodes, seconds), read_range(deals)
    _check(settings, jobs, scheduler, out, plot)
    title = f"{find_game(settings.game).title}, deals {format_range(numbers)}: {_who(settings)}"
    if read_only:
        if not out or against:
            raise AlmanacError("--read-only needs --out FILE, and cannot go with --against")
        tally = read_survey(settings, numbers, out)
        title += f", from {counted(tally.played, 'result')} in {out.name}"
        _report(title, settings, numbers, tally, None, plot, as_json)
        return
    assignment = Assignment.of(settings)
    rival = Assignment.of(Settings(settings.game, against)) if against else None
    searches_here = {player, against} & {"solver", "fair"} and not scheduler
    with compiling_meanwhile() if searches_here else nullcontext():
        tally = _run(assignment, numbers, jobs, scheduler, out, bool(rival))
        theirs = None
        if rival:
            theirs = rival.settings(), _run(rival, numbers, jobs, scheduler, None, True)
        _report(title, settings, numbers, tally, theirs, plot, as_json)


def _report(
    title: str,
    settings: Settings,
    numbers: range,
    tally: Tally,
    rival: tuple[Settings, Tally] | None,
    plot: Path | None,
    as_json: bool,
) -> None:
    comparison = _comparison(tally, *rival) if rival else None
    if as_json:
        print_json(_summary(settings, numbers, tally) | ({"against": comparison} if rival else {}))
    else:
        _print_summary(title, settings, tally)
        if rival and comparison:
            interval = "{:+.2%} to {:+.2%}".format(*comparison["interval"])
            print(f"\nOn the same deals {_who(rival[0])} won {comparison['won']:,}.")
            print(f"The difference is {comparison['difference']:+.2%} (95% interval: {interval}).")
    if plot:
        from almanac.survey.chart import draw

        draw(tally, settings.player == "solver", title, plot)


def _check(
    settings: Settings, jobs: int | None, scheduler: str | None, out: Path | None, plot: Path | None
) -> None:
    """Find every fault now, and not after hours of play."""
    if settings.player != "solver" and (settings.nodes or settings.seconds):
        raise AlmanacError("--nodes and --seconds are for --player solver")
    if jobs and scheduler:
        raise AlmanacError("give --jobs or --scheduler, and not both")
    for path in filter(None, (out, plot)):
        if not path.parent.is_dir() or (path.exists() and not path.is_file()):
            raise AlmanacError(f"cannot write {path}: give a file in a folder that exists")
    if plot and (plot == out or plot.suffix.lower() not in _CHART_FORMATS):
        raise AlmanacError(f"--plot needs a file of its own, ending {', '.join(_CHART_FORMATS)}")
    if plot and not find_spec("matplotlib"):
        raise AlmanacError("--plot needs the plot extra: pip install matplotlib")


def _run(
    assignment: Assignment,
    deals: range,
    jobs: int | None,
    scheduler: str | None,
    out: Path | None,
    keeps_deals_won: bool,
) -> Tally:
    workers = cluster_workers(scheduler) if scheduler else local_workers(jobs)
    try:
        with progress(range_size(deals)) as report:

            def show(tally: Tally) -> None:
                report(tally.played, f"{tally.shares['won'].deals:,} won of {tally.played:,}")

            return run_survey(assignment, deals, workers, out, show, keeps_deals_won)
    except KeyboardInterrupt:
        _give_up("stopped", out, ctrl_c.EXIT_CODE)
    except WorkersLostError as error:
        _give_up(str(error), out, _FAILED)


def _give_up(reason: str, out: Path | None, code: int) -> NoReturn:
    advice = "the same command goes on from here" if out else "with --out, a survey can resume"
    print(f"almanac: {reason}; {advice}", file=sys.stderr)
    raise typer.Exit(code)


def _who(settings: Settings) -> str:
    if settings.player not in BUILT_IN_PLAYERS:
        return str(settings.player)
    return "the solver" if settings.player == "solver" else f"the {settings.player} player"


def _comparison(tally: Tally, rival: Settings, theirs: Tally) -> dict[str, Any]:
    difference = Difference.between(tally.deals_won or (), theirs.deals_won or (), tally.played)
    won = theirs.shares["won"].deals
    return {
        "player": rival.player,
        "won": won,
        "difference": difference.rate,
        "interval": difference.interval,
    }


def _summary(settings: Settings, deals: range, tally: Tally) -> dict[str, Any]:
    shares = tally.shares.items()
    return {
        **asdict(settings),
        "deals": format_range(deals),
        "played": tally.played,
        **{name: share.deals for name, share in shares},
        "intervals": {name: share.interval for name, share in shares},
        "mean_home": None if settings.player == "solver" else tally.mean_home,
    }


def _print_summary(title: str, settings: Settings, tally: Tally) -> None:
    print(title, end="\n\n")
    rows = [
        (name, f"{s.deals:,}", f"{s.rate:.2%}", "{:.2%} to {:.2%}".format(*s.interval))
        for name, s in tally.labelled(settings.player == "solver").items()
    ]
    print_table(("", "Deals", "Share", "95% interval"), rows)
    if settings.player != "solver":
        print(f"\nOn average {tally.mean_home:.1f} cards went home.")
