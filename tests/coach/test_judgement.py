"""Turns are judged by what could be seen."""

from dataclasses import replace

import pytest

import almanac
from almanac.coach.comparison import describe_difference
from almanac.players import play_out, simple
from almanac.rules import Observation, Record
from almanac.rules.deck.shuffle import shuffled
from almanac.rules.record import parse_moves
from tests.coach.games import judged, played
from tests.commands import answer, output
from tests.positions import cards, cross_table, every_game, with_unseen_shuffled


@pytest.mark.parametrize("game", ["four-seasons", "leap-year"])
def test_reordering_the_unseen_cards_changes_no_cost(game):
    whole = played(game, 1_000_002, "simple")
    record = replace(whole, moves=whole.moves[:40])
    deck = [c for c in shuffled(1_000_002, record.game.decks) if c.rank > 1 or game != "leap-year"]
    seen = len(deck) - record.position().unseen
    other = replace(record, deal=(*deck[:seen], *reversed(deck[seen:])))
    assert judged(other).turns == judged(record).turns
    assert any(turn.cost for turn in judged(record).turns)


def test_drawing_through_the_stock_is_a_fault_of_the_players():
    judgement = judged(Record.of("four-seasons", 617, "d " * 46))
    worst = max(judgement.turns, key=lambda turn: turn.cost)
    assert worst.better == parse_moves("w-h d")
    assert worst.reason == "It does not bury the 7 of spades."
    assert judgement.score < 60


def test_once_every_card_is_seen_the_solver_finds_the_win_that_was_thrown_away():
    record = Record.of("acquaintance", 617, "d " * 35)
    last = judged(record).turns[-1]
    assert last.cost == 1
    assert list(record.positions())[last.start].play_all(last.better).is_won


@pytest.mark.parametrize(
    ("better", "other", "reason"),
    [
        ("w-1", "w-2", "keeps a space"),
        ("w-1", "", "does not bury the 6 of hearts"),
        ("", "w-2", "keeps a space. It leaves the 6 of hearts in the waste"),
        ("w-1 w-2", "", "digs the queen of hearts and the 6 of hearts out of the waste"),
        ("3-h", "", "keeps another space. It sends the 2 of spades home"),
    ],
)
def test_a_reason_tells_what_each_turn_leaves(better, other, reason):
    position = cross_table("four-seasons", ["7C", "", "2S", "9S", "9D"], "QH 6H")
    tables = (position.play_all(moves.split()) for moves in (better, other))
    assert describe_difference(*tables) == f"It {reason}."


def rows(piles, stock="KS"):
    """Return a table of Acquaintance with these piles, and one foundation that wants a 9."""
    home = tuple(map(cards, ["AC 2C 3C 4C 5C 6C 7C 8C", "AS", "AH", "AD"]))
    table = almanac.deal("acquaintance", 1)
    return replace(table, foundations=home, piles=tuple(map(cards, piles)), stock=cards(stock))


@pytest.mark.parametrize(
    ("piles", "better", "other", "reason"),
    [
        (
            ["KH 9S", "4D 9S"],
            "2-h",
            "1-h",
            "plays the 9 of spades in pile 2, which lies above a 4."
            " It holds back the 9 of spades in pile 1",
        ),
        (
            ["KH 9S", "TD 9S"],
            "2-h 2-h",
            "1-h",
            "sends one more card home by playing the 9 of spades in pile 2."
            " It holds back the 9 of spades in pile 1",
        ),
        (["KH 9S", "QD"], "1-h", "", "does not bury the 9 of spades in pile 1"),
        (["KH 9S", "QD"], "", "1-h", "holds back the 9 of spades in pile 1"),
        (
            ["KH 9S", "9D QD"],
            "",
            "1-h",
            "holds back the 9 of spades in pile 1 to leave a foundation for another 9",
        ),
        (
            ["TH 9S", "9D TD QD"],
            "",
            "1-h 1-h",
            "holds back cards such as the 9 of spades in pile 1"
            " to leave their foundations for cards that may be more in the way",
        ),
    ],
)
def test_a_reason_in_the_rows_names_the_piles(piles, better, other, reason):
    position = rows([*piles, "", ""])
    assert (
        describe_difference(position.play_all(better), position.play_all(other)) == f"It {reason}."
    )


def test_nothing_is_said_to_be_buried_when_no_row_is_left():
    position = rows(["KH 9S", "QD", "", ""], stock="")
    assert (
        describe_difference(position.play("1-h"), position)
        == "It sends home the 9 of spades in pile 1."
    )


@every_game
def test_each_legal_move_has_a_chance_that_gives_nothing_away(game):
    position = almanac.deal(game, 1_000_001).play_all(["d"] * 4)
    chances = almanac.chances(position)
    assert list(chances) == position.legal_moves()
    assert all(0 <= chance <= 1 for chance in chances.values())
    assert almanac.chances(with_unseen_shuffled(position, 1)) == chances


def test_the_command_and_the_route_give_the_turns(client):
    body = {"game": "four-seasons", "deal": "617", "moves": ["d"] * 5}
    arguments = ("review", "four-seasons", 617, "--moves", "d d d d d")
    judgement = client.post("/api/v1/judge", json=body).json()
    turns = judgement["turns"]
    assert f"{turns[4]['why']}\nPlayed: d\nBetter: w-h d\n" in output(*arguments)
    assert "7 of spades" in turns[4]["why"]
    assert judgement["lessons"] == [4]
    assert turns[4]["fix"]["gestures"] == [["w-h"]]
    under_way = client.post("/api/v1/turn", json=body | {"moves": ["d"] * 4}).json()
    assert under_way == turns[4] | {"luck": 0}
    assert client.post("/api/v1/turn", json=body | {"moves": ["d"] * 46}).status_code == 400


def test_the_commands_json_holds_the_routes_judgement(client):
    body = {"game": "acquaintance", "deal": "617", "moves": ["d"] * 3}
    judgement = client.post("/api/v1/judge", json=body).json()
    assert len(judgement["turns"]) == 3
    assert judgement.items() <= answer("review", "acquaintance", 617, "--moves", "d d d").items()


def test_a_table_is_weighed_in_the_figures_of_its_review(client):
    def ask(question, moves):
        body = {"game": "four-seasons", "deal": "617", "moves": moves.split()}
        return client.post(f"/api/v1/{question}", json=body).json()

    turn = ask("judge", "d d d d d")["turns"][4]
    as_played, as_advised = ask("weigh", "d d d d"), ask("weigh", "d d d d w-h")
    assert (as_played["best"], as_played["chance"]) == pytest.approx((turn["best"], turn["played"]))
    assert as_advised["chance"] == as_played["best"]
    assert ask("weigh", "d " * 46) == {"verdict": "unwinnable"}


def test_a_review_says_how_the_fair_player_does_on_the_deal():
    end = play_out(almanac.deal("acquaintance", 617), "fair")[1]
    fair_play = almanac.review("acquaintance", 617, "d").fair_play
    assert (fair_play.won, fair_play.passes) == (True, end.pass_number)
    assert f"in {end.pass_number} passes" in fair_play.words


def test_only_a_won_game_has_a_best_turn_and_it_is_not_the_tempting_one():
    record = played("four-seasons", 1_000_001, "hints")
    judgement = judged(record)
    turn = judgement.turns[judgement.best_turn]
    start = list(record.positions())[turn.start]
    assert record.moves[turn.start : turn.end] != simple.plan(Observation(start))
    assert judged(replace(record, moves=record.moves[:-1])).best_turn is None


def test_an_unfinished_turn_is_described_by_the_table_that_the_player_has():
    record = Record.of("four-seasons", 343, "d w-5 d 4-5 1-5 3-5 w-5 d d w-4")
    last = judged(record).turns[-1]
    better = replace(record, moves=(*record.moves[: last.start], *last.better[:-1]))
    assert last.cost > 0
    assert last.reason == describe_difference(better.position(), record.position())
    assert (last.why, last.why_cards) == ("", ())


def test_an_unfinished_turn_that_cost_something_is_scored():
    judgement = judged(Record.of("four-seasons", 446, "3-h 5-3"))
    assert judgement.is_scored
    assert judgement.score < 100
