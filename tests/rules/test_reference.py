"""The rules agree with data recorded from another program."""

import pytest

import almanac
from tests.positions import REFERENCE, reference

DEALS = [line.split() for line in (REFERENCE / "deals.txt").read_text().splitlines()]


@pytest.mark.parametrize("line", DEALS, ids=lambda line: f"{line[0]}-{line[1]}")
def test_a_deal_number_gives_the_recorded_cards(line):
    game, number, *cards = line
    assert almanac.deal(game, int(number)) == almanac.deal(game, cards=cards)


@pytest.mark.parametrize("trace", reference("traces.jsonl"), ids=lambda t: t["game"] + t["deal"])
def test_a_recorded_game_has_the_same_moves_and_the_same_end(trace):
    position = almanac.deal(trace["game"], trace["deal"])
    for legal, move in trace["steps"]:
        assert sorted(map(str, position.legal_moves())) == legal.split()
        position = position.play(move)
    table = position.to_dict()
    assert trace["end"] == {
        "piles": [" ".join(pile) for pile in table["piles"]],
        "waste": " ".join(table["waste"]),
        "stock": " ".join(table["stock"]),
        "home": table["home"],
        "pass": table["pass"],
        "legal": " ".join(sorted(map(str, position.legal_moves()))),
    }
