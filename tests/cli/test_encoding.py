"""The commands speak every language on an output that is not Unicode."""

import os
import subprocess
import sys

import pytest


@pytest.mark.parametrize(
    ("language", "encoding", "words"), [("de", "cp1252", "Karo-Ass"), ("fr", "ascii", "l'as de")]
)
def test_a_character_that_the_output_lacks_becomes_a_plainer_one(language, encoding, words):
    hint = [sys.executable, "-m", "almanac", "hint", "four-seasons", "617", "--language", language]
    settings = os.environ | {"PYTHONIOENCODING": encoding}
    said = subprocess.run(hint, capture_output=True, encoding=encoding, env=settings, check=True)
    assert words in said.stdout
