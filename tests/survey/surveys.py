"""Running surveys in the test's own process, which saves starting workers."""

import json
from concurrent.futures import ThreadPoolExecutor
from contextlib import nullcontext
from functools import cache

from almanac.survey.assignment import Assignment
from almanac.survey.executors import Workers
from almanac.survey.run import run_survey
from almanac.survey.settings import Settings

SETTINGS = Settings("acquaintance", "simple")
SURVEY = ("survey", "acquaintance", "--player", "simple")
_built_in = cache(Assignment.of)


def run(out, first, last, settings=SETTINGS):
    """A survey in one thread. Somebody's own player is read from its files each time."""
    assignment = Assignment.of(settings) if ":" in settings.player else _built_in(settings)
    with ThreadPoolExecutor(1) as thread:
        workers = nullcontext(Workers(thread, lambda: 1))
        return run_survey(assignment, range(first, last + 1), workers, out, lambda _: None)


def undisturbed(folder, last):
    """The file that a survey of deals 1 to `last` should leave, whatever happens to it."""
    run(folder / "undisturbed.jsonl", 1, last)
    return (folder / "undisturbed.jsonl").read_bytes()


def entries(out):
    return [json.loads(line) for line in out.read_text().splitlines()]
