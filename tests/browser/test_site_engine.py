"""The engine in a worker: its answers, and how it fares when busy, short of memory or dead."""

import pytest
import wasmtime
from playwright.sync_api import expect

import almanac
from almanac.players import play_out
from almanac.rules import GAMES, Record
from tests.browser.games import DEAL_617, PLAIN, after, link
from tests.browser.table import saving_data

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
    """Once it has answered a question."""
    with table.page.expect_download():
        table.press("Menu", "Share or save this game", "Save the record")
    table.keys("Escape")
    return next(worker for worker in table.page.workers if "engine" in worker.url)


def questions():
    for game in GAMES:
        number = 1_000_101
        moves = [*map(str, play_out(almanac.deal(game, number), "simple")[0])]
        record = {"game": game.name, "deal": str(number), "moves": moves[: len(moves) // 2]}
        yield from (("hint", record), ("hint", record | {"fair": True}), ("status", record))
        yield from (("export", record), ("judge", record))
    yield "review", {"game": "four-seasons", "deal": "1000102", "moves": ["d"] * 6}
    yield "turn", {"game": "four-seasons", "deal": "617", "moves": ["d"] * 5}
    yield "demonstration", {"game": "leap-year", "deal": "1"}
    yield "review", {"game": "auld-lang-syne", "deal": "2000768", "moves": ["d"] * 11}
    yield "export", {"game": "four-seasons", "deal": "617", "moves": ["d", "2-3"]}
    yield "export", {"game": "for seasons", "deal": "617"}


def as_the_worker_gives_it(response):
    if response.is_error:
        return response.json()
    return {
        "answer": response.json() if "json" in response.headers["content-type"] else response.text
    }


def test_the_browsers_answers_are_the_servers(visit, client):
    page = visit(link(DEAL_617), before=listening).page
    page.wait_for_function("() => window.engine")

    def assert_same(question, request, response):
        found = page.evaluate(
            "([question, request]) => ask(question, request)", [question, request]
        )
        assert found == as_the_worker_gives_it(response), (question, request)

    for question, request in questions():
        assert_same(question, request, client.post(f"/api/v1/{question}", json=request))
    typed = "Réussite\n" + " ".join(card.name for card in PLAIN.deal)
    encodings = ("utf-8-sig", "utf-16", "utf-16-be", "utf-16-le", "utf-32", "utf-32-be", "cp1252")
    for text in (*map(typed.encode, encodings), b"7H 7H", b"#1,000"):
        response = client.post("/api/v1/import?game=four-seasons", content=text)
        assert_same("import", {"game": "four-seasons", "text": list(text)}, response)


@pytest.mark.parametrize("game", ["quadrennial", "acquaintance"])
def test_a_search_has_all_the_weights_that_it_reads_when_only_those_are_fetched(
    visit, client, game
):
    page = visit(f"/{game}/1", before=lambda page: (listening(page), saving_data(page))).page
    page.keyboard.press("h")
    request = {"game": game, "deal": "1000101", "moves": ["d"] * 9}
    found = page.evaluate("(request) => ask('judge', request)", request)
    assert found == {"answer": client.post("/api/v1/judge", json=request).json()}
    assert any(turn["cards"] for turn in found["answer"]["turns"])


def test_a_move_stops_the_search_for_a_hint(visit):
    table = visit(link(UNDECIDED), before=listening)
    table.keys("h")
    search = table.page.wait_for_function("() => heard.find((m) => 'progress' in m)?.id")
    search = search.json_value()
    table.keys("d", "d")
    table.shows(after(UNDECIDED, "d d"))
    said = "(id) => heard.filter((message) => message.id === id)"
    table.page.evaluate("ask('export', {game: 'leap-year', deal: '1'})")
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


def test_a_worker_that_dies_during_a_hint_is_replaced_and_the_hint_comes(visit):
    table = visit(link(DEAL_617), before=lambda page: page.clock.install())
    worker = engine_of(table)
    worker.evaluate("void addEventListener('message', ({data}) => data.question && close(), true)")
    worker.evaluate("void (postMessage = () => {})")
    with worker.expect_event("close"):
        table.keys("h")
    expect(table.message).to_have_text("Thinking…")
    table.page.clock.fast_forward(6000)
    expect(table.message).to_contain_text("sure to win")
    with table.page.expect_worker():
        engine_of(table).evaluate("void postMessage({failure: 'out of memory'})")
    table.page.locator(".basis").click()
    table.press("Get a fair hint")
    expect(table.message).to_contain_text("Fair hint")


@pytest.mark.parametrize(
    ("sabotage", "cause"),
    [
        ("self.WebAssembly = undefined", "cannot start: this browser has no WebAssembly"),
        (
            "WebAssembly.instantiate = async () => { throw new RangeError('Out of memory') }",
            "cannot start: Out of memory",
        ),
        ("not a script", "cannot read it"),
    ],
)
def test_where_the_engine_cannot_start_play_goes_on_and_a_hint_says_why(
    visit, host, sabotage, cause
):
    host.alter = lambda path, file: f"{sabotage};".encode() + file if "engine-" in path else file
    table = visit(link(DEAL_617), errors_expected=True, service_workers="block")
    for _ in range(2):
        table.keys("d", "h")
        expect(table.message).to_contain_text(cause)
    table.shows(after(DEAL_617, "d d"))
    expect(table.alerts).to_be_empty()


_NOTING_MODULES = b"""
self.compiled = [];
const noted = (bytes) => (bytes.byteLength < 5000 && compiled.push([...bytes]), bytes);
WebAssembly.compile = ((compile) => (bytes) => compile(noted(bytes)))(WebAssembly.compile);
WebAssembly.Module = new Proxy(WebAssembly.Module, {construct: (M, [code]) => new M(noted(code))});
"""


def test_no_module_needs_the_garbage_collection_that_crashes_iphones(visit, host):
    host.alter = lambda path, file: _NOTING_MODULES + file if "engine-" in path else file
    table = visit(link(DEAL_617), service_workers="block")
    table.keys("h")
    expect(table.message).to_contain_text("sure to win")
    settings = wasmtime.Config()
    settings.wasm_gc = False
    without_gc, modules = wasmtime.Engine(settings), engine_of(table).evaluate("compiled")
    assert modules
    for module in modules:
        wasmtime.Module.validate(without_gc, bytes(module))
