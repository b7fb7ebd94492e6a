"""`almanac survey`: its results, its file, and being interrupted."""

import json
import os
import shutil
import signal
import subprocess
from contextlib import contextmanager
from pathlib import Path

import psutil
import pytest

from almanac.players import play_out
from almanac.rules import AlmanacError, deal
from almanac.survey.fingerprints import Code
from almanac.survey.settings import Settings
from almanac.survey.tally import Share
from tests.commands import answer, complaint, output
from tests.servers import ALMANAC, have_ended, wait_until
from tests.survey.surveys import SURVEY, entries, run, undisturbed

FIXTURES = Path(__file__).parents[1] / "fixtures"


@contextmanager
def surveying(*arguments):
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}
    words = [*ALMANAC, *SURVEY, *map(str, arguments)]
    with subprocess.Popen(words, start_new_session=True, **pipes) as process:
        try:
            yield process
        finally:
            process.kill()


def test_the_results_are_the_players_own_however_the_work_is_split(out):
    summary = answer(*SURVEY, "--deals", "1-60", "--jobs", 2, "--out", out)
    ends = [play_out(deal("acquaintance", number), "simple")[1] for number in range(1, 61)]
    wins = sum(end.is_won for end in ends)
    assert [(e["deal"], e["won"]) for e in entries(out)] == [
        *enumerate((e.is_won for e in ends), 1)
    ]
    assert (summary["won"], summary["lost"], summary["unknown"]) == (wins, 0, 60 - wins)
    assert summary["intervals"]["won"] == list(Share(wins, 60).interval)
    assert summary["mean_home"] == sum(end.home for end in ends) / 60
    assert out.read_bytes() == undisturbed(out.parent, 60)


def test_the_solver_tells_proven_losses_from_unknowns():
    assert run(None, 1, 9, Settings("auld-lang-syne", "solver")).shares["lost"].deals == 9
    assert run(None, 1, 9, Settings("four-seasons", "solver", nodes=1)).shares["unknown"].deals == 9
    assert run(None, 1, 9, Settings("acquaintance", "solver")).shares["won"].deals == 9


def test_the_table_and_the_chart(out, tmp_path):
    share = run(out, 1, 40).shares["won"]
    table = output(*SURVEY, "--deals", "1-40", "--out", out, "--plot", tmp_path / "chart.svg")
    assert "Acquaintance, deals 1-40: the simple player" in table
    assert "{:.2%} to {:.2%}".format(*share.interval) in table
    assert f"{share.rate:.2%}" in (tmp_path / "chart.svg").read_text()


def test_it_resumes_from_a_file_cut_off_at_any_byte(out):
    whole = undisturbed(out.parent, 2)
    for length in range(whole.index(b"\n") + 12):
        out.write_bytes(whole[:length] + b"\0" * (length % 2))
        assert run(out, 1, 2).played == 2
        assert out.read_bytes() == whole


def test_a_last_result_counts_without_its_newline(out):
    out.write_bytes(undisturbed(out.parent, 4).rstrip())
    assert answer(*SURVEY, "--deals", "1-4", "--out", out, "--read-only")["played"] == 4


def test_a_wider_range_adds_only_what_is_missing(out):
    run(out, 4, 6)
    assert run(out, 1, 8).played == 8
    assert [entry["deal"] for entry in entries(out)] == [4, 5, 6, 1, 2, 3, 7, 8]


@pytest.mark.parametrize("version", [1, 2])
def test_a_file_of_each_version_opens_and_resumes(out, version, monkeypatch):
    """Its results are proven losses, which any later solver repeats."""
    fixture = FIXTURES / f"survey-{version}.jsonl"
    shutil.copy(fixture, out)
    summary = answer("survey", "auld-lang-syne", "--deals", "1-6", "--out", out, "--read-only")
    assert (summary["played"], summary["lost"]) == (5, 5)
    assert out.read_bytes() == fixture.read_bytes()
    if code := entries(out)[0].get("code"):
        monkeypatch.setattr(Code, "fingerprint", code)
    assert run(out, 1, 6, Settings("auld-lang-syne", "solver")).shares["lost"].deals == 6
    assert out.read_bytes().startswith(fixture.read_bytes())


def write_as_version_1(out, results):
    lines = ({k: v for k, v in each.items() if k != "code"} | {"version": 1} for each in results)
    out.write_text("".join(json.dumps(line) + "\n" for line in lines))


def test_a_file_that_names_no_code_resumes_only_if_a_sample_plays_out_the_same(out):
    run(out, 1, 60)
    results = entries(out)
    write_as_version_1(out, results)
    assert run(out, 1, 61).played == 61
    assert [entry["version"] for entry in entries(out)] == [1] * 60 + [2]

    loss = next(each for each in results if not each["won"])
    loss["verdict"] = "unwinnable"  # The one result of its kind is sure to be in the sample.
    write_as_version_1(out, results)
    before = out.read_bytes() + b'{"de'
    out.write_bytes(before)
    for last in (60, 61):
        with pytest.raises(AlmanacError, match=f"deal {loss['deal']} now plays out differently"):
            run(out, 1, last)
    assert out.read_bytes() == before


def test_a_timed_search_need_not_repeat_but_may_not_contradict_an_old_file(out):
    settings = Settings("auld-lang-syne", "solver", seconds=600)
    run(out, 1, 1, settings)
    (result,) = entries(out)
    write_as_version_1(out, [result | {"verdict": "unknown"}])
    assert run(out, 1, 2, settings).played == 2
    write_as_version_1(out, [result | {"verdict": "winnable"}])
    with pytest.raises(AlmanacError, match="deal 1 now plays out differently"):
        run(out, 1, 2, settings)


@pytest.mark.parametrize(
    ("alter", "message"),
    [
        (lambda text: text.replace("simple", "fair"), "other settings (player: fair, not simple)"),
        (lambda text: text.replace("acquaintance", "leap-year") + '{"de', "game: leap-year"),
        (lambda text: text.replace("simple", "fair").split("\n")[0], "other settings"),
        (lambda text: text.replace('"nodes": null', '"nodes": 9'), "nodes: 9, not the default"),
        (lambda text: text.replace('"version": 2', '"version": 3'), "a newer Almanac"),
        (lambda text: text.replace('"code": "', '"code": "0'), "code or weights have changed"),
        (lambda text: text.replace('"deal": 3', '"deal": 30'), "line 3 is for deal 30, outside"),
        (lambda text: text + text + '{"de', "deal 1 is in it twice"),
        (lambda text: text[:20] + "\n" + text, "line 1 is not a survey's result"),
        (lambda text: text.replace('"deal": 2', '"deal": "2"'), "line 2 is not a survey's result"),
        (lambda text: "my shopping list", "line 1 is not a survey's result"),
        (lambda text: '{"deal": "of the century"}', "line 1 is not a survey's result"),
        (lambda text: "[1, 2]\n", "line 1 is not a survey's result"),
    ],
)
def test_a_file_from_elsewhere_is_refused_and_left_untouched(out, alter, message):
    text = alter(undisturbed(out.parent, 3).decode())
    out.write_text(text)
    assert message in complaint(*SURVEY, "--deals", "1-5", "--out", out)
    assert out.read_text() == text


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ("--nodes 5", "are for --player solver"),
        ("--jobs 2 --scheduler tcp://127.0.0.1:1", "not both"),
        ("--scheduler nonsense://127.0.0.1", "cannot reach a Dask scheduler"),
        ("--out no/such/folder.jsonl", "a folder that exists"),
        ("--plot chart.doc", "ending .png, .svg, .pdf"),
        ("--player ./mine.py:play", "give the module's name alone"),
        ("--read-only", "needs --out"),
        ("--read-only --out absent.jsonl", "absent.jsonl: No such file"),
        ("--deals 9-3", "run backwards"),
    ],
)
def test_bad_settings_are_refused_before_any_play(arguments, message):
    assert message in complaint(*SURVEY, *arguments.split())


@pytest.mark.skipif(os.name != "posix", reason="uses POSIX signals")
@pytest.mark.parametrize(("how", "code"), [("ctrl-c", 130), ("kill", -9), ("kill the workers", 1)])
def test_it_resumes_after_an_interruption(out, how, code):
    with surveying("--deals", f"1-{10**19}", "--jobs", 1, "--out", out) as survey:
        wait_until(lambda: out.exists() and out.stat().st_size)
        with pytest.raises(AlmanacError, match="another survey is writing to it"):
            run(out, 1, 5)
        children = psutil.Process(survey.pid).children()
        if how == "ctrl-c":
            os.killpg(survey.pid, signal.SIGINT)
        elif how == "kill":
            survey.kill()
        else:
            next(child for child in children if "popen_loky" in str(child.cmdline())).kill()
        said = survey.communicate()[1]
    wait_until(lambda: have_ended(children))
    assert survey.returncode == code
    assert how == "kill" or (said.endswith("goes on from here\n") and "Traceback" not in said)
    last = out.read_bytes().count(b"\n") + 5
    assert run(out, 1, last).played == last
    assert out.read_bytes() == undisturbed(out.parent, last)


@pytest.mark.skipif(os.name != "posix", reason="uses a POSIX limit on the size of files")
@pytest.mark.parametrize(("option", "name"), [("--out", "results.jsonl"), ("--plot", "chart.svg")])
def test_a_failed_write_names_its_file(tmp_path, option, name):
    words = [*ALMANAC, *SURVEY, "--deals", "1-50", "--jobs", "1", option, tmp_path / name]
    limited = ["sh", "-c", 'ulimit -f 2 && exec "$@"', "sh", *words]
    result = subprocess.run(limited, capture_output=True, text=True)
    assert result.returncode == 2
    assert result.stderr.endswith(f"almanac: cannot write {tmp_path / name}: File too large\n")
