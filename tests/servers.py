"""A real server in a process of its own, for the tests, the benchmarks and the scripts."""

import os
import re
import subprocess
import sys
import time
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple

import httpx
import psutil

ROOT = Path(__file__).parents[1]
ALMANAC = (sys.executable, "-m", "almanac")
PATIENCE = 480  # Seconds. Enough to compile every kernel on a slow, loaded machine.


class Server(NamedTuple):
    url: str
    """With no slash at the end."""
    process: subprocess.Popen
    client: httpx.Client

    def health(self):
        return self.client.get("/healthz").json()


@contextmanager
def serving(*arguments, command=ALMANAC, warm=True, **popen):
    """Run `almanac serve` on a free port. If `warm`, wait until it can search."""
    words = [*command, "serve", "--no-browser", *(arguments or ("--port", "0"))]
    with started(words, warm, **popen) as server:
        yield server


@contextmanager
def started(words, warm, env=None, cwd=ROOT, **popen):
    """Run any command that starts a server and prints its address."""
    popen |= {"env": os.environ | (env or {}), "cwd": cwd, "text": True}
    with subprocess.Popen(words, stdout=subprocess.PIPE, **popen) as process:
        try:
            greeting = process.stdout.readline()
            assert "http://" in greeting, "the server did not start"
            url = re.search(r"http://[^/]+", greeting)[0]
            with client_for(url) as client:
                server = Server(url, process, client)
                wait_until(lambda: server.health()["ready"] or not warm)
                yield server
        finally:
            process.terminate()


def client_for(url):
    """It keeps no connection open, since the server may close an idle one just as it is reused."""
    limits = httpx.Limits(max_keepalive_connections=0)
    return httpx.Client(base_url=url, trust_env=False, timeout=PATIENCE, limits=limits)


def wait_until(condition):
    deadline = time.monotonic() + PATIENCE
    while not condition():
        assert time.monotonic() < deadline, "gave up waiting"
        time.sleep(0.1)


def have_ended(processes):
    """An orphan that has ended may linger as a zombie, in a container with nothing to reap it."""

    def is_alive(process):
        try:
            return process.status() != psutil.STATUS_ZOMBIE
        except psutil.NoSuchProcess:
            return False

    return not any(map(is_alive, processes))
