"""The command that plays many deals: `almanac survey`."""

import sys
from contextlib import nullcontext
from dataclasses import replace
from importlib.util import find_spec
from pathlib import Path
from typing import Annotated, NoReturn

import typer

from almanac import ctrl_c
from almanac.cli import options, survey_report
from almanac.cli.compiling import compiling_meanwhile
from almanac.cli.output import counted, print_json
from almanac.cli.progress import progress
from almanac.cli.survey_report import Survey
from almanac.rules import AlmanacError, find_game
from almanac.survey.assignment import Assignment
from almanac.survey.cluster import cluster_workers
from almanac.survey.executors import WorkersLostError, local_workers
from almanac.survey.ranges import range_size, read_range
from almanac.survey.run import read_survey, run_survey
from almanac.survey.settings import BUILT_IN_PLAYERS, Settings
from almanac.survey.tally import Tally, require_same_cards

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
        str | None,
        typer.Option(
            metavar="PLAYER|GAME",
            help="Another player, or other rules, to compare on the same deals.",
        ),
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
    settings = Settings(find_game(game).name, player, nodes, seconds)
    numbers = read_range(deals)
    _check_options(settings, jobs, scheduler, out, plot)
    if read_only:
        if not out or against:
            raise AlmanacError("--read-only needs --out FILE, and cannot go with --against")
        found = Survey(settings, numbers, read_survey(settings, numbers, out))
        title = f"{found.title}, from {counted(found.tally.played, 'result')} in {out.name}"
        _report(title, found, None, plot, as_json)
        return
    rival_settings = _rival_settings(settings, against) if against else None
    assignment = Assignment.of(settings)
    rival_assignment = Assignment.of(rival_settings) if rival_settings else None
    searches_here = {player, against} & {"solver", "fair"} and not scheduler
    with compiling_meanwhile() if searches_here else nullcontext():
        found = _run(assignment, numbers, jobs, scheduler, out, keeps_deals_won=bool(against))
        rival = None
        if rival_assignment:
            rival = _run(rival_assignment, numbers, jobs, scheduler, None, keeps_deals_won=True)
        _report(found.title, found, rival, plot, as_json)


def _rival_settings(settings: Settings, against: str) -> Settings:
    """Return the settings for `--against`: another player, or this one under other rules.

    Under other rules the solver keeps its budget. As another player it has the hint's.
    """
    if against in BUILT_IN_PLAYERS or ":" in against:
        return Settings(settings.game, against)
    try:
        game = find_game(against)
    except AlmanacError as error:
        raise AlmanacError(
            f"--against takes solver, fair, simple, MODULE:FUNCTION or a game, but {error}"
        ) from None
    require_same_cards(find_game(settings.game), game)
    return replace(settings, game=game.name)


def _report(
    title: str, found: Survey, rival: Survey | None, plot: Path | None, as_json: bool
) -> None:
    """Print the totals and any comparison, as text or as JSON, and draw any chart."""
    if as_json:
        print_json(survey_report.as_data(found, rival))
    else:
        survey_report.print_totals(title, found)
        if rival:
            survey_report.print_comparison(found, rival)
    if plot:
        from almanac.survey.chart import draw

        draw(found.tally, found.is_solver, title, plot)


def _check_options(
    settings: Settings, jobs: int | None, scheduler: str | None, out: Path | None, plot: Path | None
) -> None:
    """Raise AlmanacError for options that conflict or cannot work, before any deal is played."""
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
) -> Survey:
    """Run one survey with a progress bar. Exit if it is interrupted or loses its workers."""
    workers = cluster_workers(scheduler) if scheduler else local_workers(jobs)
    try:
        with progress(range_size(deals)) as report:

            def show(tally: Tally) -> None:
                """Update the progress bar with the deals played and won so far."""
                report(tally.played, f"{tally.shares['won'].deals:,} won of {tally.played:,}")

            tally = run_survey(assignment, deals, workers, out, show, keeps_deals_won)
            return Survey(assignment.settings(), deals, tally)
    except KeyboardInterrupt:
        _give_up("stopped", out, ctrl_c.EXIT_CODE)
    except WorkersLostError as error:
        _give_up(str(error), out, _FAILED)


def _give_up(reason: str, out: Path | None, code: int) -> NoReturn:
    """Print why the survey stopped and how to resume it, and exit with this code."""
    advice = "the same command goes on from here" if out else "with --out, a survey can resume"
    print(f"almanac: {reason}; {advice}", file=sys.stderr)
    raise typer.Exit(code)
