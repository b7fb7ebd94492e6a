"""The end of a game, judged from the cards on view."""

import random
from dataclasses import replace

import pytest

from almanac.play.endings import finish, is_over
from almanac.rules import GAMES, deal
from almanac.rules.cards import DECK, parse_cards
from tests.positions import HOUSE_GAMES

CROSS_HOUSE_GAMES = [game for game in HOUSE_GAMES if game.family == "cross"]


def cross(*piles, waste="", game="four-seasons"):
    """A game with aces for base and no stock. Whatever is not named is home."""
    piles = tuple(map(parse_cards, piles))
    out = {*parse_cards(waste), *(card for pile in piles for card in pile)}
    corners = tuple(tuple(c for c in DECK if c.suit == suit and c not in out) for suit in "CSHD")
    return replace(
        deal(game, 1), piles=piles, foundations=corners, stock=(), waste=parse_cards(waste)
    )


def aces(*piles, game="auld-lang-syne", **changes):
    """A game with no stock, and an ace alone on each foundation."""
    return replace(deal(game, 1), piles=tuple(map(parse_cards, piles)), stock=(), **changes)


def can_get_anywhere(position):
    """The slow, obvious way: try every sequence of moves, and see if anything ever changes."""
    seen, waiting = {position}, [position]
    for current in waiting:
        for after in set(map(current.play, current.legal_moves())) - seen:
            if (after.home, after.waste) != (position.home, position.waste):
                return True
            seen.add(after)
            waiting.append(after)
    return False


def test_over_when_nothing_is_left_but_shuffling_the_cross():
    stuck = cross("KC QC", "KS", "KH", "KD", "9S", waste="8S 8H JC QD TH JH QH JS QS TS 9H")
    assert stuck.legal_moves()
    assert is_over(stuck)


def test_not_over_when_shuffling_uncovers_a_card_that_goes_home():
    position = cross("KC QS", "KS", "KH", "KD", "9S", waste="8S 8H QD TH JH QH JS TS 9H")
    assert not any(move.goes_home for move in position.legal_moves())
    assert not is_over(position)


@pytest.mark.parametrize("game", [*GAMES, *CROSS_HOUSE_GAMES], ids=str)
def test_agrees_with_trying_everything(game):
    verdicts = set()
    for number in range(1, 31 if game.decks == 1 else 6):
        chooser, position, checked = random.Random(number), deal(game, number), set()
        for _ in range(600):
            if not position.can_draw and position not in checked:
                checked.add(position)
                verdicts.add(over := is_over(position))
                assert over == (not position.is_won and not can_get_anywhere(position))
                if over or position.is_won:
                    break
            position = position.play(chooser.choice(position.legal_moves()))
    assert verdicts == {True, False}


def test_not_over_while_a_redeal_is_left():
    assert not is_over(aces("5C", "", "", "", game="acquaintance", pass_number=2))
    assert is_over(aces("5C", "", "", "", game="acquaintance", pass_number=3))


def test_a_redeal_of_the_waste_is_a_way_forward_until_the_last_pass():
    piles = ("KC QC", "KS", "KH", "KD", "9S")
    stuck = cross(*piles, waste="8S 8H JC QD TH JH QH JS QS TS 9H", game="four-seasons,passes=2")
    assert not is_over(stuck)
    assert is_over(replace(stuck, pass_number=2))


def test_a_space_is_no_way_forward_if_it_takes_only_the_wastes_card():
    # The 8 of clubs can go home, once the 7 that covers it has gone into the space.
    piles = ("8C 7S", "", "", "", "")
    home = (parse_cards("AC 2C 3C 4C 5C 6C 7C"), parse_cards("AS"), (), ())
    assert not is_over(replace(cross(*piles), foundations=home))
    assert is_over(replace(cross(*piles, game="four-seasons,spaces=waste"), foundations=home))


def test_a_won_game_is_not_lost_and_needs_no_finish():
    won = cross("", "", "", "", "")
    assert (is_over(won), finish(won)) == (False, ())


def test_finish_sends_everything_home():
    for position in (cross("KC QC", "KS", "", "", "", waste="QS JS"), aces("4C 2C", "3S", "", "")):
        moves = finish(position)
        assert all(move.goes_home for move in moves)
        assert position.play_all(moves).is_won


def test_no_finish_while_another_kind_of_move_is_needed():
    assert finish(cross("KC", "", "", "", "", waste="JC QC")) == ()
    assert finish(deal("four-seasons", 1)) == ()
