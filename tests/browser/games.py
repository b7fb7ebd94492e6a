"""Stacked decks, and the links and saves that lead to positions in them."""

from dataclasses import replace
from pathlib import Path

from almanac.rules import Card, Record, find_game
from almanac.rules.cards import ACE, DECK
from almanac.rules.record import parse_moves

FIXTURES = Path(__file__).parents[1] / "fixtures"
"""The folder with what earlier releases stored and exported."""


def stacked(game, first, moves=""):
    """Return the record of a deck that starts with the cards `first`, and has the rest in order."""
    game = find_game(game)
    top = [Card.parse(card) for card in first.split()]
    rest = sorted(card for card in DECK * game.decks if game.family == "cross" or card.rank != ACE)
    for card in top:
        rest.remove(card)
    return Record.of(game, top + rest, moves)


def then(record, moves):
    """Return the record with these moves added."""
    return replace(record, moves=record.moves + parse_moves(moves))


def after(record, moves=""):
    """Return the position at the end of the record, once these further moves are made."""
    return then(record, moves).position()


def link(record):
    """Return the server's address that shares the record."""
    lists = {"moves": record.moves}
    if not isinstance(record.deal, int):
        lists["cards"] = record.deal
    fragment = "&".join(
        f"{key}={'.'.join(map(str, items))}" for key, items in lists.items() if items
    )
    place = record.deal if isinstance(record.deal, int) else "own"
    return f"/{record.game}/{place}#{fragment}".rstrip("#").replace("....", ".rest")


def saved(record, name="a", **changes):
    """Return the storage entries of a player who has played this record, in 1:05.

    They are in the first version's format, which the page converts. `changes` replace its fields.
    """
    deal = _deal_of(record)
    turns = [str(move) for move in record.moves]
    save = {"version": 1, "id": name, "game": record.game.name, **deal, "turns": turns}
    save |= {"played": len(turns), "elapsed": 65_000, "home": record.position().home, "won": False}
    save |= {"undid": False, "hinted": False, "counts": True, "savedAt": 1}
    return {f"save:{name}": save | changes}


def attempt(name, record, line=None, **facts):
    """Return the storage entry of an open attempt at a record, in the format of version 4.

    Its name is its order, in digits. `line` and `facts` replace fields of its line and of itself.
    """
    times = {"playedAt": 1, "order": int(name)}
    journal = "".join(f"{move}," for move in record.moves)
    usual = {"journal": journal, "since": 0, "state": "open", "home": 4, "elapsed": 0, **times}
    entry = {"version": 4, "id": name, "game": record.game.name, **_deal_of(record), **times}
    entry |= {"counts": True, "days": [], "wins": [], "undid": False, "hinted": False}
    return {f"attempt:{name}": entry | {"lines": [usual | (line or {})]} | facts}


def _deal_of(record):
    """Return the stored field that gives a record's deal: its number, or its cards."""
    if isinstance(record.deal, int):
        return {"deal": str(record.deal)}
    return {"cards": [str(card) for card in record.deal]}


def preferring(**changes):
    """Return the storage entries of a player who has changed these settings."""
    usual = {"version": 1, "theme": "system", "dealKind": "any"}
    usual |= dict.fromkeys(["automatic", "tapPlays", "letterKeys"], True)
    usual |= dict.fromkeys(["fourColours", "leftHanded", "fairHints", "liveStatus"], False)
    return {"settings:all": usual | changes}


def _run_down(first, length):
    """Return `length` cards in descending rank from `first`, with a new suit every thirteen."""
    ranks = ((first - 1 - step) % 13 for step in range(length))
    return " ".join("A23456789TJQK"[rank] + "CSHD"[step // 13] for step, rank in enumerate(ranks))


DEAL_617 = Record.of("four-seasons", 617)

CARELESS = then(DEAL_617, "d d d d d")
"""Its fifth draw buries the 7♠, which fits home."""

TWO_SLIPS = Record.of("four-seasons", 111, "d d d d d")
"""Its second turn and its fifth are mistakes."""

PLAIN = stacked("four-seasons", "7D 8D 9H 7C 8S KC 6H 2C")
"""Spring has the 7♦. North 8♦, west 9♥, centre 7♣, east 8♠, south K♣. The stock starts 6♥ 2♣."""

IN_ORDER = stacked("four-seasons", "AS AC AH AD 2S 2C")
"""Once the aces are home, every card goes home by itself as it is turned."""

ONE_TO_WIN = then(IN_ORDER, "1-h 2-h 3-h 4-h 5-h" + " d w-h" * 45)

FIVE_TO_FINISH = stacked("four-seasons", "AS KS KC KH KD QS", "d w-h " * 42 + "d d d d")
"""The stock is spent, and nothing is left but to send cards home."""

STUCK = stacked("four-seasons", "AS 5S 5C 7H 9D 9S 4C", "d w-1" + " d" * 44)
"""After one more card, the 4♣ can be shuffled to and fro, and the waste never cleared."""

LONGEST_CROSS_PILE = stacked(
    "four-seasons", "AD 2D 3D KC 4D 5D " + _run_down(13, 47)[3:], "d w-3 " * 46
)

TEN_WANTED = stacked("four-seasons", "9D 2D 3D KC 4D 5D " + _run_down(13, 39)[3:], "d w-3 " * 22)
"""A long pile makes the cards small, while Spring wants the widest rank."""

LONGEST_ACES_PILES = Record.of("quadrennial", 617, "d " * 23)
