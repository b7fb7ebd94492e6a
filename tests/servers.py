"""A real server in a process of its own, for the tests, the benchmarks and the scripts."""

import os
import re
import subprocess
import sys
import time
from contextlib import contextmanager
from typing import NamedTuple

import httpx

ALMANAC = (sys.executable, "-m", "almanac")
PATIENCE = 480  # Seconds. Enough to compile every kernel on a slow, loaded machine.


class Server(NamedTuple):
    url: str
    """With no slash at the end."""
    process: subprocess.Popen

    def health(self):
        return httpx.get(f"{self.url}/healthz", trust_env=False, timeout=PATIENCE).json()


@contextmanager
def serving(*arguments, command=ALMANAC, warm=True, env=None, **popen):
    """Run `almanac serve` on a free port. If `warm`, wait until it can search."""
    words = [*command, "serve", "--no-browser", *(arguments or ("--port", "0"))]
    env = os.environ | (env or {})
    with subprocess.Popen(words, stdout=subprocess.PIPE, text=True, env=env, **popen) as process:
        try:
            greeting = process.stdout.readline()
            assert "http://" in greeting, "the server did not start"
            server = Server(re.search(r"http://[^/]+", greeting)[0], process)
            wait_until(lambda: server.health()["ready"] or not warm)
            yield server
        finally:
            process.terminate()


def wait_until(condition):
    deadline = time.monotonic() + PATIENCE
    while not condition():
        assert time.monotonic() < deadline, "gave up waiting"
        time.sleep(0.05)
