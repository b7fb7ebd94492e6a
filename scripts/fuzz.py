"""Fuzz the readers of decks and records, guided by coverage. It needs the `fuzz` extra.

    python -m scripts.fuzz [SECONDS] [libFuzzer's options, or an input that failed]

It stops after a minute unless it is told otherwise. An input that fails is written to `crash-*`.
"""

import random
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

import atheris

with atheris.instrument_imports(include=["almanac.text", "almanac.rules"]):
    from tests.text.properties import check_any_text, check_one_slip

INPUTS = Path(__file__).parents[1] / "tests" / "inputs"


def check(data: bytes) -> None:
    """Check the readers on the bytes as a text, and on a good text with a slip that they choose."""
    check_any_text(data[1:], data[0] if data else 0)
    dice = random.Random(data)
    check_one_slip(*(dice.randrange(100_000) for _ in range(4)))


def main() -> None:
    """Fuzz for the seconds on the command line, starting from the tests' input files."""
    options = sys.argv[1:]
    seconds = options.pop(0) if options and options[0].isdigit() else "60"
    with TemporaryDirectory() as corpus:
        for path in INPUTS.iterdir():
            for choice in (3, 4, 5):  # Four Seasons, in each language.
                Path(corpus, f"{choice}-{path.name}").write_bytes(
                    bytes([choice]) + path.read_bytes()
                )
        inputs = [] if any(Path(option).is_file() for option in options) else [corpus]
        limits = [f"-max_total_time={seconds}", "-max_len=2000", "-timeout=10"]
        atheris.Setup([sys.argv[0], *limits, *options, *inputs], check)
        atheris.Fuzz()


if __name__ == "__main__":
    main()
