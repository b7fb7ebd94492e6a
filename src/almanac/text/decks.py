"""Reading a deck from a list or a table. Labels and numbers order the cards, or are refused."""

import re
from collections.abc import Mapping
from itertools import groupby
from typing import NamedTuple

from almanac.languages import number, t
from almanac.rules import AlmanacError, Game, Pile, deal
from almanac.rules.cards import parse_cards
from almanac.rules.errors import quoted
from almanac.rules.spelling import plain_card
from almanac.text import remarks
from almanac.text.families import DEALING_ORDERS
from almanac.text.orders import LEAST_DECK, refuse_other_order
from almanac.text.reading import IN_WORD, WORD, Piece, locating_errors, sort_by_numbering
from almanac.text.tables import read_header, read_table
from almanac.text.vocabulary import card_pattern, english_labels, label_pattern

_MOST_WORDS = 10_000
_WHOLE_DECK = r"""(?:\b\w+ )?(?:cards|deck)['"]? ?[:=]"""
_NUMBER = rf"(?:row |line |card |#)?\d{{1,4}}(?:[.)](?!\.)|(?!{IN_WORD}))"


def tokenize_deck(text: Piece) -> list[Piece]:
    """Split a text into pieces whose `kind` is `card`, `label`, `number` or `word`."""
    card = rf"(?P<card>{card_pattern()}|\.\.\.|\?\?(?!{IN_WORD}))"
    label = rf"(?P<label>{label_pattern()}(?! currents| card\b)|{_WHOLE_DECK})"
    word = rf"(?P<word>\b\w+\s+(?:of|de)\s+\w+|(?!{_NUMBER})(?:{WORD}))"  # A name is blamed whole.
    return text.find(rf"{card}|{label}|{word}|(?P<number>{_NUMBER})")


def read_deck(game: Game, text: Piece, is_dealt: bool = True) -> Pile:
    """Return the cards of a typed deck, in dealing order.

    With `is_dealt`, raise AlmanacError unless the game can be dealt from them.
    """
    if text.find(r'\A\s*\{\s*"(?!cards")'):
        raise AlmanacError(
            t("this is not a list of cards, nor a record: write them as in JD 2D 10h")
        )
    if len(re.findall(WORD, text.text)) > _MOST_WORDS:
        raise AlmanacError(t("a deck may have at most {most} words", most=number(_MOST_WORDS)))
    return remarks.skipping_remarks(
        lambda can_skip: _parse_deck(game, _deck_tokens(text, can_skip), is_dealt),
        remarks.is_remark,
        lambda cards: all(card.rank for card in cards) and bool(deal(game, cards=cards)),
    )


def _parse_deck(game: Game, tokens: list[Piece], is_dealt: bool) -> Pile:
    """Return the cards that the tokens give. With `is_dealt`, check that they can be dealt."""
    if not (pieces := _in_dealing_order(game, tokens)):
        raise AlmanacError(t("there are no cards: write them in dealing order, as in JD 2D 10h"))
    with locating_errors(pieces):
        cards = parse_cards([piece.text for piece in pieces])
        if is_dealt:
            deal(game, cards=cards)
    is_reordered = pieces != sorted(pieces, key=lambda piece: piece.start)
    # pandas and R print a shuffled list with its old row numbers, which pandas counts from 0.
    has_bare_zero = any(token.text == "0" for token in tokens)
    if is_reordered and (has_bare_zero or _is_unshuffled(cards)):
        fault = t("the numbers would undo the shuffle: delete them, to deal the cards as listed")
        raise tokens[0]._replace(kind=None).error(fault)
    return cards


def _is_unshuffled(cards: Pile) -> bool:
    """Return whether a whole deck lies rank by rank, or suit by suit."""
    by_rank = [rank for rank, _ in groupby(card.rank for card in cards)]
    by_suit = [suit for suit, _ in groupby(card.suit for card in cards)]
    is_sorted = len(by_rank) == len({*by_rank}) > 1 or len(by_suit) == len({*by_suit}) > 1
    return len(cards) >= LEAST_DECK and is_sorted


def _deck_tokens(text: Piece, can_skip: remarks.LineTest) -> list[Piece]:
    """Return the tokens of a list or a table, less the lines that can be skipped at either end."""
    bare = remarks.without_signature(remarks.without_comments(text))
    body = bare
    for line in bare.lines():
        if header := read_header(line):
            for title in bare.cut(bare.start, line.start).lines():
                refuse_other_order(title)
            rows = read_table(text.cut(line.start, bare.end), *header, can_skip)
            return [piece for place, card in rows for piece in (*tokenize_deck(place), card)]
        if not can_skip(line):
            body = remarks.without_closing_lines(bare.cut(line.start, bare.end), can_skip)
            break
    for heading in bare.find(rf"^(?:(?!(?<!\w){card_pattern()}).){{3,}}"):  # Up to a line's cards.
        refuse_other_order(heading)
    return tokenize_deck(body)


class _Section(NamedTuple):
    """A label such as `Stock:`, and the cards and numbers that follow it."""

    place: int
    """Where in the dealing order its cards begin, counted from 1. It is 0 for no known place."""
    label: Piece
    tokens: list[Piece]


def _in_dealing_order(game: Game, tokens: list[Piece]) -> list[Piece]:
    """Return the cards in the order that their labels and numbers give, without those.

    Raises AlmanacError unless each label's cards start just where those before them end.
    """
    order = DEALING_ORDERS[game.family](game)
    rest = [each for each in tokens[-1:] if each.text == "..."]
    if any(token.kind == "number" for token in tokens[-2:]):
        rest = []  # In "7. ...", the rest is an item like any other, and its number is checked.
    sections = _sections(tokens[: len(tokens) - len(rest)], order.label_places)
    cards: list[Piece] = []
    for place, label, own in sorted(sections, key=lambda section: section.place):
        ranks = [(plain_card(card.text) or "?")[0] for card in cards]
        if place != 1 + sum(rank not in order.uncounted_ranks for rank in ranks):
            raise label.error(
                t("{text} does not follow on from the other cards", text=quoted(label.text))
            )
        cards += sort_by_numbering(own, place, is_even=True)
    return cards + rest


def _sections(tokens: list[Piece], places: Mapping[str, int]) -> list[_Section]:
    """Split the tokens at their labels, and return the sections that are not empty."""
    sections = [_Section(1, first, []) for first in tokens[:1]]
    for token in tokens:
        if token.kind != "label":
            sections[-1].tokens.append(token)
        elif token is tokens[0] or token.text != sections[-1].label.text:  # Tables repeat labels.
            is_whole_deck = token.text[-1] in ":="
            place = 1 if is_whole_deck else places.get("".join(english_labels(token.text)), 0)
            sections.append(_Section(place, token, []))
    return [section for section in sections if section.tokens]
