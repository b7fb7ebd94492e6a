"""A why is true of the player's table, marks its cards, and owes nothing to the stock's order."""

import re
import runpy
from dataclasses import replace
from functools import cache
from itertools import groupby, permutations

import pytest

from almanac.coach.families import family_of
from almanac.coach.families.cross.table import CrossTable, remedy_for_card
from almanac.coach.review.exercises import Exercise
from almanac.coach.why import explain, fitted_game, weighted_leads
from almanac.coach.why.weights import WEIGHTS
from almanac.languages import folders, speaking
from almanac.rules import GAMES, Observation, deal, find_game
from almanac.rules.cards import UNKNOWN
from almanac.rules.record import parse_moves
from benchmarks.why_turns import habit_turns
from scripts import why as fitting
from tests.positions import cards, cross_table, every_game, wander, with_unseen_shuffled

CARD = re.compile(r"\w+ of (?:clubs|spades|hearts|diamonds)")
FIVE_PILES = ["7C", "", "4S", "9S", "9D"]


@cache
def pairs_in(game):
    """Return pairs of different tables of one turn, in both orders."""
    turns = [turn for number in (1_000_001, 1_000_002) for turn in habit_turns(game, number)]
    tables = [dict.fromkeys([turn.start, turn.left, *turn.rivals.values()]) for turn in turns]
    return [pair for each in tables for pair in permutations(each, 2)]


def rows_table(piles, tops, stock):
    """Return a table of Auld Lang Syne whose foundations have climbed to the ranks `tops`."""
    ranks = "A23456789TJQK"
    home = [
        cards(" ".join(rank + suit for rank in ranks[: ranks.index(top) + 1]))
        for top, suit in zip(tops, "CDHS", strict=True)
    ]
    piles = tuple(map(cards, piles))
    return replace(
        deal("auld-lang-syne", 1), piles=piles, foundations=tuple(home), stock=cards(stock)
    )


def told(term, position, better, other):
    """Return what one term says, after checking that it favours the better table."""
    tables = position.play_all(better), position.play_all(other)
    vocabulary = family_of(position.game).vocabulary
    assert vocabulary.leads(*tables)[term] > 0
    return vocabulary.tell(term, *tables).words


@every_game
def test_every_term_has_a_weight_for_each_phase_and_none_is_negative(game):
    vocabulary, weights = family_of(game).vocabulary, WEIGHTS[fitted_game(game).name]
    assert list(weights) == list(vocabulary.terms)
    assert all(len(row) == len(vocabulary.phases) for row in weights.values())
    assert all(min(row) >= 0 for row in weights.values())


def test_a_game_with_no_weights_of_its_own_takes_those_of_its_twin():
    twins = ["four-seasons"] * 2 + ["leap-year"] * 2 + ["acquaintance", "auld-lang-syne"]
    assert [fitted_game(game).name for game in GAMES] == twins


@every_game
def test_a_why_is_given_for_one_order_of_two_tables_at_most_and_marks_what_it_names(game):
    given = 0
    for better, other in pairs_in(game)[::3]:
        why = explain(better, other)
        assert bool(why.sentence) == (sum(weighted_leads(better, other).values()) > 1e-9)
        assert not (why.sentence and explain(other, better).sentence)
        assert set(CARD.findall(why.sentence)) <= {card.name for card in why.cards}
        for card, place in zip(why.cards, why.piles, strict=True):
            assert card in other.cards_at(place)
        given += bool(why.sentence)
    assert given


@pytest.mark.parametrize("game", ["four-seasons", "leap-year"])
def test_every_term_can_be_told_whenever_it_favours_a_table(game):
    vocabulary, spoken = family_of(find_game(game)).vocabulary, set()
    for better, other in pairs_in(find_game(game)):
        for term in (term for term, lead in vocabulary.leads(better, other).items() if lead > 0):
            found = vocabulary.tell(term, better, other)
            words, marked = found.words, found.marked
            assert re.fullmatch(r"[A-Z][^{}]+\.", words)
            assert set(CARD.findall(words)) <= {each.card.name for each in marked}
            spoken.add(term)
    assert spoken == set(vocabulary.terms)


@every_game
def test_any_two_tables_of_a_turn_that_was_played_at_random_can_be_compared(game):
    vocabulary = family_of(game).vocabulary
    for _, turn in groupby(wander(game, 0, most_moves=150), lambda position: position.unseen):
        tables = [table for table in turn if table.unseen]
        for better, other in permutations(tables[:2] + tables[2:][-2:], 2):
            for term, lead in vocabulary.leads(better, other).items():
                assert lead <= 0 or vocabulary.tell(term, better, other).marked


def test_an_ace_that_is_moved_onto_a_king_changes_nothing():
    position = rows_table(["5S", "4D", "KS", "KH"], "K3AA", stock="QD QH 7S 7H")
    moved = position.play("f3-f1")
    assert not any(weighted_leads(position, moved).values())
    assert explain(position.play("2-h"), moved) == explain(position.play("2-h"), position)


@every_game
def test_the_order_of_the_unseen_cards_plays_no_part_nor_whether_a_record_knows_them(game):
    for better, other in pairs_in(game)[::12]:
        why = explain(better, other)
        assert explain(with_unseen_shuffled(better, 1), with_unseen_shuffled(other, 2)) == why
        unknown = (UNKNOWN,) * other.unseen
        assert explain(replace(better, stock=unknown), replace(other, stock=unknown)) == why


def test_the_reason_is_the_term_that_weighs_most():
    for better, other in pairs_in(find_game("four-seasons"))[::10]:
        shares, why = weighted_leads(better, other), explain(better, other)
        heaviest = max(shares, key=shares.get)
        if why.sentence:
            assert (
                why.sentence == family_of(other.game).vocabulary.tell(heaviest, better, other).words
            )


def test_a_wrong_answer_is_told_its_fault_and_not_the_answer():
    position = deal("four-seasons", 617).play_all("d d d d")
    mark = Exercise(position, parse_moves("w-h d"), parse_moves("d")).mark(parse_moves("d"))
    whole = explain(position.play("w-h"), position).sentence
    assert whole == f"{mark.why} The better turn sends the 7 of spades home."


def test_a_card_left_under_the_draw_is_told_in_each_language():
    position = Observation(deal("four-seasons", 617).play_all("d d d d")).table
    sentences = set()
    for language in folders():
        with speaking(language):
            why = explain(position.play("w-h"), position)
            assert position.waste[-1].name in why.sentence
        assert (why.cards, why.piles, why.habit) == (cards("7S"), ("w",), "bury")
        sentences.add(why.sentence)
    assert len(sentences) == len(folders())


def test_a_space_for_a_late_card_is_told_as_an_exception_with_its_cause():
    position = replace(
        deal("four-seasons", 2000112),
        piles=tuple(map(cards, ["", "TD 9D", "AS KS QD JC TH 9S 8S 7S", "3D", "7C"])),
        waste=cards("4D 3C AD JH 3S KH QH JS JD 3H TC AC QS 6S 4S"),
        foundations=tuple(map(cards, ["5C", "5D 6D 7D", "5H 6H 7H 8H 9H", ""])),
        stock=cards("AH 2C 2D 2H 2S 4C 4H 5S 6C 8C 8D 9C TS QC KC KD"),
    )
    assert explain(position.play("w-1"), position).sentence.startswith(
        "A late card seldom deserves a space, but here another pile can move onto it, which gives"
        " the space back. In your waste the 4 of spades lies above the 6 of spades"
    )


def test_a_card_that_moved_in_a_run_is_told_by_the_card_whose_place_changed():
    yours = cross_table("four-seasons-1883", ["5H", "5C 4H 3S", "9S", "9D", "9H"], "QH")
    tables = CrossTable(yours.play("2-1x2")), CrossTable(yours)
    assert remedy_for_card(*tables, cards("3S")[0]).words == (
        "After the better turn, the 4 of hearts lies on the 5 of hearts."
    )


def test_nothing_is_said_of_equal_tables_or_once_every_card_has_been_seen():
    position = cross_table("four-seasons", FIVE_PILES, "QH 6H")
    assert explain(position, position) == ("", (), (), "order")
    seen = cross_table("four-seasons", ["KS", "", "", "", ""], "KH QH", stock="")
    assert explain(seen.play("w-h"), seen).sentence == ""


@pytest.mark.parametrize(
    ("term", "piles", "waste", "better", "other", "words"),
    [
        (
            "piles filled",
            FIVE_PILES,
            "QH",
            "",
            "w-2",
            "With the queen of hearts in it, your cross cannot be joined into fewer than 5 piles,"
            " against 4 after the better turn. The better turn leaves the queen of hearts in the"
            " waste.",
        ),
        (
            "places for the stock",
            ["7C", "6D", "4S", "9S", "9D"],
            "5H 8H",
            "w-4",
            "",
            "Only 13 of the unseen cards fit on one of your top cards. The better turn raises that"
            " to 16: it has the 8 of hearts on top, ready for a 7.",
        ),
        (
            "wrong order in the waste",
            FIVE_PILES,
            "2H KC QH",
            "w-2",
            "",
            "A late card seldom deserves a space, but this is an exception. In your waste the"
            " queen of hearts lies above the 2 of hearts, which must go home first, so the queen"
            " of hearts will still need a place in the cross. The better turn puts the queen of"
            " hearts in a space.",
        ),
        (
            "cards held up by the waste",
            FIVE_PILES,
            "QH 3H",
            "w-3",
            "",
            "You leave the 3 of hearts to be buried in the waste, and 10 more cards of its suit"
            " cannot go home until you dig it out. The better turn puts the 3 of hearts on the"
            " 4 of spades.",
        ),
        (
            "piles to dig",
            ["4D 3S 2S", "7D", "9S", "JD", ""],
            "5H KH 2H",
            "",
            "1-h 1-h",
            "A card that fits should usually go home, but this is an exception. To dig out the"
            " 5 of hearts you would now need at least 6 piles, against 5 after the better turn."
            " The better turn has the 3 of spades in the cross.",
        ),
        (
            "blocked piles",
            FIVE_PILES,
            "2H 5H",
            "",
            "w-2",
            "An early card usually deserves a space, but this is an exception. Your pile that"
            " starts with the 5 of hearts cannot all go home until you dig the 2 of hearts out of"
            " the waste. The better turn leaves the 5 of hearts in the waste.",
        ),
    ],
)
def test_the_words_of_the_cross(term, piles, waste, better, other, words):
    assert told(term, cross_table("four-seasons", piles, waste), better, other) == words


@pytest.mark.parametrize(
    ("term", "better", "other", "words"),
    [
        (
            "unseen cards awaited",
            "",
            "1-h",
            "None of your foundations is ready for a queen, and 2 of that rank are still to come."
            " The better turn keeps one ready by holding back the queen of clubs in pile 1.",
        ),
        (
            "gap to a foundation",
            "2-h",
            "",
            "If a 7 is dealt, your nearest foundation for it shows only a 3, where the better turn"
            " has one that shows a 4. For that, it plays the 4 of diamonds in pile 2.",
        ),
        (
            "trapped low cards",
            "1-h",
            "",
            "In pile 1 you leave the queen of clubs above the 5 of spades, which the foundations"
            " need sooner. The better turn plays the queen of clubs.",
        ),
        (
            "lowest ranks",
            "2-h",
            "",
            "You leave the 4 of diamonds in pile 2, where any higher card will block it."
            " The better turn plays it, and leaves nothing there below a 9.",
        ),
    ],
)
def test_the_words_of_the_rows(term, better, other, words):
    position = rows_table(["5S QC", "9H 4D", "KS", "KH"], "J3AA", stock="QD QH 7S 7H")
    assert told(term, position, better, other) == words


def test_the_command_fits_one_game_and_keeps_the_weights_of_the_others(tmp_path):
    fitting.main(["auld-lang-syne"], deals=10, out=tmp_path / "weights.py")
    written = runpy.run_path(str(tmp_path / "weights.py"))["WEIGHTS"]
    fitted = written.pop("auld-lang-syne")
    assert written == {game: WEIGHTS[game] for game in WEIGHTS if game != "auld-lang-syne"}
    assert list(fitted) == list(WEIGHTS["auld-lang-syne"])
    assert min(map(min, fitted.values())) >= 0 < max(fitted["low cards left"])


def test_a_weight_that_the_pairs_would_turn_round_is_held_at_zero():
    game = find_game("leap-year")
    first, second, *others = family_of(game).vocabulary.terms
    pair = fitting.Pair([1, 1, -1, -1, *[0, 0] * len(others)], importance=10)
    fitted = fitting.fit(game, [pair])
    assert min(fitted[first]) > 0
    assert fitted[second] == (0, 0)
