"""The search is pinned, node for node."""

import json

from tests import signature
from tests.positions import every_game


@every_game
def test_the_search_has_not_moved(game):
    assert signature.signature(game) == json.loads(signature.FILE.read_bytes())[game.name]
