"""A plain file host on loopback for the static site, which can show the faults of real hosts."""

import gzip
import mimetypes
import re
import threading
from contextlib import contextmanager, suppress
from functools import lru_cache
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import urlsplit

FOLDER = "/games/almanac/"
FALLBACK = b"<!doctype html><title>Not here</title>"
"""What some hosts send, with status 200, for a file that they lack."""


class Host(ThreadingHTTPServer):
    """A file host that allows the browser no caching, so that only the site can work offline."""

    def __init__(self):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.origin = f"http://127.0.0.1:{self.server_port}"
        self.url = self.origin + FOLDER
        self.files = {}
        self.sent = []
        """The path and the size of each answer."""
        self.is_away = False
        """Whether every connection is dropped with no answer."""
        self.has_index = lambda folder: True
        """Whether a folder's address gives its `index.html`."""
        self.media_type = lambda path: mimetypes.guess_type(path)[0] or "application/octet-stream"
        self.alter = _unaltered
        """What is sent in place of a file. None is a 404, and a part of it is a cut download."""
        self._stalls = []

    def publish(self, files, folder=FOLDER):
        """Replace all that a folder holds with these files."""
        kept = {path: file for path, file in self.files.items() if not path.startswith(folder)}
        self.files = kept | {folder + path: content for path, content in files.items()}

    def substitute(self, pattern, content):
        """Send this content for each file whose path has the pattern. None is a 404."""
        self.alter = lambda path, file: content if re.search(pattern, path) else file

    def prepend(self, pattern, script):
        """Put this JavaScript at the start of each file whose path has the pattern."""
        prefix = f"{script};".encode()
        self.alter = lambda path, file: prefix + file if re.search(pattern, path) else file

    def stop_altering(self):
        """Send every file as it was published."""
        self.alter = _unaltered

    def stall(self, pattern):
        """Hold back each file whose path has the pattern, until the returned event is set."""
        released = threading.Event()
        self._stalls.append((pattern, released))
        return released

    def wait_while_stalled(self, path):
        """Block until every stall that matches the path has been released."""
        for pattern, released in self._stalls:
            if re.search(pattern, path):
                released.wait()

    def sent_assets(self, pattern):
        """Return in order the assets sent whose paths have the pattern, named without digests."""
        paths = (path for path, _ in self.sent if re.search(pattern, path))
        return [path.rpartition("/")[2].rpartition("-")[0] for path in paths]

    def shutdown(self):
        """Release every stalled file, and stop serving."""
        for _, released in self._stalls:
            released.set()
        super().shutdown()


def _unaltered(_path, content):
    return content


@lru_cache(maxsize=64)
def _compressed(content):
    return gzip.compress(content, 6)


class _Handler(BaseHTTPRequestHandler):
    """Answers one request as its `Host` is set to."""

    def do_GET(self):
        """Send the file that is asked for, after any stall and with any alteration."""
        host = self.server
        if host.is_away:
            return
        path = urlsplit(self.path).path
        if path.endswith("/") and host.has_index(path):
            path += "index.html"
        host.wait_while_stalled(path)
        whole = host.files.get(path)
        content = host.alter(path, whole)
        self.send_response(404 if content is None else 200)
        self._send_body(path, content or b"", whole or b"")

    def _send_body(self, path, content, whole):
        """Send the headers and the content. If that is only the start of `whole`, promise all."""
        host = self.server
        is_cut = 0 < len(content) < len(whole) and whole.startswith(content)
        if content and content == whole and not path.endswith((".bin", ".png")):
            self.send_header("Content-Encoding", "gzip")
            content = _compressed(whole)
        self.send_header("Content-Type", host.media_type(path))
        self.send_header("Cache-Control", "no-store")
        self.send_header("Content-Length", len(whole if is_cut else content))
        host.sent.append((path, len(content)))
        with suppress(ConnectionError):
            self.end_headers()
            self.wfile.write(content)

    def log_message(self, *_):
        """Log nothing."""


@contextmanager
def hosting(files):
    """Run a `Host` that has these files in `FOLDER`, and yield it."""
    with Host() as host:
        host.publish(files)
        threading.Thread(target=host.serve_forever, args=(0.02,), daemon=True).start()
        try:
            yield host
        finally:
            host.shutdown()
