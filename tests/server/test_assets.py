"""The files with which the served page makes its hints."""

from hashlib import sha256

from almanac.rules import GAMES


def test_each_file_is_as_described_and_may_be_kept_for_ever(client):
    described = client.get("/assets/hints.json")
    assert described.headers["cache-control"] == "no-store"
    assert [*described.json()["networks"]] == [game.name for game in GAMES]
    for asset in described.json()["assets"].values():
        response = client.get(f"/{asset['path']}")
        assert len(response.content) == asset["size"]
        assert sha256(response.content).hexdigest() == asset["digest"]
        assert "immutable" in response.headers["cache-control"]


def test_another_releases_file_is_missing(client):
    assert client.get("/assets/kernels-000000000000.bin").status_code == 404
