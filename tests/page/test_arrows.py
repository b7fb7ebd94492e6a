"""Every arrow that a hint draws is a gesture that the table takes."""

from dataclasses import asdict

import pytest

import almanac
from almanac.rules import GAMES, Game, find_game
from tests.page import node

HOUSE_GAMES = [
    find_game(name)
    for name in (
        "four-seasons,passes=2,wrap=no",
        "four-seasons,spaces=waste",
        "four-seasons-1883,spaces=waste",
    )
]


def hinted_line(game: Game, deal: int, fair: bool) -> dict[str, object]:
    position, moves = almanac.deal(game, deal), []
    while advised := almanac.hint(position, fair=fair).moves:
        moves += map(str, advised)
        position = position.play_all(advised)
    return {"deal": str(deal), "moves": moves}


def arrows_along(game, deals, kinds_of_hint):
    """Return the arrows that the table refuses, and the first words of all the hints."""
    lines = [hinted_line(game, deal, fair) for deal in deals for fair in kinds_of_hint]
    return node.ask("tests/page/arrows.js", {"game": asdict(game), "lines": lines})


@pytest.mark.parametrize("game", HOUSE_GAMES, ids=str)
def test_every_arrow_can_be_followed_under_house_rules(game):
    found = arrows_along(game, [1, 2], [True])
    assert found["refused"] == []
    assert set(found["kinds"]) >= {"Send", "Put"}


@pytest.mark.parametrize("game", GAMES, ids=str)
def test_every_arrow_along_a_hinted_game_can_be_followed(game):
    is_cross = game.family == "cross"
    deals = range(1, 4) if is_cross else [1]
    found = arrows_along(game, deals, [False, True])
    assert found["refused"] == []
    assert set(found["kinds"]) >= ({"Dig", "Move", "Shuffle", "Put"} if is_cross else {"Send"})
