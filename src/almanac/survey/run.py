"""A survey from start to finish: resume the file, play what is left, keep the totals."""

from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, ExitStack, contextmanager
from functools import cache
from itertools import chain
from pathlib import Path

from almanac.rules import AlmanacError
from almanac.survey.assignment import Assignment
from almanac.survey.batches import in_order
from almanac.survey.executors import Workers
from almanac.survey.results_file import OTHER_CODE_ADVICE, ResultsFile, open_results
from almanac.survey.sample import ReplaySample
from almanac.survey.settings import Settings
from almanac.survey.tally import Tally


def run_survey(
    assignment: Assignment,
    deals: range,
    workers: AbstractContextManager[Workers],
    out: Path | None,
    progress: Callable[[Tally], None],
    keeps_deals_won: bool = False,
) -> Tally:
    """Play every deal that `out` does not hold yet, append the results, and return the totals.

    Workers start only if there is work. Results in `out` that have no fingerprint of their code are
    accepted only if a sample of them plays out the same.
    """
    settings = assignment.settings()
    tally = Tally(keeps_deals_won)
    sample = ReplaySample()
    left = [deals]
    results_file = None
    with ExitStack() as stack:
        if out:
            with _naming_file_in_errors(out):
                results_file = stack.enter_context(
                    open_results(out, settings, assignment.code.fingerprint)
                )
                left = results_file.read(deals, tally, sample)
        progress(tally)
        start_workers = cache(lambda: stack.enter_context(workers))
        if out and (sampled := sorted(sample.outcomes())):
            replayed = chain.from_iterable(in_order(assignment.play, sampled, start_workers()))
            if deal := sample.first_difference(replayed, is_timed=bool(settings.seconds)):
                with _naming_file_in_errors(out):
                    raise AlmanacError(
                        f"deal {deal} now plays out differently. {OTHER_CODE_ADVICE}"
                    )
        if results_file:
            results_file.mend_last_line()
        for outcomes in in_order(assignment.play, chain(*left), start_workers()) if left else ():
            if results_file:
                results_file.append(outcomes)
            for outcome in outcomes:
                tally.add(outcome)
            progress(tally)
    return tally


def read_survey(settings: Settings, deals: range, path: Path) -> Tally:
    """Return the totals of a file's results, whatever code gave them. Nothing is played."""
    tally = Tally()
    try:
        with path.open("rb") as file:
            ResultsFile(file, settings, code=None).read(deals, tally, ReplaySample())
    except AlmanacError as error:
        raise AlmanacError(f"cannot read {path}: {error}") from None
    if not tally.played:
        raise AlmanacError(f"{path} has no results yet")
    return tally


@contextmanager
def _naming_file_in_errors(out: Path) -> Iterator[None]:
    """Reword an AlmanacError in the block to say that the results file was left unchanged."""
    try:
        yield
    except AlmanacError as error:
        raise AlmanacError(f"cannot add to {out}, and left it as it was: {error}") from None
