"""The routes that need no search."""

from datetime import date

import pytest

from almanac.deals.catalogue import daily_deal, graded_deals, winnable_deals
from almanac.rules import GAMES, Record
from almanac.rules.deck.shuffle import LAST_DEAL, shuffled
from almanac.service.views import view
from almanac.text.reading import MOST_MOVES

CARDS = [str(card) for card in shuffled(617, 1)]


def post(client, route, **body):
    return client.post(f"/api/v1/{route}", json={"game": "four-seasons"} | body).raise_for_status()


def test_the_games_and_the_limits(client):
    answer = client.get("/api/v1/games").json()
    assert [game["name"] for game in answer["games"]] == [game.name for game in GAMES]
    assert answer["limits"] == {"moves": 10_000, "bytes": 262_144}


@pytest.mark.parametrize(
    "deal", [{"deal": "617"}, {"deal": 617}, {"deal": "#617"}, {"cards": CARDS}], ids=str
)
def test_the_view_of_a_record(client, deal):
    response = post(client, "view", moves=["d"], **deal)
    assert response.json() == view(Record.of("four-seasons", 617, "d"))
    assert response.headers["content-encoding"] == "gzip"


def test_house_rules_pass_through_the_view_an_export_and_an_import(client):
    name = "four-seasons,passes=2,wrap=no,spaces=waste"
    record = {"game": "Corner Card, spaces=waste, wrap=no, passes=2", "deal": "617"}
    moves = ["d"] * 46
    seen = post(client, "view", **record, moves=moves).json()
    setting = [seen["setting"][key] for key in ("standard", "passes", "wrap", "spaces", "par")]
    assert setting == ["four-seasons", 2, False, "waste", None]
    assert seen["table"]["status"]["draw"] == "redeal"
    text = post(client, "export", **record, moves=moves).content
    assert client.post("/api/v1/import", content=text).json()["game"] == name
    assert client.post(f"/api/v1/import?game={name}", content="617").json()["game"] == name


def test_the_longest_record_is_played(client):
    moves = ["1-h", *["f1-f2", "f2-f1"] * MOST_MOVES][:MOST_MOVES]
    deal = next(n for n in range(1, 99) if shuffled(n, 1)[0].rank == 2)
    answer = post(client, "view", game="acquaintance", deal=deal, moves=moves).json()
    assert answer == view(Record.of("acquaintance", deal, moves[:2]))


@pytest.mark.parametrize("deal", [{"deal": str(LAST_DEAL)}, {"cards": CARDS}], ids=list)
def test_an_export_imports(client, deal):
    record = {"game": "four-seasons", "moves": ["d", "d"], **deal}
    text = post(client, "export", **record)
    assert text.headers["content-type"] == "text/plain; charset=utf-8"
    assert client.post("/api/v1/import", content=text.content).json() == record


@pytest.mark.parametrize(
    ("text", "deal"),
    [("#1,000", {"deal": "1000"}), (", ".join(CARDS).replace("H", "♥"), {"cards": CARDS})],
    ids=["number", "deck"],
)
def test_a_typed_deal_imports(client, text, deal):
    response = client.post("/api/v1/import?game=Corner Card", content=text.encode("utf-16"))
    assert response.json() == {"game": "four-seasons", "moves": [], **deal}


def test_a_bad_import_names_the_card(client):
    response = client.post("/api/v1/import?game=four-seasons", content=" ".join(CARDS[1:]))
    assert response.status_code == 400
    assert "the 7 of diamonds (7D) is missing" in response.json()["error"]


@pytest.mark.parametrize("game", GAMES, ids=str)
def test_a_new_deal_of_each_kind_that_the_game_offers(client, game):
    def new(kind):
        return client.get(f"/api/v1/deal/{game}", params={"kind": kind})

    offered = client.get("/api/v1/games").json()["games"][GAMES.index(game)]["grades"]
    assert len({new("any").json()["deal"] for _ in range(5)}) > 1
    assert int(new("winnable").json()["deal"]) in winnable_deals(game)
    for grade, deals in graded_deals(game).items():
        answer = new(grade).json()
        if grade in offered:
            assert (answer["grade"], int(answer["deal"]) in deals) == (grade, True)
        else:
            assert f"has no '{grade}' deals" in answer["error"]


def test_the_daily_deal(client):
    deal = str(daily_deal("leap-year", date(2028, 2, 29)))
    answer = client.get("/api/v1/daily/Leap Year/2028-02-29").json()
    assert answer == {"game": "leap-year", "date": "2028-02-29", "deal": deal}


def test_the_routes_describe_themselves(client):
    paths = client.get("/api/v1/openapi.json").json()["paths"]
    assert {"/healthz", "/api/v1/view", "/api/v1/hint", "/api/v1/review"} <= set(paths)
