"""Which lines are passed over, and which are refused by name."""

import pytest

from almanac.languages import speaking
from almanac.rules import AlmanacError, Record
from almanac.rules.deck.shuffle import shuffled
from almanac.text.records import read_any, write_record

DECK = shuffled(617, 1)
WHOLE = " ".join(map(str, DECK))
OPENING = "7D\nAD\n5C\n3S\n5S\n8C\n..."
GAME = Record.of("four-seasons", 617, "d w-3")
RECORD = write_record(GAME)
ADVICE = "If the line is a remark, begin it with '# '"


def read(text):
    return read_any(text, "four-seasons")


@pytest.mark.parametrize(
    "line",
    [
        *("north to centre", "w-home", "w home", "waste-h", "drwa", "wst to est", "deal again"),
        *("finally 1 to 3", "finally w3", "one more", "put it on the fondation", "ddd"),
        *(
            "please redael",
            "once more",
            "same again",
            "wnh",
            "1-3Thanks for looking",
            "dThanks for looking",
        ),
    ],
)
def test_a_closing_line_that_could_be_a_move_is_refused_until_it_is_marked(line):
    with pytest.raises(AlmanacError, match=f"^line 5, .*{ADVICE}"):
        read(RECORD + line)
    with pytest.raises(AlmanacError, match=f"^line 3, .* needs a label.*{ADVICE}"):
        read(f"game: four-seasons\ndeal: 617\n{line}")
    assert read(f"{RECORD}# {line}") == GAME


@pytest.mark.parametrize(
    "line",
    [
        "7 diamnds",
        "7 dia",
        "Sevn",
        "kingofharts",
        "ADKS",
        "lOD",
        "My dealQH",
        "Herz7",
        "Herz Dame",
        "dame de cœur",
    ],
)
def test_a_first_line_that_could_be_a_card_is_refused_unless_the_deck_is_whole(line):
    with pytest.raises(AlmanacError, match=r"^line 1, "):
        read(f"{line}\n{OPENING}")
    assert read(f"{line}\n{WHOLE}").deal == DECK


@pytest.mark.parametrize(
    "lines",
    ["Best wishes\nTom", "Kind regards,\nAnna", "Any ideas??", "Sent from my phone", "--\nJack"],
)
def test_everyday_words_and_signatures_are_passed_over(lines):
    assert read(RECORD + lines) == GAME
    assert read(f"Cards as dealt on Sunday\n{OPENING}\n{lines}").deal[:6] == DECK[:6]


def test_a_rule_between_moves_is_no_signature():
    assert len(read(f"{RECORD}--\n1-3").moves) == 3
    with pytest.raises(AlmanacError, match="'then' is not a move"):
        read(f"{RECORD}--\nthen 1-3")


@pytest.mark.parametrize("line", ["The 7H was bent", "Queen of hearts day", "2026-05-03", "joker"])
def test_a_whole_deck_proves_that_the_lines_round_it_hide_no_card(line):
    assert read(f"{line}\n{WHOLE}\n{line}").deal == DECK


@pytest.mark.parametrize("line", ["7H", "then d w-3", "??", "ddd"])
def test_a_whole_deck_does_not_excuse_more_cards_or_moves(line):
    for text in (f"{line}\n{WHOLE}", f"{WHOLE}\n{line}"):
        with pytest.raises(AlmanacError):
            read(text)


def test_only_a_win_proves_that_a_closing_line_hides_no_move():
    cards = [rank + suit for rank in "23456789TJQK" for suit in "CSHD"]
    won = Record.of("auld-lang-syne", cards, " d ".join(["1-h 2-h 3-h 4-h"] * 12))
    assert read(f"{write_record(won)}Every king is home!") == won
    with pytest.raises(AlmanacError, match=ADVICE):
        read(f"{RECORD}Every king is home!")


def test_a_title_may_speak_of_the_game_above_a_record_that_has_its_moves():
    assert read(f"Stuck with the queen of spades\n{RECORD}") == GAME


@pytest.mark.parametrize("text", ["gme: leap-year\ndeal: 617", f"game: acquaintance\n{WHOLE}"])
def test_a_text_that_names_another_game_is_not_dealt_as_this_one(text):
    with pytest.raises(AlmanacError, match="line 1, this names another game"):
        read(text)


@pytest.mark.parametrize(
    "line",
    [
        *("next card", "another card", "flipped another card", "turning one over", "played it"),
        *("discard to middle", "top to bottom", "take that back", "I kept moving them"),
        *("noch eine Karte", "nächste Karte", "encore une carte"),
    ],
)
@pytest.mark.parametrize("language", [None, "de", "fr"])
def test_a_last_move_in_words_is_refused(line, language):
    with speaking(language), pytest.raises(AlmanacError, match=r"^\w+ 5, "):
        read(RECORD + line)


@pytest.mark.parametrize(
    "lines",
    [
        *("What would you do next?", "Thanks for playing", "Thanks again\nKate", "All the best"),
        *(
            "See you next time",
            "Over to you",
            "What next?",
            "Hope that helps",
            "Bis dann",
            "Merci encore",
        ),
        *("Carl", "Mit freundlichen Grüßen", "Envoyé de mon iPhone", "Score = 85"),
        *("-- \nJ. King", "-- \nD. W. King", "-- \nDr. Ann King, Ph.D.", "-- \n\nAnn King"),
        *("> -- \n> Ann King", "-- \nAnn King\n12-14 North Street\n(030) 12-34"),
    ],
)
@pytest.mark.parametrize("language", [None, "de", "fr"])
def test_the_end_of_a_mail_is_skipped(lines, language):
    with speaking(language):
        assert read(f"{RECORD}\n{lines}") == GAME


def test_a_signature_hides_no_line_of_moves_or_cards():
    for text in (f"{RECORD}--\nsecond part\nd d d", f"{OPENING[:-3]}--\nsecond part\n2D AH"):
        with pytest.raises(AlmanacError, match="'second' is not a"):
            read(text)


def test_a_bare_deck_is_dealt_as_the_game_that_is_asked_for_whatever_its_title():
    for game in ("four-seasons-1883", "four-seasons,passes=2", "acquaintance"):
        assert read_any(f"Four Seasons\n{WHOLE}", game).game.name == game


@pytest.mark.parametrize(
    ("language", "line"),
    [
        *((None, line) for line in ("Hi,", "Hi there", "Best,", "Love,", "I am stuck here")),
        *((None, line) for line in ("My game from last night", "Tel. 020 7946 0958")),
        *(("fr", line) for line in ("Est-ce gagnable ?", "C'est tout")),
    ],
)
def test_a_common_word_is_no_near_miss(language, line):
    with speaking(language):
        assert read(f"{line}\n{OPENING}\n{line}").deal[:6] == DECK[:6]
        assert read(RECORD + line) == GAME


def test_the_day_of_a_date_is_no_pile():
    assert read(f"{RECORD}On 3 Jan 2026, at 10:15, Bob wrote:") == GAME


def test_the_closing_line_that_is_refused_is_the_one_with_a_word_of_the_game():
    with pytest.raises(AlmanacError, match=r"^line 6, .*'Anna'"):
        read(f"{RECORD}Kind regards\nAnna West\nThanks")
    with pytest.raises(AlmanacError, match=r"^line 9, .*'Anna'"):
        read(f"{OPENING}\nKind regards\nAnna West\nThanks")
