"""The page's pure modules, under Node's own test runner. `npm test` runs the same."""

import json
from pathlib import Path
from typing import get_args

import pytest

from almanac.coach.habits import Habit, habit_name
from tests.page import node

MISSING_MOVES = "lost|changed|miscounted"


@pytest.mark.parametrize(
    "path", sorted(Path(__file__).parent.glob("*.test.js")), ids=lambda path: path.name
)
def test_under_node(path):
    node.install_packages()
    roomy = "--max-semi-space-size=64"  # The store's model makes much short-lived garbage.
    assert "# fail 0" in node.run("node", roomy, "--test-reporter=tap", path)


@pytest.mark.parametrize(
    ("module", "right", "wrong", "finding", "first_run"),
    [
        ("importing", "since: line.journal.length", "since: 0", "an import (ended|changed)", 9),
        ("attempts", "`attempt:${newId()}`", "`attempt:${id}`", MISSING_MOVES, 178),
        ("attempts", "archiveClosed.listen(", "void (", MISSING_MOVES, 20),
        ("merging", ">= line.since", "=== line.journal.length", "left it behind|doubled", 0),
        ("merging", "one.assessedLoss, other", "undefined, other", "the scores are wrong", 39),
        ("merging", "union(one.lostPaths, other.lostPaths)", "union(one.lostPaths)", "a proof", 2),
        ("storage", "setTrouble(isFull ?", "void (isFull ?", MISSING_MOVES, 7),
        ("known", "highestOrder + 1", "0", "ends before|miscounted", 0),
        ("importing", "imported: true", "imported: false", "a twin is left", 28),
        ("history", "listedLines(attempt.lines)", "attempt.lines", "differ|twin|behind", 47),
    ],
)
def test_the_model_catches_a_store_that_is_broken_on_purpose(
    tmp_path, module, right, wrong, finding, first_run
):
    """To save time, each case skips to the first of the model's usual runs that catches it.

    After a change to the model, set `first_run` to 0 to try them all.
    """
    node.install_packages()
    page = node.broken_page(tmp_path, f"store/{module}", right, wrong)
    with pytest.raises(AssertionError, match=finding):
        node.run("node", "tests/page/store.test.js", f"--first={first_run}", ALMANAC_PAGE=str(page))


def test_the_page_gives_each_habit_the_name_that_python_does():
    """Each has its own list, since the page names habits without Python, as in its statistics."""
    courses = json.dumps((node.PAGE / "guide" / "courses.js").as_uri())
    script = f"import({courses}).then((page) => console.log(JSON.stringify(page.ideaNames())))"
    names = json.loads(node.run("node", "--eval", script))
    assert names == {habit: habit_name(habit) for habit in get_args(Habit)}
