"""What the rules say of a table agrees with what they allow on it."""

from itertools import pairwise

from almanac.rules import DRAW
from almanac.rules.cards import DECK
from tests.positions import every_game, wander


@every_game
def test_the_foundations_take_what_they_say_that_they_want(game):
    for position in wander(game, 0)[:-1]:
        for card in DECK:
            if (index := position.foundation_for(card)) is not None:
                assert position.wants(position.foundations[index]) in [card, (card.rank, "")]
        wanted = {position.wants(each) for each in position.foundations} - {None}
        assert {want.rank for want in wanted} == {card.rank for card in position.wanted_cards()}


@every_game
def test_the_places_hold_every_card_that_is_face_up(game):
    for position in wander(game, 1):
        shown = sum(len(position.cards_at(place.id)) for place in position.places)
        assert shown + len(position.stock) == game.size
    assert len({place.name for place in position.places}) == len(position.places)


@every_game
def test_a_draw_shows_a_new_card_only_in_the_first_pass(game):
    for before, after in pairwise(wander(game, 2)):
        if before.can_draw and before.play(DRAW) == after:
            assert before.shows_new_card(DRAW) == (after.pass_number == 1)
        assert not any(before.shows_new_card(m) for m in before.legal_moves() if m != DRAW)
