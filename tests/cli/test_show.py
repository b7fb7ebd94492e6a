"""`games` and `show`, and the ways in which every command is told a game."""

import pytest

from almanac.rules import GAMES, Record, find_game
from almanac.rules.deck.shuffle import shuffled
from almanac.text.records import write_record
from tests.commands import answer, complaint, output

DECK = " ".join(map(str, shuffled(617, 1)))
RECORD = write_record(Record.of("four-seasons", 617, "d"))


def test_games():
    listing = output("games")
    assert all(game.title in listing for game in GAMES)
    assert [game["name"] for game in answer("games")] == [game.name for game in GAMES]


def test_games_tells_of_house_rules_that_can_be_given():
    assert "spaces any, waste" in " ".join(output("games").split())
    for game in answer("games"):
        assert "passes" in game["house_rules"]
        for key, values in game["house_rules"].items():
            assert len({find_game(f"{game['name']},{key}={v}") for v in values}) == len(values)


def test_a_table_with_house_rules_is_named_and_follows_them():
    shown = output("show", "Four Seasons, PASSES = 2", 617, "--moves", "d " * 47)
    assert shown.startswith("Four Seasons, passes=2, deal 617, after 47 moves")
    assert "cannot play d" in complaint("show", "four-seasons", 617, "--moves", "d " * 47)


def test_the_picture_of_a_table():
    assert output("show", "four-seasons", 617, "--moves", "d d").splitlines() == [
        "Four Seasons, deal 617, after 2 moves: 1 of 52 cards home",
        "",
        "   home  7D -- -- --",
        " wanted  7C 7S 7H 8D",
        "",
        "      1  AD",
        "      2  5C",
        "      3  3S",
        "      4  5S",
        "      5  8C",
        "",
        "  waste  2D AH",
        "  stock  44 cards",
        "",
        "Legal moves: d",
    ]


def test_the_picture_counts_the_passes():
    assert "184 cards, pass 1 of 3" in output("show", "quadrennial", 1)


def test_the_end_of_a_game_is_announced():
    deck = " ".join(rank + suit for rank in "23456789TJQK" for suit in "CSHD")

    def ending(moves):
        shown = output(
            "show", "auld-lang-syne", "--cards", "-", "--moves", moves, stdin=deck.encode()
        )
        return shown.splitlines()[-1]

    row = "1-h 2-h 3-h 4-h "
    assert ending("d " * 11) == "The game is over: no move leads anywhere."
    assert ending(f"{row}d " * 11) == f"Only moves home remain: {row.strip()}"
    assert ending(f"{row}d " * 11 + row) == "The game is won."


def test_every_way_to_name_a_position_agrees(tmp_path):
    (tmp_path / "deck.txt").write_text(f"Sunday's deal\n{DECK}", encoding="utf-16")
    (tmp_path / "game.txt").write_text(RECORD)
    expected = answer("show", "four-seasons", 617, "--moves", "d d")
    assert expected.items() >= Record.of("four-seasons", 617, "d d").position().to_dict().items()
    for arguments, stdin in [
        (("VANISHING CROSS", "#617", "--moves", "D, D"), ""),
        (("Four Seasons", "--cards", tmp_path / "deck.txt", "--moves", "d d"), ""),
        (("four-seasons", "--cards", "-", "--moves", "d d"), DECK),
        (("--record", tmp_path / "game.txt", "--moves", "d"), ""),
        (("four-seasons", "--record", "-", "--moves", "d"), RECORD),
    ]:
        assert answer("show", *arguments, stdin=stdin.encode()) == expected


@pytest.mark.parametrize("command", ["show", "solve", "hint", "review"])
@pytest.mark.parametrize(
    ("arguments", "stdin", "message"),
    [
        ("", "", "give one of GAME DEAL, GAME --cards FILE and --record FILE"),
        ("four-seasons", "", "give one of"),
        ("--cards -", DECK, "give one of"),
        ("four-seasons 617 --cards -", DECK, "give one of"),
        ("quadrenial 1", "", "did you mean quadrennial?"),
        ("four-seasons,redeals=1 1", "", "no house rule 'redeals'"),
        ("four-seasons,wrap=no --record -", RECORD, "not of four-seasons,wrap=no"),
        ("four-seasons 0", "", "there is no such deal"),
        ("four-seasons 617 --moves d,2-3", "", "move 2: cannot play 2-3: the 5 of clubs"),
        ("four-seasons --cards -", DECK[3:], "standard input: the 7 of diamonds (7D) is missing"),
        ("four-seasons --cards no-such-file", "", "cannot read no-such-file: No such file"),
        ("four-seasons --cards .", "", "cannot read ."),
        ("leap-year --record -", RECORD, "is a record of four-seasons, not of leap-year"),
        ("--record -", DECK, "the record names no game"),
    ],
    ids=lambda value: value[:30],
)
def test_bad_input_gets_one_clear_message(command, arguments, stdin, message):
    said = complaint(command, *arguments.split(), stdin=stdin.encode())
    assert message in said
    assert said.count("\n") == 1
