"""Every arrow that a hint draws is a gesture that the table takes."""

import almanac
from almanac.rules import Game
from almanac.service.answers import page_catalogue
from tests.page import node
from tests.positions import every_game


def hinted_line(game: Game, deal: int, fair: bool) -> dict[str, object]:
    position, moves = almanac.deal(game, deal), []
    while advised := almanac.hint(position, fair=fair).moves:
        moves += map(str, advised)
        position = position.play_all(advised)
    return {"deal": str(deal), "moves": moves}


@every_game
def test_every_arrow_along_a_hinted_game_can_be_followed(game):
    is_cross = game.family == "cross"
    deals = range(1, 4) if is_cross else [1]
    lines = [hinted_line(game, deal, fair) for deal in deals for fair in (False, True)]
    (info,) = [each for each in page_catalogue()["games"] if each["name"] == game.name]
    found = node.ask("tests/page/arrows.js", {"game": info, "lines": lines})
    assert found["refused"] == []
    assert set(found["kinds"]) >= ({"Dig", "Move", "Shuffle", "Put"} if is_cross else {"Send"})
