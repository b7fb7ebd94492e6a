"""Each benchmark runs to its end at a tiny size, so that the docs' commands cannot rot."""

import ast
import json
import re
import sys
from importlib import import_module
from pathlib import Path

import pytest

from tests.commands import output
from tests.lengthy import lengthy
from tests.servers import ROOT

LIGHTHOUSE = {"categories": {"seo": {"title": "SEO", "score": 1, "auditRefs": []}}, "audits": {}}
RUNS = {
    "fair": ("four-seasons-1883 --deals 2 --blind-draws 9", {}, r"won \d of 2"),
    "gestures": ("--deals 1 --slowdown 1", {"TRIES": 1, "SETTLING_MS": 50}, r"Play all \| \d+ ms"),
    "habits": ("--deals 3", {}, r"no counting \| [\d.]+%"),
    "history": ("--games 8", {"TRIES": 1}, "importing 8 with storage failing"),
    "judge": ("leap-year --turns 2 --stocks 1", {}, r"2 turns: said \d+"),
    "lessons": ("--deals 8 --stocks 1", {}, r"open with a fix: \d+"),
    "lighthouse": ("", {}, "SEO: 100"),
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
SLOW = ("gestures", "history", "load", "site", "start", "survey", "table")


def test_every_benchmark_is_run_here_and_the_docs_name_no_other():
    texts = {path.stem: path.read_text("utf-8") for path in (ROOT / "benchmarks").glob("*.py")}
    assert {name for name, text in texts.items() if "__main__" in text} == set(RUNS)
    docs = "".join(path.read_text("utf-8") for path in (ROOT / "docs").glob("*.md"))
    assert set(re.findall(r"python -m benchmarks\.(\w+)", docs)) <= set(RUNS)


@pytest.mark.skipif(sys.platform == "win32", reason="they stop processes and read Unix's accounts")
@pytest.mark.parametrize("name", [*(name for name in RUNS if name not in SLOW), *lengthy(*SLOW)])
def test_a_benchmark_runs(name, request, monkeypatch, tmp_path, capsys):
    module, (arguments, constants, expected) = import_module(f"benchmarks.{name}"), RUNS[name]
    for constant, value in constants.items():
        monkeypatch.setattr(module, constant, value)
    if hasattr(module, "build"):
        site = request.getfixturevalue("site")
        monkeypatch.setattr(module, "build", lambda *_: site)
    if name == "lighthouse":  # It would be fetched, and is larger than all else together.
        monkeypatch.setattr(module.node, "run", lambda *_, **__: json.dumps(LIGHTHOUSE))
    if name == "undecided":
        monkeypatch.chdir(tmp_path)
        output("survey", "four-seasons", "--deals=1", "--nodes=1", "--out=survey.jsonl")
    monkeypatch.setattr(sys, "argv", [name, *arguments.split()])
    as_a_command = ast.parse(Path(module.__file__).read_bytes()).body[-1].body
    exec(compile(ast.Module(as_a_command, []), module.__file__, "exec"), vars(module))
    assert re.search(expected, capsys.readouterr().out)
