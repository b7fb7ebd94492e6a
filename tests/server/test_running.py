"""The server as a process: starting, overload, clients that leave, and stopping."""

import http.client
import json
import os
import signal
import socket
import subprocess
import sys
from contextlib import ExitStack, closing, suppress
from urllib.parse import urlsplit

import psutil
import pytest

from almanac.server.errors import BUSY
from almanac.server.listening import USUAL_PORT
from almanac.server.queue import WAITING_PER_SEARCHER
from tests.server.stalled import COMMAND
from tests.servers import ALMANAC, have_ended, serving, started, wait_until

RECORD = {"game": "four-seasons", "deal": "617", "moves": ["d"]}
ONE_SEARCHER = {"ALMANAC_SEARCHERS": "1"}
posix_only = pytest.mark.skipif(os.name != "posix", reason="uses POSIX signals or scripts")


@pytest.fixture(scope="module")
def stalled():
    with serving(command=COMMAND, env=ONE_SEARCHER) as server:
        yield server


def asking(server, route, accept="application/json"):
    """Send a request and do not wait for the answer. Closing this is the client going away."""
    connection = http.client.HTTPConnection(urlsplit(server.url).netloc)
    headers = {"Content-Type": "application/json", "Accept": accept}
    connection.request("POST", f"/api/v1/{route}", json.dumps(RECORD), headers)
    return closing(connection)


def wait_for_load(server, running, waiting):
    wait_until(lambda: server.health()["searches"] == {"running": running, "waiting": waiting})


@pytest.mark.parametrize(
    "search", [("status",), ("review",), ("review", "application/x-ndjson")], ids=" ".join
)
def test_a_search_stops_when_its_client_goes(stalled, search):
    with asking(stalled, *search):
        wait_for_load(stalled, running=1, waiting=0)
        with asking(stalled, "review"):
            wait_for_load(stalled, running=1, waiting=1)
        wait_for_load(stalled, running=1, waiting=0)
    wait_for_load(stalled, running=0, waiting=0)


def test_progress_arrives_while_the_review_runs(stalled):
    headers = {"Accept": "application/x-ndjson", "Accept-Encoding": "gzip"}
    with stalled.client.stream("POST", "/api/v1/review", json=RECORD, headers=headers) as response:
        lines = response.iter_lines()
        assert [json.loads(next(lines))["progress"] for _ in range(2)] == [0, 0.5]
    wait_for_load(stalled, running=0, waiting=0)


def test_under_overload_moves_go_on_and_searches_say_that_they_were_not_made(stalled):
    def ask(route, **headers):
        return stalled.client.post(f"/api/v1/{route}", json=RECORD, headers=headers)

    with ExitStack() as crowd:
        crowd.enter_context(asking(stalled, "review"))
        wait_for_load(stalled, running=1, waiting=0)
        for _ in range(WAITING_PER_SEARCHER):
            crowd.enter_context(asking(stalled, "review"))
        wait_for_load(stalled, running=1, waiting=WAITING_PER_SEARCHER)

        assert ask("view").is_success
        hint = ask("hint").json()
        assert (hint["source"], hint["sure"], hint["busy"]) == ("rule-of-thumb", False, True)
        assert ask("status").json() == {"verdict": "unknown", "moves": [], "busy": True}
        assert (ask("review").status_code, ask("review").headers["retry-after"]) == (429, "5")
        streamed = ask("review", Accept="application/x-ndjson").text.splitlines()
        assert json.loads(streamed[-1]) == {"error": BUSY, "busy": True}
    wait_for_load(stalled, running=0, waiting=0)


@posix_only
@pytest.mark.parametrize("how", ["ctrl-c", "terminate", "kill"])
def test_stopping_in_mid_search_leaves_nothing_behind(how):
    settings = {"stderr": subprocess.PIPE, "start_new_session": True, "env": ONE_SEARCHER}
    with serving(command=COMMAND, **settings) as server, asking(server, "review") as review:
        wait_for_load(server, running=1, waiting=0)
        children = psutil.Process(server.process.pid).children()
        if how == "ctrl-c":
            os.killpg(server.process.pid, signal.SIGINT)
        else:
            getattr(server.process, how)()
        assert server.process.communicate()[1] == ""
        wait_until(lambda: have_ended(children))
        if how != "kill":
            assert (server.process.returncode, review.getresponse().status) == (0, 429)


@posix_only
def test_with_no_arguments_it_steps_past_a_busy_port_and_opens_the_browser(tmp_path):
    browser, opened = tmp_path / "browser", tmp_path / "opened"
    browser.write_text(f'#!/bin/sh\necho "$1" > "{opened}.part" && mv "{opened}.part" "{opened}"\n')
    browser.chmod(0o755)
    with ExitStack() as stack:
        with suppress(OSError):  # If somebody is playing on this machine, it is busy already.
            stack.enter_context(socket.create_server(("127.0.0.1", USUAL_PORT)))
        settings = {"env": {"BROWSER": str(browser)}, "stderr": subprocess.PIPE}
        server = stack.enter_context(started(COMMAND, warm=False, **settings))
        wait_until(opened.exists)
        assert opened.read_text().strip() == f"{server.url}/"
        assert urlsplit(server.url).hostname == "127.0.0.1"
        assert f"Port {USUAL_PORT} is busy" in server.process.stderr.readline()


def test_a_port_that_was_asked_for_and_is_busy_is_an_error():
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        words = [*ALMANAC, "serve", "--no-browser", "--port", str(port)]
        result = subprocess.run(words, capture_output=True, text=True)
    assert result.returncode == 2
    assert result.stderr == f"almanac: cannot listen on 127.0.0.1, port {port}: it is in use\n"


def test_neither_the_command_nor_the_server_waits_for_numba():
    imports = "import sys, almanac, almanac.cli, almanac.server.app; print(*sys.modules)"
    modules = subprocess.check_output([sys.executable, "-c", imports], text=True).split()
    assert not {"numba", "distributed", "matplotlib"} & set(modules)
