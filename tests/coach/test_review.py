"""The review, against an exhaustive search that uses the plain rules alone."""

import random
import re
import threading
from collections import Counter
from datetime import date

import pytest

import almanac
from almanac.coach.review import Review, all_seen, reviewing
from almanac.coach.review.turning_point import finding_turning_point
from almanac.rules import GAMES, Card, Record, find_game
from almanac.rules.cards import SUITS
from almanac.solver import Solution
from almanac.steps import run
from tests.coach.exhaustive import can_be_won, last_winnable
from tests.servers import ROOT

FIRST_DAY = date(2026, 1, 1)
HOUSE_GAME = find_game("four-seasons,passes=2,wrap=no,spaces=waste")


def next_positions(position):
    """Return the position after each legal move."""
    return [position.play(move) for move in position.legal_moves()]


def stack_for_cross(cards, chooser):
    """Return the sorted cards in an order that plays itself home, but for the last nineteen."""
    tail = chooser.sample(cards[28:43] + cards[44:48], 19)
    return [cards[0], cards[43], *cards[48:], *cards[1:28], *tail]


def stack_for_aces(cards, chooser):
    """Return the sorted cards without their aces, and with the last sixteen shuffled."""
    deck = [card for card in cards if card.rank > 1]
    return deck[:-16] + chooser.sample(deck[-16:], 16)


STACKERS = {"cross": stack_for_cross, "aces": stack_for_aces}


def small_game(game, chooser):
    """Return a record of a stacked deck that plays itself nearly out, and then careless play."""
    cards = [Card(rank, suit) for rank in range(1, 14) for suit in SUITS * game.decks]
    deck = STACKERS[game.family](cards, chooser)
    position, moves = almanac.deal(game, cards=deck), []
    while position.legal_moves() and len(moves) < 2 * game.size + 20:
        legal = position.legal_moves()
        if game.size - position.home > 24:
            move = next((move for move in legal if move.goes_home), legal[-1])
        else:
            move = legal[-1] if chooser.random() < 0.7 else chooser.choice(legal)
        moves.append(move)
        position = position.play(move)
    return Record(game, tuple(deck), tuple(moves))


def careless_once_all_is_seen(game, chooser):
    """Return a small game that keeps to a win until the last card is seen, then plays at random."""
    record = small_game(game, chooser)
    position, moves = record.opening(), []
    line = iter(almanac.solve(position).moves or record.moves)
    while position.legal_moves() and len(moves) < 2 * game.size + 20:
        moves.append(next(line) if position.unseen else chooser.choice(position.legal_moves()))
        position = position.play(moves[-1])
    return Record(game, record.deal, tuple(moves))


def assert_true_of_moves(claim, last):
    """Check each move number in the claim, given the last position that can really be won."""
    for number in re.findall(r"Move (\d+) lost the game", claim):
        assert int(number) == last + 1
    if found := re.search(r"could be won (at least )?until move (\d+)", claim):
        is_hedged = found[1] or "there may be one" in claim
        assert int(found[2]) <= last + 1 if is_hedged else int(found[2]) == last + 1
    for number in re.findall(r"After move (\d+) the game was certainly lost", claim):
        assert last is None or int(number) > last


@pytest.mark.parametrize("game", ["acquaintance", "auld-lang-syne"])
def test_a_solver_that_often_gives_up_leads_to_no_false_move_number(game, monkeypatch):
    dice, real, claims = random.Random(0), all_seen.solving, Counter()

    def fickle(position, budget):
        found = yield from real(position, budget)
        return found if dice.random() < 0.5 else Solution("unknown", (), 1)

    monkeypatch.setattr(all_seen, "solving", fickle)
    for seed in range(16):
        record = careless_once_all_is_seen(almanac.deal(game, 1).game, random.Random(seed))
        positions = list(record.positions())
        last = last_winnable(positions)
        all_seen_from = next((n for n, each in enumerate(positions) if not each.unseen), 10**6)
        for start in range(max((last or 0) - 9, all_seen_from), (last or 0) + 1):
            turn = run(all_seen.judging_all_seen(positions[start:], record.moves[start:], start))
            assert_true_of_moves(turn.reason, last)
            assert turn.cost == 0 or last < len(record.moves)
            claims["at least" in turn.reason] += bool(turn.reason)
    assert min(claims[True], claims[False]) > 0


def test_an_unknown_verdict_is_not_taken_for_a_loss():
    record = almanac.read_record((ROOT / "tests/inputs/review-acquaintance-165.txt").read_text())
    found = almanac.review(record.game, record.deal, record.moves)
    assert found.turns[-1].reason.endswith("could be won until move 25.")
    assert found.summary.startswith("Move 25 lost the game.")


@pytest.mark.parametrize(
    "game", [*(game for game in GAMES if game.decks == 1), HOUSE_GAME], ids=str
)
def test_agrees_with_exhaustive_search(game):
    endings = Counter()
    for seed in range(8):
        record = small_game(game, random.Random(seed))
        positions = list(record.positions())
        found = almanac.review(game, record.deal, record.moves)
        last = last_winnable(positions)
        assert found.last_winnable == last
        assert found.proven == (last != len(record.moves))
        if last is not None:
            assert positions[last].play_all(found.line).is_won
        if found.mistake:
            assert found.mistake == record.moves[last] != found.line[0]
        for claim in (found.summary, *(turn.reason for turn in found.turns)):
            assert_true_of_moves(claim, last)
        endings[bool(found.mistake)] += 1
        if endings[True] >= 2 and endings.total() >= 4:
            break
    assert endings[True] >= 2, "too few of these games were thrown away to test anything"


def test_a_game_that_was_won_or_can_still_be():
    number = almanac.daily_deal("acquaintance", FIRST_DAY)
    line = almanac.solve(almanac.deal("acquaintance", number)).moves
    won = almanac.review("acquaintance", number, line)
    assert (won.won, won.last_winnable, won.proven, won.mistake) == (True, len(line), False, None)
    assert won.turns[0].chance == won.chances[0]
    assert len(won.chances) == len(line) + 1
    assert all(0 <= chance <= 1 for chance in won.chances)
    unfinished = almanac.review("acquaintance", number)
    assert unfinished.par == find_game("acquaintance").par
    assert (unfinished.last_winnable, unfinished.summary) == (0, "The game can still be won.")


def test_a_deal_that_was_never_winnable():
    assert not can_be_won(almanac.deal("auld-lang-syne", 1))
    found = almanac.review("auld-lang-syne", 1, "d d")
    assert (found.last_winnable, found.proven, found.line) == (None, True, ())
    assert found.summary == "This deal cannot be won, however it is played."


def test_progress_only_rises_and_ends_at_one():
    shares = []
    almanac.review("acquaintance", 1, "d " * 20, progress=shares.append)
    assert shares == sorted(shares)
    assert (len(set(shares)) > 3, shares[0] < 0.1, shares[-1]) == (True, True, 1)


def test_a_review_that_is_stopped_claims_nothing():
    stop = threading.Event()
    stop.set()
    found = run(reviewing(Record.of("leap-year", 1, "d")), stop)
    assert (found.last_winnable, found.proven) == (None, False)


def test_an_illegal_move_is_named():
    with pytest.raises(almanac.IllegalMoveError, match="move 2: cannot play 2-3"):
        almanac.review("four-seasons", 617, ["d", "2-3"])


@pytest.mark.parametrize(
    ("last", "lost_by", "words"),
    [
        (4, 5, "Move 5 lost the game."),
        (4, None, "until move 5. No win was found after it, though there may be one."),
        (4, 9, "though there may be one. After move 9 the game was certainly lost."),
        (None, None, "No win was found for this deal, though there may be one."),
    ],
)
def test_the_summary_claims_no_more_than_is_known(last, lost_by, words):
    mistake = almanac.Move.parse("d") if last else None
    assert words in Review(last, lost_by, False, mistake, (), ()).summary


class TestWithASolverThatOftenGivesUp:
    """It knows one winning line, and finds it only from the positions that it is told to."""

    @pytest.fixture
    def game(self):
        number = almanac.daily_deal("four-seasons", FIRST_DAY)
        return Record.of(
            "four-seasons", number, almanac.solve(almanac.deal("four-seasons", number)).moves
        )

    @staticmethod
    def last_known_win(record, lines):
        """Return the last winnable position, as found by a solver that knows only `lines`."""

        def search(position):
            yield
            return (
                Solution("winnable", lines[position], 1)
                if position in lines
                else Solution("unknown", (), 1)
            )

        positions = list(record.positions())
        return run(finding_turning_point(positions, record.moves, search, search)).last_winnable

    def test_a_hard_opening_does_not_hide_a_later_win(self, game):
        lines = {
            position: game.moves[n:] for n, position in enumerate(game.positions()) if 40 < n < 50
        }
        assert self.last_known_win(Record(game.game, game.deal, game.moves[:70]), lines) == 70

    def test_a_move_that_can_be_taken_back_is_not_blamed(self, game):
        played, detour = next(
            (n, move)
            for n, position in enumerate(game.positions())
            for move in position.legal_moves()
            if move != game.moves[n] and position in next_positions(position.play(move))
        )
        record = Record(game.game, game.deal, (*game.moves[:played], detour))
        assert self.last_known_win(record, {game.opening(): game.moves}) == played + 1
