"""A custom player: its prints, its edits, and its never ending."""

import json
import subprocess
from hashlib import sha256

import psutil
import pytest

import almanac
from almanac.survey import timeouts
from almanac.survey.assignment import Assignment
from almanac.survey.settings import Settings
from tests.commands import output
from tests.servers import ALMANAC
from tests.survey.surveys import entries, run

MINE = Settings("auld-lang-syne", "mine:play")
PLAYER = """
import helper
print("loading")
def play(observation):
    print("thinking")
    return helper.MOVE if observation.table.can_draw else None
"""
DRAWS, GIVES_UP = "MOVE = 'd'", "MOVE = ' '"
WAYS_TO_A_HELPER = {
    "at the top": PLAYER,
    "in the function": PLAYER.replace("import helper", "").replace(
        'print("thinking")', "import helper"
    ),
    "by a string": PLAYER.replace("import helper", "helper = __import__('hel' + 'per')"),
}


@pytest.fixture(autouse=True)
def player(write_module):
    write_module("mine.py", PLAYER)
    write_module("helper.py", DRAWS)


def test_its_prints_stay_out_of_the_results_and_its_losses_are_called_losses(out):
    words = ["survey", MINE.game, "--player=mine:play", "--deals=1-2", f"--out={out}"]
    command = [*ALMANAC, *words, "--jobs=1", "--json"]
    result = subprocess.run(command, cwd=out.parent, capture_output=True, text=True)
    assert (json.loads(result.stdout)["played"], "thinking" in result.stderr) == (2, True)
    table = output(*words)
    assert ("\nLost " in table, "Unknown" in table) == (True, False)


@pytest.mark.parametrize("way", WAYS_TO_A_HELPER)
def test_an_edit_is_refused_by_the_old_file_and_played_by_an_old_worker(way, write_module, out):
    write_module("mine.py", WAYS_TO_A_HELPER[way])
    run(out, 1, 1, MINE)
    (before,) = entries(out)
    write_module("helper.py", GIVES_UP)
    with pytest.raises(almanac.AlmanacError, match="the player's code has changed"):
        run(out, 1, 2, MINE)
    assert entries(out) == [before]
    out.unlink()
    run(out, 1, 1, MINE)
    assert entries(out)[0]["moves"] == 0 < before["moves"]


def test_the_modules_of_its_package_count_and_strangers_do_not(write_module):
    def fingerprint():
        return Assignment.of(Settings(MINE.game, "kit.main:play")).code.fingerprint

    write_module("kit/main.py", "from .parts import draw\nplay = draw.play")
    write_module("kit/parts/draw.py", "play = print")
    before = fingerprint()
    write_module("helper.py", GIVES_UP)
    assert fingerprint() == before
    write_module("kit/parts/draw.py", "play = repr")
    assert fingerprint() != before


def test_two_surveys_on_one_worker_each_keep_their_own_code(write_module):
    write_module("mine.py", WAYS_TO_A_HELPER["in the function"])
    first = Assignment.of(MINE)
    drawn = first.play(1)
    write_module("helper.py", GIVES_UP)
    second = Assignment.of(MINE)
    assert [each.play(1).moves for each in (second, first, second)] == [0, drawn.moves, 0]
    assert drawn.moves


def test_a_worker_with_another_copy_refuses(write_module):
    assignment = Assignment.of(MINE)
    write_module("helper.py", GIVES_UP)
    with pytest.raises(almanac.AlmanacError, match=r"a worker's .*helper\.py differs"):
        assignment.play(1)


def test_a_file_of_version_1_is_held_to_the_fingerprint_of_that_version(write_module, out):
    code = sha256((DRAWS + PLAYER).encode()).hexdigest()[:16]
    run(out, 1, 1, MINE)
    old = json.dumps(entries(out)[0] | {"version": 1, "code": code}) + "\n"
    out.write_text(old)
    assert run(out, 1, 2, MINE).played == 2
    out.write_text(old)
    write_module("helper.py", f"{DRAWS}  # An edit that no sample would show.")
    with pytest.raises(almanac.AlmanacError, match="the player's code has changed"):
        run(out, 1, 2, MINE)


def test_a_player_that_no_exception_can_stop_is_ended_with_its_deal_and_moves(
    monkeypatch, tmp_path
):
    note = tmp_path / "process"

    def stubborn(observation):
        if not observation.table.waste:
            return "d"
        note.write_text(str(psutil.Process().pid))
        return sum(range(10**18))  # It never lets go of the interpreter's lock.

    monkeypatch.setattr(timeouts, "SECONDS_PER_DEAL", 0.5)
    told = r"four-seasons deal 617 the player never ended: it took over 0.5 s\nmoves: d$"
    with pytest.raises(almanac.AlmanacError, match=told):
        almanac.measure("four-seasons", [617], stubborn, jobs=2)
    assert not psutil.pid_exists(int(note.read_text()))


def test_only_time_on_one_deal_counts_and_not_time_asleep(monkeypatch):
    now, status = [0], timeouts.PlayerStatus()
    monkeypatch.setattr(timeouts, "time", type("Clock", (), {"monotonic": lambda: now[0]}))
    watch = timeouts.Watchdog(lambda: [status], seconds=10)

    def wait(*gaps):
        for gap in gaps:
            now[0] += gap
            watch.check()

    status.deal = b"a deal"
    for _ in range(3):
        status.deals_begun += 1
        wait(1, 3600, *[1] * 7)
    with pytest.raises(timeouts.PlayerError, match="took over 10 s"):
        wait(1, 1)
    status.deal = b""
    wait(*[1] * 20)
