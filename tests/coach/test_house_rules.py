"""Under house rules the coach's words stay true, and no figure rests on a borrowed network."""

import re
from dataclasses import replace

import pytest

import almanac
from almanac.coach.comparison import describe_difference
from almanac.coach.families import family_of
from almanac.coach.hints.reasons import purpose, reasons_for
from almanac.coach.review.exercises import Exercise
from almanac.coach.review.games import judging_game
from almanac.coach.review.under_way import judging_under_way, weighing
from almanac.coach.why import explain
from almanac.rules import DRAW, AlmanacError, Record, find_game
from almanac.rules.record import parse_moves
from almanac.steps import run
from tests.coach.exhaustive import can_be_won
from tests.positions import cards, cross_table

HOUSE_GAMES = ["four-seasons,passes=2,wrap=no", "acquaintance,piles=5", "leap-year,decks=2"]
every_house_game = pytest.mark.parametrize("game", HOUSE_GAMES)


def test_a_family_that_the_coach_does_not_know_gets_no_coaching():
    game = find_game("four-seasons,wrap=no")
    object.__setattr__(game, "family", "klondike")
    with pytest.raises(KeyError, match="klondike"):
        family_of(game)


def test_a_redeal_is_not_said_to_leave_or_bury_a_card():
    table = cross_table("four-seasons,passes=2", ["QS", "JS", "KS", "KD", "KH"], "TD QD JD", "")
    table = replace(table, foundations=tuple(corner[:5] for corner in table.foundations))
    assert reasons_for(table, [DRAW]) == ("That turns the waste over for another pass.",)
    with_a_space = replace(table, piles=((), *table.piles[1:]))
    assert reasons_for(with_a_space, [DRAW]) == reasons_for(table, [DRAW])
    assert purpose(table, parse_moves("w-1 d")) == "It takes the jack of diamonds from the waste."
    with_stock = replace(table, stock=cards("KC"))
    assert purpose(with_stock, parse_moves("w-1 d")) == "It does not bury the jack of diamonds."


@pytest.mark.parametrize(("wrap", "use"), [("yes", "as a place for a king"), ("no", "for later")])
def test_an_ace_is_a_place_for_a_king_only_if_a_king_may_go_on_it(wrap, use):
    table = cross_table(f"four-seasons,wrap={wrap}", ["AH", "7D", "JH", "9S", "9D"])
    assert reasons_for(table, [DRAW]) == (f"That holds back the ace of hearts {use}.",)


@pytest.mark.parametrize(("wrap", "is_claimed"), [("yes", True), ("no", False)])
def test_an_ace_on_top_is_ready_for_a_king_only_if_a_king_may_go_on_it(wrap, is_claimed):
    table = cross_table(f"four-seasons,wrap={wrap}", ["2H AH", "2D", "JH", "9S", "9D"])
    better = replace(table, stock=cards("KC"))
    other = replace(better, piles=(cards("2H"), *better.piles[1:]))
    said = describe_difference(better, other)
    assert ("a place ready for more of the cards to come" in said) == is_claimed


@pytest.mark.parametrize(
    ("spaces", "reason"), [("any", "That opens a space."), ("waste", "That clears a pile.")]
)
def test_an_empty_pile_is_called_a_space_only_if_a_card_could_fill_it(spaces, reason):
    table = cross_table(f"four-seasons,spaces={spaces}", ["7C", "6D", "JH", "9S", "9D"])
    assert reasons_for(table, parse_moves("2-1")) == (reason,)


@pytest.mark.parametrize(
    ("stock", "words"), [("KS KH KD KC QC", "does not bury"), ("KS KH KD", "sends home")]
)
def test_a_card_is_not_said_to_be_saved_from_a_row_that_stops_short_of_its_pile(stock, words):
    piles = ((), (), (), (), cards("2S"))
    table = replace(almanac.deal("acquaintance,piles=5", 1), piles=piles, stock=cards(stock))
    assert purpose(table, parse_moves("5-h d")) == f"It {words} the 2 of spades in pile 5."


def test_the_standard_games_terms_explain_nothing_under_other_rules():
    def why(game):
        table = almanac.deal(game, 617).play_all("d d d d")
        return explain(table.play("w-h"), table).sentence

    assert "buried" in why("four-seasons")
    assert why("four-seasons,passes=2") == ""


@every_house_game
def test_a_fair_hint_and_the_moves_have_no_chance_while_many_cards_are_unseen(game):
    position = almanac.deal(game, 617).play_all("d d d")
    hint = almanac.hint(position, fair=True)
    assert (hint.source, hint.chance, hint.moves[-1]) == ("fair", None, DRAW)
    assert len(hint.reasons) == len(hint.moves)
    assert almanac.chances(position) == dict.fromkeys(position.legal_moves())


def test_a_small_ending_has_its_exact_chances():
    home = tuple(cards(" ".join(rank + suit for rank in "A23456789T")) for suit in "CSHD")
    home = (*(pile + cards(f"J{pile[0].suit} Q{pile[0].suit}") for pile in home[:3]), home[3])
    table = replace(
        almanac.deal("auld-lang-syne,piles=2", 1),
        foundations=home,
        piles=(cards("KC KS KH JD"), ()),
        stock=cards("QD KD"),
    )
    exact = {move: can_win_share(table, move) for move in table.legal_moves()}
    assert almanac.chances(table) == pytest.approx(exact)
    assert len(set(exact.values())) == 2


def can_win_share(table, move):
    """Return the share of a two-card stock's orders in which the game can be won after the move."""
    orders = [replace(table, stock=stock) for stock in (table.stock, table.stock[::-1])]
    return sum(can_be_won(order.play(move)) for order in orders) / 2


@every_house_game
def test_a_review_gives_no_estimate_and_says_why(game):
    review = almanac.review(game, 617, "d d d")
    data = review.to_dict()
    assert (data["has_chances"], data["is_scored"]) == (False, False)
    assert [data[name] for name in ("score", "luck", "lost", "par")] == [0, None, None, None]
    assert (data["turns"], data["lessons"], data["chances"]) == ([], [], [None] * 4)
    assert "not been calibrated for these rules" in data["score_in_words"]
    assert data["luck_in_words"] == data["risk_in_words"] == data["habit_in_words"] == ""
    assert ("passes" in review.fair_play.words) == (review.fair_play.passes > 1)


def sure_line_then_only_draws(game):
    """Return the moves of a sure win on deal 617 while cards are unseen, and then every draw left.

    The count of the former comes with them.
    """
    position = almanac.deal(game, 617)
    moves = []
    for move in almanac.hint(position).moves:
        if position.unseen:
            moves.append(move)
            position = position.play(move)
    seen_from = len(moves)
    while position.can_draw:
        moves.append(DRAW)
        position = position.play(DRAW)
    return moves, seen_from


def test_a_needless_redeal_of_the_cross_is_shown_the_win_without_it():
    game = "four-seasons,passes=2"
    moves, _ = sure_line_then_only_draws(game)
    moves += almanac.solve(Record.of(game, 617, moves)).moves
    record = Record.of(game, 617, moves)
    (turn,) = run(judging_game(record)).turns
    assert (turn.cost, turn.passes) == (0, 1)
    assert turn.reason.startswith("It wins with one redeal fewer.")
    end = list(record.positions())[turn.start].play_all(turn.better)
    assert (end.is_won, end.pass_number) == (True, 1)


def test_a_review_proves_a_win_thrown_away_once_every_card_was_seen():
    game = "acquaintance,piles=5"
    moves, seen_from = sure_line_then_only_draws(game)
    review = almanac.review(game, 617, moves)
    (turn,) = review.turns
    assert (turn.start, turn.cost, turn.is_exact) == (seen_from, 1, True)
    assert review.judgement.first_turn == moves[:seen_from].count(DRAW) + 1
    positions = list(Record.of(game, 617, moves).positions())
    assert positions[turn.start].play_all(turn.better).is_won
    assert positions[review.last_winnable].play_all(review.line).is_won
    assert review.summary.startswith(f"Move {review.last_winnable + 1} lost the game.")
    assert (review.score, review.is_scored) == (0, False)


@pytest.mark.parametrize("game", ["four-seasons,passes=2,spaces=waste", "leap-year,decks=2"])
def test_a_sure_hint_wins_and_its_game_is_reviewed_as_won(game):
    position = almanac.deal(game, 617)
    hint = almanac.hint(position)
    assert hint.sure
    assert position.play_all(hint.moves).is_won
    assert all(re.fullmatch(r"That .+\.", reason) for reason in hint.reasons)
    judgement = run(judging_game(Record.of(game, 617, hint.moves)))
    assert (judgement.won, judgement.is_lost, judgement.is_scored) == (True, False, False)
    assert not any(turn.cost for turn in judgement.turns)


@every_house_game
def test_what_needs_an_estimate_is_refused(game):
    record = Record.of(game, 617, "d")
    for ask in (
        lambda: run(judging_under_way(record)),
        lambda: run(weighing(record)),
        lambda: Exercise(record.position(), [DRAW], [DRAW]),
    ):
        with pytest.raises(AlmanacError, match=f"a turn of {game} cannot be judged"):
            ask()
