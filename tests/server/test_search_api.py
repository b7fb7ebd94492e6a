"""Hints, status and reviews from a real server."""

import json
from datetime import date

import pytest

import almanac
from almanac.rules import GAMES
from almanac.service import SEARCHES


def ask(client, route, game, headers=None, **more):
    """Ask about a deal that is known to be winnable. Returns its opening, and the response."""
    number = almanac.daily_deal(game, date(2026, 1, 1))
    body = {"game": str(game), "deal": str(number), **more}
    response = client.post(f"/api/v1/{route}", json=body, headers=headers)
    return almanac.deal(game, number), response.raise_for_status()


@pytest.mark.parametrize("game", GAMES, ids=str)
def test_a_sure_hint_wins(client, game):
    opening, response = ask(client, "hint", game)
    hint = response.json()
    assert (hint["sure"], hint["source"]) == (True, "solver")
    assert opening.play_all(hint["moves"]).is_won


def test_the_fair_hint_is_the_librarys(client):
    opening, response = ask(client, "hint", "four-seasons", fair=True)
    assert response.json() == almanac.hint(opening, fair=True).to_dict()


def test_status_follows_the_game(client):
    opening, response = ask(client, "status", "auld-lang-syne")
    assert response.json()["verdict"] == "winnable"
    assert opening.play_all(response.json()["moves"]).is_won
    _, response = ask(client, "status", "auld-lang-syne", moves=["d"] * 11)
    assert response.json() == {"verdict": "unwinnable", "moves": [], "busy": False}


def test_a_review_is_the_same_whole_or_streamed(client):
    opening, whole = ask(client, "review", "auld-lang-syne", moves=["d"] * 11)
    found = whole.json()
    assert (found["proven"], found["mistake"], len(found["chances"])) == (True, "d", 12)
    assert opening.play_all(["d"] * found["last_winnable"] + found["line"]).is_won

    stream = {"Accept": "application/x-ndjson"}
    _, streamed = ask(client, "review", "auld-lang-syne", stream, moves=["d"] * 11)
    *progress, last = map(json.loads, streamed.text.splitlines())
    assert (progress[0], progress[-1], last) == (
        {"progress": 0},
        {"progress": 1},
        {"review": found},
    )


@pytest.mark.parametrize("game", ["four-seasons,passes=2,spaces=waste", "acquaintance,piles=5"])
def test_each_search_answers_under_house_rules_or_says_that_it_has_no_estimates(client, game):
    body = {"game": game, "deal": "617", "answer": ["d"], "trap": ["d"], "tried": ["d"]}
    responses = {name: client.post(f"/api/v1/{name}", json=body) for name in SEARCHES}
    refused = {name for name, response in responses.items() if not response.is_success}
    assert refused == {"turn", "weigh", "exercise"}
    for name in refused:
        assert responses[name].status_code == 400
        assert "calibrated" in responses[name].json()["error"]
    opening = almanac.deal(game, 617)
    assert opening.play_all(responses["hint"].json()["moves"]).is_won
    assert responses["status"].json()["verdict"] == "winnable"
    assert not any(responses[route].json()["is_scored"] for route in ("review", "judge"))
    assert opening.play_all(responses["demonstration"].json()["moves"]).home > opening.home
