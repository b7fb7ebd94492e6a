"""A lesson is a small change to the player's own turn, found by what could be seen."""

from dataclasses import replace
from itertools import chain

import pytest

import almanac
from almanac.play.gestures import prospects
from almanac.play.manoeuvres import manoeuvres
from almanac.players import play_out
from almanac.rules import DRAW, Record
from almanac.rules.deck.shuffle import shuffled
from almanac.rules.record import parse_moves
from tests.coach.games import FIRST_DEAL, judged, played
from tests.positions import cross_table


def is_one_gesture(position, moves):
    """Return whether the moves are one move or one lift of a covered card, then automatic ones."""
    lifts = (
        found
        for number, pile in enumerate(position.piles, 1)
        if len(moves) > 1 and position.game.name == "four-seasons"
        for _, found in chain.from_iterable(
            manoeuvres(position, str(number), count) for count in range(2, len(pile) + 1)
        )
    )
    return any(
        moves == (*own, *position.play_all(own).automatic_moves())
        for own in chain([moves[:1]], lifts)
    )


@pytest.mark.parametrize("game", ["four-seasons", "four-seasons-1883", "leap-year"])
def test_a_fix_keeps_some_moves_adds_few_gestures_and_wins_back_most(game):
    found = 0
    for number in (FIRST_DEAL, FIRST_DEAL + 1):
        record = played(game, number, "simple")
        judgement = judged(record)
        positions = [*record.positions()]
        lessons = [judgement.turns[index] for index in judgement.lessons]
        gains = [turn.fix.gain for turn in lessons]
        assert (len(lessons) <= 3, gains) == (True, sorted(gains, reverse=True))
        for turn in lessons:
            fix = turn.fix
            own = record.moves[turn.start : turn.end]
            assert fix.moves == (*own[: fix.kept], *chain(*fix.gestures), DRAW) != own
            assert (len(fix.gestures) <= 3, bool(fix.reason)) == (True, True)
            assert turn.cost / 2 < fix.gain <= turn.cost
            position = positions[turn.start + fix.kept]
            for gesture in fix.gestures:
                assert is_one_gesture(position, gesture)
                position = position.play_all(gesture)
            found += 1
    assert found >= 2


def test_the_fix_for_one_move_too_many_is_to_stop():
    records = (played("leap-year", FIRST_DEAL + offset, "simple") for offset in range(6))
    fixes = (turn.fix for record in records for turn in judged(record).turns)
    assert any(fix and fix.kept and not fix.gestures for fix in fixes)


def test_the_unseen_cards_play_no_part_in_a_lesson():
    deck = shuffled(617, 1)
    one, other = (
        judged(Record.of("four-seasons", [*deck[:11], *rest], "d " * 5))
        for rest in (deck[11:], reversed(deck[11:]))
    )
    assert one.lessons == other.lessons == [4]
    assert one.turns == other.turns
    assert (one.turns[4].fix.moves, one.turns[4].fix.idea) == (parse_moves("w-h d"), "bury")
    assert one.to_dict()["missed"] == ["bury"]


def test_a_run_and_a_dig_are_each_one_gesture():
    position = cross_table("four-seasons", ["9H 8S", "TC", "", "3S 2D", "2S"], "")
    position = position.play("5-h")
    found = {each.after: moves for each in prospects(position) if (moves := each.moves())}
    assert all(position.play_all(moves) == after for after, moves in found.items())
    assert {position.play_all("1-3 1-2 3-2"), position.play_all("4-3 4-h")} <= set(found)


def test_a_game_that_the_fair_player_loses_names_its_unluckiest_card():
    games = ((n, *play_out(almanac.deal("four-seasons", n), "fair")) for n in range(1, 50))
    number, moves, _ = next(game for game in games if not game[2].is_won)
    record = Record.of("four-seasons", number, moves)
    judgement = judged(record)
    assert judgement.lessons == []
    assert judgement.turns[judgement.unluckiest].luck == min(t.luck for t in judgement.turns) < 0
    assert judged(replace(record, moves=moves[:5])).unluckiest is None
