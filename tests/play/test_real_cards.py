"""Games whose unseen cards are unknown, in the library and with `almanac advise`."""

import shlex
from pathlib import Path

import pytest

import almanac
from almanac.coach.review.games import judging_game
from almanac.play import real_cards
from almanac.players import play_out
from almanac.rules import DRAW, GAMES, Record, find_game
from almanac.rules.deck.shuffle import shuffled
from almanac.steps import run
from tests.commands import almanac as command
from tests.commands import output

OPENING = "7D AD 5C 3S 5S 8C"


def dealt(game, number):
    return [str(c) for c in shuffled(number, game.decks) if game.family == "cross" or c.rank > 1]


@pytest.mark.parametrize("game", GAMES, ids=str)
def test_the_fair_hint_and_the_judge_need_only_the_cards_that_have_come_up(game):
    whole = Record.of(game, 617, "d d")
    seen = dealt(game, 617)[: -whole.position().unseen]
    partial = Record.of(game, [*seen, "..."], "d d")
    assert almanac.hint(partial, fair=True) == almanac.hint(whole, fair=True)
    assert almanac.read_record(almanac.write_record(partial)) == partial
    review = almanac.review(game, partial.deal, "d d")
    assert review.turns == run(judging_game(whole)).turns
    assert "Every card is needed" in review.summary
    for needing in (almanac.solve, almanac.hint, lambda record: record.position().play("d")):
        with pytest.raises(almanac.AlmanacError, match="unknown"):
            needing(partial)


def test_a_record_with_unknown_cards_opens_whole():
    path = Path(__file__).parents[1] / "fixtures" / "record-1-unknown.txt"
    assert almanac.write_record(almanac.read_record(path)) == path.read_text()


def advise(path, *lines, game="four-seasons"):
    return command(
        "advise",
        game,
        "--record",
        path,
        stdin="".join(f"{line}\n" for line in lines).encode(),
    )


def test_advise_takes_cards_moves_and_corrections_and_goes_on_after_a_stop(tmp_path):
    path = tmp_path / "game.txt"
    advise(path, "7D AD", "AD", "nonsense")
    first = advise(path, "5C 3S 5S 8C", "", "2H", "w-3", "1-2")
    assert "Its chance of winning is" in first.out
    assert "cannot play 1-2" in first.err
    assert "were taken out" not in advise(path, "fix 2H 2D").out
    assert almanac.read_record(path) == Record.of(
        "four-seasons", [*OPENING.split(), "2D", "..."], "d w-3"
    )
    assert "taken out: the 2 of diamonds to Centre." in advise(path, "fix 7 9H").out


def test_advise_asks_again_for_the_cards_of_a_draw_that_is_undone(tmp_path):
    path = tmp_path / "game.txt"
    lines = ["KH QS", "undo", "KS KC KD", "d", "9H 9S 9C 9D", "undo", "", "8H 7S", "undo", "d"]
    advise(path, *lines, "9H 8S 9C 9D", game="acquaintance")
    cards = ["KH", "KS", "KC", "KD", "9H", "8S", "9C", "9D", "..."]
    assert almanac.read_record(path) == Record.of("acquaintance", cards, "d")


def test_advise_takes_back_the_last_card_of_a_whole_opening(tmp_path):
    path = tmp_path / "game.txt"
    advise(path, "7D AD 5C 3S 5S 9C", "undo", "8C")
    assert almanac.read_record(path) == Record.of("four-seasons", [*OPENING.split(), "..."])


def test_advise_takes_cards_as_a_german_deck_shows_them(tmp_path):
    path = tmp_path / "game.txt"
    typed = "D♦ B♣\nKaro Sieben\nfix B♣ B♥\n".encode()
    command("advise", "four-seasons", "--record", path, "--language=de", stdin=typed)
    assert "cards: QD JH 7D ..." in path.read_text()


def test_undo_with_no_moves_forgets_nothing_of_a_known_stock():
    whole = Record.of("four-seasons", shuffled(617, 1))
    assert real_cards.undone(whole) == whole


def test_the_command_that_goes_on_can_be_pasted_though_its_path_has_a_space(tmp_path):
    path = tmp_path / "Application Support" / "game.txt"
    offered = advise(path, "7D").out.rpartition("To go on: ")[2]
    assert shlex.split(offered) == ["almanac", "advise", "--record", str(path)]


@pytest.mark.parametrize("game", GAMES, ids=str)
def test_undoing_a_draw_forgets_its_cards_and_no_others(game):
    whole = Record.of(game, shuffled(617, game.decks), "d d")
    record = real_cards.undone(whole)
    before = whole.opening().play("d")
    drawn = before.stock[: len(before.dealt_to)]
    assert len(real_cards.drawing_places(record)) == len(drawn)
    for card in drawn:
        record = real_cards.with_card(record, card)
    assert record.position() == before


def test_advise_says_how_to_gather_the_piles_and_a_redeal_hides_no_card(tmp_path):
    path = tmp_path / "game.txt"
    record = Record.of("acquaintance", dealt(find_game("acquaintance"), 1), "d " * 11)
    path.write_text(almanac.write_record(record))
    assert "At the redeal: Gather face up" in advise(path, "d", "undo", game="acquaintance").out
    assert almanac.read_record(path) == record


def test_gathering_as_told_gives_the_stock_of_the_rules():
    position = almanac.deal("quadrennial", 617).play_all(["d"] * 23)
    pack = ()
    for pile in position.piles:  # Bottom card first, so the pile on the right goes beneath.
        pack = (*pile, *pack)
    after = position.play("d")
    assert pack == (*sum(after.piles, ()), *after.stock)


def test_a_redeal_of_the_waste_asks_for_no_card_and_its_undo_forgets_none():
    game = find_game("four-seasons,passes=2")
    record = Record.of(game, dealt(game, 1), "d " * 46)
    assert real_cards.has_redeal(record.position(), [DRAW])
    assert real_cards.drawing_places(record) == []
    assert real_cards.undone(Record.of(game, record.deal, "d " * 47)) == record
    assert real_cards.gathering_words(game).startswith("Turn the waste over")


def test_following_the_advice_is_the_fair_players_game_and_ends_in_a_review(tmp_path):
    game, path = GAMES[0], tmp_path / "game.txt"
    cards, (moves, end) = dealt(game, 6), play_out(almanac.deal(game, 6), "fair")
    lines = [" ".join(cards[:6]), *(line for card in cards[6:] for line in ("", card)), ""]
    assert "Score: 100 of 100" in advise(path, *lines).out
    assert end.is_won
    assert almanac.read_record(path) == Record.of(game, cards, moves)
    assert "The game is won" in output("show", "--record", path)
