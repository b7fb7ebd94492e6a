"""Runs and digging, against a plain search of every arrangement through the rules."""

from dataclasses import replace
from functools import cache

import pytest

from almanac.play.manoeuvres import manoeuvres, why_no_manoeuvre
from almanac.play.sweep import all_that_fit
from almanac.rules import Move, deal, find_game
from tests.browser.games import stacked
from tests.positions import cross_table, played

under_each_rule = pytest.mark.parametrize(
    "game", ["four-seasons", "four-seasons,wrap=no", "four-seasons,spaces=waste"]
)


def with_runs(position):
    return replace(position, game=replace(position.game, runs=True))


def arrangements(position, most=400):
    """Return all that moves from pile to pile can reach, or None if there are too many."""
    found, seen = [position], {position.piles}
    for each in found:
        for move in each.legal_moves():
            if move.source.isdigit() and move.target.isdigit():
                after = each.play(move)
                found += [after] * (after.piles not in seen)
                seen.add(after.piles)
        if len(found) > most:
            return None
    return seen


@cache
def along_fair_games():
    records = (played("four-seasons", n, "fair") for n in range(1_000_001, 1_000_005))
    return [position for record in records for position in list(record.positions())[::9]]


@cache
def tables_of(game):
    """Return the tables of some games under the standard rules that these rules allow too."""
    tables = (replace(position, game=find_game(game)) for position in along_fair_games())
    return [
        table
        for table in tables
        if all(table.takes(pile[:n], card) for pile in table.piles for n, card in enumerate(pile))
    ]


@cache
def found_for(position, source, count):
    """Return the manoeuvres for some cards. Two tests ask for the same, and they are dear."""
    return list(manoeuvres(position, source, count))


def lifts(position):
    piles = enumerate(position.piles, 1)
    return [(str(n), count) for n, pile in piles for count in range(2, len(pile) + 1)]


@under_each_rule
def test_a_manoeuvre_is_single_moves_that_do_just_what_was_asked(game):
    done = {"h": 0, "run": 0}
    for position in tables_of(game):
        for source, count in lifts(position):
            for wish, moves in found_for(position, source, count):
                after = position.play_all(moves)
                done["h" if wish.goes_home else "run"] += 1
                assert (after.waste, after.stock) == (position.waste, position.stock)
                assert after.home == position.home + wish.goes_home
                if wish.goes_home:
                    assert position.cards_at(source)[-count] in sum(after.foundations, ())
                else:
                    assert after.piles == with_runs(position).play(wish).piles
    assert min(done.values()) > 5


@under_each_rule
def test_whatever_single_moves_can_do_is_offered(game):
    refused = 0
    for position in tables_of(game):
        if (reachable := arrangements(position)) is None:
            continue
        whole = with_runs(position)
        offered = {wish for lift in lifts(position) for wish, _ in found_for(position, *lift)}
        for run in (move for move in whole.legal_moves() if move.cards > 1):
            assert (run in offered) == (whole.play(run).piles in reachable), (position, run)
            assert (run in offered) == (why_no_manoeuvre(position, run) is None)
            refused += run not in offered
        tops = {pile[-1] for piles in reachable for pile in piles if pile}
        for source, count in lifts(position):
            card = position.cards_at(source)[-count]
            can_dig = card in tops and position.foundation_for(card) is not None
            assert (Move(source, "h", count) in offered) == can_dig
    assert refused > 10


@pytest.mark.parametrize(
    ("piles", "attempt", "words"),
    [
        (["9H 8S 7D", "TC", "", "KD", "KS"], "1-2x3", "those 3 cards singly needs one more space"),
        (["9H 8S 7D", "TC", "KH", "KD", "KS"], "1-2x3", "needs two more spaces at least"),
        (["2S AH", "TC", "4H", "6D", "QS"], "1-hx2", "digging out the 2 of spades needs one more"),
        (["9H 8S 7D", "TC", "", "KD", "KS"], "1-4x3", "the 9 of hearts cannot go on the king"),
        (["9H 8S 7D", "TC", "", "KD", "KS"], "1-hx2", "the 8 of spades cannot go home yet"),
        (["9H 8S 7D", "TC", "", "KD", "KS"], "1-9x2", "there is no pile 9"),
    ],
)
def test_what_is_lacking_is_named(piles, attempt, words):
    assert words in why_no_manoeuvre(cross_table("four-seasons", piles), Move.parse(attempt))


def test_house_rules_bar_a_way_through_a_space_or_an_ace():
    piles = ["2S AH", "", "4H", "6D", "QS"]
    dig = Move.parse("1-hx2")
    assert why_no_manoeuvre(cross_table("four-seasons", piles), dig) is None
    assert "spaces take only" in why_no_manoeuvre(
        cross_table("four-seasons,spaces=waste", piles), dig
    )
    piles = ["KH QS", "AD", "KD", "6D", "8S"]
    run = Move.parse("1-2x2")
    assert why_no_manoeuvre(cross_table("four-seasons", piles), run) is None
    assert "never goes on an ace" in why_no_manoeuvre(
        cross_table("four-seasons,wrap=no", piles), run
    )


def test_a_run_moves_by_way_of_other_piles_where_spaces_are_barred():
    position = cross_table("four-seasons,spaces=waste", ["9H 8S", "TC", "9D", "", ""])
    ways = [" ".join(map(str, moves)) for _, moves in manoeuvres(position, "1", 2)]
    assert ways == ["1-3 1-2 3-2"]


def test_four_spaces_move_a_run_of_eight():
    position = cross_table("four-seasons", ["KH QS JD TC 9H 8S 7D 6C 5H", "", "", "", ""])
    assert [len(moves) for _, moves in manoeuvres(position, "1", 8)] == [25] * 4


def test_all_that_fit_leaves_none_that_does():
    position = stacked("quadrennial", "4H 3H 2H KD 2S KS KC 5C").position()
    moves = all_that_fit(position)
    assert len(moves) == 5
    assert position.play_all(moves).legal_moves() == [Move.parse("d")]
    assert all_that_fit(deal("four-seasons", 1)) == ()
