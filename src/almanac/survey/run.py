"""A survey from start to finish: resume the file, play what is left, keep the totals."""

from collections.abc import Callable
from contextlib import AbstractContextManager, ExitStack
from itertools import chain
from pathlib import Path

from almanac.rules import AlmanacError
from almanac.survey.batches import in_order
from almanac.survey.executors import Workers
from almanac.survey.ledger import open_ledger
from almanac.survey.tally import Tally
from almanac.survey.trial import Trial


def run_survey(
    trial: Trial,
    deals: range,
    workers: AbstractContextManager[Workers],
    out: Path | None,
    progress: Callable[[Tally], None],
    for_comparing: bool = False,
) -> Tally:
    """Play every deal that `out` does not hold yet. Workers start only if there is work."""
    tally, left, ledger = Tally(for_comparing), [deals], None
    with ExitStack() as stack:
        if out:
            try:
                ledger = stack.enter_context(open_ledger(out, trial))
                left = ledger.resume(deals, tally)
            except AlmanacError as error:
                raise AlmanacError(f"cannot add to {out}: {error}. It is left as it was") from None
        progress(tally)
        batches = in_order(trial.play, chain(*left), stack.enter_context(workers)) if left else ()
        for outcomes in batches:
            if ledger:
                ledger.append(outcomes)
            for outcome in outcomes:
                tally.add(outcome)
            progress(tally)
    return tally
