"""A plain file host on loopback, with the faults of real ones, for the static site."""

import gzip
import mimetypes
import threading
from contextlib import contextmanager, suppress
from functools import lru_cache
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import urlsplit

FOLDER = "/games/almanac/"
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
        path += "index.html" * path.endswith("/")
        whole = host.files.get(path)
        content = host.alter(path, whole)
        self.send_response(404 if content is None else 200)
        self.send_header("Content-Type", host.media_type(path))
        self.send_header("Cache-Control", "no-store")
        is_cut = content and whole and whole.startswith(content)
        size = len(whole if is_cut else content or b"")
        if content == whole and whole and not path.endswith((".bin", ".png")):
            self.send_header("Content-Encoding", "gzip")
            size = len(content := _compressed(whole))
        self.send_header("Content-Length", size)
        host.sent.append((path, size))
        with suppress(ConnectionError):
            self.end_headers()
            self.wfile.write(content or b"")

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
