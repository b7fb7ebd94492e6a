"""Seeded games for the page's rules to replay, each with what Python's rules say of it."""

import random
from functools import cache
from types import SimpleNamespace

from almanac.languages import ENGLISH, speaking
from almanac.play.manoeuvres import can_lift
from almanac.rules import AlmanacError, Record
from almanac.rules.cards import ACE, DECK
from almanac.rules.deck.shuffle import LAST_DEAL, shuffled
from almanac.service.requests import as_request
from almanac.service.views import _refusal, view
from tests.positions import played

EDGES = (1, 617, 31_999, 32_000, 2**32 - 1, 2**32, 2**64, LAST_DEAL)
"""Where the shuffle changes, and where its seed gains a word."""


@cache
def cases_of(game, language):
    """Return pairs of a question for the twin and Python's answer to it, for a named game."""
    chooser = random.Random(game.name)
    records = records_of(game)
    probed = records if language == ENGLISH else records[::2]
    with speaking(language):
        return [*(case(record, chooser) for record in probed), *faulty(records, chooser)]


@cache
def records_of(game):
    """Return bare deals at the shuffle's edges, games played at random, and the players' games."""
    chooser = random.Random(game.name)
    numbers = [chooser.randrange(10 ** (digits - 1), 10**digits) for digits in (3, 7, 12, 20)]
    records = [Record(game, number) for number in EDGES]
    records += [played_at_random(Record(game, number), chooser) for number in numbers]
    records += [
        played_at_random(Record.of(game, cards), chooser) for cards in typed_decks(game, chooser)
    ]
    players = ["fair", "simple"] * (3 if game.decks == 1 else 1)
    records += [played(game, 1_000_001 + n, player) for n, player in enumerate(players)]
    return records


@cache
def house_rule_cases(game):
    """Return the same pairs under house rules, for a game played at random and for one dig."""
    chooser = random.Random(game.name)
    record = played_at_random(Record(game, chooser.randrange(1, 10**6)), chooser, wants_draws=True)
    # Here the 8 of diamonds can be dug out only by way of a king on an ace, and then a space.
    dig = Record.of(game, ["7D", "8D", "7S", "KH", "AD", "3C", "JC", "..."], "2-1 d w-2")
    return [case(record, chooser), case(dig, chooser)]


def typed_decks(game, chooser):
    """Return four decks: whole, without aces if that is allowed, cut short, and with holes."""
    cards = [*map(str, shuffled(chooser.randrange(1, 10**9), game.decks))]
    dealt = [card for card in cards if game.family == "cross" or card[0] != "A"]
    holes = [card if n < 20 or n % 7 else "??" for n, card in enumerate(dealt)]
    return [cards, dealt, [*dealt[:25], "..."], holes]


def played_at_random(record, chooser, wants_draws=False):
    """Return the record played on at random. Moves home are preferred, and so are draws if wanted.

    Now and then a move names a foundation.
    """
    position, moves = record.opening(), []
    draw_weight = 5 if wants_draws else 2
    while len(moves) < 260:
        tried = [*position.legal_moves(), *attempts_at(position, chooser, 6)]
        legal = [str(move) for move in tried if not position.refusal(move)]
        if not legal:
            break
        weights = [6 if move.endswith("h") else draw_weight if move == "d" else 1 for move in legal]
        moves += chooser.choices(legal, weights)
        position = position.play(moves[-1])
    return Record.of(record.game, record.deal, moves)


def attempts_at(position, chooser, count):
    """Return moves in good notation, few of which are legal."""
    places = [*(place.id for place in position.places), "w", "9", "f17"]
    targets = [place for place in places if place != "w"] + ["h"] * 4
    parts = places, "-", targets, ["", "", "", "x2", "x5"]
    return ["".join(map(chooser.choice, parts)) for _ in range(count)]


def case(record, chooser):
    """Return a question that probes the record every few moves, and Python's answer to it."""
    whole, probes, answers = view(record, history=True), [], []
    for at, position in enumerate(record.positions()):
        if at % (4 if record.game.decks == 1 else 8) and at < len(record.moves) - 12:
            continue
        lifts = [[*lift, lift_targets(chooser)] for lift in lifts_at(position, chooser)]
        probes.append(
            {"at": at, "attempts": ["d", *attempts_at(position, chooser, 8)], "lifts": lifts}
        )
        answers.append(answer(position, probes[-1]))
    setting = whole["setting"] | {"family": record.game.family}
    setting["anyFoundation"] = setting.pop("any_foundation")
    steps = [*map(step_seen, whole["history"]["steps"])]
    question = {"record": as_request(record), "probes": probes}
    return question, {"setting": setting, "steps": steps, "positions": answers}


def lifts_at(position, chooser):
    """Return a list of at most one pile and count of cards that a manoeuvre might move."""
    piles = enumerate(position.piles, 1)
    lifts = [(str(n), count) for n, pile in piles for count in range(2, len(pile) + 1)]
    lifts = [lift for lift in lifts if can_lift(position, *lift)]
    return chooser.sample(lifts, min(1, len(lifts)))


def lift_targets(chooser):
    return ["h", chooser.choice([*"12345", "w", "stock"])]


def answer(position, probe):
    """Return what Python says of a position, and of the moves and the lifts that a probe tries."""
    record = SimpleNamespace(
        position=lambda: position
    )  # A real one would be replayed for each view.
    seen = view(record, **(lifting(*probe["lifts"][0]) if probe["lifts"] else {}))
    status = dict(seen["table"]["status"])
    status["pass"] = status.pop("pass_number")
    return {
        "piles": {
            place: {"cards": pile["add"], "wants": pile["wants"], "finished": pile["finished"]}
            for place, pile in seen["table"]["piles"].items()
        },
        "status": status,
        "stock": [*map(str, position.stock)],
        "options": [option_seen(option["steps"][0] | option) for option in seen["options"]],
        "lost": seen["lost"],
        "finish": [step["move"] for step in seen["finish"]],
        "sweep": [step["move"] for step in seen["sweep"]],
        "refusals": [position.refusal(attempt) for attempt in probe["attempts"]],
        "lifts": [lift_seen(position, seen, *lift) for lift in probe["lifts"]],
    }


def lifting(source, count, targets):
    """Return the options for a view of a lift, and of a drop on its last target."""
    return {
        "lift": {"source": source, "count": count},
        "attempt": f"{source}-{targets[-1]}x{count}",
    }


def lift_seen(position, seen, source, count, targets):
    """Return a lift's manoeuvres and refusals. A view for each drop would search for all again."""
    others = [_refusal(position, f"{source}-{target}x{count}", True) for target in targets[:-1]]
    return [[*map(option_seen, seen["manoeuvres"])], [*others, seen["refusal"]]]


def option_seen(option):
    return [option["target"], option["count"], option["tap"], [*map(step_seen, option["steps"])]]


def step_seen(step):
    return [step["move"], step["target"], step["automatic"], step["reveals"]]


def faulty(records, chooser):
    """Yield records with a bad move, number or deck, and the words in which each is refused."""
    game = records[0].game
    requests = [{"game": game.name, "deal": str(number), "moves": []} for number in (0, 10**20)]
    for record in records:
        request = as_request(record)
        wrong = chooser.choice(["1-1", "f1-h", "2-9", "x", "1-hx0"])
        request["moves"].insert(chooser.randrange(len(record.moves) + 1), wrong)
        requests.append(request)
    requests += [
        {"game": game.name, "cards": mistyped_deck(game, chooser), "moves": []} for _ in range(60)
    ]
    requests.append({"game": game.name, "cards": ["2C", "??", "..."], "moves": []})
    for request in requests:
        try:
            Record.of(game, request.get("deal") or request["cards"], request["moves"]).position()
        except AlmanacError as error:
            yield {"record": request, "probes": []}, {"error": str(error)}


def mistyped_deck(game, chooser):
    """Return a deck with a few cards added, dropped or replaced."""
    cards = chooser.choice(typed_decks(game, chooser)[:2])
    others = [
        *map(str, DECK),
        *(str(card) for card in DECK if card.rank == ACE),
        *["??", "..."] * 4,
    ]
    for _ in range(chooser.choice([1, 1, 2, 12])):
        at = chooser.randrange(len(cards) - 1)
        cards[at : at + chooser.randrange(2)] = chooser.sample(others, chooser.randrange(2))
    return cards
