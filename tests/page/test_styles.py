"""The styles avoid what the oldest supported browsers would drop without a word."""

import re

import pytest

from tests.page.node import PAGE

STYLES = "".join(path.read_text("utf-8") for path in sorted((PAGE / "styles").glob("*.css")))


def test_the_text_decoration_shorthand_has_one_value():
    """Safari before 26.2 ignores one with a style or a thickness."""
    assert re.findall(r"text-decoration: \w+ .*", STYLES) == []


def test_content_with_alternative_text_has_a_fallback():
    """Firefox before 128 ignores the whole declaration."""
    plain = re.findall(r"content: (.*) / \"\";", STYLES)
    assert [each for each in plain if f"content: {each};" not in STYLES] == []


@pytest.mark.parametrize("name", ["user-select", "print-color-adjust"])
def test_a_property_that_needs_a_prefix_has_one(name):
    assert STYLES.count(f" {name}:") == STYLES.count(f" -webkit-{name}:")
