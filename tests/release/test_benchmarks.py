"""Each benchmark runs to its end at a tiny size, so that the docs' commands cannot rot."""

import ast
import re
import sys
from importlib import import_module
from pathlib import Path

import pytest

from benchmarks import lighthouse
from tests.commands import output
from tests.servers import ROOT

RUNS = {
    "fair": ("four-seasons-1883 --deals 2 --blind-draws 9", {}, r"won \d of 2"),
    "gestures": ("--deals 1 --slowdown 1", {"TRIES": 1, "SETTLING_MS": 50}, r"Play all \| \d+ ms"),
    "habits": ("--deals 3", {}, r"no counting \| [\d.]+%"),
    "history": ("--games 8", {"TRIES": 1}, "importing 8 with storage failing"),
    "judge": ("leap-year --turns 2 --stocks 1", {}, r"2 turns: said \d+"),
    "lessons": ("--deals 8 --stocks 1", {}, r"open with a fix: \d+"),
    "load": ("--players 2 --seconds 1 --hint-every 1", {}, "errors: none"),
    "passes": ("--games acquaintance --deals 2", {}, r"fair \|.* 2: 100.0% .* \| [23] \|"),
    "review": ("acquaintance --games 1", {}, "1 of 1"),
    "scores": ("auld-lang-syne --deals 2", {}, r"Auld Lang Syne \| random \| 0 \| too few"),
    "site": (
        "--slowdown 1 --hints 1",
        {"VISITS": 1, "STORING_MS": 0, "SETTLING_MS": 0, "UNDECIDED": 2},
        "whole budget",
    ),
    "solver": ("acquaintance --deals 2", {}, "won 2, lost 0"),
    "start": ("", {"RUNS": 2, "FEW": 1, "MANY": 1}, "as WebAssembly"),
    "survey": ("--speed-deals 64 --memory-deals 20", {}, "20 deals, reread"),
    "table": ("--deals 1", {"ROWS": 1, "SETTLING_MS": 20, "SCREENS": [(360, 640)]}, r"1883 \| \d+"),
    "undecided": ("survey.jsonl --seconds 1 --megabytes 200", {}, "'winnable': 1"),
    "why": ("leap-year --deals 1", {}, r"of 5 points or more \| \d+ of \d+"),
}
"""By benchmark: its arguments, the constants that shrink it, and a pattern that it must print."""


def test_every_benchmark_is_run_here_and_the_docs_name_no_other():
    texts = {path.stem: path.read_text("utf-8") for path in (ROOT / "benchmarks").glob("*.py")}
    commands = {name for name, text in texts.items() if "__main__" in text}
    assert commands == {*RUNS, "lighthouse"}
    docs = "".join(path.read_text("utf-8") for path in (ROOT / "docs").rglob("*.md"))
    assert set(re.findall(r"python -m benchmarks\.(\w+)", docs)) <= commands


def run_main_block(module):
    """Run a module's `if __name__ == "__main__"` block, keeping any constants that are patched."""
    statements = ast.parse(Path(module.__file__).read_bytes()).body[-1].body
    exec(compile(ast.Module(statements, []), module.__file__, "exec"), vars(module))


@pytest.mark.skipif(sys.platform == "win32", reason="they stop processes and read Unix's accounts")
@pytest.mark.parametrize("name", RUNS)
def test_a_benchmark_runs(name, request, monkeypatch, tmp_path, capsys):
    module = import_module(f"benchmarks.{name}")
    arguments, constants, expected = RUNS[name]
    for constant, value in constants.items():
        monkeypatch.setattr(module, constant, value)
    if hasattr(module, "build"):
        site = request.getfixturevalue("site")
        monkeypatch.setattr(module, "build", lambda *_: site)
    if name == "undecided":
        monkeypatch.chdir(tmp_path)
        output("survey", "four-seasons", "--deals=1", "--nodes=1", "--out=survey.jsonl")
    monkeypatch.setattr(sys, "argv", [name, *arguments.split()])
    run_main_block(module)
    assert re.search(expected, capsys.readouterr().out)


def test_lighthouse_gives_full_marks_in_every_category_that_does_not_depend_on_speed(capsys):
    lighthouse.main()
    printed = capsys.readouterr().out.splitlines()
    assert re.match(r"Performance: \d+", printed[0])
    assert printed[1:] == ["Accessibility: 100", "Best Practices: 100", "SEO: 100"]
