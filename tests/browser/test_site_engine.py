"""The engine in a worker: its answers, and how it fares when busy, short of memory or dead."""

import pytest
from playwright.sync_api import expect

import almanac
from almanac.players import play_out
from almanac.rules import GAMES, Record
from tests.browser.games import DEAL_617, PLAIN, after, link

UNDECIDED = Record.of("four-seasons", 232)
pytestmark = pytest.mark.usefixtures("host")

_LISTENING = """
window.Worker = class extends Worker {
    constructor(...given) {
        super(...given);
        Object.assign(window, {engine: this, heard: []});
        this.addEventListener("message", ({data}) => heard.push(data));
    }
};
window.ask = (question, request) => new Promise((resolve) => {
    const id = 1e6 + Math.random();
    engine.addEventListener("message", ({data: {id: about, progress, ...reply}}) => {
        if (about === id && progress === undefined) resolve(reply);
    });
    if (request.text) request.text = new Blob([new Uint8Array(request.text)]);
    engine.postMessage({id, question, request});
});"""


def listening(page):
    page.add_init_script(_LISTENING)


def engine_of(table):
    return next(worker for worker in table.page.workers if "engine" in worker.url)


def questions():
    for game in GAMES:
        number = 1_000_101
        moves = [*map(str, play_out(almanac.deal(game, number), "simple")[0])]
        record = {"game": game.name, "deal": str(number), "moves": moves[: len(moves) // 2]}
        yield "view", record | {"history": True, "attempt": "1-2"}
        yield from (("hint", record), ("hint", record | {"fair": True}), ("status", record))
        yield from (("export", record), ("judge", record))
    yield "review", {"game": "four-seasons", "deal": "1000102", "moves": ["d"] * 6}
    yield "turn", {"game": "four-seasons", "deal": "617", "moves": ["d"] * 5}
    yield "demonstration", {"game": "leap-year", "deal": "1"}
    yield "review", {"game": "auld-lang-syne", "deal": "2000768", "moves": ["d"] * 11}
    yield "view", {"game": "four-seasons", "deal": "617", "moves": ["d", "2-3"]}
    yield "view", {"game": "for seasons", "deal": "617"}


def as_the_worker_gives_it(response):
    if response.is_error:
        return response.json() | {"status": response.status_code}
    return {
        "answer": response.json() if "json" in response.headers["content-type"] else response.text
    }


def test_the_browsers_answers_are_the_servers(visit, client):
    page = visit(link(DEAL_617), before=listening).page

    def assert_same(question, request, response):
        found = page.evaluate(
            "([question, request]) => ask(question, request)", [question, request]
        )
        assert found == as_the_worker_gives_it(response), (question, request)

    for question, request in questions():
        assert_same(question, request, client.post(f"/api/v1/{question}", json=request))
    for day in ("2027-03-21", "21 March"):
        request = {"game": "leap-year", "date": day}
        assert_same("daily", request, client.get(f"/api/v1/daily/leap-year/{day}"))
    typed = "Réussite\n" + " ".join(card.name for card in PLAIN.deal)
    encodings = ("utf-8-sig", "utf-16", "utf-16-be", "utf-16-le", "utf-32", "utf-32-be", "cp1252")
    for text in (*map(typed.encode, encodings), b"7H 7H", b"#1,000"):
        response = client.post("/api/v1/import?game=four-seasons", content=text)
        assert_same("import", {"game": "four-seasons", "text": list(text)}, response)


def test_a_move_is_answered_in_the_middle_of_a_search_which_then_stops(visit):
    table = visit(link(UNDECIDED), before=listening)
    table.keys("h")
    search = table.page.wait_for_function("() => heard.find((m) => 'progress' in m)?.id")
    search = search.json_value()
    table.keys("d", "d")
    table.shows(after(UNDECIDED, "d d"))
    said = "(id) => heard.filter((message) => message.id === id)"
    before = table.page.evaluate(said, search)
    table.page.evaluate("ask('hint', {game: 'leap-year', deal: '1', fair: true})")
    assert table.page.evaluate(said, search) == before
    assert not any("answer" in message for message in before)


def test_a_search_with_no_memory_gives_way_and_play_goes_on(visit):
    table = visit(link(UNDECIDED))
    engine_of(table).evaluate("""() => {
        WebAssembly.Memory.prototype.grow = () => { throw new RangeError("no memory"); };
    }""")
    table.keys("h")
    expect(table.message).to_contain_text("Rule of thumb")
    table.keys("d", "d")
    table.press("Menu", "Review this game")
    expect(table.page.locator(".replay")).to_contain_text("too little memory")
    table.keys("Escape", "d", "d")
    table.shows(after(UNDECIDED, "d d d d"))


def test_a_worker_that_dies_is_replaced_and_asked_again(visit):
    table = visit(link(DEAL_617), before=lambda page: page.clock.install())
    with engine_of(table).expect_event("close"):
        engine_of(table).evaluate("void setTimeout(close)")
    table.keys("d", "d")
    table.page.clock.fast_forward(20_000)
    table.shows(after(DEAL_617, "d d"))
    with table.page.expect_worker():
        engine_of(table).evaluate("void postMessage({failure: 'out of memory'})")
    table.keys("h")
    expect(table.message).to_contain_text("sure to win")


def test_a_returning_player_can_move_before_the_engine_has_started(visit):
    table = visit(link(DEAL_617))
    table.keys("d", "d", "u")
    table.has_moves(1)
    table.page.add_init_script("window.Worker = class { postMessage() {} }")
    table.reload().tap("w")
    table.shows(after(DEAL_617, "d w-3"))
    table.keys("d")
    expect(table.message).to_have_text("Waiting for the engine: 1 move not yet played.")


def test_later_starts_begin_from_kept_memory_but_deal_afresh_and_survive_its_damage(visit):
    table = visit(link(DEAL_617), before=listening)
    kept = "async () => (await caches.open((await caches.keys())[0]))"
    table.eventually(
        lambda: table.page.evaluate("caches.match('../python-memory').then(Boolean)"), True
    )
    deals = set()
    for is_damaged in (False, False, True):
        if is_damaged:
            table.page.evaluate(
                f"({kept})().then((c) => c.put('../python-memory', new Response('?')))"
            )
        ask = "Promise.all([1, 2].map(() => ask('deal', {game: 'leap-year', kind: 'any'})))"
        table.reload().page.wait_for_function("() => window.engine")
        deals.add(tuple(each["answer"]["deal"] for each in table.page.evaluate(ask)))
    assert len(deals) == 3


@pytest.mark.parametrize(
    ("sabotage", "cause"),
    [
        ("self.WebAssembly = undefined", "no WebAssembly"),
        (
            "WebAssembly.instantiate = async () => { throw new RangeError('Out of memory') }",
            "of memory",
        ),
        ("not a script", "cannot read it"),
    ],
)
def test_where_the_engine_cannot_start_the_page_says_why(visit, host, sabotage, cause):
    host.alter = lambda path, file: f"{sabotage};".encode() + file if "engine-" in path else file
    table = visit(None, errors_expected=True)
    table.page.goto(table.url_of(link(DEAL_617)))
    expect(table.alerts).to_contain_text("cannot start")
    expect(table.alerts).to_contain_text(cause)
    assert table.page.url == table.url_of(link(DEAL_617))
