"""The page's pure modules, under Node's own test runner. `npm test` runs the same."""

from pathlib import Path

import pytest

from tests.page import node


@pytest.mark.parametrize(
    "path", sorted(Path(__file__).parent.glob("*.test.js")), ids=lambda p: p.name
)
def test_under_node(path):
    node.install_packages()
    roomy = "--max-semi-space-size=64"  # The store's model makes much short-lived garbage.
    assert "# fail 0" in node.run("node", roomy, "--test", "--test-reporter=tap", path)


@pytest.mark.parametrize(
    ("module", "right", "wrong", "finding"),
    [
        ("importing", "since: line.journal.length", "since: 0", "an import (ended|changed)"),
        ("attempts", "`attempt:${newId()}`", "`attempt:${id}`", "lost|changed|miscounted"),
        ("attempts", "archiveClosed.listen(", "void (", "lost|changed|miscounted"),
        ("merging", ">= line.since", "=== line.journal.length", "left it behind|doubled"),
        (
            "merging",
            "worseAssessment(one.assessedLoss, other.assessedLoss)",
            "other.assessedLoss",
            "scores",
        ),
        ("merging", "union(one.lostPaths, other.lostPaths)", "union(one.lostPaths)", "a proof"),
        ("storage", "setTrouble(isFull ?", "void (isFull ?", "lost|changed|miscounted"),
        ("known", "highestOrder + 1", "0", "ends before|miscounted"),
        ("importing", "imported: true", "imported: false", "twin"),
        ("history", "listedLines(attempt.lines)", "attempt.lines", "histories differ|twin|behind"),
    ],
)
def test_the_model_catches_a_store_that_is_broken_on_purpose(
    tmp_path, module, right, wrong, finding
):
    node.install_packages()
    page = node.broken_page(tmp_path, f"store/{module}", right, wrong)
    with pytest.raises(AssertionError, match=finding):
        node.run("node", "tests/page/store.test.js", ALMANAC_PAGE=str(page))
