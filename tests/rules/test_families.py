"""The particular rules of each family, in small examples."""

from dataclasses import replace

import pytest

from almanac.rules import AlmanacError, IllegalMoveError, Record, deal, find_game
from almanac.rules.deck.shuffle import shuffled
from tests.positions import cards, cross_table

TABLE = ["7C", "9H", "AH", "KD", "5S 4D"]


@pytest.mark.parametrize(
    ("move", "reason"),
    [
        ("2-1", "the 9 of hearts cannot go on the 7 of clubs: the cross builds down by one"),
        ("1-h", "the 7 of clubs cannot go home yet: a corner opens with an ace"),
        ("5-1x2", "only a pile's top card moves"),
        ("w-1", "the waste is empty"),
        ("6-1", "there is no pile 6: the piles are 1 to 5"),
        ("f1-2", "a card never leaves a corner"),
        ("3-f2", "a card finds its own corner: write 3-h"),
    ],
)
def test_the_cross_refuses_in_a_players_words(move, reason):
    assert cross_table("four-seasons", TABLE).refusal(move) == reason


def test_the_cross_wraps_below_the_base():
    assert cross_table("four-seasons", TABLE).play("4-3").piles[2] == cards("AH KD")


def test_corners_open_in_the_order_that_base_cards_arrive():
    position = cross_table("four-seasons", ["AC", "AH", "AD", "", ""])
    corners = position.play_all(["3-h", "1-h", "2-h"]).foundations
    assert corners == tuple(map(cards, ["AS", "AD", "AC", "AH"]))


def test_a_card_goes_home_by_itself_only_once_the_whole_rank_below_is_home():
    position = cross_table("four-seasons", ["AC", "AH", "AD", "3S 2S", ""])
    assert position.automatic_moves() == position.play_all(["1-h", "2-h"]).automatic_moves() == []
    assert list(map(str, position.play_all(["1-h", "2-h", "3-h"]).automatic_moves())) == ["4-h"]


def test_runs_move_together_under_the_1883_rules_but_go_home_singly():
    position = cross_table("four-seasons-1883", ["6C", "", "", "", "5S 4D"])
    assert position.play("5-1x2").piles[0] == cards("6C 5S 4D")
    assert position.refusal("5-hx2") == "cards go home one at a time"
    assert position.refusal("5-2x3") == "pile 5 holds only 2 cards"


def test_a_redeal_gathers_from_the_right_and_deals_the_first_row():
    piles = tuple(map(cards, ["5S 6S", "7H", "8D 9D", "TC JC"]))
    position = replace(deal("acquaintance", 1), piles=piles, stock=()).play("d")
    assert position.piles == tuple(map(cards, ["TC", "JC", "8D", "9D"]))
    assert (position.stock, position.pass_number, position.unseen) == (cards("7H 5S 6S"), 2, 0)


def test_an_ace_may_go_on_a_king_and_its_foundation_then_takes_only_an_ace():
    foundations = tuple(map(cards, ["AC 2C KC", "AS", "AH 2H", "AD"]))
    position = replace(deal("acquaintance", 1), foundations=foundations).play("f2-f1")
    assert position.foundations[:2] == (cards("AC 2C KC AS"), ())
    assert "an empty foundation takes only an ace" in position.refusal("f3-f2")
    assert position.play("f3-f1").foundations[0][-2:] == cards("AS 2H")


def test_a_card_may_be_sent_to_a_particular_foundation():
    position = deal("acquaintance", 1)
    assert [len(pile) for pile in position.play("2-f3").foundations] == [1, 1, 2, 1]
    assert "may go to a foundation and nowhere else" in position.refusal("2-3")


def test_a_deck_of_the_aces_family_may_include_its_aces():
    assert deal("quadrennial", cards=shuffled(7, 4)) == deal("quadrennial", 7)


@pytest.mark.parametrize("number", [0, -1, 10**20, 1.5, True, "six", "", "9" * 5000, None])
def test_a_bad_deal_number_is_refused(number):
    with pytest.raises(AlmanacError, match="deal"):
        deal("four-seasons", number)


def test_a_faulty_deck_is_named_with_its_places():
    deck = list(shuffled(1, 1))
    deck[9] = deck[0]
    with pytest.raises(AlmanacError, match=r"\(JD\) appears twice, as cards 1 and 10.*\(KC\) is"):
        deal("four-seasons", cards=deck)


def test_an_illegal_move_is_named_with_its_place():
    with pytest.raises(IllegalMoveError, match="move 2: cannot play 1-2"):
        Record.of("four-seasons", 1, "d 1-2").position()


def test_a_game_is_found_by_alias_and_a_slip_gets_a_suggestion():
    assert find_game("VANISHING cross").name == "four-seasons"
    with pytest.raises(AlmanacError, match="did you mean quadrennial"):
        find_game("quadrenial")
