"""Surveys on a Dask cluster, whose workers outlive them."""

import importlib
import os
import sys
from concurrent.futures import ThreadPoolExecutor

import psutil
import pytest
from distributed import Client, LocalCluster

import almanac
from almanac.survey import timeouts
from tests.commands import answer, complaint
from tests.servers import have_ended, wait_until
from tests.survey.surveys import SURVEY, undisturbed


@pytest.fixture(scope="module")
def client(tmp_path_factory):
    """A client of a cluster with one worker, which is started again if it dies."""
    settings = {"host": "127.0.0.1", "dashboard_address": None, "threads_per_worker": 1}
    folder = tmp_path_factory.mktemp("dask")
    with (
        LocalCluster(n_workers=1, local_directory=folder, **settings) as cluster,
        Client(cluster, set_as_default=False) as client,
    ):
        yield client


def worker_of(client):
    client.wait_for_workers(1)
    address, process_id = client.run(os.getpid).popitem()
    return address, psutil.Process(process_id)


def test_a_cluster_that_loses_a_worker_loses_no_deal(client, out):
    address, victim = worker_of(client)
    victim.suspend()  # So that it is certain to die with work in hand.

    def kill_when_busy():
        try:
            wait_until(lambda: client.processing()[address])
        finally:
            victim.kill()

    with ThreadPoolExecutor(1) as thread:
        thread.submit(kill_when_busy)
        answer(*SURVEY, "--deals=1-60", "--scheduler", client.scheduler.address, "--out", out)
    assert out.read_bytes() == undisturbed(out.parent, 60)


def test_a_cluster_plays_house_rules(client):
    def measured(game, **where):
        return almanac.measure(game, range(1, 21), "simple", **where)

    worker_of(client)
    found = measured("acquaintance,piles=6", scheduler=client.scheduler.address)
    assert found == measured("acquaintance,piles=6", jobs=1)
    assert found.deals_won != measured("acquaintance", jobs=1).deals_won


def test_a_worker_of_another_release_is_refused(client):
    def forget_this_release(hidden):
        if hidden:
            sys.modules["almanac.survey.cluster"] = None
        else:
            del sys.modules["almanac.survey.cluster"]

    worker_of(client)
    client.run(forget_this_release, True)
    said = complaint(*SURVEY, "--deals=1", "--scheduler", client.scheduler.address)
    client.run(forget_this_release, False)
    assert "a worker lacks this release of Almanac" in said


def test_workers_play_a_player_as_it_now_is_and_end_one_that_overruns(
    client, write_module, tmp_path, monkeypatch
):
    scheduler = client.scheduler.address
    survey = ("survey", "acquaintance", "--deals=1", "--player=mine:play", "--scheduler", scheduler)
    write_module("mine.py", "def play(_): return 1 / 0")
    assert "cannot load mine:play: ModuleNotFoundError" in complaint(*survey)
    client.run(lambda folder: sys.path.append(folder), str(tmp_path))
    assert "ZeroDivisionError" in complaint(*survey)
    write_module("mine.py", "def play(_): return [][0]")
    assert "IndexError" in complaint(*survey)

    write_module("mine.py", "def play(_): return {}['a key']")
    function = importlib.reload(sys.modules["mine"]).play
    with pytest.raises(almanac.AlmanacError, match="KeyError"):
        almanac.measure("acquaintance", [1], function, scheduler=scheduler)

    write_module("mine.py", "import time\ndef play(_): time.sleep(3600)")
    monkeypatch.setattr(timeouts, "SECONDS_PER_DEAL", 0.2)
    _, worker = worker_of(client)
    assert "on acquaintance deal 1 the player never ended" in complaint(*survey)
    wait_until(lambda: have_ended([worker]))
