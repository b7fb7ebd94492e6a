"""Somebody's own player, from the command line."""

import json
import subprocess

import pytest

from tests.servers import ALMANAC

PLAYER = """
import helper
print("loading")
def play(observation):
    print("thinking")
    return helper.MOVE if observation.table.can_draw else None
"""
STUBBORN = """
import almanac.survey.guests, almanac.survey.time_limit
almanac.survey.guests.SECONDS_A_DEAL = almanac.survey.time_limit._GRACE = 0.2
def play(observation):
    while True:
        try:
            try:
                while True:
                    try:
                        while True: pass
                    except: pass
            except: pass
        except: pass
"""


@pytest.fixture
def survey(tmp_path):
    (tmp_path / "mine.py").write_text(PLAYER)
    (tmp_path / "helper.py").write_text("MOVE = 'd'")

    def run(deals, *options):
        words = ["survey", "auld-lang-syne", "--player=mine:play", "--jobs=1", "--out=out.jsonl"]
        command = [*ALMANAC, *words, f"--deals=1-{deals}", *options]
        return subprocess.run(command, cwd=tmp_path, capture_output=True, text=True)

    return run


def test_its_prints_stay_out_of_the_results_and_its_losses_are_called_losses(survey):
    result = survey(2, "--json")
    assert (json.loads(result.stdout)["played"], "thinking" in result.stderr) == (2, True)
    table = survey(2).stdout
    assert ("\nLost " in table, "Unknown" in table) == (True, False)


def test_a_survey_is_not_resumed_with_other_code_unless_its_file_cannot_tell(survey, tmp_path):
    out = tmp_path / "out.jsonl"
    survey(1)
    before = out.read_text()
    (tmp_path / "helper.py").write_text("MOVE = None")
    assert "the player's code has changed" in survey(2).stderr
    assert out.read_text() == before
    out.write_text(json.dumps({k: v for k, v in json.loads(before).items() if k != "code"}) + "\n")
    assert json.loads(survey(2, "--json").stdout)["played"] == 2


@pytest.mark.skipif("sys.platform == 'win32'", reason="Windows has no alarm")
def test_a_player_that_catches_everything_many_times_over_is_still_stopped(survey, tmp_path):
    (tmp_path / "mine.py").write_text(STUBBORN)
    result = survey(1)
    assert (result.returncode > 0, "never ended" in result.stderr) == (True, True)
