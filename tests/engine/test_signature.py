"""The search is pinned, node for node, and is the same as native code and as WebAssembly."""

import json

import pytest

from almanac.engine import backends
from tests import signature
from tests.positions import every_game


@pytest.fixture(params=backends.KINDS)
def each_backend(request, monkeypatch):
    backend = backends.load(request.param)
    monkeypatch.setattr(backends, "best", lambda: backend)


@every_game
@pytest.mark.usefixtures("each_backend")
def test_the_search_has_not_moved(game):
    assert signature.signature(game) == json.loads(signature.FILE.read_bytes())[game.name]
