"""A plain file host on loopback, with the faults of real ones, for the static site."""

import gzip
import mimetypes
import threading
import time
from contextlib import contextmanager, suppress
from functools import lru_cache
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import urlsplit

FOLDER = "/games/almanac/"
FALLBACK = b"<!doctype html><title>Not here</title>"
"""What some hosts send, with status 200, for a file that they lack."""
_compressed = lru_cache(maxsize=64)(lambda content: gzip.compress(content, 6))


class Host(ThreadingHTTPServer):
    """It allows the browser no caching, so whatever works offline is the site's doing."""

    def __init__(self):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.origin = f"http://127.0.0.1:{self.server_port}"
        self.url = self.origin + FOLDER
        self.files = {}
        self.sent = []
        """The path and the size of each answer."""
        self.is_away = False
        self.has_index = lambda folder: True
        """Whether a folder's address gives its `index.html`."""
        self.marks_gzip = False
        """Whether a file that is gzipped is sent for the browser to unpack, as on itch.io."""
        self.takes_ranges = False
        self.media_type = lambda path: mimetypes.guess_type(path)[0] or "application/octet-stream"
        self.alter = lambda path, content: content
        """What is sent in place of a file. None is a 404, and a part of it is a cut download."""

    def publish(self, files, folder=FOLDER):
        kept = {path: file for path, file in self.files.items() if not path.startswith(folder)}
        self.files = kept | {folder + path: content for path, content in files.items()}


class _Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        host, path = self.server, urlsplit(self.path).path
        if host.is_away:
            return
        path += "index.html" * (path.endswith("/") and host.has_index(path))
        whole = host.files.get(path)
        content = host.alter(path, whole)
        if host.takes_ranges and content and (wanted := self.headers["Range"]):
            start = int(wanted.removeprefix("bytes=").removesuffix("-"))
            self.send_response(206)
            self.send_header("Content-Range", f"bytes {start}-{len(whole) - 1}/{len(whole)}")
            whole, content = whole[start:], content[start:]
        else:
            self.send_response(404 if content is None else 200)
        if host.marks_gzip and content and content.startswith(b"\x1f\x8b"):
            self.send_header("Content-Encoding", "gzip")
        self.send_header("Content-Type", host.media_type(path))
        self.send_header("Cache-Control", "no-store")
        is_cut = content and whole and whole.startswith(content)
        size = len(whole if is_cut else content or b"")
        if content == whole and whole and not path.endswith((".bin", ".png")):
            self.send_header("Content-Encoding", "gzip")
            size = len(content := _compressed(whole))
        self.send_header("Content-Length", size)
        host.sent.append((path, len(content or b"")))
        with suppress(ConnectionError):
            self.end_headers()
            self.wfile.write(content or b"")
        if is_cut and len(content or b"") < size:
            time.sleep(0.5)  # A browser throws away what it has not yet read of a broken stream.

    def log_message(self, *_):
        pass


@contextmanager
def hosting(files):
    with Host() as host:
        host.publish(files)
        threading.Thread(target=host.serve_forever, args=(0.02,), daemon=True).start()
        try:
            yield host
        finally:
            host.shutdown()
