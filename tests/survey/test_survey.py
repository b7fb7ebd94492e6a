"""`almanac survey`: its results, its file, and being interrupted."""

import json
import os
import shutil
import signal
import subprocess
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager, nullcontext
from pathlib import Path

import psutil
import pytest
from distributed import Client, LocalCluster

from almanac.players import play_out
from almanac.rules import AlmanacError, deal
from almanac.survey.executors import Workers
from almanac.survey.run import run_survey
from almanac.survey.tally import Share
from almanac.survey.trial import Trial
from tests.commands import answer, complaint, output
from tests.servers import ALMANAC, have_ended, wait_until

FIXTURE = Path(__file__).parents[1] / "fixtures" / "survey-1.jsonl"
TRIAL = Trial("acquaintance", "simple")
SURVEY = ("survey", "acquaintance", "--player", "simple")


@pytest.fixture
def out(tmp_path):
    return tmp_path / "results.jsonl"


def run(out, first, last, trial=TRIAL):
    """A survey in one thread of this process."""
    with ThreadPoolExecutor(1) as thread:
        workers = nullcontext(Workers(thread, lambda: 1))
        return run_survey(trial, range(first, last + 1), workers, out, lambda _: None)


def undisturbed(folder, last):
    """The file that a survey of deals 1 to `last` should leave, whatever happens to it."""
    run(folder / "undisturbed.jsonl", 1, last)
    return (folder / "undisturbed.jsonl").read_bytes()


def entries(out):
    return [json.loads(line) for line in out.read_text().splitlines()]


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
    summary = answer(*SURVEY, "--deals", "1-120", "--jobs", 3, "--out", out)
    ends = [play_out(deal("acquaintance", number), "simple")[1] for number in range(1, 121)]
    wins = sum(end.is_won for end in ends)
    assert [(e["deal"], e["won"]) for e in entries(out)] == [
        *enumerate((e.is_won for e in ends), 1)
    ]
    assert (summary["won"], summary["lost"], summary["unknown"]) == (wins, 0, 120 - wins)
    assert summary["intervals"]["won"] == list(Share(wins, 120).interval)
    assert summary["mean_home"] == sum(end.home for end in ends) / 120
    assert out.read_bytes() == undisturbed(out.parent, 120)


def test_the_solver_tells_proven_losses_from_unknowns():
    assert run(None, 1, 9, Trial("auld-lang-syne", "solver")).shares["lost"].deals == 9
    assert run(None, 1, 9, Trial("four-seasons", "solver", nodes=1)).shares["unknown"].deals == 9
    assert run(None, 1, 9, Trial("acquaintance", "solver")).shares["won"].deals == 9


def test_the_table_and_the_chart(out, tmp_path):
    share = run(out, 1, 40).shares["won"]
    table = output(*SURVEY, "--deals", "1-40", "--out", out, "--plot", tmp_path / "chart.svg")
    assert "Acquaintance, deals 1-40: the simple player" in table
    assert "{:.2%} to {:.2%}".format(*share.interval) in table
    assert f"{share.rate:.2%}" in (tmp_path / "chart.svg").read_text()


def test_it_resumes_from_a_file_cut_off_at_any_byte(out):
    whole = undisturbed(out.parent, 3)
    for length in range(len(whole) // 2):
        out.write_bytes(whole[:length] + b"\0" * (length % 2))
        assert run(out, 1, 3).played == 3
        assert out.read_bytes() == whole


def test_a_wider_range_adds_only_what_is_missing(out):
    run(out, 4, 6)
    assert run(out, 1, 8).played == 8
    assert [entry["deal"] for entry in entries(out)] == [4, 5, 6, 1, 2, 3, 7, 8]


def test_a_file_of_version_1_opens_whole(out):
    shutil.copy(FIXTURE, out)
    summary = answer("survey", "auld-lang-syne", "--deals", "1-5", "--out", out)
    assert (summary["played"], summary["lost"]) == (5, 5)
    assert out.read_bytes() == FIXTURE.read_bytes()


@pytest.mark.parametrize(
    ("alter", "message"),
    [
        (lambda text: text.replace("simple", "fair"), "other settings (player: fair, not simple)"),
        (lambda text: text.replace("acquaintance", "leap-year") + '{"de', "game: leap-year"),
        (lambda text: text.replace("simple", "fair").split("\n")[0], "other settings"),
        (lambda text: text.replace('"nodes": null', '"nodes": 9'), "nodes: 9, not the default"),
        (lambda text: text.replace('"version": 1', '"version": 2'), "a newer Almanac"),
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
            next(child for child in children if "spawn_main" in str(child.cmdline())).kill()
        said = survey.communicate()[1]
    wait_until(lambda: have_ended(children))
    assert survey.returncode == code
    assert how == "kill" or (said.endswith("goes on from here\n") and "Traceback" not in said)
    last = out.read_bytes().count(b"\n") + 20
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


def test_a_cluster_that_loses_a_worker_loses_no_deal(out):
    settings = {"host": "127.0.0.1", "dashboard_address": None, "local_directory": out.parent}
    with (
        LocalCluster(n_workers=2, threads_per_worker=1, **settings) as cluster,
        Client(cluster) as c,
    ):
        address, process_id = c.run(os.getpid).popitem()
        victim = psutil.Process(process_id)
        victim.suspend()  # So that it is certain to die with work in hand.
        arguments = ("--deals", "1-200", "--scheduler", cluster.scheduler_address, "--out", out)
        with surveying(*arguments) as survey:
            try:
                wait_until(lambda: c.processing()[address])
            finally:
                victim.kill()
            assert survey.wait() == 0
    assert out.read_bytes() == undisturbed(out.parent, 200)
