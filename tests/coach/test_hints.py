"""Hints say what they know, give true reasons, and lead somewhere."""

import re
import threading
from dataclasses import replace

import pytest

import almanac
from almanac.coach.hints.reasons import reasons_for
from almanac.players import play_out
from almanac.rules import DRAW, Move
from tests.positions import cards, cross_table, every_game, with_unseen_shuffled

HELD = "holds back the 2 of spades "


def test_a_player_who_follows_a_sure_hint_stays_on_its_line():
    position = almanac.deal("four-seasons", 617)
    line = almanac.hint(position).moves
    for played, move in enumerate(line):
        hint = almanac.hint(position)
        assert (hint.sure, hint.moves, len(hint.reasons)) == (True, line[played:], len(hint.moves))
        position = position.play(move)
    assert position.is_won
    assert almanac.hint(position).moves == ()


@pytest.mark.parametrize(
    ("game", "number", "draws"), [("auld-lang-syne", 1, 0), ("four-seasons", 617, 38)]
)
def test_without_a_known_win_the_hint_is_the_fair_players_move_and_following_it_ends(
    game, number, draws
):
    position, seen = almanac.deal(game, number).play_all([DRAW] * draws), set()
    while (hint := almanac.hint(position)).moves:
        assert (hint.source, hint.verdict, hint.chance) == ("rule-of-thumb", "unwinnable", None)
        assert hint.moves == almanac.hint(with_unseen_shuffled(position, 0), fair=True).moves
        assert position not in seen
        seen.add(position)
        position = position.play(hint.moves[0])
    assert not position.can_draw


@every_game
def test_following_fair_hints_a_move_at_a_time_ends(game):
    position, seen = almanac.deal(game, 9), set()
    while (hint := almanac.hint(position, fair=True)).moves:
        assert position not in seen
        assert not (hint.sure and position.unseen)
        seen.add(position)
        position = position.play(hint.moves[0])
    assert not position.can_draw


def test_a_fair_hint_learns_nothing_from_an_earlier_one_that_looked_ahead():
    position = almanac.deal("four-seasons", 11)
    position = position.play(almanac.hint(position).moves[0])
    hint = almanac.hint(position, fair=True)
    assert hint == almanac.hint(with_unseen_shuffled(position, 0), fair=True)
    assert (hint.source, hint.sure) == ("fair", False)
    assert 0 < hint.chance < 1


@pytest.mark.parametrize(
    ("piles", "waste", "moves", "reason"),
    [
        (["AC KD", "", "5H", "9S", "9D"], "", "1-2 1-h", "frees the ace of clubs"),
        (["7C", "6D", "5H", "9S", "9D"], "QH", "2-1 w-2", "makes a space for the queen of hearts"),
        (
            ["7C", "6D", "", "9S", "9D"],
            "QH",
            "2-1 w-2",
            "makes another space for the queen of hearts",
        ),
        (["7C", "6D", "JH", "9S", "9D"], "5H", "2-1 w-1", "opens a space"),
        (["7C", "", "5H", "9S", "9D"], "6H", "w-1", "keeps a space open"),
        (["7C", "", "5H", "9S", "9D"], "QH", "d", "keeps a space open"),
        (["7C", "2S", "3S", "9S", "9D"], "", "2-h 3-h", "lets the 3 of spades follow it home"),
        (["7C", "2S", "JH", "9S", "9D"], "", "d", HELD + "for later"),  # An ace needs no place.
        (["7C", "7D", "JH", "9S", "9D"], "2S", "d", HELD + "for later"),
        (["7C", "7D", "JH", "9S", "9D"], "", "d", "is the only move"),
    ],
)
def test_the_reason_for_a_move(piles, waste, moves, reason):
    position = cross_table("four-seasons", piles, waste)
    assert (
        reasons_for(position, [Move.parse(move) for move in moves.split()])[0] == f"That {reason}."
    )


@pytest.mark.parametrize(
    ("stock", "use"), [("9H KD", "for later"), ("9H 8H", "as a place for a 9")]
)
def test_a_card_is_held_back_as_a_place_only_for_one_that_cannot_go_home(stock, use):
    position = cross_table(
        "four-seasons", ["10S JS", "10C", "QS", "KS", "KH"], "JC QC KC 10H JH QH", stock
    )
    assert reasons_for(position, [DRAW]) == (f"That holds back the 10 of clubs {use}.",)


def test_a_card_is_held_back_for_another_of_its_rank_only_if_they_vie_for_one_foundation():
    def reason(home, piles):
        home, piles = tuple(map(cards, home)), tuple(map(cards, piles))
        position = almanac.deal("acquaintance", 1)
        return reasons_for(
            replace(position, foundations=home, piles=piles, stock=cards("KS")), [DRAW]
        )

    piles = ["3S", "3H 9C", "", ""]
    assert reason(["AC 2C", "AS", "AH", "AD"], piles) == (
        "That holds back the 3 of spades to leave its foundation to another 3.",
    )
    assert reason(["AC 2C", "AS 2S", "AH", "AD"], piles) == (
        "That holds back the 3 of spades for later.",
    )


@pytest.mark.parametrize(
    ("moves", "reason"),
    [("1-h", "uncovers a second 2 of hearts"), ("1-h 1-h", "frees a second 2 of hearts")],
)
def test_a_card_beneath_its_double_is_not_mistaken_for_the_one_that_moved(moves, reason):
    position = almanac.deal("quadrennial", 1)
    position = replace(position, piles=(cards("2H 2H"), *position.piles[1:]))
    assert reasons_for(position, [*map(Move.parse, moves.split())])[0] == f"That {reason}."


@every_game
def test_a_reason_names_only_cards_on_view(game):
    position = almanac.deal(game, 246)
    hint = almanac.hint(position)
    for move, reason in zip(hint.moves, hint.reasons, strict=True):
        on_view = {card.name for pile in (*position.piles, position.waste) for card in pile}
        assert set(re.findall(r"\w+ of (?:clubs|spades|hearts|diamonds)", reason)) <= on_view
        position = position.play(move)


def test_a_card_is_said_to_follow_another_home_only_if_it_could_not_go_before():
    position = almanac.deal("quadrennial", 3)
    moves, _ = play_out(position, "simple")
    followers = 0
    for move, reason in zip(moves, reasons_for(position, moves), strict=True):
        if match := re.fullmatch(r"That lets the (.+) in pile (\d) follow it home\.", reason):
            card = next(card for card in position.cards_at(match[2]) if card.name == match[1])
            assert position.foundation_for(card) is None
            followers += 1
        position = position.play(move)
    assert followers


def test_a_fair_hint_that_is_stopped_does_not_redeal_after_a_win():
    position = almanac.deal("acquaintance", 1)
    home = tuple(cards(" ".join(rank + suit for rank in "A23456789TJQK")) for suit in "CSHD")
    piles, home = (home[0][-1:], (), (), ()), (home[0][:-1], *home[1:])
    stop = threading.Event()
    stop.set()
    last = replace(position, piles=piles, foundations=home, stock=())
    assert almanac.hint(last, fair=True, stop=stop).to_dict()["moves"] == ["1-h"]
