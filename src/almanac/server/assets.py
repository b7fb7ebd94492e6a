"""The routes from which the served page gets the kernels and the networks for its hints."""

import asyncio
from hashlib import sha256

from fastapi import APIRouter, HTTPException, Response

from almanac.rules import GAMES
from almanac.server import jobs
from almanac.server.queue import SearchQueue
from almanac.service import Data, hint_files

_FOR_EVER = {"Cache-Control": "public, max-age=31536000, immutable"}
_SECONDS_IN_QUEUE = 60
"""Seconds that making the files may wait for a search process."""


class HintAssets:
    """Serves the hints' files. A search process makes them, as only those load the kernels."""

    def __init__(self, searches: SearchQueue) -> None:
        self._searches = searches
        self._making = asyncio.Lock()
        self._described: dict[str, Data] = {}
        self._contents: dict[str, bytes] = {}
        self.router = APIRouter(include_in_schema=False)
        self.router.get("/assets/hints.json")(self._send_description)
        self.router.get("/assets/{name}")(self._send_file)

    async def _send_description(self) -> Data:
        """Return where each file is, and how the kernels are called."""
        await self._make_once()
        return hint_files.described(GAMES, self._described)

    async def _send_file(self, name: str) -> Response:
        """Send one file. It is named after its content, so a browser may keep it for ever."""
        await self._make_once()
        content = self._contents.get(f"assets/{name}")
        if content is None:
            raise HTTPException(404)
        return Response(content, media_type="application/octet-stream", headers=_FOR_EVER)

    async def _make_once(self) -> None:
        """Have a search process make the files, unless it already has, and keep them in memory."""
        async with self._making:
            if self._contents:
                return
            files = await self._searches.run(jobs.make_hint_files, _SECONDS_IN_QUEUE)
            for name, content in files.items():
                digest = sha256(content).hexdigest()
                path = f"assets/{name.removesuffix('.bin')}-{digest[:12]}.bin"
                self._described[name] = {"path": path, "size": len(content), "digest": digest}
                self._contents[path] = content
