"""A bad request gets a 4xx and a message that names the cause."""

import http.client
import json
from urllib.parse import urlsplit

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from almanac.text.reading import MOST_BYTES, MOST_MOVES

ROUTES = ["view", "hint", "status", "review", "export"]
GOOD = {"game": "four-seasons", "deal": "617"}
JSON = {"Content-Type": "application/json"}


def refusal(response):
    assert 400 <= response.status_code < 500
    return response.json()["error"]


@pytest.mark.parametrize("route", ROUTES)
@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"game": "four-sesons"}, "did you mean four-seasons?"),
        ({"game": "four-seasons,wrap=maybe"}, "wrap cannot be 'maybe'"),
        ({"game": None}, "game: input should be a valid string"),
        ({"deal": "0"}, "there is no such deal"),
        ({"deal": "six"}, "'six' is not a deal number"),
        ({"deal": 1.5}, "deal: input should be"),
        ({"deal": True}, "deal: input should be"),
        ({"deal": None}, "give either 'deal' or 'cards'"),
        ({"cards": ["AS"]}, "give either 'deal' or 'cards'"),
        ({"deal": None, "cards": ["AS", "ZZ"]}, "card 2: 'ZZ' is not a card"),
        ({"deal": None, "cards": ["AS", "AS"]}, "appears twice, as cards 1 and 2"),
        ({"moves": "d"}, "moves: input should be a valid list"),
        ({"moves": ["d", 3]}, "moves[1]: input should be a valid string"),
        ({"moves": ["d", "<b>"]}, "move 2: '<b>' is not a move"),
        ({"moves": ["d", "2-3"]}, "move 2: cannot play 2-3: the 5 of clubs cannot go on the 3"),
        ({"moves": ["d"] * (MOST_MOVES + 1)}, "10,001 moves: the limit is 10,000"),
    ],
)
def test_a_bad_record(client, route, change, message):
    assert message in refusal(client.post(f"/api/v1/{route}", json=GOOD | change))


@pytest.mark.parametrize(
    ("body", "message"),
    [
        (b"", "must be a JSON object"),
        (b"[]", "must be a JSON object"),
        (b"{}", "game: field required"),
        (b'{"game": ', "not valid JSON, at character 9"),
        (b"\xff\xfe\xfd", "body"),
        (b"[" * 100_000, "body"),
        (b'{"game": "four-seasons", "deal": ' + b"9" * 5000 + b"}", "body"),
        (b'{"game": "\\ud800", "deal": 1}', "game"),
        (b'{"game": "four-seasons", "deal": NaN}', "deal"),
    ],
    ids=lambda value: repr(value[:24]),
)
def test_a_bad_body(client, body, message):
    assert message in refusal(client.post("/api/v1/view", content=body, headers=JSON))


def test_json_sent_as_a_form_is_told_its_header(client):
    response = client.post("/api/v1/view", data={json.dumps(GOOD): ""})
    assert "Content-Type: application/json" in refusal(response)


@pytest.mark.parametrize("route", [*ROUTES, "import"])
def test_a_body_over_the_limit_is_refused_even_if_its_size_is_not_declared(client, route):
    chunks = iter([b" " * MOST_BYTES, json.dumps(GOOD).encode()])
    response = client.post(f"/api/v1/{route}", content=chunks, headers=JSON)
    assert response.status_code == 413
    assert "the limit is 256 KB" in refusal(response)


def test_a_body_declared_too_large_is_refused_before_it_is_sent(server):
    connection = http.client.HTTPConnection(urlsplit(server).netloc)
    connection.request("POST", "/api/v1/view", headers={"Content-Length": str(10**9)})
    assert connection.getresponse().status == 413
    connection.close()


def test_a_body_at_the_limit_is_read(client):
    body = json.dumps(GOOD).ljust(MOST_BYTES)
    assert client.post("/api/v1/view", content=body, headers=JSON).status_code == 200


@pytest.mark.parametrize(
    ("path", "message"),
    [
        ("view", "takes another method"),
        ("nothing", "nothing at this address"),
        ("deal/klondike", "there is no game called 'klondike'"),
        ("deal/four-seasons?kind=fiendish", "kind: input should be 'any', 'winnable'"),
        ("deal/four-seasons,passes=2?kind=winnable", "has no catalogue"),
        ("daily/four-seasons,passes=2/2027-02-03", "has no catalogue"),
        ("practice?game=four-seasons,passes=2", "practice"),
        ("daily/four-seasons/2027-02-30", "'2027-02-30' is not a date"),
    ],
)
def test_a_bad_address(client, path, message):
    assert message in refusal(client.get(f"/api/v1/{path}"))


WORDS = st.sampled_from(["d", "w-h", "1-2", "2-5x3", "f1-f2", "3-f17", "AS", "617", "leap-year"])
VALUES = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(max_size=8) | WORDS,
    lambda inner: st.lists(inner, max_size=4) | st.dictionaries(st.text(max_size=3), inner),
    max_leaves=6,
)
KEYS = st.sampled_from(["game", "deal", "cards", "moves", "history", "attempt"])


@settings(max_examples=150)
@given(changes=st.dictionaries(KEYS, VALUES | st.lists(WORDS), max_size=2))
def test_no_body_breaks_the_server(client, changes):
    response = client.post("/api/v1/view", content=json.dumps(GOOD | changes), headers=JSON)
    assert response.is_success or refusal(response)
