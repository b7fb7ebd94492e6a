"""The model of the browser's store, over more interleavings than the suite has time for."""

from tests.page import node


def test_the_store_agrees_with_its_model_over_two_thousand_runs():
    node.install_packages()
    report = node.run("node", "--test-reporter=tap", "tests/page/store.test.js", "--runs=2000")
    assert "# fail 0" in report
