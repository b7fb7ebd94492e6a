"""Load a server on loopback with players who each make a move a second.

    python -m benchmarks.load [--players 200] [--seconds 120] [--hint-every 20]

The players are spread over the six games, and start part of the way through the simple player's
games. With one move in twenty, a player also asks for a hint. A move is timed from the moment when
it was due, so a server that falls behind cannot hide it by slowing the players down.
"""

import argparse
import gzip
import http.client
import json
import random
import statistics
import time
from collections import Counter
from concurrent.futures import Executor, ThreadPoolExecutor
from contextlib import closing
from itertools import cycle
from urllib.parse import urlsplit

import psutil

from almanac.players import play_out
from almanac.rules import GAMES, deal
from tests.servers import serving

HEADERS = {"Content-Type": "application/json", "Accept-Encoding": "gzip"}


class Load:
    """Sends the players' requests, and collects their latencies in seconds and their errors."""

    def __init__(self, url: str, seconds: int, hint_every: int, hint_threads: Executor) -> None:
        self.host = urlsplit(url).netloc
        self.start = time.perf_counter() + 1
        self.seconds = seconds
        self.hint_every = hint_every
        self.hint_threads = hint_threads
        self.moves: list[float] = []
        self.hints: list[float] = []
        self.sources: list[str] = []
        self.errors: list[object] = []

    def play(self, player: int, bodies: list[bytes]) -> None:
        """Post one of a player's views each second and time it, and now and then ask for a hint."""
        chooser = random.Random(player)
        offset = chooser.random()
        first = chooser.randrange(len(bodies))
        turns = zip(range(self.seconds), cycle(bodies[first:] + bodies[:first]))
        with self.connection() as connection:
            for second, body in turns:
                due = self.start + offset + second
                time.sleep(max(0, due - time.perf_counter()))
                self.post(connection, "view", body)
                self.moves.append(time.perf_counter() - due)
                if chooser.randrange(self.hint_every) == 0:
                    self.hint_threads.submit(self.ask_for_hint, body)

    def ask_for_hint(self, body: bytes) -> None:
        """Post a request for a hint, and record its latency and its source."""
        asked = time.perf_counter()
        with self.connection() as connection:
            if answer := self.post(connection, "hint", body):
                self.hints.append(time.perf_counter() - asked)
                plain = answer if answer.startswith(b"{") else gzip.decompress(answer)
                self.sources.append(json.loads(plain)["source"])

    def connection(self) -> closing[http.client.HTTPConnection]:
        return closing(http.client.HTTPConnection(self.host, timeout=30))

    def post(self, connection: http.client.HTTPConnection, route: str, body: bytes) -> bytes:
        """Post to a route and return the answer's body, or record the error and return nothing."""
        try:
            connection.request("POST", f"/api/v1/{route}", body, HEADERS)
            response = connection.getresponse()
            answer = response.read()
        except (OSError, http.client.HTTPException) as error:
            self.errors.append(repr(error))
            connection.close()
            return b""
        if response.status != 200:
            self.errors.append(response.status)
        return answer if response.status == 200 else b""


def requests_of(player: int) -> list[bytes]:
    """Return the body that the player of this number sends after each move of a game."""
    game = GAMES[player % len(GAMES)]
    number = player + 1
    moves = [str(move) for move in play_out(deal(game, number), "simple")[0]]
    records = (
        {"game": game.name, "deal": str(number), "moves": moves[:n]} for n in range(len(moves))
    )
    return [json.dumps(record).encode() for record in records]


def megabytes(process: psutil.Process) -> str:
    """Return, as text, the server's memory and that of its search processes."""
    searchers = sum(child.memory_info().rss for child in process.children())
    return f"{process.memory_info().rss / 2**20:.0f} + {searchers / 2**20:.0f}"


def describe_latencies(seconds: list[float]) -> str:
    """Return the median, the 99th percentile and the worst of these times, in milliseconds."""
    cuts = statistics.quantiles(seconds, n=100, method="inclusive")
    figures = {"median": cuts[49], "99th percentile": cuts[98], "worst": max(seconds)}
    return ", ".join(f"{name} {1000 * value:.1f} ms" for name, value in figures.items())


def main(players: int, seconds: int, hint_every: int) -> None:
    """Load a new server for so many seconds, and print its latencies, errors and memory."""
    games = [requests_of(player) for player in range(players)]
    with serving() as server, ThreadPoolExecutor(2 * players) as threads:
        process = psutil.Process(server.process.pid)
        memory = []
        load = Load(server.url, seconds, hint_every, threads)
        process.cpu_percent()
        playing = threads.map(load.play, range(players), games)
        for _ in range(6):
            time.sleep(seconds / 6)
            memory.append(megabytes(process))
        list(playing)
        busy = process.cpu_percent()
    print(f"{len(load.moves):,} moves: {describe_latencies(load.moves)}")
    sources = dict(Counter(load.sources))
    print(f"{len(load.hints):,} hints: {describe_latencies(load.hints)}; {sources}")
    print(f"errors: {dict(Counter(load.errors)) or 'none'}")
    print(f"the server used {busy:.0f}% of one core")
    print("MB in the server + its searchers, through the run:", ", ".join(memory))


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--players", type=int, default=200)
    parser.add_argument("--seconds", type=int, default=120)
    parser.add_argument("--hint-every", type=int, default=20)
    main(**vars(parser.parse_args()))
