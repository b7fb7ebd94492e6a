"""What holds in every game, wherever play leads."""

import pickle
import re
from collections import Counter

from hypothesis import given, settings
from hypothesis import strategies as st

from almanac.rules import IllegalMoveError, Move, Observation, Record, deal
from almanac.rules.cards import DECK
from almanac.rules.deck.shuffle import LAST_DEAL
from tests.positions import every_rule, wander, with_unseen_shuffled

SEEDS = st.integers(0, 10**6)
PLACES = ["w", *map(str, range(1, 10))]
ATTEMPTS = [
    Move.parse("d"),
    *(Move(a, b, count) for a in PLACES for b in ("h", *PLACES[1:]) for count in (1, 2, 3)),
]
REFUSAL = re.compile(r"cannot play (\S+): \w+ \w+")
few = settings(max_examples=5)


def all_cards(position):
    piles = (*position.piles, *position.foundations, position.waste, position.stock)
    return Counter(card for pile in piles for card in pile)


def error_of(position, move):
    """Return the message for an illegal move. `pytest.raises` would take longer than the move."""
    try:
        position.play(move)
    except IllegalMoveError as error:
        return str(error)
    return ""


@every_rule
@few
@given(seed=SEEDS)
def test_no_card_is_lost_or_doubled(game, seed):
    for position in wander(game, seed):
        assert all_cards(position) == Counter(DECK * game.decks)


@every_rule
@few
@given(seed=SEEDS)
def test_listed_moves_play_and_others_are_refused_with_a_reason(game, seed):
    for position in wander(game, seed)[seed % 23 :: 23]:
        legal = position.legal_moves()
        assert len(set(legal)) == len(legal)
        assert all(position.play(str(move)) != position for move in legal)
        for move in set(ATTEMPTS) - set(legal):
            said = REFUSAL.match(error_of(position, move))
            assert said, (position, move)
            assert said[1] == str(move)


@every_rule
@few
@given(number=st.integers(1, LAST_DEAL), chooser=st.randoms(use_true_random=True))
def test_a_record_round_trips_through_its_notation(game, number, chooser):
    position, moves = deal(game, number), []
    while len(moves) < 120 and position.legal_moves():
        moves.append(chooser.choice(position.legal_moves()))
        position = position.play(moves[-1])
    record = Record.of(game.name, str(number), " ".join(map(str, moves)))
    assert record == Record(game, number, tuple(moves))
    assert record.position() == position == pickle.loads(pickle.dumps(position))


@every_rule
@few
@given(seed=SEEDS)
def test_an_observation_keeps_the_table_but_not_the_order_of_unseen_cards(game, seed):
    for position in wander(game, seed)[::7]:
        observation = Observation(position)
        assert observation == Observation(with_unseen_shuffled(position, seed))
        assert all_cards(observation.table) == all_cards(position)
        assert observation.table.legal_moves() == position.legal_moves()
        assert observation.table == position or not observation.is_complete
