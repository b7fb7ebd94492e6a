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
from almanac.survey.results_file import OTHER_CODE_ADVICE, Ledger, open_ledger
from almanac.survey.sample import Sample
from almanac.survey.settings import Trial
from almanac.survey.tally import Tally


def run_survey(
    assignment: Assignment,
    deals: range,
    workers: AbstractContextManager[Workers],
    out: Path | None,
    progress: Callable[[Tally], None],
    for_comparing: bool = False,
) -> Tally:
    """Play every deal that `out` does not hold yet. Workers start only if there is work.

    Results in `out` that name no code are accepted only if a sample of them plays out the same.
    """
    trial = assignment.trial()
    tally, sample, left, ledger = Tally(for_comparing), Sample(), [deals], None
    with ExitStack() as stack:
        if out:
            with _refusing(out):
                ledger = stack.enter_context(open_ledger(out, trial, assignment.code.fingerprint))
                left = ledger.read(deals, tally, sample)
        progress(tally)
        start_workers = cache(lambda: stack.enter_context(workers))
        if out and (sampled := sorted(sample.outcomes())):
            replayed = chain.from_iterable(in_order(assignment.play, sampled, start_workers()))
            if deal := sample.first_difference(replayed, is_timed=bool(trial.seconds)):
                with _refusing(out):
                    raise AlmanacError(
                        f"deal {deal} now plays out differently. {OTHER_CODE_ADVICE}"
                    )
        if ledger:
            ledger.drop_unfinished_line()
        for outcomes in in_order(assignment.play, chain(*left), start_workers()) if left else ():
            if ledger:
                ledger.append(outcomes)
            for outcome in outcomes:
                tally.add(outcome)
            progress(tally)
    return tally


def read_survey(trial: Trial, deals: range, path: Path) -> Tally:
    """Total a file's results, whatever code gave them, without playing or writing."""
    tally = Tally()
    try:
        with path.open("rb") as file:
            Ledger(file, trial, code=None).read(deals, tally, Sample())
    except AlmanacError as error:
        raise AlmanacError(f"cannot read {path}: {error}") from None
    if not tally.played:
        raise AlmanacError(f"{path} has no results yet")
    return tally


@contextmanager
def _refusing(out: Path) -> Iterator[None]:
    try:
        yield
    except AlmanacError as error:
        raise AlmanacError(f"cannot add to {out}, and left it as it was: {error}") from None
