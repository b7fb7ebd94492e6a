"""A built-in player's fingerprint follows what decides its play, and nothing else."""

from dataclasses import replace
from functools import cache
from pathlib import Path

import pytest

import almanac
from almanac import engine
from almanac.survey import fingerprints
from almanac.survey.settings import Settings

PACKAGE = Path(almanac.__file__).parent
EVERYONE = {"simple", "fair", "solver"}


@cache
def code_of(player):
    return fingerprints.code_of(Settings("leap-year", player))


def changed_players():
    known = {player: code_of(player) for player in EVERYONE}
    return {name for name, each in known.items() if each.library.digest() != each.library_digest}


@pytest.fixture(autouse=True)
def identified_before_any_change():
    assert not changed_players()


@pytest.mark.parametrize(
    ("patterns", "players"),
    [
        ("rules/families/aces.py", EVERYONE),
        ("rules/deck/shuffle.py", EVERYONE),
        ("survey/settings.py", EVERYONE),
        ("survey/tally.py survey/run.py survey/custom_players.py play/endings.py", set()),
        ("players/simple.py", {"simple"}),
        ("players/__init__.py", {"simple", "fair"}),
        ("engine/tuning.py", {"fair", "solver"}),
        ("engine/kernels.wasm", {"fair", "solver"}),
        ("kernels/search/*", {"fair", "solver"}),
        (
            "page/* languages/* site/* server/* cli/* coach/* training/* rules/errors.py",
            set(),
        ),
    ],
)
def test_an_edit_changes_the_players_that_run_that_code(patterns, players, monkeypatch):
    edited = {path for pattern in patterns.split() for path in PACKAGE.glob(pattern)}
    assert edited
    read = Path.read_bytes
    monkeypatch.setattr(Path, "read_bytes", lambda path: read(path) + b"#" * (path in edited))
    assert changed_players() == players


@pytest.mark.parametrize(
    ("network", "change", "players"),
    [
        ("fair_network", {"weights": b"retrained"}, {"fair"}),
        ("fair_network", {"calibration": (1.0,)}, {"fair"}),
        ("solver_network", {"weights": b"retrained"}, {"fair", "solver"}),
    ],
)
def test_training_changes_the_players_that_use_that_network(network, change, players, monkeypatch):
    load = getattr(engine, network)
    monkeypatch.setattr(engine, network, lambda game: load(game)._replace(**change))
    assert changed_players() == players


def test_a_player_of_ones_own_follows_the_parts_of_almanac_that_it_imports(write_module):
    write_module("plain.py", "play = print")
    write_module("advised.py", "import almanac\nplay = almanac.hint")
    judges = {"almanac.rules.position", "almanac.survey.custom_players", "almanac.play.endings"}
    assert judges <= {*code_of("plain:play").library.modules}
    assert not code_of("plain:play").library.uses_engine
    assert code_of("advised:play").library.uses_engine


def test_a_worker_with_another_almanac_refuses():
    with pytest.raises(almanac.AlmanacError, match="restart the workers"):
        replace(code_of("simple"), library_digest="another").require_same_library()


def test_a_worker_whose_files_were_upgraded_under_it_refuses(monkeypatch):
    monkeypatch.setattr(almanac, "IMPORTED_AT", 0)
    monkeypatch.setattr(
        fingerprints, "_digest_in_memory", fingerprints._digest_in_memory.__wrapped__
    )
    with pytest.raises(almanac.AlmanacError, match="restart the workers"):
        code_of("simple").require_same_library()
