"""House rules: how a name gives them, and how the cross plays them."""

from dataclasses import replace
from itertools import product

import pytest

import almanac
from almanac.rules import GAMES, AlmanacError, Game, Position, deal, find_game
from almanac.rules.house_rules import HOUSE_RULES
from tests.positions import cards, cross_table


@pytest.mark.parametrize(
    ("given", "name"),
    [
        ("four-seasons,passes=2,wrap=no", "four-seasons,passes=2,wrap=no"),
        (" Four Seasons , WRAP = No,Passes=2, ", "four-seasons,passes=2,wrap=no"),
        ("Corner Card,spaces=waste,spaces=waste", "four-seasons,spaces=waste"),
        ("four-seasons,passes=1,wrap=yes,spaces=any", "four-seasons"),
        ("four-seasons,runs=yes", "four-seasons-1883"),
        ("Four Seasons, 1883 rules, passes=3", "four-seasons-1883,passes=3"),
        ("four-seasons-1883,runs=no", "four-seasons"),
        ("acquaintance,piles=8,decks=4", "quadrennial"),
        ("quadrennial,passes=1", "leap-year"),
        ("acquaintance,passes=4,piles=5,decks=1", "acquaintance,piles=5,passes=4"),
    ],
)
def test_a_name_is_written_in_order_and_without_what_changes_nothing(given, name):
    assert find_game(given).name == name


@pytest.mark.parametrize("standard", GAMES, ids=str)
def test_every_combination_of_rules_is_found_again_by_its_name_and_its_title(standard):
    rules = HOUSE_RULES[standard.family]
    for values in product(*rules.values()):
        written = dict(zip(rules, values, strict=True))
        game = find_game(",".join([standard.name, *map("=".join, written.items())]))
        assert all(getattr(game, key) == rules[key][value] for key, value in written.items())
        assert game == find_game(game.name) == find_game(game.title) == find_game(game)
        assert game.has_house_rules == (game not in GAMES) == bool(game.changes)
        assert game in GAMES or (game.standard, game.par) == (standard, None)


@pytest.mark.parametrize(
    ("name", "message"),
    [
        ("four-seasons,piles=6", "no house rule 'piles': its house rules are passes, wrap, spaces"),
        ("leap-year,wrap=no", "no house rule 'wrap': its house rules are decks, piles, passes"),
        ("four-seasons,redeal", "no house rule 'redeal'"),
        ("four-seasons,passes=4", "passes cannot be '4': its values are 1, 2, 3"),
        ("four-seasons,passes=²", "passes cannot be '²'"),
        ("four-seasons,wrap", "wrap cannot be ''"),
        ("four-seasons,passes=2 wrap=no", "passes cannot be '2 wrap=no'"),
        ("four-seasons,passes=2,passes=3", "passes is given two values"),
        ("four-seasons passes=2", "a comma before each house rule"),
        ("four-season,passes=2", "no game called 'four-season': did you mean four-seasons"),
        ("four-seasons" + ",wrap=no" * 1000, "no game called"),
    ],
    ids=lambda text: text[:32],
)
def test_a_bad_key_or_value_is_refused_by_name(name, message):
    with pytest.raises(AlmanacError, match=message):
        find_game(name)


def test_a_deal_number_gives_the_same_cards_under_any_rules():
    standard = deal("four-seasons", 617)
    assert replace(deal("four-seasons,passes=2,wrap=no", 617), game=standard.game) == standard
    five, four = deal("acquaintance,piles=5", 617), deal("acquaintance", 617)
    assert sum(five.piles, ()) + five.stock == sum(four.piles, ()) + four.stock


def test_a_game_made_by_hand_is_played_by_its_rules_or_refused():
    position = deal(Game("florentine", "Florentine", "cross", 1, 5, passes=2), 1)
    assert position.play_all(["d"] * 47).pass_number == 2
    with pytest.raises(AlmanacError, match="must have piles=5"):
        Game("star", "Star", "cross", 1, 6, 1)
    with pytest.raises(AlmanacError, match="must have runs=False"):
        Game("ladder", "Ladder", "aces", 1, 4, 1, runs=True)


def test_a_changed_game_is_named_after_its_real_rules():
    once = find_game(replace(GAMES[0], passes=2))
    assert once.name == "four-seasons,passes=2"
    assert find_game(replace(once, wrap=False)).name == "four-seasons,passes=2,wrap=no"
    assert find_game(replace(once, passes=1)) == GAMES[0]


@pytest.mark.parametrize(
    "change", [{"wrap": "no"}, {"spaces": "none"}, {"passes": 0}, {"passes": 4}]
)
def test_a_changed_game_with_a_value_that_no_name_has_is_refused(change):
    with pytest.raises(AlmanacError, match=next(iter(change))):
        deal(replace(GAMES[0], **change), 1)


def test_a_redeal_turns_the_waste_over_and_turns_its_first_card():
    position = cross_table("four-seasons,passes=2", ["KC", "", "", "", ""], "KH KD KS", stock="")
    redealt = position.play("d")
    assert (redealt.waste, redealt.stock) == (cards("KH"), cards("KD KS"))
    assert (redealt.pass_number, redealt.unseen) == (2, 0)
    assert Position.from_dict(redealt.play("w-2").to_dict()).pass_number == 2
    assert redealt.play_all("d d").refusal("d") == "the stock is empty, and no redeal is left"


def test_there_is_no_redeal_with_an_empty_waste():
    position = cross_table("four-seasons,passes=2", ["KC", "", "", "", ""], stock="")
    assert position.refusal("d") == "the stock is empty, and the waste has no card to turn over"


def test_without_wrap_a_king_never_goes_on_an_ace_but_the_corners_still_wrap():
    position = cross_table("four-seasons,wrap=no", ["AH", "KD", "", "", ""])
    assert "a king never goes on an ace" in position.refusal("2-1")
    assert replace(position, foundations=(cards("KH"), (), (), ())).refusal("1-h") is None


def test_with_spaces_from_the_waste_no_pile_fills_a_space():
    position = cross_table("four-seasons-1883,spaces=waste", ["5S 4D", "", "9C", "9D", "9H"], "QH")
    assert list(map(str, position.legal_moves())) == ["w-2", "d"]
    assert "a space takes only the top card of the waste" in position.refusal("1-2x2")


def test_a_record_of_a_changed_game_is_written_under_its_real_rules():
    record = almanac.Record(replace(GAMES[0], passes=2), 617)
    assert "game: four-seasons,passes=2\n" in almanac.write_record(record)
