"""The page's pure modules, under Node's own test runner. `npm test` runs the same."""

from pathlib import Path

import pytest

from tests.page import node


@pytest.mark.parametrize(
    "path", sorted(Path(__file__).parent.glob("*.test.js")), ids=lambda p: p.name
)
def test_under_node(path):
    node.install_packages()
    assert "# fail 0" in node.run("node", "--test", "--test-reporter=tap", path)
