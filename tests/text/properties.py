"""What must hold of the readers for any input. The tests and `scripts/fuzz.py` both check it."""

import re
from contextlib import suppress
from difflib import SequenceMatcher
from itertools import product

from almanac.languages import speaking
from almanac.rules import DRAW, GAMES, AlmanacError, Card, Move
from almanac.rules.house_rules import HOUSE_RULES
from almanac.rules.spelling import tidy
from almanac.text.records import read_any, write_record
from tests.text import forms

LANGUAGES = (None, "de", "fr")
KEYS = "0123456789 \n\t,;:.-=\"'?adhswxcqktefrnoDBVR♦♠é½²\xa0"
"""What a slip may put in. A `#` is left out, since it makes a good text with a comment."""


def check_any_text(source, choice):
    """Any text gives a refusal, or a record that plays and that every language reads back."""
    with speaking(LANGUAGES[choice % 3]):
        try:
            record = read_any(source, [None, *GAMES][choice // 3 % (len(GAMES) + 1)])
        except AlmanacError as error:
            _check_refusal(error, source)
            return
    record.position()
    with speaking(LANGUAGES[(choice + 1) % 3]):
        assert read_any(write_record(record), None) == record


def _check_refusal(error, source):
    assert str(error).encode(), "it can be printed"
    assert not error.span or 0 <= error.span[0] <= len(source)


def check_one_slip(seed, place, key, kind):
    """One slip gives the same record or a refusal, unless it makes a good text for another one."""
    is_deck = seed % 3 > 0
    record = forms.some_deck(seed) if is_deck else forms.some_game(seed)
    with speaking(LANGUAGES[seed // 3 % 3]):
        good = (forms.deck_text if is_deck else forms.record_text)(record, seed)
        assert read_any(good, "four-seasons") == record, good
        place %= len(good)
        text = slipped(good, place, KEYS[key % len(KEYS)], kind)
        try:
            found = read_any(text, "four-seasons")
        except AlmanacError:
            return
        if text.count("\n") < good.count("\n") and "#" in good[:place].rpartition("\n")[2]:
            return  # The next line has joined a comment.
        check_game(record.game, found.game, text)
        if is_deck:
            assert _is_explained(record.deal, found.deal, good, text, place), text
        else:
            assert found.deal == record.deal or str(found.deal) in re.sub(r"\W", "", text), text
            assert _is_explained(record.moves, found.moves, good, text, place), text


def check_game(meant, found, text):
    """The game is the one meant, unless the slip has put another good number in a house rule."""
    if found != meant:
        (key,) = (
            key for key in HOUSE_RULES[meant.family] if getattr(found, key) != getattr(meant, key)
        )
        assert re.search(rf"(?i){key}\W+{getattr(found, key)}\b", text), text


def slipped(text, place, key, kind):
    """Return the text with a character put in, replaced, left out, or swapped with the next."""
    before, after = text[:place], text[place:]
    swapped = after[1:2] + after[0] + after[2:]
    return before + [key + after, key + after[1:], after[1:], swapped][kind % 4]


def _is_explained(meant, found, good, text, place):
    """Whether the items are those meant, but for what the slip itself now spells, or has erased."""
    changes = SequenceMatcher(None, meant, found, autojunk=False).get_opcodes()
    lost = [each for tag, a, b, _, _ in changes if tag != "equal" for each in meant[a:b]]
    new = [each for tag, _, _, a, b in changes if tag != "equal" for each in found[a:b]]
    if lost and sorted(lost) == sorted(new):  # The last number became 0, or two moves were swapped.
        return bool(re.search(r"\b0+\b", text)) or DRAW in lost
    if len(lost) > len(new):  # Only a draw is short enough for one slip to erase it.
        return lost == [DRAW] and good[place] == "d" and not text[place : place + 1].isalnum()
    return all(_is_spelt_at(each, text, place) for each in new)


def _is_spelt_at(item, text, place):
    for start, end in product(range(max(0, place - 20), place + 2), range(place, place + 20)):
        with suppress(AlmanacError):
            words = tidy(text[start:end])
            if item == (
                Card.parse(words) if isinstance(item, Card) else Move.parse(words.replace(" ", ""))
            ):
                return True
    return False
