"""The view, read as the page reads it, agrees with the rules in every game."""

import json
import random
from dataclasses import replace
from functools import cache

import pytest

from almanac.rules import GAMES, Move, Record, find_game
from almanac.service.views import view
from tests.browser.games import FIVE_TO_FINISH, PLAIN, STUCK, then
from tests.browser.table import picture

HOUSE_RULES = ["four-seasons,passes=2,wrap=no,spaces=waste", "acquaintance,decks=2,piles=3"]
every_game = pytest.mark.parametrize("game", [*GAMES, *map(find_game, HOUSE_RULES)], ids=str)


def applied(piles, *changes):
    for change in changes:
        for name, pile in change["piles"].items():
            piles = piles | {name: piles.get(name, [])[: pile["keep"]] + pile["add"]}
        piles = piles | {"stock": change["status"]["stock"]}
    return piles


@cache
def random_game(game, seed=1, length=90):
    """Return each record, with its view, along a game that takes the view's options at random."""
    chooser = random.Random(seed)
    record = Record.of(game, seed)
    views = []
    while len(record.moves) < length and (seen := view(record))["options"]:
        views.append((record, seen))
        draws = [option for option in seen["options"] if option["steps"][0]["move"] == "d"]
        option = chooser.choice(draws if draws and chooser.random() < 0.6 else seen["options"])
        record = then(record, [step["move"] for step in option["steps"]])
    return views


@every_game
def test_every_option_leads_where_the_rules_do(game):
    for record, seen in random_game(game):
        position = record.position()
        table = applied({}, seen["table"])
        assert table == picture(position)
        for own, *following in (option["steps"] for option in seen["options"]):
            reached = position.play(own["move"])
            assert applied(table, own) == picture(reached)
            automatic = reached.automatic_moves()
            assert applied(table, own, *following) == picture(reached.play_all(automatic))


@every_game
def test_every_legal_move_is_offered_once(game):
    for record, seen in random_game(game)[::9]:
        position = record.position()
        places = [place["id"] for place in seen["setting"]["places"]]
        particular = [Move(source, target) for source in places for target in places]
        legal = {*position.legal_moves(), *(m for m in particular if not position.refusal(m))}
        offered = [position.play(option["steps"][0]["move"]) for option in seen["options"]]
        assert set(offered) == set(map(position.play, legal))
        assert len(offered) == len(set(offered))


@every_game
def test_the_history_rebuilds_every_table(game):
    record, _ = random_game(game)[-1]
    history, table = view(record, history=True)["history"], {}
    changes = [history["opening"], *history["steps"]]
    for change, position in zip(changes, record.positions(), strict=True):
        table = applied(table, change)
        assert table == picture(position)


@every_game
def test_nothing_past_the_next_draw_is_given_away(game):
    start = Record.of(game, 617).opening()
    dealt = [*(start.foundations[0] if game.family == "cross" else ()), *sum(start.piles, ())]
    shown = len(start.stock) - len(start.play_all("d d d").stock)
    views = [
        view(Record.of(game, [*dealt, *start.stock[:shown], *rest], "d d"), history=True)
        for rest in (start.stock[shown:], start.stock[shown:][::-1])
    ]
    assert views[0] == views[1]


def test_a_redeal_in_the_cross_empties_the_waste():
    record = Record.of("four-seasons,passes=2", 617, "d " * 47)
    history = view(record, history=True)["history"]
    table = applied({}, history["opening"], *history["steps"])
    assert (table, len(table["w"])) == (picture(record.position()), 1)


def test_the_history_grows_only_in_step_with_the_record():
    def size(shuffles):
        return len(json.dumps(view(then(PLAIN, "3-4 4-3 " * shuffles), history=True)))

    assert size(300) - size(200) == size(200) - size(100)


def test_the_history_marks_the_moves_that_would_have_made_themselves():
    steps = view(replace(FIVE_TO_FINISH, moves=FIVE_TO_FINISH.moves[:8]), history=True)["history"]
    assert [step["automatic"] for step in steps["steps"]] == [False] * 7 + [True]


def test_an_attempt_is_answered_with_the_rules_own_reason():
    assert view(PLAIN, attempt="2-3")["refusal"] == PLAIN.position().refusal("2-3") is not None
    assert view(PLAIN, attempt="3-4")["refusal"] is None


def test_the_end_and_the_finish_come_only_when_they_are_plain():
    assert [view(record)["lost"] for record in (STUCK, then(STUCK, "d"))] == [False, True]
    assert view(PLAIN)["finish"] == []
    assert view(FIVE_TO_FINISH)["finish"][-1]["status"]["won"]
