"""A deck as a list or a table. A label or a number puts cards in their place, or is refused."""

import csv
import re

from almanac.languages import t
from almanac.rules import AlmanacError, Game, Pile, deal
from almanac.rules.cards import parse_cards
from almanac.rules.errors import at_card, quoted
from almanac.rules.spelling import CARD, plain_card, tidy
from almanac.text.reading import IN_WORD, WORD, Piece, blaming, in_order

_CROSS = {"spring": 1, "base": 1, "corner": 1, "foundation": 1, "north": 2, "west": 3, "centre": 4}
_CROSS |= {"center": 4, "east": 5, "south": 6, "cross": 2, "tableau": 2, "stock": 7}
_LABEL = rf"(?:the )?(?:{'|'.join(_CROSS)})s?\b(?! currents| card\b)|(?:\w+ )?(?:cards|deck) ?[:=]"
_NUMBER = rf"(?:row |line |card |#)?\d{{1,4}}(?:[.)](?!\.)|(?!{IN_WORD}))"
PIECES = rf"(?P<card>{CARD})(?!{IN_WORD})|(?P<label>{_LABEL})|\w+\s+of\s+\w+"
PIECES += rf"|(?P<number>{_NUMBER})|{WORD}"
_ORDERS = ("position", "pos", "order", "place", "index", "number", "no", "nr", "n", "#", "pile")
_FENCES = {tidy(f"```{kind}") for kind in ("csv", "tsv", "text", "txt", "json")}
_WIDEST = 1000


def read_deck(game: Game, text: Piece, is_dealt: bool = True) -> Pile:
    """In dealing order. Unless it `is_dealt`, it is not checked."""
    if text.find(r'\A\s*\{\s*"(?!cards")'):
        raise AlmanacError(
            t("this is not a list of cards, nor a record: write them as in JD 2D 10h")
        )
    if not (pieces := _placed(game, _below_title(text))):
        raise AlmanacError(t("there are no cards: write them in dealing order, as in JD 2D 10h"))
    if not any(plain_card(p.text) or " of " in p.text or p.text == "..." for p in pieces):
        fault = t(
            "{text} is no card, and this is not a list of cards: write them as in JD 2D 10h",
            text=quoted(pieces[0].text),
        )
        raise pieces[0].fault(at_card(1, fault))
    with blaming(pieces):
        cards = parse_cards([piece.text for piece in pieces])
        if is_dealt:
            deal(game, cards=cards)
    return cards


def _below_title(text: Piece) -> list[Piece]:
    for line in text.lines():
        names = [name.strip("\"'. ") for name in re.split(r"[,;\t|]", line.text.lower())]
        columns = ["card"] if "card" in names else ["value" if "value" in names else "rank", "suit"]
        if len(names) > 1 and all(names.count(column) == 1 for column in columns):
            return _table(text.cut(line.start), names, columns)
        bare = line.uncommented()
        if bare.text.strip() in _FENCES:
            continue
        if bare.lines() and (bare.find(rf"^\W*({_LABEL})") or not bare.is_prose()):
            return text.cut(line.start).uncommented().unsigned().find(PIECES)
    return text.uncommented().find(PIECES)


def _table(text: Piece, names: list[str], columns: list[str]) -> list[Piece]:
    """Each row's number or label, if the table has a column for it, and then its card."""
    header, *lines = (line for line in text.lines() if not line.text.startswith("# "))
    order, pieces = next((name for name in _ORDERS if name in names), ""), []
    mark = header.find(r"[,;\t|]")[0].text
    while lines and mark not in lines[-1].text and lines[-1].is_prose():
        lines.pop()
    rows = csv.DictReader((line.text[:_WIDEST] for line in lines), names, "", delimiter=mark)
    for row in rows:
        line, card = lines[rows.line_num - 1], " ".join(row[c] or "" for c in columns).strip(" \"'")
        if not card or any(row.get("") or ()):  # It does not fit the columns, so all is to blame.
            card = line.text.strip(f"{mark} ")
        elif card != "...":
            pieces += Piece(row.get(order) or "", line.start).find(PIECES)
        found = line.find(rf"(?<![\w#]){re.escape(card)}(?!\w)")
        pieces.append(found[0] if found else Piece(card, line.start))
    return pieces


def _placed(game: Game, pieces: list[Piece]) -> list[Piece]:
    """Each label's cards must start just where those before them end. Aces at home do not count."""
    is_cross, rest = game.family == "cross", [each for each in pieces[-1:] if each.text == "..."]
    places = _CROSS if is_cross else {"foundation": 1, "tableau": 1, "stock": game.piles + 1}
    parts: list[tuple[int, Piece, list[Piece]]] = [(1, each, []) for each in pieces[:1]]
    for piece in pieces[: len(pieces) - len(rest)]:
        if piece.kind == "label":
            known = (place for name, place in places.items() if name in piece.text.lower())
            parts.append((next(known, int(piece.text[-1] in ":=")), piece, []))
        elif not (rest and piece is pieces[-2] and re.fullmatch(r"\d+[.)]", piece.text)):
            parts[-1][2].append(piece)
    cards: list[Piece] = []
    for place, label, own in sorted((part for part in parts if part[2]), key=lambda part: part[0]):
        if place != 1 + sum(is_cross or (plain_card(c.text) or "?")[0] != "A" for c in cards):
            raise label.fault(
                t("{text} does not follow on from the other cards", text=quoted(label.text))
            )
        cards += in_order(own, place, is_even=True)
    return cards + rest
