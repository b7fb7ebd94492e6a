"""The library as a researcher meets it: their own player, positions, and slips."""

import io
from xml.etree import ElementTree

import pytest

import almanac
from almanac.players import simple
from tests.commands import answer, complaint, output
from tests.positions import every_game, wander

RECORD = almanac.Record.of("four-seasons", 617, "d w-3")


@every_game
def test_a_position_is_built_again_from_its_own_data_and_can_be_drawn(game):
    for position in wander(game, 0)[::9]:
        assert almanac.Position.from_dict(position.to_dict()) == position
        assert all(
            " ".join(map(str, pile)) in str(position) for pile in (*position.piles, position.waste)
        )
        drawn = ElementTree.fromstring(position._repr_svg_()).findall("{*}text")
        assert len(drawn) > sum(map(len, position.piles))


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"piles": [["AD"], ["5C"]]}, "has 5 piles"),
        ({"piles": [["AD", "5C"], [], ["3S", "2D"], ["5S"], ["8C"]]}, "build down"),
        ({"foundations": [[], ["7D"], [], []]}, "open in turn"),
        ({"waste": ["AD"]}, "appears twice"),
        ({"stock": 7}, "lists of cards"),
        ({"pass": 2}, "from 1 to 1"),
        ({"home": 9}, "1 cards are home"),
    ],
)
def test_an_impossible_position_is_refused(change, message):
    with pytest.raises(almanac.AlmanacError, match=message):
        almanac.Position.from_dict(RECORD.position().to_dict() | change)


def test_notation_will_do_wherever_a_move_is_wanted():
    opening = RECORD.opening()
    assert ("d" in opening.legal_moves(), "w-3" in opening.legal_moves()) == (True, False)
    assert opening.play_all("d w-3") == RECORD.position()
    with pytest.raises(almanac.IllegalMoveError, match="'dd' is not a move"):
        opening.play_all("dd")


def test_what_is_passed_in_another_form_works_or_raises_our_own_error(tmp_path):
    path = tmp_path / "game.txt"
    path.write_text(almanac.write_record(RECORD))
    for source in (path, io.StringIO(path.read_text()), io.BytesIO(path.read_bytes())):
        assert almanac.read_record(source) == RECORD
    assert almanac.daily_deal("four-seasons", "2026-01-01") == 2_000_001
    assert almanac.solve(RECORD) == almanac.solve(RECORD.position())
    for mistake in (
        lambda: almanac.read_record(tmp_path / "missing.txt"),
        lambda: almanac.read_record(7),
        lambda: almanac.daily_deal("four-seasons", "soon"),
        lambda: almanac.solve("four-seasons"),
        lambda: almanac.measure("four-seasons", 200, "fair"),
        lambda: almanac.measure("four-seasons", [1], "clever"),
    ):
        with pytest.raises(almanac.AlmanacError):
            mistake()


def test_a_player_of_ones_own_is_measured_like_ours_and_sees_no_stock():
    def mine(observation):
        assert not observation.table.unseen or [*observation.table.stock] == sorted(
            observation.table.stock
        )
        return simple.plan(observation)

    own, ours = (almanac.measure("acquaintance", range(1, 61), each) for each in (mine, "simple"))
    assert (own, own.played) == (ours, 60)
    assert own.interval[0] < own.won / 60 < own.interval[1]
    low, high = own.against(
        almanac.measure("acquaintance", range(1, 61), lambda _: None, jobs=1)
    ).interval
    assert 0 < low < own.won / 60 < high


@pytest.mark.parametrize(
    ("player", "message"),
    [
        (
            lambda seen: "d" if not seen.table.waste else 1 / 0,
            r"raised ZeroDivisionError.*\nmoves: d$",
        ),
        (lambda _: "d 1-2", r"cannot play 1-2.*\nmoves: d$"),
        (lambda _: "d w-3 1-3 3-1" + " 1-3 3-1" * 6000, "never ended: it made 10,000 moves"),
    ],
)
def test_a_player_that_fails_is_reported_with_its_deal_and_moves(player, message):
    with pytest.raises(almanac.AlmanacError, match=f"four-seasons deal 617 .*{message}"):
        almanac.measure("four-seasons", [617], player, jobs=1)


def test_the_command_measures_a_player_against_another():
    survey = ("survey", "acquaintance", "--deals", "1-30", "--jobs", 1, "--player")
    summary = answer(*survey, "almanac.players.simple:plan", "--against", "fair")
    assert summary["against"]["difference"] == (summary["won"] - summary["against"]["won"]) / 30 < 0
    assert "The difference is +0.00%" in output(*survey, "simple", "--against", "simple")
    assert "cannot load nowhere:play" in complaint(*survey, "nowhere:play")
