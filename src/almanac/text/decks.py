"""A deck as a list or a table. A label or a number puts cards in their place, or is refused."""

from contextlib import suppress

from almanac.languages import t
from almanac.rules import AlmanacError, Game, Pile, deal
from almanac.rules.cards import parse_cards
from almanac.rules.errors import quoted
from almanac.text.families import dealing_order
from almanac.text.reading import IN_WORD, WORD, Piece, blaming, in_order
from almanac.text.remarks import (
    LineTest,
    is_aside,
    is_remark,
    uncommented,
    unsigned,
    without_ending,
)
from almanac.text.tables import header_in, read_table
from almanac.text.vocabulary import card_pattern, label_in, label_pattern

_WHOLE_DECK = r"""(?:\b\w+ )?(?:cards|deck)['"]? ?[:=]"""
_NUMBER = rf"(?:row |line |card |#)?\d{{1,4}}(?:[.)](?!\.)|(?!{IN_WORD}))"


def pieces_in(text: Piece) -> list[Piece]:
    """Split a text into cards, labels, numbers and other words."""
    card = rf"(?P<card>{card_pattern()}|\.\.\.|\?\?(?!{IN_WORD}))"
    label = rf"(?P<label>{label_pattern()}(?! currents| card\b)|{_WHOLE_DECK})"
    word = rf"(?P<word>\b\w+\s+(?:of|de)\s+\w+|(?!{_NUMBER})(?:{WORD}))"  # A name is blamed whole.
    return text.find(rf"{card}|{label}|{word}|(?P<number>{_NUMBER})")


def read_deck(game: Game, text: Piece, is_dealt: bool = True) -> Pile:
    """Return the cards in dealing order. Unless the deck `is_dealt`, they are not counted."""
    if text.find(r'\A\s*\{\s*"(?!cards")'):
        raise AlmanacError(
            t("this is not a list of cards, nor a record: write them as in JD 2D 10h")
        )
    try:
        return _cards(game, _pieces(text, is_remark), is_dealt)
    except AlmanacError:
        with suppress(AlmanacError):  # A whole deck proves that the lines round it hide no card.
            cards = _cards(game, _pieces(text, is_aside), True)
            if all(card.rank for card in cards):
                return cards
        raise


def _cards(game: Game, pieces: list[Piece], is_dealt: bool) -> Pile:
    if not (pieces := _placed(game, pieces)):
        raise AlmanacError(t("there are no cards: write them in dealing order, as in JD 2D 10h"))
    with blaming(pieces):
        cards = parse_cards([piece.text for piece in pieces])
        if is_dealt:
            deal(game, cards=cards)
    return cards


def _pieces(text: Piece, may_pass: LineTest) -> list[Piece]:
    """Return the pieces of a list or a table, less the lines that pass above it and below."""
    bare = unsigned(uncommented(text))
    for line in bare.lines():
        if header := header_in(line):
            rows = read_table(text.cut(line.start, bare.end), *header, may_pass)
            return [piece for place, card in rows for piece in (*pieces_in(place), card)]
        if not may_pass(line):
            return pieces_in(without_ending(bare.cut(line.start, bare.end), may_pass))
    return pieces_in(bare)


def _placed(game: Game, pieces: list[Piece]) -> list[Piece]:
    """Each label's cards must start just where those before them end. Aces at home do not count."""
    order = dealing_order(game)
    rest = [each for each in pieces[-1:] if each.text == "..."]
    if any(piece.kind == "number" for piece in pieces[-2:]):
        rest = []  # In "7. ...", the rest is an item like any other, and its number is checked.
    places = order.label_places(game)
    parts: list[tuple[int, Piece, list[Piece]]] = [(1, each, []) for each in pieces[:1]]
    for piece in pieces[: len(pieces) - len(rest)]:
        if piece.kind != "label":
            parts[-1][2].append(piece)
        elif piece is pieces[0] or piece.text != parts[-1][1].text:  # A table repeats its labels.
            parts.append((places.get(label_in(piece.text), int(piece.text[-1] in ":=")), piece, []))
    cards: list[Piece] = []
    for place, label, own in sorted((part for part in parts if part[2]), key=lambda part: part[0]):
        if place != 1 + sum(order.is_counted(card.text) for card in cards):
            raise label.fault(
                t("{text} does not follow on from the other cards", text=quoted(label.text))
            )
        cards += in_order(own, place, is_even=True)
    return cards + rest
